import type { ScreenHolder } from '#shared'

/** More columns would be too narrow to read. */
export const MAX_COLUMNS = 8
/** A longer list scrolls, so it claims no more space than this. */
const MAX_COUNTED_ROWS = 24

type HolderContent = Pick<ScreenHolder, 'kind' | 'coins'> & { rows: readonly unknown[] }

/** Estimates the height of a holder's card, in rows. */
export const estimateLineCount = ({ kind, rows, coins }: HolderContent) =>
  (kind === 'stash' ? 3 : 5) + Math.min(rows.length, MAX_COUNTED_ROWS) + (coins ? 1 : 0)

function packInOrder<Holder extends HolderContent>(holders: Holder[], maxLineCount: number): Holder[][] {
  const columns: Holder[][] = []
  let lineCount = Infinity
  for (const holder of holders) {
    lineCount += estimateLineCount(holder)
    if (lineCount > maxLineCount) {
      columns.push([])
      lineCount = estimateLineCount(holder)
    }
    columns.at(-1)?.push(holder)
  }
  return columns
}

/**
 * Partitions `holders`, in order, into at most `maxColumnCount` columns. Holders share a column only as far as
 * that count requires, the shortest first.
 */
export function packColumns<Holder extends HolderContent>(
  holders: Holder[],
  maxColumnCount: number,
): Holder[][] {
  for (let maxLineCount = 0; ; maxLineCount++) {
    const columns = packInOrder(holders, maxLineCount)
    if (columns.length <= maxColumnCount) return columns
  }
}
