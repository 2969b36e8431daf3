<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { type Component, computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { type Holder, getMainCoin, formatCoinAmount, type NewItem } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { getItemIcon } from '../ui/icons'
import { useListCursor } from '../ui/list-cursor'
import type { InputPreview } from './quick-add'

const { holder } = defineProps<{ holder: Holder }>()
const campaign = useCampaignStore()
const input = useTemplateRef('input')
const text = ref('')
const errorMessage = ref('')
const preview = shallowRef<InputPreview>()
const linesComponent = shallowRef<Component>()
const suggestions = computed(() => preview.value?.suggestions ?? [])
/** Fixed from the first character until the text is submitted, so that the rolls shown are the rolls added. */
let seed = ''
const { listId, activeIndex, moveCursor, fieldAttrs, getOptionAttrs } = useListCursor(
  () => (errorMessage.value ? 0 : suggestions.value.length),
  -1,
)

const importQuickAdd = () => import('./quick-add')
const placeholder = computed(() =>
  holder.kind === 'stash'
    ? 'Add or paste loot…'
    : `Add: “3 torches”, “${formatCoinAmount('40', getMainCoin(campaign.settings.coins).code)}”…`,
)

const getSeed = () => (seed ||= String(Math.random()))

async function updatePreview() {
  const inputText = text.value
  const quickAdd = await importQuickAdd()
  if (!inputText) return quickAdd.warmUpParser()
  const inputPreview = inputText.trim() ? await quickAdd.getInputPreview(inputText, getSeed()) : undefined
  if (inputText !== text.value) return
  linesComponent.value = quickAdd.QuickAddLines
  preview.value = inputPreview
  activeIndex.value = -1
}

watch(text, () => {
  errorMessage.value = ''
  if (text.value) void updatePreview()
  else preview.value = undefined
})

async function submit(method: 'addFromInput' | 'addPastedLines', inputText: string, suggestedItem?: NewItem) {
  if (!inputText.trim()) return
  const submittedSeed = getSeed()
  seed = ''
  // Clear before the request, so that the next item can be entered while this one is in flight.
  text.value = ''
  const quickAdd = await importQuickAdd()
  const addError = await (suggestedItem
    ? quickAdd.addFromInput(holder.id, suggestedItem, submittedSeed)
    : quickAdd[method](holder.id, inputText, submittedSeed))
  if (!addError) return
  seed ||= submittedSeed
  if (!inputText.includes('\n')) text.value ||= inputText
  setTimeout(() => (errorMessage.value = addError.message))
}

/** The text stays until the dialog adds it, so that cancelling loses nothing. */
async function correctText() {
  const error = await (
    await importQuickAdd()
  ).openCorrectionDialog(holder.id, text.value, getSeed(), () => {
    text.value = ''
    seed = ''
  })
  errorMessage.value = error?.message ?? ''
}

function onPaste(event: ClipboardEvent) {
  const pastedText = event.clipboardData?.getData('text').trim() ?? ''
  if (event.defaultPrevented || !pastedText.includes('\n')) return
  event.preventDefault()
  void submit('addPastedLines', pastedText)
}

/** Completes the name without submitting, so that a weight or price can be appended. */
function completeSuggestion(event: KeyboardEvent) {
  const completedText = suggestions.value[Math.max(0, activeIndex.value)]?.completion
  if (!completedText || completedText === text.value || text.value.startsWith(`${completedText},`)) return
  event.preventDefault()
  text.value = completedText
}

function onEnter({ isComposing, shiftKey }: KeyboardEvent) {
  if (isComposing) return
  if (shiftKey && preview.value) void correctText()
  else void submit('addFromInput', text.value, suggestions.value[activeIndex.value]?.item)
}

function onEscape() {
  if (text.value) text.value = ''
  else input.value?.closest('section')?.querySelector<HTMLElement>('[role=tree]')?.focus()
  errorMessage.value = ''
}

defineExpose({ focus: () => input.value?.focus() })
</script>

<template>
  <div class="add">
    <Plus class="muted" />
    <input
      ref="input"
      v-model="text"
      v-bind="fieldAttrs"
      aria-autocomplete="list"
      :aria-label="`Add to ${holder.name}`"
      :aria-invalid="Boolean(errorMessage)"
      :data-holder="holder.id"
      :placeholder
      :aria-describedby="preview && !errorMessage ? `${listId}-preview` : undefined"
      @focus="updatePreview"
      @blur="((preview = undefined), (errorMessage = ''))"
      @paste="onPaste"
      @keydown.enter="onEnter"
      @keydown.down.prevent="moveCursor(1)"
      @keydown.up.prevent="moveCursor(-1)"
      @keydown.tab.exact="completeSuggestion"
      @keydown.esc="onEscape"
    />
    <p v-if="errorMessage" class="popup floating error-text small" role="alert">{{ errorMessage }}</p>
    <div v-else-if="preview" class="popup floating" @mousedown.prevent>
      <div v-if="suggestions.length > 0" :id="listId" role="listbox" aria-label="From the catalogue">
        <div
          v-for="({ item, label, detail }, index) in suggestions"
          :key="index"
          v-bind="getOptionAttrs(index)"
          @mousedown.prevent="submit('addFromInput', text, item)"
        >
          <component :is="getItemIcon(item)" class="muted" />
          <span class="clipped">{{ label }}</span>
          <kbd v-if="index === 0 && activeIndex < 0" aria-hidden="true">Tab</kbd>
          <span class="detail muted small tabular">{{ detail }}</span>
        </div>
      </div>
      <div
        :style="{ visibility: activeIndex < 0 ? undefined : 'hidden' }"
        :id="`${listId}-preview`"
        class="preview"
        role="group"
        aria-label="Will be added"
      >
        <p class="muted small">{{ preview.heading }}</p>
        <component :is="linesComponent" :lines="preview.lines" />
        <p v-if="preview.unusedText" class="unused muted small">Not used: {{ preview.unusedText }}</p>
        <button
          v-if="preview.unusedText || preview.lines.length > 1 || preview.lines[0]?.isError"
          type="button"
          class="button"
          tabindex="-1"
          aria-keyshortcuts="Shift+Enter"
          @click="correctText"
        >
          Correct… <kbd aria-hidden="true">⇧ Enter</kbd>
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.add {
  position: relative;
  display: flex;
  flex: none;
  align-items: center;
  height: 34px;
  border-top: 1px solid var(--line);
}
.add > .lucide {
  position: absolute;
  left: 12px;
  pointer-events: none;
}
input {
  width: 100%;
  height: 100%;
  padding: 0 8px 0 36px;
  border: 0;
  border-radius: 0 0 11px 11px;
  background: none;
  font-size: 12px;
  text-overflow: ellipsis;
  outline-offset: -2px;
}
.popup {
  position: absolute;
  inset: auto 4px calc(100% + 4px);
  z-index: 25;
  padding: 4px;
}
div.popup {
  max-height: 60vh;
  overflow-y: auto;
}
[role='listbox'] + .preview {
  margin-top: 4px;
  padding-top: 4px;
  border-top: 1px solid var(--line);
}
.preview p {
  padding: 2px 6px;
  overflow-wrap: anywhere;
}
.preview .button {
  width: 100%;
  margin-top: 4px;
}
p.popup {
  padding: 8px 10px;
  overflow-wrap: anywhere;
}
.option {
  gap: 7px;
  padding: 0 6px;
}
.option:hover {
  background: var(--gold-wash);
}
.detail {
  margin-left: auto;
}
</style>
