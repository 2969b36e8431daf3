import { generateNKeysBetween } from 'fractional-indexing'

interface Ordered {
  id: string
  order: string
}

export const compareByOrder = (a: Ordered, b: Ordered) =>
  a.order === b.order ? (a.id < b.id ? -1 : 1) : a.order < b.order ? -1 : 1

/** Binary search: returns the index of `record` in `siblings`, or the index at which to insert it. */
function findSortedIndex(siblings: readonly Ordered[], record: Ordered): number {
  let low = 0
  let high = siblings.length
  while (low < high) {
    const middle = (low + high) >> 1
    if (compareByOrder(siblings[middle] as Ordered, record) < 0) low = middle + 1
    else high = middle
  }
  return low
}

const MAX_SPLICE_COUNT = 32

/**
 * Splices small updates instead of sorting again, because one command may read a long list after each of many
 * writes.
 */
export function updateSortedList<T extends Ordered>(siblings: readonly T[], removed: T[], added: T[]): T[] {
  if (removed.length + added.length > MAX_SPLICE_COUNT) {
    const removedIds = new Set(removed.map(({ id }) => id))
    return [...siblings.filter(({ id }) => !removedIds.has(id)), ...added].sort(compareByOrder)
  }
  const sorted = siblings.slice()
  for (const record of removed) sorted.splice(findSortedIndex(sorted, record), 1)
  for (const record of added) sorted.splice(findSortedIndex(sorted, record), 0, record)
  return sorted
}

/** Sort keys for `count` records that go before the sibling `beforeId`, or at the end. */
export function generateSortKeys(
  siblings: readonly Ordered[],
  count: number,
  beforeId?: string | null,
): string[] {
  const next = beforeId ? siblings.find(({ id }) => id === beforeId) : undefined
  // A hand-edited file may repeat a key, so the lower bound is the last strictly lower key.
  const previous = next
    ? siblings[findSortedIndex(siblings, { id: '', order: next.order }) - 1]
    : siblings.at(-1)
  return generateNKeysBetween(previous?.order, next?.order, count)
}

export const generateSortKey = (siblings: readonly Ordered[], beforeId?: string | null) =>
  generateSortKeys(siblings, 1, beforeId).join('')
