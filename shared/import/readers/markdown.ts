import { createSheet, type Sheet } from '../sheets/sheet'

const BOLD_CELL_PATTERN = /^\s*(?:\*\*|__|<b>|<strong>)/

/** Returns the displayed text of a Markdown table cell. Struck-out text keeps its markers. */
const stripMarkup = (cell: string) =>
  cell
    .replace(/<br ?\/?>|&nbsp;/gi, ' ')
    .replace(/<\/?(?:b|i|u|em|strong|span|a)\b[^<>]*>/gi, '')
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]|\[([^[\]]*)\]\([^()]*\)/g, '$1$2')
    .replace(/(?<![\\\p{L}\p{N}])(\*{1,3}|_{1,3}|`)(?=[^\s*_])(.{0,300}?[^\s\\])\1(?![\p{L}\p{N}])/gu, '$2')
    .replace(/\\([\\`*_[\]()#+.!|<>~-])/g, '$1')
    .replaceAll('&amp;', '&')

/** Rejoins cells that were split at an escaped bar. */
function joinEscapedCells(row: string[]) {
  const cells: string[] = []
  for (const cell of row)
    cells.push(cells.at(-1)?.endsWith('\\') ? `${cells.pop()?.slice(0, -1)}|${cell}` : cell)
  return cells
}

/** Builds a sheet from `rows` that were split at bars. */
export const createMarkdownSheet = (rows: string[][]): Sheet => ({
  ...createSheet(
    '',
    rows.map((row) => joinEscapedCells(row).map(stripMarkup)),
    '|',
  ),
  boldRowIndexes: new Set(
    rows.flatMap((row, rowIndex) =>
      BOLD_CELL_PATTERN.test(row.find((cell) => cell.trim()) ?? '') ? [rowIndex] : [],
    ),
  ),
})
