import { describe, expect, test } from 'vitest'
import { LIMITS } from '../model/limits'
import type { NewItem } from '../model/schema'
import { createContainer, createItem, TestCampaign } from '../testing/test-campaign'
import { computePlans, getDefaultPlan, type PlanJob, SearchBudget } from '.'
import { removeCoinRelays } from './coin-moves'
import { createPlanContext } from './context'
import { ZERO } from '../util/fractions'

const SHARE: PlanJob = { job: 'share', sources: ['loot'] }
const FLEE: PlanJob = { job: 'flee' }
const MAIL = createItem('Chain mail', 55, { category: 'armour', value: 7500 })
const SWORD = createItem('Longsword', 3, { category: 'weapon', value: 1500 })

const computeTestPlans = (campaign: TestCampaign, job: PlanJob) =>
  computePlans(campaign.state, { partyId: 'party', ...job }, () => new SearchBudget(1e6))

function applyFirstPlan(campaign: TestCampaign, job: PlanJob) {
  const plan = computeTestPlans(campaign, job)[0]!
  campaign.execute(plan.command)
  return plan
}

/** The maximum load at full speed is 5 × `score` lb, and 50 coins weigh 1 lb. */
function createCampaign(score: number, ...items: NewItem[]) {
  const campaign = new TestCampaign('5e-variant')
  return { campaign, ayla: campaign.addCharacter('Ayla', score, ...items) }
}

describe('magic and unpriced items', () => {
  test('"share" takes an unpriced +1 longsword before silver', () => {
    const { campaign, ayla } = createCampaign(1)
    campaign.addItems('loot', createItem('+1 longsword', 3), ...campaign.createCoinItems('250 sp'))
    expect(applyFirstPlan(campaign, SHARE).isOptimal).toBe(true)
    expect(campaign.formatContents(ayla)).toBe('+1 longsword, 100 sp')
  })

  test('"share" takes an item with a rarity before a more valuable one without', () => {
    const { campaign, ayla } = createCampaign(1)
    campaign.addItems(
      'loot',
      createItem('Cloak', 5, { value: 1, rarity: 'rare' }),
      createItem('Cup', 5, { value: 900 }),
    )
    applyFirstPlan(campaign, SHARE)
    expect(campaign.formatContents(ayla)).toBe('Cloak')
  })

  test('"share" fills the capacity that an active item effect gives', () => {
    const effect = { on: 'score', operation: 'atLeast', amount: 19 } as const
    const { campaign, ayla } = createCampaign(
      1,
      createItem('Belt', 0, { effect, equipped: 'worn', plan: 'movable' }),
    )
    campaign.addItems('loot', createItem('Ingot', 5, { value: 100, quantity: 30 }))
    applyFirstPlan(campaign, SHARE)
    expect(campaign.formatContents(ayla)).toBe('Belt, 19 Ingot')
  })

  test('"flee" keeps +1 plate before a priced tapestry', () => {
    const { campaign, ayla } = createCampaign(
      14,
      createItem('+1 plate', 65),
      createItem('Tapestry', 20, { value: 500 }),
    )
    applyFirstPlan(campaign, FLEE)
    expect(campaign.formatContents(ayla)).toBe('+1 plate')
  })

  test('prefers the more valuable magic item, and a mustTake item to both', () => {
    const { campaign, ayla } = createCampaign(2)
    campaign.addItems(
      'loot',
      createItem('+1 dart', 1, { quantity: 5, value: 100 }),
      createItem('+3 staff', 5, { value: 90_000 }),
      createItem('Relic', 5, { plan: 'mustTake' }),
    )
    expect(applyFirstPlan(campaign, SHARE).warnings).toEqual([
      'May be magic, but there is no room: 5 +1 darts.',
    ])
    expect(campaign.formatContents(ayla).split(', ').sort()).toEqual(['+3 staff', 'Relic'])
  })

  test('a plan that leaves an unpriced item is not optimal until the item has a value', () => {
    const { campaign } = createCampaign(1)
    campaign.addItems('loot', createItem('Idol', 5), createItem('Cup', 5, { value: 10 }))
    expect(computeTestPlans(campaign, SHARE)[0]).toMatchObject({
      isOptimal: false,
      optimalityText: 'Gives up 1 thing of unknown worth',
    })
    campaign.execute({ type: 'editItems', itemIds: [campaign.getId('Idol')], set: { value: 900 } })
    expect(applyFirstPlan(campaign, SHARE).isOptimal).toBe(true)
    expect(campaign.formatContents('loot')).toBe('Cup')
  })
})

describe('essentials', () => {
  const kit = [
    createItem('Shortbow', 2, { category: 'weapon', value: 1 }),
    createItem('Arrow', 1, { category: 'ammunition', quantity: 20, per: 20, value: 1 }),
    createContainer('Backpack', 5, {
      value: 1,
      contents: [
        createItem('Torch', 1, { quantity: 5, value: 1 }),
        createItem('Rations', 2, { quantity: 5, value: 1, supply: 'food' }),
        createItem('Waterskin', 5, { value: 1, supply: 'water' }),
      ],
    }),
  ]

  test('"flee" keeps weapon, ammunition, one light and one day of supplies before silver', () => {
    const { campaign, ayla } = createCampaign(10, ...kit)
    campaign.addItems(ayla, ...campaign.createCoinItems('5000 sp'))
    applyFirstPlan(campaign, FLEE)
    expect(campaign.formatContents(ayla)).toBe(
      'Shortbow, 20 Arrow, Backpack [Torch, Rations, Waterskin], 1700 sp',
    )
  })

  test('"flee" keeps one day of the supplies that a beast carries for the party', () => {
    const { campaign } = createCampaign(1, createItem('Kit', 5, { plan: 'pinned' }))
    const mule = campaign.addHolder('beast', { name: 'Mule', capacity: 30, speed: 30 }, [
      createItem('Waterskin', 5, { quantity: 4, value: 1, supply: 'water' }),
      ...campaign.createCoinItems('9000 sp'),
    ])
    applyFirstPlan(campaign, FLEE)
    expect(campaign.formatContents(mule)).toMatch(/^Waterskin, \d+ sp$/)
  })

  test('"flee" drops armour only if the tier requires it, and warns', () => {
    const { campaign, ayla } = createCampaign(10, MAIL, SWORD, createItem('Idol', 60, { value: 1e6 }))
    const [fastPlan, slowPlan] = computeTestPlans(campaign, FLEE)
    expect(fastPlan!.warnings[0]).toBe('Dropped as a last resort: Chain mail.')
    campaign.execute(slowPlan!.command)
    expect(campaign.formatContents(ayla)).toBe('Chain mail, Longsword')
  })

  test('"flee" drops an essential item to keep a mustTake item', () => {
    const { campaign, ayla } = createCampaign(12, MAIL, SWORD, createItem('Relic', 30, { plan: 'mustTake' }))
    applyFirstPlan(campaign, FLEE)
    expect(campaign.formatContents(ayla)).toBe('Longsword, Relic')
  })

  test('"rebalance" hands over a shield only as a last resort, and warns', () => {
    const shield = createItem('Shield', 6, { category: 'armour', value: 1000 })
    const { campaign, ayla } = createCampaign(12, MAIL, SWORD, shield)
    campaign.addCharacter('Bram', 10)
    expect(applyFirstPlan(campaign, { job: 'rebalance' }).warnings).toEqual([
      'Handed over as a last resort: Shield.',
    ])
    expect(campaign.formatContents(ayla)).toBe('Chain mail, Longsword')
  })

  test.each([10, 12])('"rebalance" leaves armour and weapon on a character with score %d', (score) => {
    const bag = createContainer('Bag of holding', 0, { weightless: true, holds: 500 })
    const { campaign, ayla } = createCampaign(
      score,
      MAIL,
      SWORD,
      createItem('Pot', 6),
      createItem('Tent', 6),
      bag,
    )
    applyFirstPlan(campaign, { job: 'rebalance' })
    expect(campaign.formatContents(ayla)).toMatch(/^Chain mail, Longsword, /)
    expect(campaign.getLoadState(ayla).tier).toBe(score === 10 ? 1 : 0)
  })
})

describe('coins', () => {
  test('fill the containers of their carrier before any is loose', () => {
    const sack = createContainer('Sack', 0, { holds: 10 })
    const { campaign, ayla } = createCampaign(10, createContainer('Quiver', 0, { holds: 2 }), sack, sack)
    campaign.addItems('loot', ...campaign.createCoinItems('1580 gp'))
    applyFirstPlan(campaign, SHARE)
    expect(campaign.formatContents(ayla)).toBe('Quiver, Sack [500 gp], Sack [500 gp], 580 gp')
  })

  test('removeCoinRelays replaces A → B → C with A → C', () => {
    const campaign = new TestCampaign('5e-variant')
    const [ayla, bram, cato] = ['300 gp', '200 sp', '1 cp'].map((text, index) =>
      campaign.addCharacter(`Member ${index}`, 10, ...campaign.createCoinItems(text)),
    )
    const context = createPlanContext(campaign.state, { job: 'rebalance', partyId: 'party' })
    const kept = context.movableStacks.map((item) => ({
      item,
      pieces: item.quantity,
      locationId: item.parent === ayla ? bram : cato,
    }))
    const candidate = {
      kept,
      containerBinIds: new Set<string>(),
      gap: ZERO,
      isProvedInfeasible: false,
      maxFreeCapacity: ZERO,
    }
    expect(
      removeCoinRelays(context, candidate)
        .filter(({ item, locationId }) => item.parent !== locationId)
        .map(({ item, pieces, locationId }) => [item.coin, pieces, locationId]),
    ).toEqual([
      ['gp', 100, bram],
      ['gp', 200, cato],
    ])
  })
})

test('getDefaultPlan returns the most valuable plan at the current speed', () => {
  const { campaign } = createCampaign(10, createItem('Anvil', 60))
  campaign.addCharacter('Bram', 10)
  campaign.addItems('loot', ...campaign.createCoinItems('20000 gp'))
  const plans = computeTestPlans(campaign, SHARE)
  expect(plans.map(({ title }) => title)).toEqual([
    'Same speed',
    'Same speed',
    '−50% speed',
    'Everything: −75% speed',
  ])
  expect(getDefaultPlan(plans)).toBe(plans[1])
})

test('a "flee" title is relative to the current speed', () => {
  const { campaign } = createCampaign(10, createItem('Ingot', 10, { quantity: 12, value: 5 }))
  expect(computeTestPlans(campaign, FLEE).map(({ title }) => title)).toEqual(['Full speed', '+100% speed'])
})

test('at LIMITS.holders, "flee" drops items into the loot pile', () => {
  const { campaign } = createCampaign(10, createItem('Anvil', 60, { value: 5 }))
  while (campaign.state.getCount('holders') < LIMITS.holders) campaign.addCharacter('Porter', 10, SWORD)
  expect(applyFirstPlan(campaign, FLEE).warnings.at(-1)).toContain('go to the loot pile')
  expect(campaign.formatContents('loot')).toBe('Anvil')
})
