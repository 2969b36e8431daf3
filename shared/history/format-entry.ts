import type { CampaignEvent, EntityRef, ItemRef } from '../model/events'
import { formatEventClauses, formatChange } from '../messages/format-events'
import { normalizeForSearch } from '../util/text'
import type { HistoryEntry } from '../model/history-entry'

/** A history entry with its display text and search text. */
export interface FormattedEntry extends HistoryEntry {
  sentence: string
  /** Normalised for search. Includes the names that `sentence` truncates to "and 5 more". */
  searchText: string
}

const KIND_PREFIXES = { do: '', undo: 'Undone: ', redo: 'Redone: ' }

export function getEventItems(event: CampaignEvent): ItemRef[] {
  if (event.type === 'moved') return [event.thing, ...(event.contents ?? [])]
  return 'thing' in event ? [event.thing] : []
}

function getPrimaryEntity(event: CampaignEvent): EntityRef | undefined {
  if ('place' in event) return event.place
  if ('holder' in event) return event.holder
  if ('party' in event) return event.party
  return 'purse' in event ? event.purse : undefined
}

/** Returns the holders and parties that `event` references. */
export function getEventEntities(event: CampaignEvent): EntityRef[] {
  if (event.type === 'moved') return [event.from, event.to]
  if (event.type === 'effect') return [event.target]
  if (event.type === 'debt') return [event.debtor, event.creditor]
  if (event.type === 'division') return event.members.map(({ member }) => member)
  const primary = getPrimaryEntity(event)
  if (!primary) return []
  const secondary = 'on' in event ? event.on : 'other' in event && event.other
  return secondary ? [primary, secondary] : [primary]
}

function formatValidEntry(entry: HistoryEntry): FormattedEntry {
  const { kind, events } = entry
  const sentence = KIND_PREFIXES[kind] + (formatChange(events) || 'Made a change')
  const searchTerms = [
    events.length > 3 ? KIND_PREFIXES[kind] + formatEventClauses(events).join('\n') : sentence,
  ]
  for (const event of events) {
    for (const { name, shownAs = '' } of [...getEventItems(event), ...getEventEntities(event)]) {
      if (shownAs || !sentence.includes(name)) searchTerms.push(name, shownAs)
    }
  }
  return { ...entry, sentence, searchText: normalizeForSearch(searchTerms.join('\n')) }
}

/** Returns a placeholder if `entry` is malformed, as one from a manually edited or newer file may be. */
export function formatHistoryEntry(entry: HistoryEntry): FormattedEntry {
  try {
    return formatValidEntry(entry)
  } catch {
    return { ...entry, events: [], sentence: 'This entry cannot be read.', searchText: '' }
  }
}

/**
 * Returns the `seq` of each change that is currently undone. In this directory, `entries` is always newest
 * first.
 */
export function getUndoneSeqs(entries: readonly HistoryEntry[]): Set<number> {
  const resolvedSeqs = new Set<number>()
  const undoneSeqs = new Set<number>()
  for (const { kind, of: targetSeq } of entries) {
    if (targetSeq === undefined || resolvedSeqs.has(targetSeq)) continue
    resolvedSeqs.add(targetSeq)
    if (kind === 'undo') undoneSeqs.add(targetSeq)
  }
  return undoneSeqs
}

/** Returns the `do` entries that are not currently undone. */
export function getEffectiveEntries<Entry extends HistoryEntry>(entries: readonly Entry[]): Entry[] {
  const undoneSeqs = getUndoneSeqs(entries)
  return entries.filter(({ kind, seq }) => kind === 'do' && !undoneSeqs.has(seq))
}

export const isGameNightStart = ({ kind, events }: HistoryEntry) =>
  kind === 'do' && events.some(({ type }) => type === 'gameNight')
