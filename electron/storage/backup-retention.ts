import type { Backup } from '#shared'

const RECENT_COUNT = 10
const DAILY_COUNT = 14
const WEEKLY_COUNT = 52
const DAY_MS = 86_400_000

/** Any other backup is never pruned: it may be the only copy of a state that was replaced. */
export const isRoutineBackup = ({ reason }: Pick<Backup, 'reason'>) =>
  reason === 'opened' || reason === 'play' || reason === 'closed'

/**
 * Selects the 2 latest backups, the `RECENT_COUNT` latest distinct states, and the latest backup of each day and week.
 * `latestFirst` is in creation order, which `at` need not follow if the clock was changed. Only periods that
 * contain a backup are counted, so inactivity does not expire any.
 */
export function selectBackupsToKeep<T extends { at: number; checksum: number; historyChecksum?: number }>(
  latestFirst: T[],
) {
  function selectLatestPerPeriod(periodDays: number, count: number) {
    const getPeriodIndex = (backup?: T) => Math.floor((backup?.at ?? NaN) / (periodDays * DAY_MS))
    return latestFirst
      .filter((backup, index) => getPeriodIndex(backup) !== getPeriodIndex(latestFirst[index - 1]))
      .slice(0, count)
  }
  // A restored state is backed up again. Counting it once keeps the other backups while the GM tries each.
  // Its history identifies it, because validation may reorder the campaign's keys.
  const earliestByChecksum = new Map(
    latestFirst.map((backup) => [backup.historyChecksum ?? backup.checksum, backup]),
  )
  return new Set([
    // Recovery falls back to the second if the first is damaged.
    ...latestFirst.slice(0, 2),
    ...[...earliestByChecksum.values()].slice(0, RECENT_COUNT),
    ...selectLatestPerPeriod(1, DAILY_COUNT),
    ...selectLatestPerPeriod(7, WEEKLY_COUNT),
  ])
}
