import Fraction from 'fraction.js'
import { formatUpperLimit, LIMITS } from './limits'
import { unwrapResult, type Result, captureResult, throwDomainError } from '../util/result'
import { WHOLE_PIECES_MESSAGE } from './constants'

/** Regular expression source that matches an unsigned number in any supported notation. */
export const NUMBER_PATTERN = String.raw`(?:\d+[ -])?\d+ ?[/⁄] ?\d+|(?:\d+ ?)?[¼-¾⅐-⅞]|\d+(?:[.,'’\u00a0\u202f]\d+| \d{3}(?!\d))*|[.,]\d+`

const SIGNED_NUMBER = new RegExp(`^([-−+]?) ?(${NUMBER_PATTERN})[.]?$`)

/**
 * Converts `digits` to a plain decimal. A comma before exactly three digits is a thousands separator, unless it
 * follows a lone 0.
 */
function normalizeSeparators(digits: string): string | undefined {
  if (/^\d*\.?\d+$/.test(digits)) return digits
  const grouped = /^([1-9]\d{0,2}([.,'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(digits)
  if (grouped) return `${grouped[1]?.replace(/\D/g, '')}.${grouped[3] ?? 0}`
  if (/^[1-9]\d*,\d{3}$/.test(digits)) return digits.replace(',', '')
  return /^\d*,\d+$/.test(digits) ? digits.replace(',', '.') : undefined
}

function parseUnsigned(input: string): Fraction | undefined {
  const expanded = input.replace(/[¼-¾⅐-⅞]/, (vulgar) => ` ${vulgar.normalize('NFKC')}`).trim()
  const parts = /^(?:(\d+)[ -]+)?(\d+) ?[/⁄] ?(\d+)$/.exec(expanded)
  if (parts) {
    const [, integerPart = '0', numerator = '', denominator = ''] = parts
    return Number(denominator) === 0 ? undefined : new Fraction(`${integerPart} ${numerator}/${denominator}`)
  }
  const digits = normalizeSeparators(input)
  return digits === undefined ? undefined : new Fraction(`0${digits}`)
}

interface NumberConstraints {
  /** Defaults to 0. */
  min?: number
  max?: number
  integer?: boolean
}

/** Parses notations such as "1,5", "1/2", "1½", "1-1/2" and "1,500" to an exact fraction. */
export function parseNumber(
  text: string,
  { min = 0, max = LIMITS.amount, integer }: NumberConstraints = {},
): Result<Fraction> {
  return captureResult(() => {
    const input = text.trim()
    if (!input) throwDomainError('empty', 'A number is needed.')
    if (input.length > 28) throwDomainError('tooLarge', 'That number has too many digits.')
    const [, sign, digits] = SIGNED_NUMBER.exec(input) ?? []
    const unsigned = digits === undefined ? undefined : parseUnsigned(digits)
    if (!unsigned) throwDomainError('notNumber', `“${input}” is not a number.`)
    const number = sign && sign !== '+' ? unsigned.neg() : unsigned
    if (number.lt(min))
      throwDomainError('tooSmall', min === 0 ? 'That cannot be negative.' : `The least allowed is ${min}.`)
    if (number.gt(max)) throwDomainError('tooLarge', formatUpperLimit(max))
    if (integer && number.d !== 1n) throwDomainError('notWhole', 'A whole number is needed.')
    return number
  })
}

/** Parses a stack quantity: an integer from 1 to `LIMITS.pieces`. */
export function parseQuantity(text: string): Result<number> {
  return captureResult(() => {
    const number = unwrapResult(parseNumber(text, { max: LIMITS.pieces }))
    if (number.d !== 1n) throwDomainError('wholePieces', WHOLE_PIECES_MESSAGE)
    if (number.lt(1)) throwDomainError('tooSmall', 'At least one piece is needed.')
    return number.valueOf()
  })
}
