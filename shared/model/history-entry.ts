import type { CampaignEvent } from './events'

/** One record of a campaign's history log. */
export interface HistoryEntry {
  seq: number
  /** Unix time in milliseconds. */
  at: number
  /** The in-game day after the change. */
  day: number
  kind: 'do' | 'undo' | 'redo'
  /** For an undo or redo, the `seq` of the `do` entry that it reverts or reapplies. `events` are copied from that entry. */
  of?: number
  events: CampaignEvent[]
  /** Each party's wealth after the change, in the base coin, by the party's id. */
  wealth: Record<string, number>
}

const MAX_REPEATED_EVENTS = 100

/** The stored form of `entry`. A large undo or redo has no `events`; readers take them from the entry `of`. */
export const omitRepeatedEvents = (entry: HistoryEntry): HistoryEntry =>
  entry.of !== undefined && entry.events.length > MAX_REPEATED_EVENTS ? { ...entry, events: [] } : entry

/** Reverses `omitRepeatedEvents` in `entries`. `transform` is applied to each entry that gets its events back. */
export function restoreRepeatedEvents<Entry extends HistoryEntry>(
  entries: readonly Entry[],
  transform: (entry: HistoryEntry) => Entry,
): Entry[] {
  const eventsBySeq = new Map(
    entries
      .filter(({ events }) => events.length > MAX_REPEATED_EVENTS)
      .map(({ seq, events }) => [seq, events]),
  )
  return entries.map((entry) => {
    const events = entry.events.length === 0 && eventsBySeq.get(entry.of ?? 0)
    return events ? transform({ ...entry, events }) : entry
  })
}

export interface HistoryPage {
  /** Oldest first. */
  entries: HistoryEntry[]
  /** Cursor of the previous page, or null on the oldest page. */
  earlier: number | null
}
