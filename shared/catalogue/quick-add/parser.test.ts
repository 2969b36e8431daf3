import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { type NewItem, newItemSchema } from '../../model/schema'
import { WHOLE_PIECES_MESSAGE } from '../../model/constants'
import { SYSTEMS } from '../../rule-systems'
import { parseQuickAdd, getQuickAddSuggestions } from './parser'
import { loadCatalogue } from '../load'

async function createContext(id: string, overrides = {}) {
  const rules = SYSTEMS.find((system) => system.id === id)!
  return { rules, coins: rules.coins, entries: (await loadCatalogue(rules)).entries, ...overrides }
}
const partyContext = await createContext('party')
const fifthEditionContext = await createContext('5e')

const parseAndFormat = (text: string, context = partyContext) => {
  const { value, error } = parseQuickAdd(text, context)
  return error?.message ?? value!.map(({ quantity, name }) => `${quantity} ${name}`).join('; ')
}
const parseFirstItem = (text: string, context = partyContext) => parseQuickAdd(text, context).value![0]

describe('parseQuickAdd', () => {
  test.each([
    ['3 torches', '3 Torch'],
    ['torch x3', '3 Torch'],
    ['Torch ×3', '3 Torch'],
    ['3x TORCH', '3 Torch'],
    ['torches (3)', '3 Torch'],
    ['three törches', '3 Torch'],
    ['a rope', '1 Rope'],
    ['1,500 arrows', '1500 Arrow'],
    ['arrows', '20 Arrow'],
    ['arrow', '1 Arrow'],
    ['2 throwing knives', '2 Throwing knife'],
    ['chainmail', '1 Chain mail'],
    ['leather armor', '1 Leather armour'],
    ['delvers kit', '1 Delver’s kit'],
    ['2 sacks', '1 Sack; 1 Sack'],
    ['40 gp 3 sp', '40 Gold piece; 3 Silver piece'],
    ['40 gp, 3 sp', '40 Gold piece; 3 Silver piece'],
    ['12 gold', '12 Gold piece'],
    ['3 gold rings', '3 Gold ring'],
    ['3 torches, 2 rations, and a rope', '3 Torch; 2 Rations; 1 Rope'],
    ['rope, lantern', '1 Rope; 1 Lantern'],
    [
      '- 3 torches\r\n\r\n* rope\n---\n1. tent\n• 5 gp\n- [ ] map',
      '3 Torch; 1 Rope; 1 Tent; 5 Gold piece; 1 Map',
    ],
    ['2 potions of speed', '2 Potion of speed'],
    ['boots of speed', '1 Boots of speed'],
    ['+1 sword', '1 +1 sword'],
    ['10 foot plank', '1 10 foot plank'],
    ['two handed flail', '1 Two handed flail'],
    ['rope, 2 maps of the long lost southern isles', '1 Rope; 2 Map of the long lost southern isles'],
    ['idol, cracked', '1 Idol, cracked'],
    ['torc', '1 Torc'],
    ['flux 3', '1 Flux 3'],
    ['1.5 swords', WHOLE_PIECES_MESSAGE],
    ['½ battleaxe', WHOLE_PIECES_MESSAGE],
    ['0 torches', 'At least one piece is needed.'],
    ['-3 torches', 'That cannot be negative.'],
    ['idol, -3', 'That cannot be negative.'],
    ['rope\n1.5 swords', `Line 2: ${WHOLE_PIECES_MESSAGE}`],
    ['12', '“12” needs a name after it, as in “3 torches”.'],
    [' \n', 'Type what to add, such as “3 torches”.'],
    ['999999 sacks', 'Containers do not stack: add at most 100 at a time.'],
    ['x'.repeat(201), 'A name has at most 200 characters.'],
  ])('parses %j as %s', (text, expected) => {
    expect(parseAndFormat(text)).toBe(expected)
  })

  test.each([
    ['rope', '1 Rope, hempen (50 feet)'],
    ['silk rope', '1 Rope, silk (50 feet)'],
    ['2 Rope, silk (50 feet)', '2 Rope, silk (50 feet)'],
    ['rope, silk x2', '2 Rope, silk (50 feet)'],
    ['crossbow, light', '1 Light crossbow'],
    ['bolt, crossbow', '1 Bolt, crossbow'],
    ['40 crossbow bolts', '40 Bolt, crossbow'],
    ['rope (100 feet)', '1 Rope, hempen (100 feet)'],
    ['crossbow', '1 Crossbow'],
  ])('in 5e, parses %j as %s', (text, expected) => {
    expect(parseAndFormat(text, fifthEditionContext)).toBe(expected)
  })

  const parseAndFormatDetails = (text: string, context: typeof partyContext) => {
    const { value, error } = parseQuickAdd(text, context)
    const formatItem = ({ quantity, name, weight, value, charges, coin }: NewItem) =>
      coin
        ? `${quantity} ${coin}`
        : `${quantity} ${name} | ${weight ?? '?'} | ${value ?? '?'}${charges ? ` | ${charges.left} left` : ''}`
    return error?.message ?? value!.map(formatItem).join('; ')
  }

  test.each([
    ['7 days rations', '7 Rations | 2 | 50'],
    ['3 days of rations', '3 Rations | 2 | 50'],
    ['3 days’ worth of food', '3 Rations | 2 | 50'],
    ['rations (5 days)', '5 Rations | 2 | 50'],
    ['rations for two weeks', '14 Rations | 2 | 50'],
    ['a week of rations', '7 Rations | 2 | 50'],
    ['4 days iron rations', '4 Iron rations | ? | ?'],
    ['3 days of lamp oil', '1 3 days of lamp oil | ? | ?'],
    ['rope 50 ft', '1 Rope, hempen (50 feet) | 10 | 100'],
    ['rope, 50 ft.', '1 Rope, hempen (50 feet) | 10 | 100'],
    ['50 ft of rope', '1 Rope, hempen (50 feet) | 10 | 100'],
    ["50' silk rope", '1 Rope, silk (50 feet) | 5 | 1000'],
    ['rope, silk (50 ft)', '1 Rope, silk (50 feet) | 5 | 1000'],
    ['15 m rope', '1 Rope, hempen (50 feet) | 10 | 100'],
    ['100 feet of rope', '1 Rope, hempen (100 feet) | 20 | 200'],
    ['2 100 ft ropes', '2 Rope, hempen (100 feet) | 20 | 200'],
    ['torch, 50 ft of rope', '1 Torch | 1 | 1; 1 Rope, hempen (50 feet) | 10 | 100'],
    ['10-foot pole', '1 Pole (10 feet) | 7 | 5'],
    ['a ten foot pole', '1 Pole (10 feet) | 7 | 5'],
    ['2x potion of healing', '2 Potion of healing | 0.5 | 5000'],
    ['potion of healing x2', '2 Potion of healing | 0.5 | 5000'],
    ['x2 healing potions', '2 Potion of healing | 0.5 | 5000'],
    ['a longsword', '1 Longsword | 3 | 1500'],
    ['+1 longsword', '1 +1 longsword | 3 | 41500'],
    ['longsword, +1', '1 +1 longsword | 3 | 41500'],
    ['2 +1 daggers (500 gp each)', '2 +1 dagger | 1 | 50000'],
    ['- 3 torches', '3 Torch | 1 | 1'],
    ['torches: 3', '3 Torch | 1 | 1'],
    ['torches, 3', '3 Torch | 1 | 1'],
    ['torches, 3.', '3 Torch | 1 | 1'],
    ['torches, about 3', '3 Torch | 1 | 1'],
    ['torches, ~3', '3 Torch | 1 | 1'],
    ['torch, x3', '3 Torch | 1 | 1'],
    ['two dozen torches', '24 Torch | 1 | 1'],
    ['half a dozen torches', '6 Torch | 1 | 1'],
    ['twenty-five torches', '25 Torch | 1 | 1'],
    ['arrows (20)', '20 Arrow | 1 | 5'],
    ['2 light hammers', '2 Light hammer | 2 | 200'],
    ['10 pearls 50gp each', '10 Pearl | 0 | 5000'],
    ['10 pearls @ 50 gp', '10 Pearl | 0 | 5000'],
    ['10 pearls (500 gp total)', '10 Pearl | 0 | 5000'],
    ['10 pearls worth 500 gp in all', '10 Pearl | 0 | 5000'],
    ['3 100 gp gems', '3 Gem | 0 | 10000'],
    ['ruby (500 gp)', '1 Ruby | 0 | 50000'],
    ['ruby (500 gp) x3', '3 Ruby | 0 | 50000'],
    ['ruby - 1,500 gp', '1 Ruby | 0 | 150000'],
    ['a 500gp ruby', '1 Ruby | 0 | 50000'],
    ['ruby 50 gp, opal 20 gp', '1 Ruby | 0 | 5000; 1 Opal | 0 | 2000'],
    ['ruby, 50 gp, opal, 20 gp', '1 Ruby | 0 | 5000; 1 Opal | 0 | 2000'],
    ['idol, 200 gp, cracked', '1 Idol, cracked | ? | 20000'],
    ['3 gems x 50gp', '3 Gem | 0 | 5000'],
    ['2 ropes, 50 ft each', '2 Rope, hempen (50 feet) | 10 | 100'],
    ['Ten Towns map', '1 Ten Towns map | ? | ?'],
    ['ten odd maps', '10 Odd map | ? | ?'],
    ['5 lb', '“5 lb” needs a name after it, as in “3 torches”.'],
    ['50 ft', '“50 ft” needs a name after it, as in “3 torches”.'],
    ['ruby 500g', '1 Ruby | 0 | 50000'],
    ['gold idol worth 200gp, 10 lb', '1 Gold idol | 10 | 20000'],
    ['gold idol (200 gp, 10 lb)', '1 Gold idol | 10 | 20000'],
    ['gold idol 10lb 200gp', '1 Gold idol | 10 | 20000'],
    ['5 lb of salt', '1 Salt | 5 | ?'],
    ['200 gp worth of gems', '1 Gems | ? | 20000'],
    ['1,200 gp', '1200 gp'],
    ['Gold: 40', '40 gp'],
    ['3 torches and 40 gp', '3 Torch | 1 | 1; 40 gp'],
    ['a purse with 20 gp', '1 Purse | ? | ?; 20 gp'],
    ['\u001b[1mruby\u001b[0m\0', '1 Ruby | 0 | 100000'],
    ['3 torches, 40 gp', 'Is 40 gp a price or coins? Type “torches (40 gp)” or “torches and 40 gp”.'],
    ['10 pearls worth 500 gp', 'Is 500 gp for one or for all 10? Put “each” or “in all” after it.'],
    ['arrows (20) 1 gp', 'Is 1 gp for one or for all 20? Put “each” or “in all” after it.'],
    ['rope (50)', 'Is 50 how many? Type “rope x50”, or say in the brackets what it counts.'],
    ['3 torches x2', '“3 torches x2” has two quantities. Give one.'],
    ['2d6000 gp', '“2d6000” needs at least one die, of 1 to 1000 sides.'],
  ])('parses the quantity, weight and value of %j as %s', (text, expected) => {
    expect(parseAndFormatDetails(text, fifthEditionContext)).toBe(expected)
  })

  test.each([
    ['party', '50 ft of rope', '1 Rope | 10 | 100'],
    ['party', '200 ft of rope', '1 Rope (200 feet) | 40 | 400'],
    ['party', '10-foot pole', '1 Ten-foot pole | 14 | 10'],
    ['party', 'potion of healing x2', '2 Healing potion | 1 | 5000'],
    ['party', '6 days of water', '2 Waterskin | 10 | 60 | 3 left'],
    [
      'pf2e',
      '10 days of rations',
      '1 Rations (1 week) | 0.1 | 40 | 7 left; 1 Rations (1 week) | 0.1 | 40 | 3 left',
    ],
    ['shadowdark', '30 ft of rope', '1 Rope (30 feet) | 1 | 50'],
    ['gurps', '30 ft rope', '1 Rope (10 yards) | 1.5 | 5'],
    ['gurps', '3 rubies $1,500 each', '3 Ruby | 0 | 1500'],
    ['gurps', '$400', '400 dollar'],
  ])('in %s, parses %j as %s', async (id, text, expected) => {
    expect(parseAndFormatDetails(text, await createContext(id))).toBe(expected)
  })

  test('copies the fields of a catalogue entry, and gives an unknown item no weight', () => {
    expect(parseFirstItem('3 torches')).toEqual({
      name: 'Torch',
      category: 'consumable',
      icon: 'torch',
      weight: 2,
      value: 2,
      quantity: 3,
    })
    expect(parseFirstItem('idol')).toEqual({ name: 'Idol', category: 'treasure', quantity: 1 })
  })

  test.each([
    'idol, 45, 200 gp',
    'idol; 200 gp; 45 Enc',
    'idol\t45\t200gp',
    'idol (200 gp), 45',
    'idol worth 200 gp, 45',
  ])('parses a weight and a price from %j', (text) => {
    expect(parseQuickAdd(text, partyContext).value).toEqual([
      { name: 'Idol', category: 'treasure', quantity: 1, weight: 45, value: 20_000 },
    ])
  })

  test('parses a weight per item, in display units', async () => {
    expect(parseFirstItem('idol, 1,5', { ...fifthEditionContext, metric: true })).toMatchObject({ weight: 3 })
    expect(parseFirstItem('5 arrows, 2')).not.toHaveProperty('per')
    expect(parseFirstItem('idol, L', await createContext('pf2e'))).toMatchObject({ weight: 0.1 })
    expect(parseFirstItem('idol, $40', await createContext('gurps'))).toMatchObject({ value: 40 })
  })

  test('prefers a custom entry to a built-in entry, regardless of index', () => {
    const customEntry = {
      id: 'own',
      item: { name: 'torches', category: 'gear' as const, weight: 9, quantity: 1 },
    }
    const context = { ...partyContext, entries: [...partyContext.entries, customEntry] }
    expect(parseFirstItem('torch', context).weight).toBe(9)
    expect(getQuickAddSuggestions('torch', context).map(({ item }) => item.weight)).not.toContain(2)
  })

  test('returns an error or schema-valid items for any input', () => {
    const tokenArbitrary = fc.constantFrom(
      '3',
      '1.5',
      '1/0',
      'x',
      'gp',
      ',',
      ';',
      '(',
      ')',
      '-',
      's',
      'a',
      'sack',
      'worth ',
      ' days ',
      ' ft ',
      'rope',
      'rations',
      ' and ',
      '+1',
      ' total',
      '0',
      ' each',
      ' ',
      '\n',
      '$',
    )
    fc.assert(
      fc.property(
        fc.oneof(
          fc.string({ unit: 'grapheme' }),
          fc.array(tokenArbitrary).map((tokens) => tokens.join('')),
        ),
        (text) => {
          const items = [
            ...(parseQuickAdd(text, partyContext).value ?? []),
            ...getQuickAddSuggestions(text, partyContext).map(({ item }) => item),
          ]
          for (const item of items) newItemSchema.parse(item)
        },
      ),
      { seed: 1, numRuns: 2000 },
    )
  })
})

describe('getQuickAddSuggestions', () => {
  test.each([
    ['3 tor', 'Torch ×3'],
    ['3 torches', 'Torch ×3'],
    ['bataxe', 'Battleaxe'],
    ['potions', 'Healing potion'],
    ['7 days rat', 'Rations ×7'],
    ['arr', 'Arrow ×20'],
    ['chain', 'Chain'],
    ['', undefined],
    ['40 gp', undefined],
    ['zzz', undefined],
  ])('the first suggestion for %j is %s', (text, label) => {
    expect(getQuickAddSuggestions(text, partyContext)[0]?.label).toBe(label)
  })
})
