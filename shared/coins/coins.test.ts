import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { toFraction, sumFractions } from '../util/fractions'
import { COPPER, ELECTRUM, GOLD, PLATINUM, SILVER } from '../rule-systems/common'
import { divideWithoutChange, divideWithChange, computePayment } from './payment'
import {
  type CoinCounts,
  formatCoins,
  formatValue,
  formatValueExactly,
  formatRoundedValue,
  parseCoins,
  parsePrice,
  getCoinsValue,
} from './denominations'

const COINS = [PLATINUM, GOLD, ELECTRUM, SILVER, COPPER]
const parseCounts = (input: string) => parseCoins(input, COINS).value!
const getValue = (counts: CoinCounts) => getCoinsValue(counts, COINS)
const purseArbitrary = fc.record({
  pp: fc.nat(5),
  gp: fc.nat(30),
  ep: fc.nat(3),
  sp: fc.nat(30),
  cp: fc.nat(30),
})

describe('coin parsing and formatting', () => {
  test.each([
    ['40 gp 3 sp', '40 gp 3 sp'],
    ['3SP, 40GP', '40 gp 3 sp'],
    ['40gp3sp', '40 gp 3 sp'],
    ['12 gold and 1 silver piece', '12 gp 1 sp'],
    ['1,200 gold coins + 5 gp', '1,205 gp'],
  ])('parses “%s” as %s', (input, expected) => expect(formatCoins(parseCounts(input), COINS)).toBe(expected))

  test.each([
    ['', 'empty'],
    ['-5 gp', 'tooSmall'],
    ['0 gp', 'tooSmall'],
    ['1½ gp', 'wholePieces'],
    ['40', 'notCoins'],
    ['3 torches', 'notCoins'],
    ['2000000000 cp', 'tooLarge'],
  ])('parseCoins(“%s”) returns the error code %s', (input, code) =>
    expect(parseCoins(input, COINS).error?.code).toBe(code),
  )

  test.each([
    ['15', 1500, '15 gp'],
    ['2,25 gp', 225, '2 gp 2 sp 5 cp'],
    ['1 pp 1 ep', 1050, '10 gp 5 sp'],
    ['0.2 cp', 0.2, '0.2 cp'],
    ['0', 0, '0 gp'],
  ])('parses the price “%s” as %d and formats it as %s', (input, value, expected) => {
    expect(parsePrice(input, COINS).value).toEqual(toFraction(value))
    expect(formatValue(toFraction(value), COINS)).toBe(expected)
  })

  test('formatValueExactly round-trips through parsePrice', () => {
    for (const value of [0, '1/3', '400/3', 0.125, 123_456.5] as const) {
      expect(parsePrice(formatValueExactly(toFraction(value), COINS), COINS).value).toEqual(toFraction(value))
    }
  })

  test('formatRoundedValue rounds down to the main coin from 100 gp', () => {
    expect([9_999, 341_099].map((value) => formatRoundedValue(toFraction(value), COINS))).toEqual([
      '99 gp 9 sp 9 cp',
      '3,410 gp',
    ])
  })
})

describe('computePayment', () => {
  test.each([
    ['5 gp 5 sp', 120, '1 gp 2 sp', ''],
    ['1 gp', 7, '1 gp', '9 sp 3 cp'],
    ['2 pp 12 gp', 1000, '10 gp', ''],
    ['2 pp 3 gp', 1000, '1 pp', ''],
    ['1 ep', 10, '1 ep', '4 sp'],
  ])('from %s, %d cp is %s with change “%s”', (purse, price, ...expected) => {
    const { paid, change } = computePayment(parseCounts(purse), toFraction(price), COINS)!
    expect([formatCoins(paid, COINS), formatCoins(change, COINS)]).toEqual(expected)
  })

  test('pays exactly the price from coins in the purse, or fails if the purse is worth less', () => {
    const property = fc.property(purseArbitrary, fc.nat(6000), (purse, price) => {
      const payment = computePayment(purse, toFraction(price), COINS)
      if (!payment) return getValue(purse).lt(price)
      const isWithinPurse = Object.entries(payment.paid).every(
        ([id, count]) => count <= (purse as CoinCounts)[id]!,
      )
      return isWithinPurse && getValue(payment.paid).sub(getValue(payment.change)).equals(price)
    })
    fc.assert(property, { seed: 1, numRuns: 500 })
  })
})

describe('coin division', () => {
  const sharesArbitrary = fc.array(fc.constantFrom(1, 2, 0.5, 3).map(toFraction), {
    minLength: 1,
    maxLength: 7,
  })

  test.each([divideWithoutChange, divideWithChange])('%o conserves the total value', (divide) => {
    const property = fc.property(purseArbitrary, sharesArbitrary, (pile, weights) => {
      const { portions, left } = divide(pile, weights, COINS)
      const allCounts = [...portions, left]
      return (
        allCounts.flatMap(Object.values).every((count) => count >= 0) &&
        sumFractions(allCounts.map(getValue)).equals(getValue(pile))
      )
    })
    fc.assert(property, { seed: 1, numRuns: 300 })
  })

  test('divideWithChange gives each share its value, rounded down to 1 cp', () => {
    const property = fc.property(purseArbitrary, sharesArbitrary, (pile, weights) =>
      divideWithChange(pile, weights, COINS).portions.every((portion, index) =>
        getValue(portion).equals(getValue(pile).mul(weights[index]!).div(sumFractions(weights)).floor()),
      ),
    )
    fc.assert(property, { seed: 1, numRuns: 300 })
  })
})
