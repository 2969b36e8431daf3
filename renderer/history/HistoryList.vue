<script setup lang="ts">
import { Dices, NotebookPen } from '@lucide/vue'
import { computed, reactive, ref, useTemplateRef, watch } from 'vue'
import {
  type FoldedEntry,
  foldEntries,
  isChangeTruncated,
  isGameNightStart,
  type FormattedEntry,
  getUndoneSeqs,
} from '#shared'
import { useHistoryStore } from '../stores/history'
import { useSearchStore } from '../stores/search'
import { formatClockTime, formatLongDate } from '../ui/dates'
import ChangeDetails from './ChangeDetails.vue'

/** Rows have variable height, so they are rendered in batches on scroll instead of being virtualised. */
const BATCH_SIZE = 50

defineEmits<{ recap: [startSeq: number] }>()
const history = useHistoryStore()
const search = useSearchStore()
const list = useTemplateRef('list')
const renderedCount = ref(BATCH_SIZE)

// Cached by identity, because an import's entry can have thousands of events.
const truncationCache = new WeakMap<object, boolean>()
function checkTruncation({ events }: FormattedEntry): boolean {
  const isTruncated = truncationCache.get(events) ?? isChangeTruncated(events)
  truncationCache.set(events, isTruncated)
  return isTruncated
}

const entries = computed(() => history.searchResult.matches ?? history.entries)
const undoneSeqs = computed(() => getUndoneSeqs(history.entries))
const rows = computed(() => foldEntries(entries.value, undoneSeqs.value, renderedCount.value))
const expandedSeqs = reactive(new Set<number>())
const toggleExpanded = (seq: number) => expandedSeqs.delete(seq) || expandedSeqs.add(seq)
const dateGroups = computed(() => {
  const groups: { date: string; entries: (FoldedEntry & { isTruncated: boolean })[] }[] = []
  for (const row of rows.value) {
    const entry = { ...row, isTruncated: checkTruncation(row) }
    const date = formatLongDate(entry.at)
    const lastGroup = groups.at(-1)
    if (lastGroup?.date === date) lastGroup.entries.push(entry)
    else groups.push({ date, entries: [entry] })
  }
  return groups
})
const isNote = ({ kind, events }: FormattedEntry) => kind === 'do' && events[0]?.type === 'note'

function renderNextBatch() {
  const { scrollTop = 0, clientHeight = 0, scrollHeight = 0 } = list.value ?? {}
  if (scrollHeight - scrollTop < clientHeight * 1.5 && renderedCount.value === rows.value.length)
    renderedCount.value += BATCH_SIZE
}
watch(dateGroups, renderNextBatch, { flush: 'post' })
watch(
  () => search.historyQuery,
  () => {
    renderedCount.value = BATCH_SIZE
    list.value?.scrollTo({ top: 0 })
  },
)
</script>

<template>
  <div
    ref="list"
    class="list"
    role="region"
    aria-label="History"
    tabindex="0"
    data-results
    @scroll="renderNextBatch"
  >
    <div v-for="(group, index) in dateGroups" :key="index">
      <h3>{{ group.date }}</h3>
      <ol>
        <li
          v-for="entry in group.entries"
          :key="entry.seq"
          :class="{
            'game-night': isGameNightStart(entry) && !undoneSeqs.has(entry.seq),
            muted: entry.kind !== 'do' || undoneSeqs.has(entry.seq),
          }"
        >
          <span class="timestamp muted small tabular">{{ formatClockTime(entry.at) }}</span>
          <span class="timestamp day muted small tabular">Day {{ entry.day }}</span>
          <Dices v-if="isGameNightStart(entry)" />
          <NotebookPen v-else-if="isNote(entry)" />
          <component
            :is="undoneSeqs.has(entry.seq) ? 's' : 'span'"
            class="sentence"
            :class="{ note: isNote(entry) }"
            >{{ entry.sentence }}</component
          >
          <span v-if="entry.repeatCount > 1" class="chip">{{ entry.repeatCount }} times</span>
          <button
            v-if="entry.isTruncated"
            class="expand small"
            :aria-expanded="expandedSeqs.has(entry.seq)"
            @click="toggleExpanded(entry.seq)"
          >
            {{ expandedSeqs.has(entry.seq) ? 'Show less' : 'Show all' }}
          </button>
          <span v-if="undoneSeqs.has(entry.seq)" class="chip">undone</span>
          <button v-else-if="isGameNightStart(entry)" class="button small" @click="$emit('recap', entry.seq)">
            Recap…
          </button>
          <ChangeDetails v-if="expandedSeqs.has(entry.seq)" class="details" :events="entry.events" />
        </li>
      </ol>
    </div>
    <p v-if="history.errorMessage" class="error-text" role="alert">{{ history.errorMessage }}</p>
    <p v-else-if="history.state !== 'read'" class="muted">Reading the history…</p>
    <p v-else-if="entries.length === 0" class="muted">
      {{
        history.searchResult.matches
          ? `Nothing matches “${search.historyQuery.trim()}”.`
          : 'Every change is written down here: who gave what to whom, and when.'
      }}
    </p>
  </div>
</template>

<style scoped>
.list {
  flex: 1;
  overflow: auto;
  outline-offset: -2px;
  contain: strict;
}
h3 {
  position: sticky;
  top: 0;
  padding: 7px 16px;
  border-bottom: 1px solid var(--line);
  background: var(--well);
  font-size: 13px;
}
ol {
  margin: 0;
  padding: 4px 0;
}
ol > li {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  align-items: baseline;
  padding: 6px 16px;
}
.timestamp {
  flex: none;
  min-width: 36px;
}
.day {
  min-width: 54px;
}
.sentence {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}
.expand {
  border-radius: 4px;
  color: var(--gold);
  font-weight: 600;
}
li > .details {
  flex-basis: 100%;
  padding-left: 124px;
}
.note {
  font-style: italic;
  white-space: pre-wrap;
}
.lucide {
  align-self: start;
  margin-top: 1px;
  color: var(--gold);
}
.game-night {
  align-items: center;
  margin: 4px 0;
  background: var(--gold-wash);
  font-weight: 600;
}
.game-night .lucide {
  align-self: center;
}
.game-night :is(.timestamp, .button) {
  font-weight: 400;
}
p {
  padding: 32px 16px;
  text-align: center;
}
</style>
