import Papa from 'papaparse'
import { DICE_PATTERN } from '../util/dice'

/** Matches a weight or a die range: "3", "25%", "01–30", "96 to 00", "19+", "4.". */
const KEY = String.raw`\d+(?:(?:,\d{3})+|\s*(?:[-‐‑‒–—−]|to|\.\.)\s*\d+|\+| or (?:more|higher|less|lower)|\s?%|\.0+|[.):])?`
export const KEY_PATTERN = new RegExp(`^${KEY}$`, 'i')

const HEADER = String.raw`(?:(?:roll|die|dice) \(?)?(?:${DICE_PATTERN})\)?(?: roll)?|weights?|chances?|odds|(?:die |dice )?roll|die|dice|range|#`
/** Matches the header of the column of weights or die ranges. */
export const KEY_HEADER_PATTERN = new RegExp(`^(?:${HEADER})$`, 'i')

/** Matches a line of a book's table, whose columns are separated by spaces. */
const SPACED_ROW_PATTERN = new RegExp(String.raw`^(${KEY})(?:\s+[-–—:])?\s+(\S.*)$`, 'i')
const SPACED_HEADER_PATTERN = new RegExp(String.raw`^(${HEADER})\s+(\D.*)$`, 'i')

/** Matches dice or a number, with a book's average after it, or the dash of an empty cell. */
const AMOUNT_CELL_PATTERN = new RegExp(String.raw`(?:${DICE_PATTERN}|[\d,]+)(?: \([\d,]+\))?|[-–—]`, 'gi')

const SEPARATORS = ['\t', '|', ';', ',']

/** Removes padding, Markdown emphasis and the apostrophe that escapes a spreadsheet formula. */
const normalizeCell = (cell: string) =>
  cell
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^\*\*(.*)\*\*$/, '$1')
    .replace(/^'(?=[=+\-@\d])/, '')

/** If the first line has two cells, a second `separator` on another line is part of its text. */
function splitUnquotedCells(text: string, separator: string): string[][] {
  const rows = text.split('\n').map((line) => line.split(separator))
  if (rows[0]?.length !== 2) return rows
  return rows.map(([key = '', ...cells]) => [key, cells.join(separator)])
}

function splitCells(text: string, separator: string): string[][] {
  // The CSV parser treats a cell as quoted only if no space precedes the quotation mark.
  const trimmedText = text.replace(new RegExp(`(?:(?<=[${separator}]) +)?("[^"]*")`, 'g'), '$1')
  const { data, errors } = Papa.parse<string[]>(trimmedText, { delimiter: separator, newline: '\n' })
  // Only spreadsheets quote cells. Elsewhere a quotation mark belongs to a name.
  const rows = errors.length > 0 || separator === '|' ? splitUnquotedCells(text, separator) : data
  return rows.map((row) => row.map(normalizeCell))
}

export const isHeaderRow = (cells: string[]) =>
  cells.filter(Boolean).length > 1 &&
  cells.some((cell) => KEY_HEADER_PATTERN.test(cell)) &&
  !cells.some((cell) => KEY_PATTERN.test(cell))

/** Returns whether `rows`, split at `separator`, mostly start with a key. */
function isDelimited(rows: string[][], separator: string): boolean {
  const filledRows = rows.map((cells) => cells.filter(Boolean)).filter((cells) => cells.length > 0)
  const keyedRows = filledRows.filter(
    ([first = '', second]) =>
      second !== undefined && KEY_PATTERN.test(first) && !(separator === ',' && /^\d{3}\b/.test(second)),
  )
  return separator === '\t' || separator === '|'
    ? filledRows.some((cells) => cells.length > 1)
    : keyedRows.length * 2 >= filledRows.length
}

/** Splits each line into a key and one amount per header, as under "d100 CP SP GP", or returns undefined. */
function splitAmountColumns(lines: string[], headers: string[]): string[][] | undefined {
  const rows = lines.map((line) => {
    const [key = '', ...words] = line.split(' ')
    return line ? [key, ...(words.join(' ').match(AMOUNT_CELL_PATTERN) ?? [])] : []
  })
  const isComplete = rows.every(
    (cells, index) =>
      cells.length === 0 || (cells.length === headers.length && cells.join(' ') === lines[index]),
  )
  return isComplete && headers.length > 2 ? rows : undefined
}

/** Splits a book's lines into key and text, unless the numbers are quantities, as in "3 torches". */
function splitSpacedLines(lines: string[]): string[][] {
  const rows = lines.map((line) => SPACED_ROW_PATTERN.exec(line)?.slice(1) ?? [line])
  const firstIndex = rows.findIndex((cells) => cells.length > 1)
  const keys = rows.flatMap(([key = '', text]) => (text === undefined ? [] : key))
  const headerIndex = lines.slice(0, Math.max(0, firstIndex)).findLastIndex(Boolean)
  const header = SPACED_HEADER_PATTERN.exec(lines[headerIndex] ?? '')?.slice(1)
  const isNumbered = keys.length > 1 && keys.every((key, index) => Number(key) === index + 1)
  const hasRanges = keys.some((key) => !/^[1-9][\d,]*$/.test(key))
  const hasKeyHeader = KEY_HEADER_PATTERN.test(lines[headerIndex] ?? '') || (header && keys.length > 1)
  if (!isNumbered && !hasRanges && !hasKeyHeader) return lines.map((line) => [line])

  const headers = header?.flatMap((text, index) => (index === 0 ? text : text.split(' '))) ?? []
  const amountRows = splitAmountColumns(lines.slice(headerIndex + 1), headers)
  if (amountRows) return [...rows.slice(0, headerIndex), headers, ...amountRows]
  if (hasKeyHeader) rows[headerIndex] = [header?.[0] ?? lines[headerIndex] ?? '', 'Result']
  // A line without a key continues the row above it, unless a blank line separates them.
  let previousRow: string[] | undefined
  return rows.map((cells, index) => {
    const [text] = cells
    if (index <= firstIndex || cells.length > 1 || !text || !previousRow) {
      previousRow = index >= firstIndex && cells.length > 1 ? cells : undefined
      return cells
    }
    previousRow.push(`${previousRow.pop()} ${text}`)
    return []
  })
}

/** Splits `rawText` into one array of cells per line. */
export function splitTableCells(rawText: string): string[][] {
  // Blank Excel's "sep=" line, code fences and Markdown rules instead of removing them, to keep line numbers.
  const text = rawText
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^(?:"?sep=."?|```\w*|[-|:=+ ]{3,})$/gim, '')
  const candidates = SEPARATORS.filter((separator) => text.includes(separator)).map((separator) => ({
    separator,
    rows: splitCells(text, separator),
  }))
  const match =
    candidates.find(({ rows }) => rows.some(isHeaderRow)) ??
    candidates.find(({ rows, separator }) => isDelimited(rows, separator))
  return match?.rows ?? splitSpacedLines(text.split('\n').map(normalizeCell))
}
