import { isMajority, isText, startsWithNumber } from './cell-predicates'
import { scoreHeaderRow } from './headers'
import { type Cell, getColumnCells, getNonEmptyCells, type Sheet } from './sheet'

const HEADER_SEARCH_ROW_COUNT = 40

/** Returns the index of the header row, or -1 if the sheet has none. */
export function findHeaderIndex({ rows, width }: Sheet): number {
  const firstIndex = rows.findIndex((row) => row.length > 0)
  const candidateRows = rows.slice(firstIndex, firstIndex + HEADER_SEARCH_ROW_COUNT)
  const hasNoNumbers = (row: Cell[]) => !row.some(startsWithNumber)
  const scores = candidateRows.map((row) => {
    const score = scoreHeaderRow(row)
    return score > 2 || (hasNoNumbers(row) && getNonEmptyCells(row).length >= Math.min(2, width)) ? score : 0
  })
  // Take the best score above the third numeric row: an earlier match may be a group header, and a later
  // one may belong to another table.
  const firstMatchIndex = scores.findIndex((score) => score >= 2)
  const numericRowIndexes = candidateRows.flatMap((row, index) =>
    index > firstMatchIndex && !hasNoNumbers(row) ? [index] : [],
  )
  if (firstMatchIndex >= 0)
    return firstIndex + scores.indexOf(Math.max(...scores.slice(0, numericRowIndexes[2])))
  const firstWideIndex = candidateRows.findIndex((row) => getNonEmptyCells(row).length >= Math.min(2, width))
  const [topRow = [], ...rowsBelow] = candidateRows.slice(firstWideIndex)
  if (firstWideIndex < 0 || !hasNoNumbers(topRow)) return -1
  const hasNumericColumn = topRow.some(
    (cell, columnIndex) =>
      isText(cell) && isMajority(getNonEmptyCells(getColumnCells(rowsBelow, columnIndex)), startsWithNumber),
  )
  return scores[firstWideIndex] || hasNumericColumn ? firstIndex + firstWideIndex : -1
}
