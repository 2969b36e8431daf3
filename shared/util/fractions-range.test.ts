import Fraction from 'fraction.js'
import { expect, test } from 'vitest'
import { amount } from '../model/field-schemas'
import { sumFractions, toAmount } from './fractions'

const HUGE = 10n ** 400n

test.each([
  [3n * HUGE + 1n, 2n * HUGE, 1.5],
  [-HUGE - 1n, 4n * HUGE, -0.25],
  [1n, HUGE, 0],
  [1n, 8n, 0.125],
])('valueOf converts terms of any size (case %#)', (numerator, denominator, expected) => {
  expect(new Fraction(numerator, denominator).valueOf()).toBeCloseTo(expected, 14)
})

test.each([10, 100, 800])('toAmount of a sum of %i unit fractions is a valid stored amount', (count) => {
  const sum = sumFractions(Array.from({ length: count }, (_, index) => new Fraction(1, index + 2)))
  expect(amount.safeParse(toAmount(sum)).error).toBeUndefined()
})
