import { formatChange, isChangeTruncated } from '../messages/format-events'
import type { CampaignEvent } from '../model/events'
import { type FormattedEntry, isGameNightStart } from './format-entry'

/** A run of identical adjacent entries, represented by the newest. */
export interface FoldedEntry extends FormattedEntry {
  /** The length of the run, or 1 if `sentence` already sums its quantities. */
  repeatCount: number
}

/** Repeats further apart than this are separate occasions. */
const MAX_GAP_MS = 60 * 60 * 1000

const isUseEvent = (event: CampaignEvent) =>
  (event.type === 'item' && event.what === 'charge') || (event.type === 'lost' && event.how === 'used')

/** Folds runs of repeated changes into at most `maxCount` rows: six of "used 1 charge" become "used 6 charges". */
export function foldEntries(
  entries: readonly FormattedEntry[],
  undoneSeqs: ReadonlySet<number>,
  maxCount: number,
): FoldedEntry[] {
  const isFoldable = (entry: FormattedEntry) =>
    entry.kind === 'do' && !undoneSeqs.has(entry.seq) && !isGameNightStart(entry)
  const isRepeat = (newer: FormattedEntry, older?: FormattedEntry) =>
    older?.seq === newer.seq - 1 &&
    older.sentence === newer.sentence &&
    older.day === newer.day &&
    newer.at - older.at <= MAX_GAP_MS &&
    isFoldable(newer) &&
    isFoldable(older) &&
    !isChangeTruncated(newer.events)

  const rows: FoldedEntry[] = []
  let startIndex = 0
  for (const [index, entry] of entries.entries()) {
    if (rows.length === maxCount) break
    if (isRepeat(entry, entries[index + 1])) continue
    const run = entries.slice(startIndex, index + 1)
    const newest = run[0] ?? entry
    startIndex = index + 1
    if (run.length > 1 && newest.events.length > 0 && newest.events.every(isUseEvent))
      rows.push({ ...newest, sentence: formatChange(run.flatMap(({ events }) => events)), repeatCount: 1 })
    else rows.push({ ...newest, repeatCount: run.length })
  }
  return rows
}
