import Fraction from 'fraction.js'

/** The stored form of an exact number: a decimal, or a string such as "1/3" if no decimal is exact. */
export type Amount = number | `${number}/${number}`

export const ZERO = new Fraction(0)
export const ONE = new Fraction(1)

/** The numerator and denominator of a stored fraction have at most 30 digits. */
const AMOUNT_TERM_LIMIT = 10n ** 30n
const MAX_FLOAT_BITS = 1000

// fraction.js converts both terms to floats, which gives NaN if a sum's common denominator exceeds 1e308. The
// override covers every conversion, including the implicit ones.
Fraction.prototype.valueOf = function (this: Fraction) {
  const { s, n, d } = this
  if (Number(n) < Infinity && Number(d) < Infinity) return Number(s * n) / Number(d)
  const shift = BigInt((n > d ? n : d).toString(16).length * 4 - MAX_FLOAT_BITS)
  return Number(s * (n >> shift)) / Number(d >> shift)
}

const MAX_CACHE_SIZE = 20_000
const fractionCache = new Map<Amount, Fraction>()

/** Converts from the decimal digits of `amount`, so that 0.1 is exactly 1/10 and not the nearest binary float. */
export function toFraction(amount: Amount): Fraction {
  let fraction = fractionCache.get(amount)
  if (!fraction) {
    const [digits = '0', exponent = '0'] = String(amount).split('e')
    fraction = new Fraction(digits).mul(new Fraction(10).pow(Number(exponent)))
    if (fractionCache.size < MAX_CACHE_SIZE) fractionCache.set(amount, fraction)
  }
  return fraction
}

/** Exact, unless a term reaches `AMOUNT_TERM_LIMIT`: the result is then the nearest float. */
export function toAmount(fraction: Fraction): Amount {
  const decimal = fraction.valueOf()
  if (fraction.n >= AMOUNT_TERM_LIMIT || fraction.d >= AMOUNT_TERM_LIMIT) return decimal
  return toFraction(decimal).equals(fraction) ? decimal : (fraction.toFraction() as Amount)
}

/** Sums over a running common denominator, because reducing after each term is ten times slower. */
export function sumFractions(terms: Iterable<Fraction>): Fraction {
  let numerator = 0n
  let denominator = 1n
  for (const { s, n, d } of terms) {
    if (n === 0n) continue
    if (denominator % d !== 0n) {
      const scale = new Fraction(denominator, d).d
      numerator *= scale
      denominator *= scale
    }
    numerator += s * n * (denominator / d)
  }
  return new Fraction(numerator, denominator)
}

export const isZero = (fraction: Fraction) => fraction.n === 0n
export const maxFraction = (a: Fraction, b: Fraction) => (a.gte(b) ? a : b)
export const minFraction = (a: Fraction, b: Fraction) => (a.lte(b) ? a : b)

export const ROUNDINGS = ['none', 'halfDown', 'nearest', 'down', 'up'] as const
export type Rounding = (typeof ROUNDINGS)[number]

export function roundFraction(fraction: Fraction, rounding: Rounding): Fraction {
  switch (rounding) {
    case 'none':
      return fraction
    case 'halfDown':
      return fraction.sub(1, 2).ceil()
    case 'nearest':
      return fraction.add(1, 2).floor()
    case 'down':
      return fraction.floor()
    case 'up':
      return fraction.ceil()
  }
}

/**
 * Apportions `total` by the largest remainder method; ties go to the lower index. Shares are equal if every weight
 * is 0.
 */
export function apportionInteger(total: number, weights: Fraction[]): number[] {
  const totalWeight = sumFractions(weights)
  const quotas = weights.map((weight) =>
    isZero(totalWeight)
      ? new Fraction(Math.abs(total), weights.length)
      : weight.mul(Math.abs(total)).div(totalWeight),
  )
  const remainder = Math.abs(total) - sumFractions(quotas.map((quota) => quota.floor())).valueOf()
  const roundedUp = new Set(quotas.toSorted((a, b) => b.mod(1).compare(a.mod(1))).slice(0, remainder))
  return quotas.map((quota) => {
    const share = quota.floor().valueOf() + (roundedUp.has(quota) ? 1 : 0)
    return share === 0 ? 0 : share * Math.sign(total)
  })
}
