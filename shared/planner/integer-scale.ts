import Fraction from 'fraction.js'

/** Far below 2⁵³, because the solver sums the capacities of several bins. */
const MAX_SCALED_TOTAL = 2 ** 45

/** Converts exact fractions to integers, by their least common denominator if it is small enough. */
export interface IntegerScale {
  /** The multiplier from an amount to its integer. */
  scale: Fraction
  /** An upper bound on the sum of all scaled amounts. */
  total: number
  /** False if `toInteger` rounds up. */
  isExact: boolean
  toInteger: (amount: Fraction) => number
}

export function createIntegerScale(amounts: { amount: Fraction; count: number }[]): IntegerScale {
  let commonDenominator = 1n
  let sum = 0
  let pieceCount = 0
  for (const { amount, count } of amounts) {
    if (commonDenominator % amount.d !== 0n) commonDenominator *= new Fraction(commonDenominator, amount.d).d
    sum += amount.valueOf() * count
    pieceCount += count
  }
  const isExact = Number(commonDenominator) * Math.max(1, sum) <= MAX_SCALED_TOTAL
  const scale = isExact
    ? new Fraction(commonDenominator)
    : new Fraction(BigInt(MAX_SCALED_TOTAL), BigInt(Math.ceil(sum) + 1))
  const toInteger = ({ n, d }: Fraction) => Number((n * scale.n + d * scale.d - 1n) / (d * scale.d))
  return {
    scale,
    isExact,
    toInteger,
    total: Math.ceil(sum * scale.valueOf()) + (isExact ? 1 : pieceCount),
  }
}
