import { describe, expect, test } from 'vitest'
import { campaignSchema } from '../model/schema'
import partyCatalogue from '../catalogue/data/party'
import { findEncumbrance } from '../rules/encumbrance'
import { getCarriedWeight, isOverfull, getContentTotals, getItemWeight } from '../rules/totals'
import { getSupplyDays } from '../supplies/consumption'
import { TestCampaign } from '../testing/test-campaign'
import { createSampleCampaign } from '.'
import { createLargeCampaign } from './large'
import { createItemFactory } from './item-factory'

describe('The Sunken Keep', () => {
  const openSample = () => new TestCampaign(createSampleCampaign('keep'))

  test.each([
    ['Knight', 246, 300, 1],
    ['Wizard', 44, 100, 0],
    ['Thief', 148, 200, 0],
    ['Mule', 190, 400, 0],
    ['The party', 438, 600, 0],
  ])('%s carries %d of %d', (name, load, capacity, tier) => {
    const game = openSample()
    expect(game.getLoadState(game.getId(name))).toEqual({ load, capacity, tier })
  })

  test('the load with the loot exceeds 75% of the total capacity', () => {
    const game = openSample()
    expect(getCarriedWeight(game.state, 'loot').valueOf()).toBe(262)
    expect(getContentTotals(game.state, 'loot').value.valueOf()).toBe(341_000)
    const party = game.getLoadState('party')
    const mule = game.getLoadState(game.getId('Mule'))
    expect(party.load + mule.load + 262).toBeGreaterThan(0.75 * (party.capacity + mule.capacity))
  })

  test('the party fund is separate from the Knight’s purse, and no container is overfull', () => {
    const game = openSample()
    expect([game.formatPurse(game.getId('Knight')), game.formatPurse('party')]).toEqual([
      '42 gp 7 sp',
      '150 gp',
    ])
    expect(game.state.getAll('items').filter((item) => isOverfull(game.state, item))).toEqual([])
    expect(getSupplyDays(game.state, 'party').map(({ days }) => days)).toEqual([4, 6, 6])
  })

  test('catalogue torches merge with the sample’s stack', () => {
    const game = openSample()
    game.addItems(
      game.getId('Backpack'),
      createItemFactory('party', partyCatalogue).createGear('Torch', { quantity: 3 }),
    )
    expect(game.getItem('Torch').quantity).toBe(9)
  })
})

test('Kaylia has 18 items of weight 1 with distinct values, and capacity 13', () => {
  const game = new TestCampaign(createSampleCampaign('derelict'))
  const kaylia = game.getId('Kaylia')
  expect(game.getLoadState(kaylia)).toEqual({ load: 18, capacity: 13, tier: 1 })
  const unitWeightItems = game.state
    .getChildren(kaylia)
    .filter((item) => getItemWeight(game.state, item)!.equals(1))
  expect(new Set(unitWeightItems.map(({ value }) => value)).size).toBe(18)
})

test('The Ashen Barrow has six characters, a drawn cart, four stashes and no overfull container', () => {
  const game = new TestCampaign(createSampleCampaign('barrow'))
  const holders = game.state.getSorted('holders')
  expect(
    ['character', 'beast', 'vehicle', 'stash'].map(
      (kind) => holders.filter((holder) => holder.kind === kind).length,
    ),
  ).toEqual([6, 1, 1, 4])
  expect(game.state.get('holders', game.getId('Mule'))!.draws).toBe(game.getId('Cart'))
  expect(game.state.getAll('items').filter((item) => isOverfull(game.state, item))).toEqual([])
})

test.each(['barrow', 'keep', 'derelict'] as const)('the %s sample is a valid campaign', (sampleId) => {
  expect(campaignSchema.safeParse(createSampleCampaign(sampleId)).error).toBeUndefined()
})

describe('the large sample', () => {
  test.each([0, 1, 2, 7, 41, 300, 2_345])('has exactly %d stacks', (count) => {
    expect(campaignSchema.parse(createLargeCampaign(count)).items).toHaveLength(count)
  })

  test('is deterministic, with its characters in several tiers', () => {
    const campaign = createLargeCampaign(300)
    expect(createLargeCampaign(300)).toEqual(campaign)
    const { state } = new TestCampaign(campaign)
    expect(campaign.holders.flatMap(({ id }) => findEncumbrance(state, id)?.tier ?? [])).toEqual([
      1, 0, 0, 2, 0, 1,
    ])
  })
})
