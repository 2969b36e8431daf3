import fc from 'fast-check'
import Fraction from 'fraction.js'
import { describe, expect, test } from 'vitest'
import {
  type Amount,
  apportionInteger,
  toFraction,
  roundFraction,
  ROUNDINGS,
  sumFractions,
  toAmount,
} from '../util/fractions'
import { formatExactly, formatNumber, formatWithFractions, formatList } from '../util/format'
import { parseNumber, parseQuantity } from './parse-number'

const fractionArbitrary = fc
  .tuple(fc.nat(1e9), fc.integer({ min: 1, max: 9999 }))
  .map(([n, d]) => new Fraction(n, d))

describe('exact arithmetic', () => {
  test.each<[Amount, string]>([
    [0.1, '1/10'],
    [-2.5, '-5/2'],
    [1e-7, '1/10000000'],
    [1e21, '1000000000000000000000'],
    ['2/6', '1/3'],
  ])('toFraction(%s) is %s', (amount, fraction) => expect(toFraction(amount).toFraction()).toBe(fraction))

  test('sumFractions of 12 × 0.1 is exactly 1.2', () =>
    expect(toAmount(sumFractions(Array(12).fill(toFraction(0.1))))).toBe(1.2))

  test('sumFractions equals pairwise addition and round-trips through toAmount', () => {
    const property = fc.property(fc.array(fractionArbitrary, { maxLength: 5 }), (terms) => {
      const total = terms.reduce((a, b) => a.add(b), new Fraction(0))
      return toFraction(toAmount(sumFractions(terms))).equals(total)
    })
    fc.assert(property, { seed: 1 })
  })

  test.each([
    [74.49, [74.49, 74, 74, 74, 75]],
    [74.5, [74.5, 74, 75, 74, 75]],
    [74.51, [74.51, 75, 75, 74, 75]],
    [75, [75, 75, 75, 75, 75]],
  ])('roundFraction rounds %d in each mode', (number, expected) => {
    expect(ROUNDINGS.map((rounding) => roundFraction(toFraction(number), rounding).valueOf())).toEqual(
      expected,
    )
  })

  test.each([
    [60, [300, 100, 200], [30, 10, 20]],
    [10, [300, 100, 200], [5, 2, 3]],
    [-10, [300, 100, 200], [-5, -2, -3]],
    [2, [1, 1, 1], [1, 1, 0]],
    [5, [0, 0], [3, 2]],
    [-1, [0, 7], [0, -1]],
    [5, [], []],
  ])('apportionInteger(%d, %j) is %j', (total, weights, shares) => {
    expect(apportionInteger(total, weights.map(toFraction))).toEqual(shares)
  })
})

describe('number parsing', () => {
  test.each([
    [1.5, ['1.5', '1,5', '1½', '1 ½', '1 1/2', '1-1/2', '3/2', ' +1.50 ', '1,5000']],
    [0.5, ['.5', ',5', '½', '1/2', '1⁄2', '0,500', '0.500']],
    [1500, ['1500', '1,500', '1 500', '1’500', '1500.', '1\u00a0500']],
    [1234.5, ['1,234.5', '1.234,5', '1 234,5']],
    [1_234_567, ['1,234,567', '1.234.567', '1234,567']],
  ])('parses each notation of %d', (number, inputs) => {
    for (const input of inputs) expect(parseNumber(input).value?.valueOf(), input).toBe(number)
  })

  test.each([
    ['empty', ['', '  ']],
    ['notNumber', ['abc', '1/0', '1e3', 'NaN', 'Infinity', '0x10', '1,2,3', '1..2', '--1', '1 2']],
    ['tooSmall', ['-1', '−½']],
    ['tooLarge', ['1000000001', '9'.repeat(5000)]],
  ])('returns the error code %s', (code, inputs) => {
    for (const input of inputs) expect(parseNumber(input).error?.code, input).toBe(code)
  })

  test('parseNumber applies the min and whole options', () => {
    expect(parseNumber('-3', { min: -5 }).value?.valueOf()).toBe(-3)
    expect(parseNumber('2½', { integer: true }).error?.code).toBe('notWhole')
  })

  test('parseQuantity accepts only positive integers', () => {
    expect(parseQuantity('1,000').value).toBe(1000)
    expect(parseQuantity('0').error?.message).toBe('At least one piece is needed.')
    expect(parseQuantity('1½').error?.message).toMatch(/^One item cannot be shared/)
  })

  test('formatExactly round-trips through parseNumber', () => {
    const property = fc.property(fractionArbitrary, (number) =>
      parseNumber(formatExactly(number)).value!.equals(number),
    )
    fc.assert(property, { seed: 1 })
  })

  test('parseNumber returns a Result for arbitrary text', () => {
    const input = fc.string({ unit: fc.constantFrom(...'0019,./ -½⅞’−+\u00a0') })
    const property = fc.property(input, (text) => {
      const { value, error } = parseNumber(text)
      return error ? error.message !== '' : value.gte(0)
    })
    fc.assert(property, { seed: 1, numRuns: 2000 })
  })
})

describe('number formatting', () => {
  test.each<[Amount, string]>([
    [1234567, '1,234,567'],
    [1234.5, '1,234.5'],
    ['2/3', '0.67'],
    [0.001, '0.001'],
    [-2.5, '−2.5'],
    [0.999, '1'],
  ])('formatNumber(%s) is %s', (amount, expected) => expect(formatNumber(toFraction(amount))).toBe(expected))

  test.each([
    [1000, '1,000'],
    [1234567.5, '1,234,567.5'],
    [1234.5678, '1,234.5678'],
  ])('formatNumber(%d) groups only the integer digits', (number, expected) =>
    expect(formatNumber(number)).toBe(expected),
  )

  test('formatWithFractions uses Unicode halves and quarters', () => {
    expect([22.5, 0.75, 30, 1.1].map(toFraction).map(formatWithFractions)).toEqual(['22½', '¾', '30', '1.1'])
  })

  test('formatList joins 0 to 3 names', () => {
    expect([[], ['A'], ['A', 'B'], ['A', 'B', 'C']].map(formatList)).toEqual([
      '',
      'A',
      'A and B',
      'A, B and C',
    ])
  })
})
