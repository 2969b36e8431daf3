<script setup lang="ts">
import { Search, X } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import {
  type Completion,
  getCompletions,
  formatCount,
  formatNumber,
  HISTORY_SEARCH,
  getRootHolder,
  ITEM_SEARCH,
  MAX_QUERY_LENGTH,
  searchItems,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useHistoryStore } from '../stores/history'
import { useLayoutStore } from '../stores/layout'
import { useSearchStore } from '../stores/search'
import { useListCursor } from '../ui/list-cursor'
import { goToNextMatch } from './matches'

const campaign = useCampaignStore()
const layout = useLayoutStore()
const search = useSearchStore()
const history = useHistoryStore()
const input = useTemplateRef('input')
const isOpen = ref(false)
const caret = ref(0)

const isHistoryPage = computed(() => layout.page === 'history')
const label = computed(() => (isHistoryPage.value ? 'Search history' : 'Search items'))
const text = computed({
  get: () => (isHistoryPage.value ? search.historyQuery : search.itemQuery),
  set(value) {
    search[isHistoryPage.value ? 'historyQuery' : 'itemQuery'] = value
    if (!['board', 'items', 'history'].includes(layout.page)) layout.page = 'items'
  },
})
const matchCount = computed(() =>
  isHistoryPage.value ? history.searchResult.matches?.length : search.searchResult?.matches?.size,
)

const completions = computed(() => {
  const { state } = campaign
  if (!isOpen.value) return []
  return isHistoryPage.value
    ? getCompletions(text.value, caret.value, HISTORY_SEARCH, { state, entries: [] })
    : getCompletions(text.value, caret.value, ITEM_SEARCH, state)
})
const { listId, activeIndex, moveCursor, fieldAttrs, getOptionAttrs } = useListCursor(
  () => completions.value.length,
  -1,
)
watch(completions, () => (activeIndex.value = -1))

/** The number of matches in holders that are collapsed or put away, where highlighting is not visible. */
const offscreenMatchCount = computed(() => {
  const { state } = campaign
  const { matches = [], ancestorIds } = search.searchResult ?? {}
  const closedHolders = state
    .getSorted('holders')
    .filter(({ id, putAway }) => ancestorIds?.has(id) && (putAway || layout.collapsedIds.has(id)))
  if (layout.page !== 'board' || closedHolders.length === 0) return 0
  return [...matches].filter((id) => closedHolders.includes(getRootHolder(state, id))).length
})

const hints = computed(() => {
  if (!isOpen.value) return []
  if (!text.value.trim()) return ['Type any words. Put - before what to leave out, and “or” between choices.']
  const warnings =
    completions.value.length > 0
      ? []
      : ((isHistoryPage.value ? history.searchResult : search.searchResult)?.warnings ?? [])
  const offscreenHint =
    offscreenMatchCount.value > 0 &&
    `${formatCount(offscreenMatchCount.value, 'match is', 'matches are')} put away or collapsed: see All items.`
  return offscreenHint ? [...warnings, offscreenHint] : warnings
})

function onFocus() {
  isOpen.value = true
  // Warm the cache of normalised item text before the first keystroke.
  if (!isHistoryPage.value) requestIdleCallback(() => searchItems(campaign.state, 'e'))
}

function updateCaret() {
  caret.value = input.value?.selectionStart ?? 0
}

function onInput() {
  isOpen.value = true
  updateCaret()
}

async function acceptCompletion({ query, caret }: Completion) {
  text.value = query
  await nextTick()
  input.value?.setSelectionRange(caret, caret)
  updateCaret()
}

function focusResults() {
  if (layout.page !== 'board') document.querySelector<HTMLElement>('[data-results]')?.focus()
  else if (matchCount.value) goToNextMatch()
}

function onEnter() {
  const completion = completions.value[activeIndex.value]
  return completion ? acceptCompletion(completion) : focusResults()
}

/** With empty text and no active completion, Tab keeps its default behaviour and moves focus. */
function onTab(event: KeyboardEvent) {
  const completion = completions.value[text.value.trim() ? Math.max(0, activeIndex.value) : activeIndex.value]
  if (!completion) return
  event.preventDefault()
  void acceptCompletion(completion)
}

function onEscape() {
  if (!text.value) input.value?.blur()
  text.value = ''
  isOpen.value = false
}
</script>

<template>
  <div role="search" class="search">
    <Search class="search-icon muted" />
    <input
      id="search"
      ref="input"
      v-model="text"
      class="input"
      :class="{ 'has-text': text }"
      v-bind="fieldAttrs"
      autocomplete="off"
      aria-autocomplete="list"
      :maxlength="MAX_QUERY_LENGTH"
      :aria-label="label"
      :placeholder="label"
      @focus="onFocus"
      @blur="isOpen = false"
      @input="onInput"
      @selectionchange="updateCaret"
      @keydown.down.prevent="completions.length > 0 ? moveCursor(1) : focusResults()"
      @keydown.up.prevent="moveCursor(-1)"
      @keydown.enter.prevent="onEnter"
      @keydown.tab.exact="onTab"
      @keydown.esc.prevent="onEscape"
    />
    <div class="suffix">
      <span class="muted small tabular" aria-live="polite">{{
        matchCount === undefined ? '' : `${formatNumber(matchCount)} found`
      }}</span>
      <button v-if="text" class="icon-button muted" aria-label="Clear the search" @click="text = ''">
        <X />
      </button>
      <kbd v-else aria-hidden="true">/</kbd>
    </div>
    <div v-if="completions.length + hints.length > 0" class="completions floating" @mousedown.prevent>
      <div v-if="completions.length > 0" :id="listId" role="listbox" aria-label="Filters">
        <div
          v-for="(completion, index) in completions"
          :key="completion.label"
          v-bind="getOptionAttrs(index)"
          @pointermove="activeIndex = index"
          @click="acceptCompletion(completion)"
        >
          <span class="clipped">{{ completion.label }}</span>
          <span class="muted small tabular">{{ completion.summary }}</span>
        </div>
      </div>
      <p v-for="hint in hints" :key="hint" class="muted small">{{ hint }}</p>
    </div>
  </div>
</template>

<style scoped>
.search {
  position: relative;
  flex: 0 1 260px;
  min-width: 120px;
  margin-right: 6px;
}
.search:has(.has-text) {
  flex-basis: 380px;
}
.input {
  height: 30px;
  min-height: 0;
  padding: 0 22px 0 30px;
  border-color: var(--line);
  border-radius: var(--radius);
  background: var(--card);
}
.has-text {
  padding-right: 94px;
}
.search-icon {
  position: absolute;
  top: 7px;
  left: 9px;
  pointer-events: none;
}
.suffix {
  position: absolute;
  inset: 0 2px 0 auto;
  display: flex;
  align-items: center;
}
.suffix .icon-button {
  width: 24px;
  height: 24px;
}
kbd {
  padding-right: 8px;
}
.completions {
  position: absolute;
  top: 36px;
  right: 0;
  z-index: 25;
  width: max(100%, 350px);
  padding: 4px;
}
[role='listbox'] {
  max-height: min(340px, 100vh - 130px);
  overflow: auto;
}
.option {
  gap: 16px;
  justify-content: space-between;
}
p {
  padding: 6px 8px;
  overflow-wrap: anywhere;
}
[role='listbox'] + p {
  margin-top: 4px;
  border-top: 1px solid var(--line);
}
</style>
