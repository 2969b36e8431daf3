import fuzzysort from 'fuzzysort'
import { normalizeForSearch } from '#shared'
import type { ActionId } from '../stores/action-ids'
import { SYNONYMS } from './synonyms'

export interface RankableEntry {
  /** The text that the query is matched against. */
  searchText: string
  actionId?: ActionId
  /** The names of the action's menu and submenu, which match like synonyms: "column Travel". */
  menuPath?: string
  /** The subject, if the entry is a holder action. */
  holderId?: string
  /** The action is unavailable for the current selection. */
  isDisabled?: boolean
}

interface FocusedHolder {
  id: string
  name: string
}

const MAX_RESULT_COUNT = 30
const MIN_FUZZY_SCORE = 0.3

const hasWordPrefix = (text: string, prefix: string) => normalizeForSearch(` ${text}`).includes(` ${prefix}`)

/**
 * Moves each entry of `holder` in front of the first entry with the same `actionId`. The order is unchanged if
 * there are several `queryWords` and one of them matches the holder's name.
 */
function promoteFocusedHolder<Entry extends RankableEntry>(
  entries: Entry[],
  queryWords: string[],
  holder?: FocusedHolder,
): Entry[] {
  if (!holder) return entries
  if (queryWords.length > 1 && queryWords.some((word) => word && hasWordPrefix(holder.name, word)))
    return entries
  const getRank = (entry: Entry, index: number) =>
    entry.holderId === holder.id
      ? entries.findIndex(({ actionId }) => actionId === entry.actionId) - 0.5
      : index
  return entries
    .map((entry, index) => ({ entry, rank: getRank(entry, index) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry)
}

/**
 * Filters and orders `entries` for `query`. Entries in which every query word is a word prefix come first, then
 * those that match with their synonyms. Only if there are neither does it return subsequence matches, with
 * `isFuzzy` set. Disabled entries sort last.
 */
export function rankEntries<Entry extends RankableEntry>(
  entries: Entry[],
  query: string,
  focusedHolder?: FocusedHolder,
): { matches: Entry[]; isFuzzy: boolean } {
  const queryWords = normalizeForSearch(query).split(/[ ▸›→]+/)
  const matchesPrefixes = (text: string) => queryWords.every((word) => hasWordPrefix(text, word))

  const fuzzyMatches = fuzzysort
    .go(query, entries, { key: 'searchText', threshold: MIN_FUZZY_SCORE, limit: 0 })
    .map(({ obj }) => obj)
  const prefixMatches = fuzzyMatches.filter(({ searchText }) => matchesPrefixes(searchText))
  const synonymMatches = entries.filter(({ searchText, actionId, menuPath = '' }) => {
    const synonyms = actionId && `${SYNONYMS[actionId] ?? ''} ${menuPath}`
    return synonyms && !matchesPrefixes(searchText) && matchesPrefixes(`${searchText} ${synonyms}`)
  })

  const wordMatches = [...prefixMatches, ...synonymMatches]
  const isFuzzy = wordMatches.length === 0
  const ranked = promoteFocusedHolder(isFuzzy ? fuzzyMatches : wordMatches, queryWords, focusedHolder)
  const enabled = ranked.filter(({ isDisabled }) => !isDisabled)
  const disabled = ranked.filter(({ isDisabled }) => isDisabled)
  return { matches: [...enabled, ...disabled].slice(0, MAX_RESULT_COUNT), isFuzzy }
}
