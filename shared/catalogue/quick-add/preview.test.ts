import fc from 'fast-check'
import { expect, test } from 'vitest'
import { countCoins, getCoinsValue } from '../../coins/denominations'
import { newItemSchema } from '../../model/schema'
import { SYSTEMS } from '../../rule-systems'
import { toFraction } from '../../util/fractions'
import { loadCatalogue } from '../load'
import { getQuickAddSuggestions, parseQuickAdd, previewQuickAdd } from './parser'

const rules = SYSTEMS.find(({ id }) => id === '5e')!
const context = { rules, coins: rules.coins, entries: (await loadCatalogue(rules)).entries, seed: 'test' }
const getPreview = (text: string, seed = 'test') => previewQuickAdd(text, { ...context, seed }).value!

const COIN_VALUES = { cp: 1, sp: 10, gp: 100 }
// Counts are distinct from every other number in the text, so that each can be traced.
const moneyArbitrary = fc.record({
  count: fc.integer({ min: 101, max: 99_999 }),
  code: fc.constantFrom('cp', 'sp', 'gp'),
  format: fc.constantFrom('plain', 'grouped', 'attached', 'stated'),
})
const formatMoney = ({ count, code, format }: { count: number; code: string; format: string }) =>
  ({
    plain: `${count} ${code}`,
    grouped: `${count.toLocaleString('en-US')} ${code}`,
    attached: `${count}${code.toUpperCase()}`,
    stated: `${count} (6d6 x 10) ${code}`,
  })[format]!

test('each coin amount in any text is coins, a price or in a row with an error', () => {
  const wordArbitrary = fc.constantFrom(
    ...'The chest contains|is|you find|under the bed|a|two|dagger|idol|pouch|pile|of|with|in|and|,|;|.|:|(|)|worth|each|x|Treasure|containing|that|it|cracked|\n|5 lb'.split(
      '|',
    ),
  )
  let checkedCount = 0
  fc.assert(
    fc.property(
      fc.array(fc.oneof({ arbitrary: wordArbitrary, weight: 3 }, moneyArbitrary), { maxLength: 14 }),
      (parts) => {
        const text = parts.map((part) => (typeof part === 'string' ? part : formatMoney(part))).join(' ')
        const amounts = parts.filter((part) => typeof part !== 'string')
        const { rows, unusedPhrases } = getPreview(text)
        const items = rows.flatMap((row) => row.items)
        for (const item of items) newItemSchema.parse(item)
        expect([...unusedPhrases, ...items.map(({ name }) => name)].join(' ')).not.toMatch(/\d ?[csg]p/i)
        for (const amount of amounts)
          expect(rows.map((row) => row.text).join('\n')).toContain(formatMoney(amount))
        if (rows.some(({ error }) => error)) return

        for (const row of rows) {
          const expectedValue = [...row.text.matchAll(/(\d[\d,]*)(?: \(6d6 x 10\))? ?([csg]p)/gi)].reduce(
            (total, [, count, code]) =>
              total + Number(count!.replaceAll(',', '')) * COIN_VALUES[code!.toLowerCase() as 'gp'],
            0,
          )
          if (expectedValue === 0) continue
          const coinValue = getCoinsValue(countCoins(row.items), rules.coins).valueOf()
          const unitValue = toFraction(row.items[0]!.value ?? 0)
          const quantity = row.items.reduce((total, item) => total + item.quantity, 0)
          expect(
            coinValue ? [coinValue] : [unitValue.valueOf(), unitValue.mul(quantity).valueOf()],
          ).toContain(expectedValue)
          checkedCount++
        }
      },
    ),
    { seed: 1, numRuns: 2000 },
  )
  expect(checkedCount).toBeGreaterThan(500)
})

test('the coin amounts listed in a sentence all arrive as coins', () => {
  const entryArbitrary = fc.oneof(
    moneyArbitrary,
    fc.constantFrom('a dagger', 'two rubies', 'a bell worth 20 gp', 'a pouch'),
  )
  fc.assert(
    fc.property(
      fc.constantFrom('The chest contains ', 'Under the altar you find ', 'Inside are '),
      fc.array(fc.tuple(entryArbitrary, fc.constantFrom(', ', ' and ', ', and ', '; ')), { minLength: 1 }),
      (opening, entries) => {
        const text = entries.map(
          ([entry, separator], index) =>
            (index ? separator : opening) + (typeof entry === 'string' ? entry : formatMoney(entry)),
        )
        const expected = entries.flatMap(([entry]) =>
          typeof entry === 'string' ? [] : { coin: entry.code, quantity: entry.count },
        )
        expect(countCoins(parseQuickAdd(`${text.join('')}.`, context).value!)).toEqual(countCoins(expected))
      },
    ),
    { seed: 1, numRuns: 300 },
  )
})

test('returns the narration, and an error for its own row only', () => {
  const { rows, unusedPhrases } = getPreview(
    'A DC 15 check reveals 5 gp and 3 opals worth 90 gp in the desk.',
  )
  expect(unusedPhrases).toEqual(['A DC 15 check reveals', 'in the desk'])
  expect(rows.map(({ text, error }) => [text, error?.code])).toEqual([
    ['5 gp', undefined],
    ['3 opals worth 90 gp', 'unclear'],
  ])
})

test('a roll depends on the seed, is reported, and is replaced by its result in the row text', () => {
  const [row] = getPreview('10d100 gp').rows
  const { quantity } = row!.items[0]!
  expect(row).toMatchObject({ text: `${quantity} gp`, notes: [`10d100 rolled ${quantity}`] })
  expect(getPreview('10d100 gp and 1d4 torches').rows[0]).toEqual(row)
  expect(getPreview('10d100 gp', 'other').rows[0]).not.toEqual(row)
})

test('parses the coins after a negation', () => {
  expect(parseQuickAdd('no gold, but 30 sp', context).value).toMatchObject([{ coin: 'sp', quantity: 30 }])
})

test('reports a number that stays in a name', () => {
  expect(getPreview('flux 3').rows[0]?.notes).toEqual(['3 is part of the name'])
})

test.each([
  ['500g of saffron', 'grams'],
  ['3 sacks of 100 gp each', '100 gp is the amount for each'],
  ['two chests, each containing 500 sp', '500 sp is the amount for each'],
  ['Each of the 4 guards carries 10 gp', '10 gp is the amount for each'],
  ['1d1-1 gp', 'came to 0'],
  ['The door is locked.', 'No coins or items'],
  ['Total: 500 gp', 'needs a name'],
  ['a '.repeat(2600), 'at most 5,000 characters'],
])('rejects input %#', (text, message) => {
  expect(parseQuickAdd(text, context).error?.message).toContain(message)
})

test('a suggestion never drops another item or a price', () => {
  expect(getQuickAddSuggestions('longsword, healing potion, shield, 400 gp', context)).toEqual([])
  const [suggestion] = getQuickAddSuggestions('2 dagg (5 gp)', context)
  expect(parseQuickAdd(suggestion!.completion, context).value).toMatchObject([
    { name: 'Dagger', quantity: 2, value: 500 },
  ])
  expect(getQuickAddSuggestions('six 50 gp gems', context).map(({ item }) => item.name)).not.toContain(
    'Sledgehammer',
  )
})
