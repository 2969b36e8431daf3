import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import {
  type Result,
  HISTORY_SEARCH,
  type FormattedEntry,
  type HistoryPage,
  formatHistoryEntry,
  compileQuery,
  restoreRepeatedEvents,
} from '#shared'
import { invoke, subscribe } from '../api'
import { useCampaignStore } from './campaign'
import { useSearchStore } from './search'

/** The minimum interval between updates of the list while pages are loading. */
const FLUSH_INTERVAL_MS = 300

/** The open campaign's history, newest first. Empty until it is first requested. */
export const useHistoryStore = defineStore('history', () => {
  const campaign = useCampaignStore()
  const search = useSearchStore()
  const entries = shallowRef<readonly FormattedEntry[]>([])
  const state = shallowRef<'unread' | 'reading' | 'read'>('unread')
  const errorMessage = shallowRef<string>()

  const searchResult = computed(() => {
    const { predicate, warnings } = compileQuery(search.historyQuery, HISTORY_SEARCH, {
      state: campaign.state,
      entries: entries.value,
    })
    return { matches: predicate && entries.value.filter(predicate), warnings }
  })

  async function loadHistory() {
    if (state.value !== 'unread' && !errorMessage.value) return
    entries.value = []
    errorMessage.value = undefined
    state.value = 'reading'
    const { id = '', loadCount } = campaign
    let bufferedEntries: FormattedEntry[] = []
    let lastFlushTime = -Infinity
    let pageCursor: number | null = null
    do {
      const { value: page, error }: Result<HistoryPage> = await invoke('getHistoryPage', id, pageCursor)
      if (campaign.loadCount !== loadCount) return
      errorMessage.value = error?.message
      // Skip duplicates: an entry appended during the first request is both in that page and in an event.
      const oldestSeq = (bufferedEntries.at(-1) ?? entries.value.at(-1))?.seq ?? Infinity
      for (const entry of page?.entries.toReversed() ?? [])
        if (entry.seq < oldestSeq) bufferedEntries.push(formatHistoryEntry(entry))
      pageCursor = page?.earlier ?? null
      if (pageCursor !== null && performance.now() - lastFlushTime < FLUSH_INTERVAL_MS) continue
      entries.value = entries.value.concat(bufferedEntries)
      bufferedEntries = []
      lastFlushTime = performance.now()
    } while (pageCursor !== null)
    entries.value = restoreRepeatedEvents(entries.value, formatHistoryEntry)
    state.value = 'read'
  }

  subscribe('historyAppended', ({ campaignId, entry }) => {
    if (campaignId !== campaign.id || state.value === 'unread' || entry.seq <= (entries.value[0]?.seq ?? 0))
      return
    entries.value = [formatHistoryEntry(entry), ...entries.value]
  })

  watch(
    () => campaign.loadCount,
    () => {
      entries.value = []
      state.value = 'unread'
    },
    { flush: 'sync' },
  )

  return { entries, state, errorMessage, searchResult, loadHistory }
})
