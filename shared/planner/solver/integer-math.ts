/** Arithmetic on safe integers (below 2⁵³), for which floating point is exact. */

export function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b)
}

export function sumBy<T>(list: readonly T[], getValue: (entry: T, index: number) => number): number {
  return list.reduce((sum, entry, index) => sum + getValue(entry, index), 0)
}

export function incrementCount<Key>(counts: Map<Key, number>, key: Key, count: number): void {
  const sum = (counts.get(key) ?? 0) + count
  if (sum === 0) counts.delete(key)
  else counts.set(key, sum)
}

/**
 * Binary search for the largest integer in [1, `max`] that satisfies `predicate`, or 0 if none does.
 * `predicate` must be monotonic: true up to some value and false above it.
 */
export function findLargestPassing(max: number, predicate: (candidate: number) => boolean): number {
  let passing = 0
  let failing = max + 1
  while (failing - passing > 1) {
    const candidate = Math.floor((passing + failing) / 2)
    if (predicate(candidate)) passing = candidate
    else failing = candidate
  }
  return passing
}
