import { expect, test } from 'vitest'
import { captureResult } from '../util/result'
import type { Holder, HolderProfile } from '../model/schema'
import { toFraction } from '../util/fractions'
import { createAdoptRulesCommand, cloneAsHouseRule } from '../house-rules/house-rules'
import { createContainer, TestCampaign, createItem } from '../testing/test-campaign'
import { requireScoreOrCapacity } from './capacity'
import { getPartyEncumbrance } from './party-encumbrance'
import { formatFill } from './format-encumbrance'
import { findEncumbrance } from './encumbrance'

const getThresholds = (campaign: TestCampaign, id: string) =>
  findEncumbrance(campaign.state, id)!.thresholds.map(Number)

test.each<[string, Omit<HolderProfile, 'name'>, number[]]>([
  ['5e', { score: 10, size: 'tiny' }, [75, 150]],
  ['5e', { score: 10, size: 'small', powerfulBuild: true }, [150, 300]],
  ['5e', { score: 10, powerfulBuild: true }, [300, 600]],
  ['5e', { score: 10, size: 'gargantuan' }, [1200, 2400]],
  ['5e-variant', { score: 10, size: 'huge' }, [200, 400, 600, 1200]],
  ['d20', { score: 10, size: 'small' }, [25, 50, 75, 150]],
  ['d20', { score: 10, quadruped: true }, [50, 100, 150, 300]],
  ['d20', { score: 16, size: 'large', quadruped: true }, [230, 460, 690, 1380]],
  ['d20', { score: 41 }, [2453, 4906, 7360, 14_720]],
  ['pf2e', { score: 1, size: 'tiny' }, [3, 5.5]],
  ['pf2e', { score: 4, size: 'large' }, [18, 28]],
  ['pf2e', { score: -5 }, [0, 5]],
  ['gurps', { score: 7 }, [9.8, 19.6, 29.4, 58.8, 98]],
  ['gurps', { score: 8 }, [13, 26, 39, 78, 130]],
  ['shadowdark', { score: 7 }, [10]],
])('in %s, %j has thresholds %j', (id, profile, expected) => {
  const campaign = new TestCampaign(id)
  expect(getThresholds(campaign, campaign.addHolder('character', { name: 'Ayla', ...profile }))).toEqual(
    expected,
  )
})

test.each([
  ['pf2e', 'add', 10, [10, 20]],
  ['ose', 'times', 1.5, [600, 900, 1200, 2400]],
  ['d20', 'times', 2, [66, 133, 200, 400]],
] as const)('in %s, an enchantment (%s %d) scales the thresholds', (id, operation, amount, expected) => {
  const campaign = new TestCampaign(id)
  const target = campaign.addCharacter('Ayla')
  campaign.execute({
    type: 'addEffect',
    effect: { name: 'Spell', target, on: 'capacity', operation, amount },
  })
  expect(getThresholds(campaign, target)).toEqual(expected)
})

test.each([
  [2000, 120],
  [2001, 60],
  [4000, 60],
  [4001, 0],
])('an Old-School Essentials mule with a load of %d has speed %d', (weight, speed) => {
  const campaign = new TestCampaign('ose')
  campaign.addHolder('beast', { name: 'Mule', capacity: 2000, speed: 120 }, [createItem('Ore', weight)])
  expect(getPartyEncumbrance(campaign.state, 'party').pace!.speed.valueOf()).toBe(speed)
})

test('a 5e team pulls five times its capacity, the wagon included', () => {
  const campaign = new TestCampaign('5e')
  const wagon = campaign.addHolder('vehicle', { name: 'Wagon', bodyWeight: 400 }, [createItem('Ore', 4400)])
  for (const capacity of [420, 540])
    campaign.execute({
      type: 'setDrawnVehicle',
      holderId: campaign.addHolder('beast', { name: 'Beast', capacity }),
      vehicleId: wagon,
    })
  expect(campaign.getLoadState(wagon)).toEqual({ load: 4800, capacity: 4800, tier: 0 })
  campaign.addItems(wagon, createItem('Straw', 0.1))
  expect(campaign.getLoadState(wagon).tier).toBe(1)
})

test.each([
  [0.1, 'worn', 0.1],
  [0.1, undefined, 1],
  [4, undefined, 5],
] as const)('Pathfinder 2e armour of %d Bulk, %s, counts %d', (weight, equipped, load) => {
  const campaign = new TestCampaign('pf2e')
  const ayla = campaign.addCharacter('Ayla', 0, createItem('Suit', weight, { category: 'armour', equipped }))
  expect(findEncumbrance(campaign.state, ayla)!.exactLoad.valueOf()).toBe(load)
})

test.each([
  ['beast', [0, 4]],
  ['vehicle', [6, 12]],
] as const)('in Cairn, one rider and then two load a %s with %j', (kind, loads) => {
  const campaign = new TestCampaign('cairn')
  const bearerId = campaign.addHolder(kind, { name: 'Bearer', capacity: 6 })
  const actualLoads = ['Ayla', 'Bram'].map((name) => {
    campaign.execute({
      type: 'setMount',
      holderId: campaign.addCharacter(name, undefined, createItem('Tent', 2)),
      bearerId,
    })
    return campaign.getLoadState(bearerId).load
  })
  expect(actualLoads).toEqual(loads)
})

test('a pack that is set down gives neither load nor bonus', () => {
  const campaign = new TestCampaign('solar-blades')
  const ayla = campaign.addCharacter(
    'Ayla',
    10,
    createContainer('Pack', undefined, { bonus: 3, contents: [createItem('Idol')] }),
  )
  expect(campaign.getLoadState(ayla)).toMatchObject({ load: 1, capacity: 13 })
  campaign.execute({ type: 'editItems', itemIds: [campaign.getId('Pack')], set: { setDown: true } })
  expect(campaign.getLoadState(ayla)).toMatchObject({ load: 0, capacity: 10 })
})

test('party thresholds apply from.plus once per character', () => {
  const campaign = new TestCampaign('pf2e')
  campaign.execute(
    createAdoptRulesCommand({ ...cloneAsHouseRule(campaign.state, campaign.state.rules), partyGauge: true }),
  )
  for (const name of ['Ayla', 'Bram']) campaign.addCharacter(name, 0, createItem('Ore', 6))
  expect(getPartyEncumbrance(campaign.state, 'party').total.thresholds.map(Number)).toEqual([10, 20])
  expect(campaign.getLoadState('party').tier).toBe(1)
})

test.each([
  [{ measure: 'lb' }, 30, 30, '30 / 30'],
  [{ measure: 'lb' }, 30.004, 30, '30.004 / 30'],
  [{ measure: 'lb', metric: true }, 30.008, 30, '15.004 / 15'],
  [{ measure: 'bulk' }, 4.05, 4, '4.05 / 4'],
  [{ measure: 'bulk' }, 3.2, 4, '3, 2 L / 4'],
] as const)('with units %j, formatFill(%d, %d) is %s', (units, fill, limit, text) => {
  expect(formatFill(toFraction(fill), toFraction(limit), units)).toBe(text)
})

test.each<[string, Pick<Holder, 'kind' | 'score' | 'capacity'>, string | undefined]>([
  ['5e', { kind: 'character' }, 'Strength is needed.'],
  ['5e', { kind: 'character', score: 10 }, undefined],
  ['cairn', { kind: 'character' }, undefined],
  ['5e', { kind: 'beast' }, 'A capacity is needed.'],
  ['5e', { kind: 'beast', score: 14 }, undefined],
  ['5e', { kind: 'beast', capacity: 0 }, undefined],
  ['5e', { kind: 'vehicle' }, undefined],
  ['cairn', { kind: 'vehicle' }, 'A capacity is needed.'],
  ['5e', { kind: 'stash' }, undefined],
])('in %s, validating carrier %j gives the error %s', (system, carrier, message) => {
  const { rules } = new TestCampaign(system).state
  expect(captureResult(() => requireScoreOrCapacity(carrier, rules)).error?.message).toBe(message)
})
