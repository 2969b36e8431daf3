import { expect, test } from 'vitest'
import { exportCsv } from '../export'
import { type Amount, toFraction, toAmount } from '../util/fractions'
import { TestCampaign, createItem } from '../testing/test-campaign'
import { runTestImport } from '../testing/import-helpers'
import { formatValue, formatValueExactly, parsePrice } from './denominations'

const DOLLARS = new TestCampaign('gurps').state.settings.coins
const POUNDS = [
  { id: 'pound', code: '£', name: 'Pound', value: 240, main: true as const },
  { id: 'penny', code: 'd', name: 'Penny', value: 1 },
]

test.each<[string, Amount, typeof DOLLARS]>([
  ['$400', 400, DOLLARS],
  ['$0', 0, DOLLARS],
  ['$1,234.5', 1234.5, DOLLARS],
  ['$1.33', '4/3', DOLLARS],
  ['£3 200 d', 920, POUNDS],
  ['£1 0.33 d', '721/3', POUNDS],
])('formats %s with a leading currency sign and round-trips it', (expected, value, coins) => {
  expect(formatValue(toFraction(value), coins)).toBe(expected)
  expect(toAmount(parsePrice(formatValueExactly(toFraction(value), coins), coins).value!)).toBe(value)
})

test.each(['$1,400', '$ 1400', '1400 $', '1400$', '1,400 dollars', '1400'])('parses %s as 1400', (input) => {
  expect(parsePrice(input, DOLLARS).value?.valueOf()).toBe(1400)
})

test('dollar amounts have a leading sign in messages and round-trip through CSV', () => {
  const campaign = new TestCampaign('gurps')
  const items = [createItem('Ruby', 0, { value: 1234.5 }), ...campaign.createCoinItems('$400')]
  expect(campaign.executeAndDescribe({ type: 'addItems', to: 'loot', items })).toBe(
    'Added Ruby and $400 to Loot',
  )
  const copy = new TestCampaign('gurps')
  runTestImport(copy, exportCsv(campaign.state, ['loot']))
  runTestImport(copy, 'Item,Price ($)\nOpal,"$1,200"')
  expect([copy.getItem('Ruby').value, copy.getItem('Opal').value, copy.formatPurse('loot')]).toEqual([
    1234.5,
    1200,
    '$400',
  ])
})
