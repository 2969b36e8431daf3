import { expect, test } from 'vitest'
import { MEASURES } from '../model/constants'
import { type Amount, toFraction } from '../util/fractions'
import {
  formatWeight,
  formatWeightExactly,
  formatWeightWithUnit,
  parseWeight,
  type WeightUnits,
} from './units'

const LB: WeightUnits = { measure: 'lb' }
const KG: WeightUnits = { measure: 'lb', metric: true }
const BULK: WeightUnits = { measure: 'bulk' }

test.each<[string, WeightUnits, number]>([
  ['1/4 lb.', LB, 0.25],
  ['1 LB 8 oz', LB, 1.5],
  ['2 kg', LB, 4],
  ['1,500 lbs', LB, 1500],
  ['—', LB, 0],
  ['2', KG, 4],
  ['500 g', KG, 1],
  ['L', BULK, 0.1],
  ['3 light', BULK, 0.3],
  ['5 Bulk 9 L', BULK, 5.9],
  ['5, 9 L', BULK, 5.9],
  ['3 lb', { measure: 'coins' }, 30],
  ['7½ Enc', { measure: 'enc' }, 7.5],
])('parseWeight(“%s”, %j) is %d', (input, units, weight) => {
  expect(parseWeight(input, units).value?.valueOf()).toBe(weight)
})

test.each<[string, WeightUnits, string]>([
  ['', LB, 'A number is needed.'],
  ['-2 lb', LB, 'That cannot be negative.'],
  ['heavy', LB, '“heavy” is not a weight in lb.'],
  ['3 lb', { measure: 'enc' }, '“3 lb” is not a weight in Enc.'],
  ['1 lb 8', LB, '“1 lb 8” is not a weight in lb.'],
  ['1000000 tons', LB, 'That is too heavy.'],
])('parseWeight(“%s”, %j) returns an error', (input, units, message) => {
  expect(parseWeight(input, units).error?.message).toBe(message)
})

test.each<[number, WeightUnits, string, string]>([
  [5.9, BULK, '5, 9 L', '5 Bulk 9 L'],
  [0.1, BULK, 'L', '1 L'],
  [2, BULK, '2', '2 Bulk'],
  [3, KG, '1.5', '1.5 kg'],
  [1, { measure: 'slots' }, '1', '1 slot'],
  [262, { measure: 'enc' }, '262', '262 Enc'],
])('formats %d in %j as %s, or %s with its unit', (weight, units, short, full) => {
  expect([formatWeight(toFraction(weight), units), formatWeightWithUnit(toFraction(weight), units)]).toEqual([
    short,
    full,
  ])
})

test.each<Amount>([0, 0.1, 0.0625, '4/3', 1234.567])(
  'formatWeightExactly(%s) round-trips through parseWeight in every measure',
  (amount) => {
    for (const units of [KG, ...MEASURES.map((measure) => ({ measure }))]) {
      expect(parseWeight(formatWeightExactly(toFraction(amount), units), units).value).toEqual(
        toFraction(amount),
      )
    }
  },
)
