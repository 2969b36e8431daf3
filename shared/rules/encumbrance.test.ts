import { describe, expect, test } from 'vitest'
import type { EffectInput } from '../model/schema'
import { createContainer, TestCampaign, createItem } from '../testing/test-campaign'
import { getPartyEncumbrance } from './party-encumbrance'
import { formatTierPenalties, formatLoad, getTierSeverity } from './format-encumbrance'
import { findEncumbrance, getTravelSpeed } from './encumbrance'
import { getContentsWeight, isOverfull, getItemWeight } from './totals'
import { getWeightUnits } from './units'

function createPartyOfThree() {
  const campaign = new TestCampaign()
  const ids = [
    campaign.addCharacter('Knight', 300),
    campaign.addCharacter('Wizard', 100),
    campaign.addCharacter('Thief', 200),
  ]
  const [knight, wizard, thief] = ids as [string, string, string]
  return { campaign, ids, knight, wizard, thief }
}

const addEffect = (
  campaign: TestCampaign,
  target: string,
  on: EffectInput['on'],
  operation: 'add' | 'times',
  amount: number,
) => campaign.execute({ type: 'addEffect', effect: { name: 'Spell', target, on, operation, amount } })

const formatHolderLoad = (campaign: TestCampaign, id: string) =>
  formatLoad(findEncumbrance(campaign.state, id)!, getWeightUnits(campaign.state))

describe('load formatting', () => {
  test.each([
    [74.5, '74 of 100, Unburdened', []],
    [74.6, '75 of 100, Burdened', ['Movement −25%: speed 30 → 22½']],
    [100, '100 of 100, Encumbered', ['Movement −50%: speed 30 → 15']],
    [125, '125 of 100, Immobile', ['Cannot move until something is dropped: speed 30 → 0', 'Attack −75%']],
  ])('formats a load of %d as “%s”', (weight, text, effects) => {
    const { campaign, wizard } = createPartyOfThree()
    campaign.addItems(wizard, createItem('Load', weight))
    expect(formatHolderLoad(campaign, wizard).text).toBe(text)
    expect(formatTierPenalties(findEncumbrance(campaign.state, wizard)!, campaign.state.rules)).toEqual(
      effects,
    )
  })

  test('formatTierPenalties omits the speed change when speed is a percentage', () => {
    const campaign = new TestCampaign('solar-blades')
    const hauler = campaign.addCharacter('Hauler', 10)
    campaign.addItems(hauler, createItem('Crate', 11))
    expect(formatTierPenalties(findEncumbrance(campaign.state, hauler)!, campaign.state.rules)).toEqual([
      'Negative Die on movement, reflexes and strength',
      'Move or act each round, not both',
      'Overland speed halved',
    ])
  })

  test.each([
    ['5e', 10, 150.001, '150.001 of 150, Dragging'],
    ['5e', 10, 149.9999, '149.9999 of 150, Unencumbered'],
    ['5e', 10, 20.126, '20.1 of 150, Unencumbered'],
    ['5e', 10, 4.25, '4.25 of 150, Unencumbered'],
    ['5e', 10, 133.46, '133 of 150, Unencumbered'],
    ['5e', 10, 150.26, '150.3 of 150, Dragging'],
    ['5e-variant', 10, 50.02, '50.02 of 150, Encumbered'],
    ['pf2e', 0, 5.9, '5 Bulk 9 L of 10, Unencumbered'],
  ])('in %s, the formatted load is consistent with the tier', (rules, score, weight, text) => {
    const campaign = new TestCampaign(rules)
    expect(
      formatHolderLoad(campaign, campaign.addCharacter('Ayla', score, createItem('Load', weight))).text,
    ).toBe(text)
  })

  test('getTierSeverity maps 2, 3, 4 and 6 tiers to severities 0 to 3', () => {
    const getSeverities = (count: number) =>
      Array.from({ length: count }, (_, tier) => getTierSeverity(tier, count))
    expect([2, 3, 4, 6].map(getSeverities)).toEqual([
      [0, 3],
      [0, 2, 3],
      [0, 1, 2, 3],
      [0, 1, 2, 2, 3, 3],
    ])
  })

  test('unweighed counts unknown weights, except in a weightless container', () => {
    const { campaign, knight } = createPartyOfThree()
    campaign.addItems(
      knight,
      createItem('Oddity'),
      createContainer('Void', 1, { weightless: true, contents: [createItem('Relic')] }),
    )
    expect(findEncumbrance(campaign.state, knight)!.unknownWeightCount).toBe(1)
    expect(getItemWeight(campaign.state, campaign.getItem('Oddity'))).toBeUndefined()
  })
})

describe('effects', () => {
  test('applies additions before multipliers, regardless of creation order', () => {
    const { campaign, wizard } = createPartyOfThree()
    campaign.addItems(wizard, createItem('Load', 10))
    for (const on of ['capacity', 'load'] as const) {
      addEffect(campaign, wizard, on, 'times', 2)
      addEffect(campaign, wizard, on, 'add', 5)
    }
    expect(campaign.getLoadState(wizard)).toEqual({ load: 30, capacity: 210, tier: 0 })
  })

  test('at capacity 0, a load of 0 is tier 0 and any other load is the last tier', () => {
    const { campaign, wizard } = createPartyOfThree()
    addEffect(campaign, wizard, 'capacity', 'add', -500)
    expect(campaign.getLoadState(wizard)).toEqual({ load: 0, capacity: 0, tier: 0 })
    campaign.addItems(wizard, createItem('Feather', 0.6))
    expect(campaign.getLoadState(wizard).tier).toBe(3)
  })

  test('apportions a party’s additive effect among present characters by base capacity', () => {
    const { campaign, ids, thief } = createPartyOfThree()
    const mule = campaign.addHolder('beast', { name: 'Mule', capacity: 400 })
    addEffect(campaign, 'party', 'capacity', 'add', 10)
    const getCapacities = () => [...ids, mule, 'party'].map((id) => campaign.getLoadState(id).capacity)
    expect(getCapacities()).toEqual([305, 102, 203, 400, 610])
    campaign.execute({ type: 'setPresence', holderId: thief, presence: 'away' })
    expect(getCapacities()).toEqual([308, 102, 200, 400, 410])
  })

  test('a capacity multiplier scales thresholds that have from.plus', () => {
    const campaign = new TestCampaign('pf2e')
    const ayla = campaign.addCharacter('Ayla', 2)
    addEffect(campaign, ayla, 'capacity', 'times', 2)
    expect(formatHolderLoad(campaign, ayla).thresholds).toEqual(['14', '24'])
  })
})

describe('containers', () => {
  test('twelve arrows of 0.1 fill a quiver of 1.2 exactly, and three show as 0.3', () => {
    const campaign = new TestCampaign('5e')
    const ayla = campaign.addCharacter(
      'Ayla',
      10,
      createContainer('Quiver', 0, { holds: 1.2 }),
      createItem('Arrow', 0.1, { quantity: 12 }),
    )
    campaign.execute({ type: 'moveItems', itemIds: [campaign.getId('Arrow')], to: campaign.getId('Quiver') })
    expect(getContentsWeight(campaign.state, campaign.getId('Quiver')).valueOf()).toBe(1.2)
    expect(isOverfull(campaign.state, campaign.getItem('Quiver'))).toBe(false)
    campaign.execute({ type: 'moveItems', itemIds: [campaign.getId('Arrow')], to: 'loot', quantity: 9 })
    expect(formatHolderLoad(campaign, ayla).load).toBe('0.3')
  })

  test('a weightless bag in another container still weighs only itself', () => {
    const { campaign, knight } = createPartyOfThree()
    campaign.addItems(
      knight,
      createContainer('Sack', 5, { holds: 20 }),
      createContainer('Void', 15, { weightless: true, contents: [createItem('Anvil', 400)] }),
    )
    campaign.execute({ type: 'moveItems', itemIds: [campaign.getId('Void')], to: campaign.getId('Sack') })
    expect(campaign.getLoadState(knight).load).toBe(20)
  })

  test('a pack that is set down gives neither load nor bonus until it is picked up', () => {
    const campaign = new TestCampaign('solar-blades')
    const pack = createContainer('Backpack', undefined, {
      bonus: 3,
      contents: [createItem('Scrap', undefined, { quantity: 4 })],
    })
    const kaylia = campaign.addCharacter('Kaylia', 13, pack)
    const itemIds = [campaign.getId('Backpack')]
    expect(campaign.executeAndDescribe({ type: 'editItems', itemIds, set: { setDown: true } })).toBe(
      'Kaylia dropped Backpack',
    )
    expect(campaign.getLoadState(kaylia)).toEqual({ load: 0, capacity: 13, tier: 0 })
    campaign.execute({ type: 'editItems', itemIds, set: { setDown: null } })
    expect(campaign.getLoadState(kaylia)).toEqual({ load: 4, capacity: 16, tier: 0 })
  })

  test('a backpack ignores its first Bulk only while worn, and a packed one is not worn', () => {
    const campaign = new TestCampaign('pf2e')
    const pack = createContainer('Backpack', 0, {
      ignores: 2,
      equipped: 'worn',
      contents: [createItem('Ore', 3)],
    })
    expect(campaign.getLoadState(campaign.addCharacter('Ayla', 0, pack)).load).toBe(1)
    expect(
      campaign.getLoadState(
        campaign.addCharacter('Bram', 0, createContainer('Chest', 0, { contents: [pack] })),
      ).load,
    ).toBe(3)
  })

  test('coins are weighed by a carrier’s whole count', () => {
    const campaign = new TestCampaign('shadowdark')
    const ayla = campaign.addCharacter(
      'Ayla',
      10,
      ...campaign.createCoinItems('60 gp'),
      createContainer('Pouch', 0, { contents: campaign.createCoinItems('40 sp') }),
    )
    expect(campaign.getLoadState(ayla).load).toBe(0)
    campaign.addItems(ayla, ...campaign.createCoinItems('1 cp'))
    expect(campaign.getLoadState(ayla).load).toBe(1)
  })
})

describe('party pace', () => {
  const formatPace = (campaign: TestCampaign) => {
    const { pace } = getPartyEncumbrance(campaign.state, 'party')
    return pace && `${pace.speed.valueOf()} ${pace.slowest.holder.name}`
  }

  test('is the speed of the slowest present member, including beasts', () => {
    const { campaign, wizard } = createPartyOfThree()
    campaign.addHolder('beast', { name: 'Ox', capacity: 500, speed: 20 }, [createItem('Hay', 50)])
    expect(formatPace(campaign)).toBe('20 Ox')
    campaign.addItems(wizard, createItem('Anvil', 100))
    expect(formatPace(campaign)).toBe('15 Wizard')
    expect(campaign.getLoadState('party')).toEqual({ load: 100, capacity: 600, tier: 0 })
    expect(getPartyEncumbrance(campaign.state, 'party').worst?.holder.name).toBe('Wizard')
    campaign.execute({ type: 'setPresence', holderId: wizard, presence: 'away' })
    expect(formatPace(campaign)).toBe('20 Ox')
    expect(campaign.getLoadState('party')).toEqual({ load: 0, capacity: 500, tier: 0 })
  })

  test('a rider adds body weight and load to the mount, even during Watch Our Stuff', () => {
    const { campaign, wizard, thief } = createPartyOfThree()
    campaign.addItems(wizard, createItem('Anvil', 130))
    const horse = campaign.addHolder('beast', { name: 'Horse', capacity: 600, speed: 60 })
    campaign.execute({ type: 'setMount', holderId: wizard, bearerId: horse, bodyWeight: 120 })
    expect(getTravelSpeed(campaign.state, campaign.state.get('holders', wizard)!).valueOf()).toBe(60)
    expect(formatPace(campaign)).toBe('30 Knight')
    campaign.execute({ type: 'setWatcher', partyId: 'party', watcherId: thief })
    expect([
      campaign.getLoadState(wizard).load,
      campaign.getLoadState(horse).load,
      formatPace(campaign),
    ]).toEqual([0, 250, undefined])
    expect(formatHolderLoad(campaign, wizard)).toMatchObject({
      realLoad: '130',
      text: '0 of 100, Unburdened',
    })
  })

  test('a team pulls five times its capacity, the cart included, at its own speed', () => {
    const campaign = new TestCampaign('5e')
    const cart = campaign.addHolder('vehicle', { name: 'Cart', bodyWeight: 200 }, [createItem('Ore', 1900)])
    const mule = campaign.addHolder('beast', { name: 'Mule', capacity: 420, speed: 40 })
    expect(formatPace(campaign)).toBe('0 Cart')
    campaign.execute({ type: 'setDrawnVehicle', holderId: mule, vehicleId: cart })
    expect([campaign.getLoadState(cart), formatPace(campaign)]).toEqual([
      { load: 2100, capacity: 2100, tier: 0 },
      '40 Mule',
    ])
    campaign.addItems(cart, createItem('Straw', 1))
    expect(formatPace(campaign)).toBe('0 Cart')
  })
})

test('pace.tiedCount counts the other members with the same speed and tier', () => {
  const { campaign, knight, wizard, thief } = createPartyOfThree()
  const getAlikeCount = () => getPartyEncumbrance(campaign.state, 'party').pace?.tiedCount
  campaign.addItems(wizard, createItem('Load', 100))
  campaign.addItems(knight, createItem('Load', 230))
  campaign.addHolder('beast', { name: 'Ox', capacity: 400, speed: 15 })
  expect(getAlikeCount()).toBe(0)
  campaign.addItems(thief, createItem('Load', 200))
  expect(getAlikeCount()).toBe(1)
})
