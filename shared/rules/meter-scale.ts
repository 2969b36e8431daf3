import type { LoadState } from './encumbrance'

/** Room past the last threshold on the scale. */
const HEADROOM_FACTOR = 1.16
const DEFAULT_THRESHOLD_COUNT = 3

/**
 * The load at the right end of a meter. The scale covers the thresholds of everyday play: the first three, less
 * any at twice the capacity. It grows to the next threshold once `load` passes those.
 */
export function getMeterScale(
  { capacity, thresholds }: Pick<LoadState, 'capacity' | 'thresholds'>,
  load: number,
) {
  const values = thresholds.map(Number)
  const defaultEnd =
    values.slice(0, DEFAULT_THRESHOLD_COUNT).findLast((value) => value < 2 * capacity.valueOf()) ??
    capacity.valueOf()
  const end = load <= defaultEnd ? defaultEnd : (values.find((value) => value >= load) ?? values.at(-1) ?? 0)
  return Math.max(defaultEnd, end) * HEADROOM_FACTOR
}
