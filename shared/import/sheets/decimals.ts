import { toFraction } from '../../util/fractions'
import { formatExactly } from '../../util/format'
import type { Cell } from './sheet'

export type DecimalMark = '.' | ','

/** Matches numbers such as "1,500" and "1.500", which can mean 1.5 or 1500. */
export const AMBIGUOUS_NUMBER_PATTERN = /(?<![\d.,])([1-9]\d{0,2})([.,])(\d{3})(?![.,]?\d|[eE][-+]?\d)/
const AMBIGUOUS_NUMBER_GLOBAL_PATTERN = new RegExp(AMBIGUOUS_NUMBER_PATTERN, 'g')

const DECIMAL_MARK_PATTERNS: [DecimalMark, RegExp][] = [
  ['.', /\.(?:\d{1,2}|\d{4,})(?![.,]?\d)|(?<![\d.,])0?\.\d|,\d{3}[.,]\d/],
  [',', /\d,(?:\d{1,2}|\d{4,})(?![.,]?\d)|(?<![\d.,])0,\d|\.\d{3}[.,]\d/],
]

/** Returns the decimal mark of `cells`, or undefined if they match neither mark or both. */
export function detectDecimalMark(cells: Cell[]): DecimalMark | undefined {
  const detectedMarks = DECIMAL_MARK_PATTERNS.filter(([, pattern]) =>
    cells.some((cell) => typeof cell === 'string' && pattern.test(cell)),
  )
  return detectedMarks.length === 1 ? detectedMarks[0]?.[0] : undefined
}

const formatWithoutExponent = (number: number) =>
  Number.isFinite(number) ? formatExactly(toFraction(number).round(15)) : '∞'

/** Converts `cell` to form input syntax: no exponents, full-width digits or ambiguous separators. */
export function normalizeCellText(cell: Cell, mark: DecimalMark): string {
  if (typeof cell === 'number') return formatWithoutExponent(cell)
  return cell
    .replace(/[！-～]/g, (fullWidthCharacter) => fullWidthCharacter.normalize('NFKC'))
    .replace(/\s/g, ' ')
    .replace(/(?<=\d)[.,][-–]+(?= |$)/, '')
    .replace(
      AMBIGUOUS_NUMBER_GLOBAL_PATTERN,
      (_, leadingDigits: string, separator: string, trailingDigits: string) =>
        separator === mark ? `${leadingDigits}.${trailingDigits}` : leadingDigits + trailingDigits,
    )
    .replace(/^\d+(?:[.,]\d+)?e[-+]?\d{1,3}\b/i, (number) =>
      formatWithoutExponent(Number(number.replace(',', '.'))),
    )
}
