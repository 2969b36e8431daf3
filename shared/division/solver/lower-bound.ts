import type { PieceGroup } from './assignment'
import { getElement } from '../../util/get-element'

/** Subset sums are listed while there are at most this many. Beyond that, only their divisor is known. */
const MAX_LISTED_SUMS = 30_000
/** The bound enumerates subsets of at most this many bins. */
const MAX_ENUMERATED_BINS = 10

/** What is known about the subset sums of the pieces that are still unassigned. */
export interface SumSet {
  total: number
  divisor: number
  /** Every subset sum, ascending. Absent if there are too many. */
  sums?: Float64Array
}

export const EMPTY_SUM_SET: SumSet = { total: 0, divisor: 0, sums: Float64Array.of(0) }

const getGcd = (a: number, b: number): number => (b === 0 ? a : getGcd(b, a % b))

/** Returns the ascending union of `sums` and `sums + offset`. */
function mergeShiftedSums(sums: Float64Array, offset: number): Float64Array {
  const merged = new Float64Array(2 * sums.length)
  let length = 0
  let index = 0
  for (const sum of sums) {
    const shiftedSum = sum + offset
    while (index < sums.length && getElement(sums, index) < shiftedSum)
      merged[length++] = getElement(sums, index++)
    if (sums[index] === shiftedSum) index++
    merged[length++] = shiftedSum
  }
  return merged.subarray(0, length)
}

export function extendSumSet(set: SumSet, { value, count }: PieceGroup, maxSums = MAX_LISTED_SUMS): SumSet {
  let { sums } = set
  // Batches of 1, 2, 4… pieces generate every count.
  for (let remaining = count, batchSize = 1; remaining > 0 && sums; remaining -= batchSize, batchSize *= 2)
    sums = sums.length > maxSums ? undefined : mergeShiftedSums(sums, value * Math.min(batchSize, remaining))
  return { total: set.total + value * count, divisor: getGcd(value, set.divisor), sums }
}

/** Returns the index of the last of the ascending `sums` that is at most `limit`, which is not negative. */
function findFloorIndex(sums: Float64Array, limit: number): number {
  let low = 0
  for (let high = sums.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1
    if (getElement(sums, middle) <= limit) low = middle
    else high = middle - 1
  }
  return low
}

/**
 * Returns a lower bound on the excess that assigning the pieces of `set` adds to bins with `residuals`.
 * A bin ends at or below the nearest subset sum under its residual, or at or above the next one. Added excess
 * equals unused capacity plus `surplus`, so each choice of overfull bins bounds it in two ways.
 */
export function getLowerBound({ total, divisor, sums }: SumSet, residuals: readonly number[]): number {
  let surplus = total
  const gaps: { below: number; above: number }[] = []
  for (const residual of residuals) {
    if (residual <= 0) continue
    if (residual >= total) return 0
    surplus -= residual
    const index = sums ? findFloorIndex(sums, residual) : 0
    const below = sums ? residual - getElement(sums, index) : residual % divisor
    if (below > 0)
      gaps.push({ below, above: sums ? getElement(sums, index + 1) - residual : divisor - below })
  }
  let bound = Infinity
  function visitBin(index: number, excess: number, surplusAndUnused: number) {
    const partialBound = Math.max(excess, surplusAndUnused)
    if (partialBound >= bound) return
    const gap = index < MAX_ENUMERATED_BINS ? gaps[index] : undefined
    if (!gap) return void (bound = partialBound)
    visitBin(index + 1, excess, surplusAndUnused + gap.below)
    visitBin(index + 1, excess + gap.above, surplusAndUnused)
  }
  visitBin(0, 0, surplus)
  return bound
}
