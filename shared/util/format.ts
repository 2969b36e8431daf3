import type Fraction from 'fraction.js'

const groupThousands = (digits: string) => digits.replace(/(?<=^\d+)(?=(\d{3})+(\.|$))/g, ',')

/** Rounds to `decimalPlaces`, or to more places (up to 12) if a non-zero value would be shown as 0. */
export function formatNumber(number: Fraction | number, decimalPlaces = 2): string {
  if (typeof number === 'number') return number < 1000 ? String(number) : groupThousands(String(number))
  if (number.d === 1n) return (number.s < 0n ? '−' : '') + groupThousands(String(number.n))
  const rounded = number.abs().round(decimalPlaces)
  if (rounded.n === 0n && decimalPlaces < 12) return formatNumber(number, decimalPlaces + 1)
  const [integerPart = '', decimals] = rounded.toString(decimalPlaces).split('.')
  return (number.s < 0n ? '−' : '') + groupThousands(integerPart) + (decimals ? `.${decimals}` : '')
}

const VULGAR_FRACTIONS: Record<string, string> = { '1/2': '½', '1/4': '¼', '3/4': '¾' }

/** Formats halves and quarters as Unicode fractions, e.g. "22½". */
export function formatWithFractions(number: Fraction): string {
  const glyph = VULGAR_FRACTIONS[number.mod(1).toFraction()]
  return glyph ? (number.gte(1) ? formatNumber(number.floor()) : '') + glyph : formatNumber(number)
}

/** Formats without loss of precision, so that `parseNumber` returns the same value. */
export function formatExactly(number: Fraction): string {
  return number.equals(number.round(15)) ? number.toString() : number.toFraction(true)
}

/** "1 mule", "3 characters". */
export const formatCount = (count: number, singular: string, plural = `${singular}s`) =>
  `${formatNumber(count)} ${count === 1 ? singular : plural}`

/** "Knight, Wizard and Thief". */
export const formatList = (names: readonly string[]) =>
  names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`

export const capitalizeFirst = (text: string) => text.replace(/^./u, (first) => first.toUpperCase())
