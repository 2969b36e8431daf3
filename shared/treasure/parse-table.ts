import { LIMITS } from '../model/limits'
import type { RollTableInput } from '../model/roll-table-schema'
import { DICE_PATTERN, getDiceRange, parseDice } from '../util/dice'
import { formatNumber } from '../util/format'
import { captureResult, type Result, throwDomainError, unwrapResult } from '../util/result'
import { isHeaderRow, KEY_HEADER_PATTERN, KEY_PATTERN, splitTableCells } from './table-cells'

interface SourceRow {
  lineNumber: number
  key: string
  text: string
}

const MAX_TEXT_LENGTH = 300_000
const DICE_SEARCH_PATTERN = new RegExp(DICE_PATTERN, 'i')
const WEIGHT_HEADER_PATTERN = /^(?:weight|chance|odds)/i
const IGNORED_HEADER_PATTERN = /^(?:notes?|comments?|remarks?|source|page|id)$/i
const QUANTITY_HEADER_PATTERN = /^(?:qty|quantity|count|number|amount)\.?$/i
const DETAIL_HEADER_PATTERN = /^(?:value|price|cost|worth|weight)(?: \((.+)\))?$/i
/** Matches a number or dice, with a book's average after it: "3d6 (10)". */
const AMOUNT_PATTERN = new RegExp(String.raw`^(${DICE_PATTERN}|[\d,]+)(?: \([\d,]+\))?$`, 'i')

const throwLineError = ({ lineNumber }: Pick<SourceRow, 'lineNumber'>, message: string) =>
  throwDomainError('invalid', `Line ${lineNumber}: ${message}`)

/** Joins a row's result `cells` into quick-add text. A bare amount takes its unit from its header, such as "GP". */
function joinResultCells(cells: string[], headers: string[]): string {
  const parts: string[] = []
  let prefix = ''
  let suffix = ''
  for (const [index, cell] of cells.entries()) {
    const header = headers[index] ?? ''
    const amount = AMOUNT_PATTERN.exec(cell)?.[1]
    const detailMatch = DETAIL_HEADER_PATTERN.exec(header)
    if (/^[-–—]*$/.test(cell) || IGNORED_HEADER_PATTERN.test(header)) continue
    if (amount && QUANTITY_HEADER_PATTERN.test(header)) prefix = `${amount} `
    else if (detailMatch) suffix += ` (${[cell, amount && detailMatch[1]].filter(Boolean).join(' ')})`
    else parts.push(amount && header && !/^result/i.test(header) ? `${amount} ${header.toLowerCase()}` : cell)
  }
  return prefix + parts.join(', ') + suffix
}

/** On percentile dice, "00" is 100. */
const parseDieResult = (digits: string) => (digits === '00' ? 100 : Number(digits))
const getKeyNumbers = (key: string) => (key.replace(/\.0+$|,/g, '').match(/\d+/g) ?? []).map(parseDieResult)

/** Returns the formula whose results are `min` to `max`: 1 to 20 is d20, and 2 to 12 is 2d6. */
function inferDice(min: number, max: number): string {
  if (min > 1 && min <= 4 && max % min === 0) return `${min}d${max / min}`
  return min > 1 ? `d${max}` : `d${max - min + 1}${min === 0 ? '-1' : ''}`
}

/** Converts die ranges to weights. Throws unless they cover every result of the dice exactly once. */
function convertRanges(rows: SourceRow[], headerDice: string | undefined): Omit<RollTableInput, 'name'> {
  const numbers = rows.flatMap(({ key }) => getKeyNumbers(key))
  const dice = headerDice?.toLowerCase() ?? inferDice(Math.min(...numbers), Math.max(...numbers))
  const formula = unwrapResult(parseDice(dice))
  if (formula.multiplier !== 1)
    throwDomainError('invalid', `A table cannot be rolled with ${dice}: drop the multiplier.`)
  const { min, max } = getDiceRange(formula)
  const ranges = rows.map((row) => {
    // A ten-sided die shows 0 for 10.
    const [first = 0, last = first] = getKeyNumbers(row.key).map(
      (result) => result || (max === 10 && min === 1 ? 10 : 0),
    )
    const from = /less|lower/i.test(row.key) ? min : first
    const to = /\+|more|higher/i.test(row.key) ? max : last
    if (from > to) throwLineError(row, `The range ${row.key} runs backwards.`)
    if (from < min || to > max) throwLineError(row, `${dice} cannot roll ${row.key}.`)
    return { ...row, from, to }
  })
  const throwGapError = (from: number, to: number) =>
    throwDomainError('invalid', `No row covers ${from === to ? from : `${from}–${to}`} on ${dice}.`)
  let nextResult = min
  for (const range of ranges.sort((a, b) => a.from - b.from)) {
    if (range.from < nextResult) throwLineError(range, `${range.key} overlaps another row.`)
    if (range.from > nextResult) throwGapError(nextResult, range.from - 1)
    nextResult = range.to + 1
  }
  if (nextResult <= max) throwGapError(nextResult, max)
  return { dice, rows: ranges.map(({ from, to, text }) => ({ weight: to - from + 1, text })) }
}

function convertWeights(rows: SourceRow[]): Omit<RollTableInput, 'name'> {
  return {
    rows: rows.map((row) => {
      const [weight = 0, rangeEnd] = getKeyNumbers(row.key)
      if (rangeEnd !== undefined || weight < 1 || weight > LIMITS.rollTableWeight)
        throwLineError(
          row,
          `A weight is a whole number from 1 to ${formatNumber(LIMITS.rollTableWeight)}, not ${row.key}.`,
        )
      return { weight, text: row.text }
    }),
  }
}

/** Without a header, keys are die results if one is a range or if they count upwards, and weights otherwise. */
function areDieResults(rows: SourceRow[]): boolean {
  if (rows.some(({ key }) => key.includes('%'))) return false
  const keys = rows.map(({ key }) => getKeyNumbers(key))
  const firstKey = keys[0]?.[0] ?? 0
  const isCounting = firstKey <= 3 && keys.every(([first], index) => first === firstKey + index)
  return keys.some((numbers) => numbers.length > 1) || (keys.length > 1 && isCounting)
}

/** Gives every line a weight of 1, except a first line that only names the die. */
function convertPlainList(lines: { lineNumber: number; filledCells: string[] }[]): RollTableInput['rows'] {
  return lines.flatMap((line, index) => {
    const [text = '', secondCell] = line.filledCells
    if (secondCell) throwLineError(line, 'Start each row with a weight or a die range, such as 3 or 1–4.')
    if (KEY_PATTERN.test(text)) throwLineError(line, `${text} needs a result after it.`)
    return index === 0 && KEY_HEADER_PATTERN.test(text) ? [] : { weight: 1, text }
  })
}

/** Parses a table from a spreadsheet, a book or a plain list. `name` is its title line, or empty. */
export function parseRollTable(text: string): Result<RollTableInput> {
  return captureResult(() => {
    if (text.length > MAX_TEXT_LENGTH)
      throwDomainError('tooLong', `A table has at most ${formatNumber(MAX_TEXT_LENGTH)} characters.`)
    const longLineIndex = text.split(/\r\n?|\n/).findIndex((line) => line.length > LIMITS.rollTableText)
    if (longLineIndex >= 0)
      throwLineError(
        { lineNumber: longLineIndex + 1 },
        `A row has at most ${formatNumber(LIMITS.rollTableText)} characters.`,
      )
    const lines = splitTableCells(text)
      .map((cells, index) => ({ cells, lineNumber: index + 1, filledCells: cells.filter(Boolean) }))
      .filter(({ filledCells }) => filledCells.length > 0)
    const isKeyed = ({ filledCells }: (typeof lines)[number]) =>
      filledCells.length > 1 && filledCells.some((cell) => KEY_PATTERN.test(cell))
    const firstKeyedIndex = lines.findIndex(isKeyed)
    const headerIndex = lines
      .slice(0, firstKeyedIndex < 0 ? undefined : firstKeyedIndex)
      .findLastIndex(({ cells }) => isHeaderRow(cells))
    const headers = lines[headerIndex]?.cells ?? []
    const bodyIndex = headerIndex >= 0 ? headerIndex + 1 : Math.max(0, firstKeyedIndex)
    const body = lines.slice(bodyIndex).filter(({ cells }) => cells.join() !== headers.join())
    const preamble = lines.slice(0, headerIndex >= 0 ? headerIndex : bodyIndex)
    if (body.length === 0) throwDomainError('empty', 'Type or paste the rows, one to a line.')
    if (body.length > LIMITS.rollTableRows)
      throwDomainError('tooMany', `A table has at most ${formatNumber(LIMITS.rollTableRows)} rows.`)
    const [title, ...otherTitleCells] = preamble[0]?.filledCells ?? []
    const name = otherTitleCells.length > 0 ? '' : (title?.replace(/^#+ /, '') ?? '')
    if (firstKeyedIndex < 0 && headerIndex < 0) return { name, rows: convertPlainList(body) }
    // Without a header, a line above the first key may be a title or column names, but must not be a dropped row.
    const unkeyedRow = preamble.find(({ filledCells: [first = '', second] }, index) =>
      second === undefined ? index > 0 : /\d/.test(first),
    )
    if (headerIndex < 0 && unkeyedRow)
      throwLineError(unkeyedRow, 'Start this row with a weight or a die range, as the others do.')

    // A table with a die column may also have a column of item weights.
    const keyIndex =
      [
        headers.findIndex((header) => KEY_HEADER_PATTERN.test(header) && !WEIGHT_HEADER_PATTERN.test(header)),
        headers.findIndex((header) => KEY_HEADER_PATTERN.test(header)),
        lines[firstKeyedIndex]?.cells.findIndex((cell) => KEY_PATTERN.test(cell)) ?? 0,
      ].find((index) => index >= 0) ?? 0
    const rows = body.map(({ cells, lineNumber }) => {
      const key = cells[keyIndex] ?? ''
      if (!KEY_PATTERN.test(key))
        throwLineError(
          { lineNumber },
          `“${(key || cells.join(' ').trim()).slice(0, 40)}” is not a weight or a die range, such as 3 or 1–4.`,
        )
      return { lineNumber, key, text: joinResultCells(cells.with(keyIndex, ''), headers) }
    })
    if (rows.every((row) => !row.text)) throwDomainError('empty', 'No row has a result.')
    const keyHeader = headers[keyIndex] ?? ''
    const headerDice = DICE_SEARCH_PATTERN.exec(keyHeader)?.[0]
    const hasRanges =
      headerDice !== undefined || (!WEIGHT_HEADER_PATTERN.test(keyHeader) && areDieResults(rows))
    return { name, ...(hasRanges ? convertRanges(rows, headerDice) : convertWeights(rows)) }
  })
}
