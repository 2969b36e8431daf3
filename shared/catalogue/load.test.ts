import { describe, expect, test } from 'vitest'
import { catalogueEntrySchema, holderProfileSchema } from '../model/schema'
import { getPurchaseCost } from '../coins/purses'
import { CampaignState } from '../state/campaign-state'
import { toFraction } from '../util/fractions'
import { SYSTEMS } from '../rule-systems'
import { getContentTotals, getNewItemWeight, isOverfull } from '../rules/totals'
import { buildCampaign } from '../samples/build'
import { parseQuickAdd } from './quick-add/parser'
import { getEditions, loadCatalogue } from './load'

const getSystem = (id: string) => SYSTEMS.find((rules) => rules.id === id)!
const systemIds = [
  'party',
  'solar-blades',
  '5e',
  '5e-variant',
  'd20',
  'pf2e',
  'ose',
  'gurps',
  'cairn',
  'shadowdark',
]
const catalogues = systemIds
  .map(getSystem)
  .flatMap((rules) =>
    (getEditions(rules).length ? getEditions(rules) : [{ id: undefined }]).map(
      ({ id }) => [rules.id, id] as const,
    ),
  )

describe.each(catalogues)('the catalogue of %s %s', async (id, edition) => {
  const rules = getSystem(id)
  const { entries, carriers } = await loadCatalogue(rules, edition)

  test('passes schema validation, and every entry can be added with a known weight and within its limit', () => {
    expect(entries.length).toBeGreaterThan(30)
    for (const entry of entries) catalogueEntrySchema.parse(entry)
    for (const { profile } of carriers) holderProfileSchema.parse(profile)
    const campaign = buildCampaign('Shop', id, [
      { type: 'addItems', to: 'loot', items: entries.map(({ item }) => item) },
      ...carriers.map(({ kind, profile }) => ({
        type: 'addHolder' as const,
        kind,
        profile,
        partyId: 'party',
      })),
    ])
    const state = new CampaignState(campaign)
    expect(getContentTotals(state, 'loot').unknownWeightCount).toBe(0)
    expect(campaign.items.filter((item) => isOverfull(state, item))).toEqual([])
  })

  test('parseQuickAdd resolves every entry by its name', () => {
    for (const { item } of entries) {
      const result = parseQuickAdd(`1 ${item.name}`, { entries, rules, coins: rules.coins })
      expect(result.value).toEqual([{ ...item, quantity: 1 }])
    }
  })
})

test.each([
  ['2014', 'Explorer’s pack', 59, 1000],
  ['2014', 'Arrow', 1, 100],
  ['2014', 'Warhammer', 2, 1500],
  ['2014', 'Plate armour barding', 130, 600_000],
  ['2024', 'Warhammer', 5, 1500],
  ['2024', 'Burglar’s pack', 42, 1600],
  ['2024', 'Diplomat’s pack', 39, 3900],
  ['2024', 'Dungeoneer’s pack', 55, 1200],
  ['2024', 'Entertainer’s pack', 58.5, 4000],
  ['2024', 'Explorer’s pack', 55, 1000],
  ['2024', 'Priest’s pack', 29, 3300],
  ['2024', 'Scholar’s pack', 22, 4000],
])('in %s, %s weighs %s lb and costs %s cp, matching the SRD', async (edition, name, pounds, price) => {
  const rules = getSystem('5e')
  const { item } = (await loadCatalogue(rules, edition)).entries.find((entry) => entry.item.name === name)!
  expect(getNewItemWeight(item, rules)).toEqual(toFraction(pounds))
  expect(getPurchaseCost(new CampaignState(buildCampaign('Shop', '5e', [])), item).valueOf()).toBe(price)
})

test.each([
  ['5e', '2014', 'Caltrops', [2, 100]],
  ['5e', '2014', 'Saddle, exotic', [40, 6000]],
  ['5e', '2014', 'Dragonchess', undefined],
  ['5e', '2024', 'Dragonchess', [0, 100]],
  ['5e', '2014', 'Bag of holding', [15, 40000]],
  ['5e', '2024', 'Bag of holding', [5, 40000]],
  ['pf2e', undefined, 'Repair kit', [1, 200]],
])('in %s %s, [weight, value] of %s is %j', async (id, edition, name, expected) => {
  const { entries } = await loadCatalogue(getSystem(id), edition)
  const item = entries.find((entry) => entry.item.name === name)?.item
  expect(item && [item.weight, item.value]).toEqual(expected)
})

test('loadCatalogue loads the catalogue of the basedOn system for a house rule', async () => {
  const house = { ...getSystem('5e'), id: 'house', basedOn: '5e' }
  expect(await loadCatalogue(house, '2024')).toEqual(await loadCatalogue(getSystem('5e'), '2024'))
  expect(await loadCatalogue({ ...house, basedOn: 'constructor' })).toEqual({ entries: [], carriers: [] })
})
