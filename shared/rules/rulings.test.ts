import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { NewItem } from '../model/schema'
import { SYSTEMS } from '../rule-systems'
import { createContainer, createItem, TestCampaign } from '../testing/test-campaign'
import { convertSpeed } from './convert-speed'

const getSystem = (id: string) => SYSTEMS.find((rules) => rules.id === id)!

function createParty(loads: number[], scores = [300, 100, 200]) {
  const game = new TestCampaign()
  const ids = loads.map((load, index) =>
    game.addCharacter(`Member ${index}`, scores[index], createItem('Gear', load)),
  )
  const addLoadEffect = (amount: number, target = 'party') =>
    game.execute({
      type: 'addEffect',
      effect: { name: 'Spell', target, on: 'load', operation: 'add', amount },
    })
  const getLoads = () => [...ids, 'party'].map((id) => game.getLoadState(id).load)
  return { game, ids, addLoadEffect, getLoads }
}

describe('a party’s flat load reduction', () => {
  test.each([
    [[75, 125, 0], [-120], [15, 65, 0, 80]],
    [
      [75, 125, 0],
      [-60, -60],
      [15, 65, 0, 80],
    ],
    [[90, 50, 0], [-120], [0, 20, 0, 20]],
    [
      [75, 125, 0],
      [-120, 60],
      [45, 95, 0, 140],
    ],
    [[10, 10, 10], [-120], [0, 0, 0, 0]],
  ])('loads %j with effects %j become %j', (loads, amounts, expected) => {
    const { addLoadEffect, getLoads } = createParty(loads)
    for (const amount of amounts) addLoadEffect(amount)
    expect(getLoads()).toEqual(expected)
  })

  test('applies after a member’s own reduction, whose excess is not transferred', () => {
    const { ids, addLoadEffect, getLoads } = createParty([75, 125, 10])
    addLoadEffect(-120)
    addLoadEffect(-500, ids[2])
    expect(getLoads()).toEqual([15, 65, 0, 80])
  })

  test('reduces the total by its full amount, with or without a carried companion', () => {
    const loadsArbitrary = fc.array(fc.nat(200), { minLength: 3, maxLength: 3 })
    fc.assert(
      fc.property(
        loadsArbitrary,
        fc.integer({ min: 1, max: 700 }),
        fc.boolean(),
        (loads, reduction, isCarried) => {
          const { game, ids, addLoadEffect } = createParty(loads)
          if (isCarried) game.execute({ type: 'setMount', holderId: ids[1]!, bearerId: ids[0]! })
          const initialLoad = game.getLoadState('party').load
          addLoadEffect(-reduction)
          expect(game.getLoadState('party').load).toBe(Math.max(0, initialLoad - reduction))
        },
      ),
      { seed: 1, numRuns: 60 },
    )
  })
})

test('the party total includes a carried companion’s gear once, and a mounted one’s too', () => {
  const { game, ids, getLoads } = createParty([75, 45, 25])
  game.execute({ type: 'setMount', holderId: ids[1]!, bearerId: ids[0]! })
  expect(getLoads()).toEqual([270, 45, 25, 295])
  expect(game.getLoadState('party').capacity).toBe(600)
  const muleId = game.addHolder('beast', { name: 'Mule', capacity: 400 })
  game.execute({ type: 'setMount', holderId: ids[1]!, bearerId: muleId })
  expect(getLoads()).toEqual([75, 45, 25, 145])
})

describe('switchRules', () => {
  test.each([
    [0, 0],
    [15, 2.5],
    [20, 3],
    [25, 4],
    [30, 5],
    [35, 6],
    [40, 7],
    [60, 10],
  ])('%d ft converts to Move %d and back', (feet, move) => {
    expect(convertSpeed(feet, getSystem('5e').speed, getSystem('gurps').speed)).toBe(move)
    expect(convertSpeed(move, getSystem('gurps').speed, getSystem('5e').speed)).toBe(feet)
  })

  test.each([
    ['gurps', 4],
    ['d20', 25],
  ])('from 5e to %s converts speed 25 to %d and preserves a cart’s capacity', (rulesId, speed) => {
    const game = new TestCampaign('5e')
    const dwarfId = game.addHolder('character', { name: 'Dwarf', score: 14, speed: 25 })
    const muleId = game.addHolder('beast', { name: 'Mule', capacity: 420 })
    const cartId = game.addHolder('vehicle', { name: 'Cart', bodyWeight: 200 }, [createItem('Ore', 500)])
    game.execute({ type: 'setDrawnVehicle', holderId: muleId, vehicleId: cartId })
    game.execute({ type: 'switchRules', rulesId })
    expect(game.state.get('holders', dwarfId)?.speed).toBe(speed)
    expect(game.getLoadState(cartId)).toEqual({ load: 700, capacity: 2100, tier: 0 })
  })
})

describe('gear rules', () => {
  const backpack = createContainer('Backpack', 0)
  const rope = createItem('Rope', 0)
  const sword = createItem('Sword', 60, { category: 'weapon' })
  const createCoins = (quantity: number) =>
    createItem('Gold', undefined, { category: 'coin', coin: 'gp', quantity })

  // `previousLoad` is the load under a format 1 house rule, which has none of the optional fields.
  test.each<[string, string, NewItem[], number, number]>([
    ['ose', 'a weapon alone', [sword], 60, 60],
    ['ose', 'a weapon and gear', [sword, rope, backpack, createItem('Chalk')], 140, 60],
    ['ose', 'gear and the allowance item', [rope, createItem('Adventuring gear', 80)], 80, 80],
    ['ose', 'a set-down pack', [{ ...backpack, setDown: true, contents: [rope] }], 0, 0],
    ['shadowdark', 'one backpack', [backpack, createContainer('Pouch', 0)], 0, 0],
    [
      'shadowdark',
      'three backpacks',
      [backpack, createContainer('Kit', 0, { icon: 'backpack', contents: [backpack] })],
      2,
      0,
    ],
    [
      'pf2e',
      'a worn backpack and 9 L',
      [{ ...backpack, equipped: 'worn' }, createItem('Torches', 0.9)],
      0,
      0,
    ],
    ['pf2e', 'an unworn backpack and 9 L', [backpack, createItem('Torches', 0.9)], 1, 0],
    ['cairn', '99 gp', [createCoins(99)], 0, 0],
    ['cairn', '100 gp', [createCoins(100)], 1, 0],
    ['cairn', '2,500 gp', [createCoins(2500)], 1, 0],
  ])('in %s, the load of %s', (rulesId, _, items, expectedLoad, previousLoad) => {
    const game = new TestCampaign(rulesId)
    const id = game.addCharacter('Ayla', undefined, ...items)
    expect(game.getLoadState(id).load).toBe(expectedLoad)
    const { gearAllowance, extraBackpackWeight, unwornBackpackWeight, coinWeight, ...rules } =
      getSystem(rulesId)
    game.execute({ type: 'saveRuleSet', ruleSet: { ...rules, id: 'house', name: 'House', basedOn: rulesId } })
    game.execute({ type: 'switchRules', rulesId: 'house' })
    expect(game.getLoadState(id).load).toBe(previousLoad)
  })

  test('gearAllowance does not apply to a beast', () => {
    const game = new TestCampaign('ose')
    expect(game.getLoadState(game.addHolder('beast', { name: 'Mule', capacity: 2000 }, [rope])).load).toBe(0)
  })

  test.each([
    ['pf2e', 4, 49],
    ['pf2e', 0.5, 5],
    ['5e', 4, 40],
  ])('in %s, holds %d fits %d pieces of weight 0.1', (rulesId, holds, fits) => {
    const game = new TestCampaign(rulesId)
    game.addItems('loot', { ...backpack, holds }, createItem('Torch', 0.1, { quantity: 60 }))
    expect(
      game.getError({ type: 'moveItems', itemIds: [game.getId('Torch')], to: game.getId('Backpack') }),
    ).toMatchObject({ fits })
  })
})
