import { checkDimension } from '../limits'

/** Only workbook cells are numbers; they need no decimal mark detection. */
export type Cell = string | number

export interface Sheet {
  name: string
  /** Cells are trimmed, and a row ends at its last filled cell. */
  rows: Cell[][]
  width: number
  /** Absent in a workbook. */
  separator?: string
  isHidden?: boolean
  hiddenRowIndexes?: ReadonlySet<number>
  boldRowIndexes?: ReadonlySet<number>
}

/** Matches text that a spreadsheet evaluates as a formula unless it is escaped with an apostrophe. */
export const FORMULA_PATTERN = /^'*[=+\-@＝＋－＠\t\r]/

function normalizeCell(cell: Cell): Cell {
  if (typeof cell === 'number') return cell
  const text = cell.trim()
  return text.startsWith("'") && FORMULA_PATTERN.test(text) ? text.slice(1) : text
}

export function createSheet(name: string, cells: Cell[][], separator?: string): Sheet {
  let width = 0
  const rows = cells.map((rawRow) => {
    const row = rawRow.map(normalizeCell)
    row.length = row.findLastIndex((cell) => cell !== '') + 1
    width = Math.max(width, row.length)
    return row
  })
  checkDimension(width, 'columns')
  return { name, rows, width, separator }
}

export const getColumnCells = (rows: Cell[][], columnIndex: number) =>
  rows.map((row) => row[columnIndex] ?? '')

export const getNonEmptyCells = (row: Cell[]) => row.filter((cell) => cell !== '')

/** Converts a 0-based column `index` to A, B … AA. */
export const getColumnLetter = (index: number): string =>
  (index < 26 ? '' : getColumnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))

/** Returns the A1-style reference of a cell, such as "C12". */
export const getCellKey = (rowIndex: number, columnIndex: number) =>
  `${getColumnLetter(columnIndex)}${rowIndex + 1}`
