<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'
import { captureResult, type Item } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useToastStore } from '../stores/toast'
import type { CellEditor } from './columns'

const { item, editor } = defineProps<{ item: Item; editor: CellEditor; label: string }>()
/** `columnOffset` is how many columns the cursor moves; it is undefined on blur. */
const emit = defineEmits<{ done: [columnOffset?: number] }>()
const input = useTemplateRef('input')
const initialText = editor.format(item)
const text = ref(initialText)
const errorMessage = ref<string>()
let isFinished = false

onMounted(() => {
  input.value?.focus({ preventScroll: true })
  input.value?.select()
})

function finish(columnOffset?: number) {
  isFinished = true
  emit('done', columnOffset)
}

async function commit(columnOffset?: number) {
  if (isFinished) return
  if (text.value === initialText) return finish(columnOffset)
  isFinished = true
  const { value: set, error } = captureResult(() => editor.parse(text.value))
  errorMessage.value = (
    set ? await useCampaignStore().sendCommand({ type: 'editItems', itemIds: [item.id], set }) : error
  )?.message
  // After blur the cell may unmount, so show the error as a toast too.
  if (errorMessage.value && columnOffset === undefined) useToastStore().showWarning(errorMessage.value)
  if (errorMessage.value) isFinished = false
  else finish(columnOffset)
}
</script>

<template>
  <span class="field" @click.stop @dblclick.stop @contextmenu.stop>
    <input
      ref="input"
      v-model="text"
      class="input"
      :aria-label="[label, editor.getHint?.(item)].filter(Boolean).join(', ')"
      :aria-invalid="errorMessage !== undefined"
      @input="errorMessage = undefined"
      @blur="commit()"
      @keydown.enter.prevent="commit(0)"
      @keydown.tab.prevent="commit($event.shiftKey ? -1 : 1)"
      @keydown.esc.prevent="finish(0)"
    />
    <span v-if="errorMessage" class="aside floating small error-text" role="alert">{{ errorMessage }}</span>
    <span v-else-if="editor.getHint?.(item)" class="hint muted small">{{ editor.getHint(item) }}</span>
  </span>
</template>

<style scoped>
.field {
  position: absolute;
  inset: 2px 0;
  z-index: 1;
  display: flex;
}
.input {
  min-height: 0;
  padding: 0 7px;
  text-align: inherit;
}
.hint {
  position: absolute;
  top: 6px;
  left: 8px;
  pointer-events: none;
}
.aside {
  position: absolute;
  top: 32px;
  right: 0;
  width: max-content;
  max-width: 280px;
  padding: 5px 9px;
  text-align: left;
  white-space: normal;
}
</style>
