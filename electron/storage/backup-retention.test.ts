import { expect, test } from 'vitest'
import { selectBackupsToKeep } from './backup-retention'

const HOUR_MS = 3_600_000
const DAY_MS = 24 * HOUR_MS

test('selectBackupsToKeep reduces two years of hourly backups to the recent, daily and weekly ones', () => {
  let kept: { at: number; checksum: number }[] = []
  const end = 728 * DAY_MS - HOUR_MS
  for (let at = 0; at <= end; at += HOUR_MS)
    kept = [...selectBackupsToKeep([{ at, checksum: at }, ...kept])].sort((a, b) => b.at - a.at)
  const agesInHours = kept.map(({ at }) => (end - at) / HOUR_MS).sort((a, b) => a - b)
  const createRange = (from: number, to: number, step: number) =>
    Array.from({ length: to - from }, (_, index) => (from + index) * step)
  expect(agesInHours).toEqual([
    ...createRange(0, 10, 1),
    ...createRange(1, 14, 24),
    ...createRange(2, 52, 168),
  ])
})

test('selectBackupsToKeep keeps all 4 backups across a 4,998-day gap', () => {
  const backups = [5000 * DAY_MS, 2 * DAY_MS, DAY_MS, 0].map((at) => ({ at, checksum: at }))
  expect(selectBackupsToKeep(backups)).toEqual(new Set(backups))
})
