import type { HistoryEntry } from '../model/history-entry'
import { getEffectiveEntries } from './format-entry'

export interface WealthPoint extends Pick<HistoryEntry, 'seq' | 'at' | 'day'> {
  /** In the base coin. */
  wealth: number
}

/**
 * Returns the wealth of `partyId` at each change, oldest first. Above `maxPoints`, the series is downsampled
 * to the minimum and maximum of each bucket, which preserves the extremes.
 */
export function getWealthSeries(
  entries: readonly HistoryEntry[],
  partyId: string,
  maxPoints: number,
): WealthPoint[] {
  const points: WealthPoint[] = []
  // Exclude undone changes: a mistyped price would otherwise distort the scale of the chart permanently.
  for (const entry of getEffectiveEntries(entries).reverse()) {
    const { seq, at, day } = entry
    const wealth = entry.wealth[partyId]
    const lastPoint = points.at(-1)
    if (wealth !== undefined && (wealth !== lastPoint?.wealth || day !== lastPoint.day))
      points.push({ seq, at, day, wealth })
  }
  if (points.length <= maxPoints) return points

  const bucketSize = Math.ceil((points.length * 2) / (maxPoints - 2))
  const keptPoints = new Set([points[0], points.at(-1)])
  for (let start = 0; start < points.length; start += bucketSize) {
    const bucket = points.slice(start, start + bucketSize)
    keptPoints
      .add(bucket.reduce((a, b) => (b.wealth < a.wealth ? b : a)))
      .add(bucket.reduce((a, b) => (b.wealth > a.wealth ? b : a)))
  }
  return points.filter((point) => keptPoints.has(point))
}
