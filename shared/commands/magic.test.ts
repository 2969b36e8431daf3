import { describe, expect, test } from 'vitest'
import type { ItemEffect, NewItem } from '../model/schema'
import { getPinReason } from '../planner/marks'
import { buildPlayerView } from '../players/view'
import { SYSTEMS } from '../rule-systems'
import { isMagic } from '../rules/item-roles'
import { createContainer, createItem, TestCampaign } from '../testing/test-campaign'

const createGauntlets = (overrides?: Partial<NewItem>) =>
  createItem('Gauntlets', 2, {
    rarity: 'uncommon',
    attunement: true,
    effect: { on: 'score', operation: 'atLeast', amount: 19 },
    ...overrides,
  })
const createBelt = (effect: ItemEffect) => createItem('Belt', 0, { equipped: 'worn', effect })

function createGame(...items: NewItem[]) {
  const game = new TestCampaign('5e')
  const ann = game.addCharacter('Ann', 10, ...items)
  const bo = game.addCharacter('Bo', 8)
  const createAttuneCommand = (name: string) =>
    ({ type: 'setAttuned', itemId: game.getId(name), attuned: true }) as const
  const move = (name: string, to: string) =>
    game.execute({ type: 'moveItems', itemIds: [game.getId(name)], to })
  const getCapacities = () => [ann, bo].map((id) => game.getLoadState(id).capacity)
  return { game, ann, bo, createAttuneCommand, move, getCapacities }
}

describe('attunement', () => {
  test('setAttuned unpacks and equips one piece, whose effect ends when it changes holder', () => {
    const { game, ann, bo, createAttuneCommand, move, getCapacities } = createGame(
      createContainer('Pack', 0, { contents: [createGauntlets({ quantity: 2 })] }),
    )
    expect(game.executeAndDescribe(createAttuneCommand('Gauntlets'))).toContain('Ann attuned to Gauntlets')
    expect(game.formatContents(ann)).toBe('Pack [Gauntlets], Gauntlets')
    expect(getCapacities()).toEqual([285, 120])
    move('Gauntlets', bo)
    expect(getCapacities()).toEqual([150, 120])
    game.execute(createAttuneCommand('Gauntlets'))
    expect(getCapacities()).toEqual([150, 285])
  })

  test('survives packing, and ends when the container changes holder', () => {
    const { game, bo, createAttuneCommand, move, getCapacities } = createGame(
      createGauntlets(),
      createContainer('Pack', 0),
    )
    game.execute(createAttuneCommand('Gauntlets'))
    move('Gauntlets', game.getId('Pack'))
    expect([game.getItem('Gauntlets').attuned, ...getCapacities()]).toEqual([true, 150, 120])
    expect(getPinReason(game.state, game.getItem('Gauntlets'), 'flee')).toBe('Attuned')
    move('Pack', bo)
    expect(game.getItem('Gauntlets').attuned).toBeUndefined()
  })

  test('setAttuned rejects a fourth item, a second copy, a stash and an item without attunement', () => {
    const { game, ann, createAttuneCommand } = createGame(
      ...['A', 'B', 'C', 'D', 'a'].map((name) => createItem(name, 0, { attunement: true })),
      createItem('Rope'),
    )
    game.addItems('loot', createGauntlets({ attuned: true }))
    const getMessage = (name: string) => game.getError(createAttuneCommand(name)).message
    game.execute(createAttuneCommand('A'))
    expect(getMessage('a')).toBe('Ann is already attuned to another a.')
    for (const name of ['B', 'C']) game.execute(createAttuneCommand(name))
    expect(getMessage('D')).toMatch(/^Ann can attune to at most 3, and is attuned to A, B,? and C\.$/)
    expect(getMessage('Gauntlets')).toContain('only a character can attune')
    expect(getMessage('Rope')).toBe('Rope does not require attunement.')
    game.execute({ type: 'adjustQuantity', itemId: game.getId('B'), delta: 1 })
    const attunedItems = game.state.getChildren(ann).filter(({ attuned }) => attuned)
    expect(attunedItems.map(({ quantity }) => quantity)).toEqual([1, 1, 1])
  })
})

describe('item effects', () => {
  test.each<[ItemEffect, number, number]>([
    [{ on: 'score', operation: 'atLeast', amount: 9 }, 40, 150],
    [{ on: 'score', operation: 'add', amount: 4, upTo: 12 }, 40, 180],
    [{ on: 'score', operation: 'add', amount: 4, upTo: 8 }, 40, 150],
    [{ on: 'score', operation: 'add', amount: -2 }, 40, 120],
    [{ on: 'capacity', operation: 'add', amount: 25 }, 40, 175],
    [{ on: 'load', operation: 'times', amount: 0.5 }, 20, 150],
    [{ on: 'load', operation: 'add', amount: -100 }, 0, 150],
  ])('%j gives a load of %s and a capacity of %s', (effect, load, capacity) => {
    const { game, ann } = createGame(createBelt(effect), createItem('Rock', 40))
    expect(game.getLoadState(ann)).toMatchObject({ load, capacity })
  })

  test.each(SYSTEMS.map(({ id }) => id))('in %s, an effect without attunement follows a move', (id) => {
    const game = new TestCampaign(id)
    const ids = ['Ann', 'Bo'].map((name) => game.addCharacter(name, 10))
    const { capacity } = game.getLoadState(ids[0]!)
    const getCapacities = () => ids.map((holderId) => game.getLoadState(holderId).capacity)
    game.addItems(ids[0]!, createBelt({ on: 'capacity', operation: 'times', amount: 2 }))
    expect(getCapacities()).toEqual([capacity * 2, capacity])
    game.execute({ type: 'moveItems', itemIds: [game.getId('Belt')], to: ids[1]! })
    expect(getCapacities()).toEqual([capacity, capacity * 2])
    expect(getPinReason(game.state, { ...game.getItem('Belt'), plan: 'junk' }, 'flee')).toBeDefined()
  })

  test.each([{ shownAs: 'Iron gauntlets' }, { hidden: true as const }])(
    'with %j, the player view equals that of a mundane item',
    (secret) => {
      const [magicView, mundaneView] = [
        createGauntlets({ attuned: true, charges: { left: 1, max: 3, dawn: true, recharge: '1d3' } }),
        createItem('Gauntlets', 2),
      ].map((item) => buildPlayerView(createGame({ ...item, equipped: 'worn', ...secret }).game.state))
      expect(magicView).toEqual(mundaneView)
    },
  )

  test('the player view includes the effect of an identified item', () => {
    const { game } = createGame(createGauntlets({ attuned: true, equipped: 'worn' }))
    expect(JSON.stringify(buildPlayerView(game.state).parties[0]?.members[0]?.gauge)).toContain('285')
  })

  test('isMagic is true for an item with a rarity', () => {
    expect(
      [{}, { rarity: 'rare' as const }].map((fields) => isMagic(createItem('Cloak', 1, fields))),
    ).toEqual([false, true])
  })
})

describe('recharge', () => {
  const createWand = (left: number, recharge: string, quantity = 1) =>
    createItem('Wand', 1, { quantity, charges: { left, max: 50, dawn: true, recharge } })
  const getCharges = (game: TestCampaign) =>
    game.state
      .getAll('items')
      .flatMap(({ charges, quantity }) => Array<number>(quantity).fill(charges!.left))
      .sort((a, b) => a - b)

  test('endDay rolls the formula for each piece, independently of the seed of record ids', () => {
    const { game } = createGame(createWand(0, '1d6+1', 12))
    const command = { type: 'endDay', days: 1 } as const
    const previewedEvents = game.preview(command).value!.events
    expect(game.execute(command).events).toEqual(previewedEvents)
    const charges = getCharges(game)
    expect(charges).toHaveLength(12)
    expect(charges.every((left) => left >= 2 && left <= 7)).toBe(true)
    expect(new Set(charges).size).toBeGreaterThan(1)
  })

  test('endDay recharges once per day, up to the maximum, also when stacks merge', () => {
    const { game } = createGame(createWand(0, '2'), createWand(6, '2'), createWand(49, '2'))
    expect(game.executeAndDescribe({ type: 'endDay', days: 3, provided: ['food', 'water'] })).toContain(
      'Wand recharged from 0 to 6 of 50 (2)',
    )
    expect(getCharges(game)).toEqual([6, 12, 50])
  })

  test('addItems rejects an invalid formula', () => {
    const error = new TestCampaign().getError({
      type: 'addItems',
      to: 'loot',
      items: [createWand(0, 'some')],
    })
    expect(error.field).toBe('recharge')
  })
})

test('a stack without a rarity merges with the same item from the catalogue', () => {
  const { game, ann } = createGame(createItem('Potion', 1), createItem('Potion', 1, { rarity: 'common' }))
  expect(game.formatContents(ann)).toBe('2 Potion')
})
