import { describe, expect, test } from 'vitest'
import { isChangeEmpty } from '../model/change'
import { LIMITS } from '../model/limits'
import type { NewItem } from '../model/schema'
import { getOwnerId } from '../state/queries'
import { createContainer, TestCampaign, createItem } from '../testing/test-campaign'
import type { Command } from './schemas'

function setUpParty(...knightItems: NewItem[]) {
  const game = new TestCampaign()
  const knight = game.addCharacter('Knight', 300, ...knightItems)
  const wizard = game.addCharacter('Wizard', 100)
  const createMoveCommand = (name: string, to: string, overrides?: object): Command => ({
    type: 'moveItems',
    itemIds: [game.getId(name)],
    to,
    ...overrides,
  })
  return { game, knight, wizard, createMoveCommand }
}

describe('moving 10 spears of weight 2', () => {
  const spears = createItem('Spear', 2, { quantity: 10 })
  const SOURCES: Record<string, (game: TestCampaign) => unknown> = {
    'a character': (game) => game.addItems(game.getId('Knight'), spears),
    'a character’s bag': (game) =>
      game.addItems(game.getId('Knight'), createContainer('Quiver', 0, { contents: [spears] })),
    'a beast': (game) => game.addHolder('beast', { name: 'Mule', capacity: 400 }, [spears]),
    'the loot pile': (game) => game.addItems('loot', spears),
  }
  /** Each returns a holder name and a container. The move target is the container named "Target". */
  const TARGETS: Record<string, (holds?: number) => [string, NewItem]> = {
    'their own holder’s bag': (holds) => ['Knight', createContainer('Target', 0, { holds })],
    'another’s bag': (holds) => ['Wizard', createContainer('Target', 0, { holds })],
    'a weightless bag': (holds) => ['Wizard', createContainer('Target', 0, { holds, weightless: true })],
    'a bag in a limited chest': (holds) => [
      'Loot',
      createContainer('Chest', 0, { holds, contents: [createContainer('Target', 0)] }),
    ],
  }
  const CAPACITY_CASES = [
    { label: 'no limit', holds: undefined, fits: 10 },
    { label: 'exact capacity', holds: 20, fits: 10 },
    { label: 'partial capacity', holds: 7.9, fits: 3 },
    { label: 'zero capacity', holds: 0, fits: 0 },
  ]

  describe.each(Object.keys(SOURCES))('from %s', (source) => {
    describe.each(Object.keys(TARGETS))('into %s', (target) => {
      test.each(CAPACITY_CASES)('with $label', ({ holds, fits }) => {
        const { game, createMoveCommand } = setUpParty()
        SOURCES[source]!(game)
        const [holder, container] = TARGETS[target]!(holds)
        game.addItems(game.getId(holder), container)
        const from = game.getItem('Spear').parent
        const to = game.getId('Target')
        if (fits < 10) {
          expect(game.getError(createMoveCommand('Spear', to))).toMatchObject({ code: 'doesNotFit', fits })
          expect(game.getError(createMoveCommand('Spear', to, { quantity: fits + 1 })).code).toBe(
            'doesNotFit',
          )
        }
        if (fits > 0) game.execute(createMoveCommand('Spear', to, { quantity: fits }))
        if (fits < 10) game.execute(createMoveCommand('Spear', to, { ignoreCapacity: true }))
        expect(game.formatContents(to)).toBe('10 Spear')
        expect(game.state.getChildren(from).map(({ name }) => name)).not.toContain('Spear')
      })
    })
  })

  test('moving 1 leaves stacks of 9 and 1', () => {
    const { game, knight, wizard, createMoveCommand } = setUpParty(spears)
    expect(game.executeAndDescribe(createMoveCommand('Spear', wizard, { quantity: 1 }))).toBe(
      'Knight gave Spear to Wizard',
    )
    expect([game.formatContents(knight), game.formatContents(wizard)]).toEqual(['9 Spear', 'Spear'])
  })

  test('the doesNotFit message gives the remaining capacity', () => {
    const { game, createMoveCommand } = setUpParty(spears, createContainer('Sack', 1, { holds: 7 }))
    expect(game.getError(createMoveCommand('Spear', game.getId('Sack'))).message).toBe(
      'Sack has room for 7 Enc: only 3 would fit.',
    )
  })

  test('allows a move within a container that is already overfull', () => {
    const { game, createMoveCommand } = setUpParty(
      createContainer('Chest', 0, { holds: 5, contents: [spears, createContainer('Roll', 0)] }),
    )
    game.execute(createMoveCommand('Spear', game.getId('Roll')))
    expect(game.formatContents(game.getId('Chest'))).toBe('Roll [10 Spear]')
  })
})

describe('no command divides a single piece', () => {
  const COMMAND_FACTORIES: Record<string, (itemId: string, quantity: number, other: string) => Command> = {
    moveItems: (itemId, quantity, to) => ({ type: 'moveItems', itemIds: [itemId], to, quantity }),
    splitStack: (itemId, quantity) => ({ type: 'splitStack', itemId, quantity }),
    sellItems: (itemId, quantity) => ({ type: 'sellItems', itemIds: [itemId], percent: 50, quantity }),
  }
  describe.each(Object.keys(COMMAND_FACTORIES))('%s', (commandType) => {
    test.each([
      [{ quantity: 1 }, 0.5, 'One item cannot be shared: Thing goes whole, on one back.'],
      [{ quantity: 4 }, 1.5, 'One item cannot be shared: a stack divides in whole pieces only.'],
      [{ quantity: 4, indivisible: true as const }, 2, 'Thing is indivisible: the whole set stays together.'],
      [{ quantity: 4 }, 5, 'The stack has only 4.'],
      [{ quantity: 4 }, -1, 'At least one piece is needed.'],
    ])('%j, taking %d', (fields, quantity, message) => {
      const { game, wizard } = setUpParty(createItem('Thing', 75, { value: 1, ...fields }))
      expect(
        game.getError(COMMAND_FACTORIES[commandType]!(game.getId('Thing'), quantity, wizard)).message,
      ).toBe(message)
    })
  })

  test('editItems, addItems and distributeStack reject a fractional piece', () => {
    const { game, knight, wizard } = setUpParty(createItem('Battleaxe', 75))
    const itemId = game.getId('Battleaxe')
    const commands: Command[] = [
      { type: 'editItems', itemIds: [itemId], set: { quantity: 0.5 } },
      { type: 'addItems', to: wizard, items: [createItem('Battleaxe', 75, { quantity: 0.5 })] },
      { type: 'distributeStack', itemId, among: [knight, wizard] },
    ]
    for (const command of commands)
      expect(game.getError(command).message).toMatch(/^One item cannot be shared/)
  })
})

describe('containers', () => {
  const pack = createContainer('Backpack', 5, {
    contents: [createItem('Knife', 1), createItem('Torch', 2, { quantity: 3 })],
  })

  test('move with their contents, into a container or to another holder', () => {
    const { game, knight, wizard, createMoveCommand } = setUpParty(pack, createContainer('Chest', 70))
    game.execute(createMoveCommand('Backpack', game.getId('Chest')))
    expect(game.formatContents(knight)).toBe('Chest [Backpack [Knife, 3 Torch]]')
    expect(game.executeAndDescribe(createMoveCommand('Chest', wizard))).toBe(
      'Knight gave Chest to Wizard; Wizard is now Burdened',
    )
    expect([game.formatContents(knight), game.formatContents(wizard)]).toEqual([
      '',
      'Chest [Backpack [Knife, 3 Torch]]',
    ])
  })

  test('cannot move into themselves, a descendant or a non-container', () => {
    const { game, createMoveCommand } = setUpParty(
      createContainer('A', 1, { contents: [createContainer('B', 1)] }),
      createItem('Rock', 1),
    )
    expect(game.getError(createMoveCommand('A', game.getId('A'))).message).toBe('A cannot go inside itself.')
    expect(game.getError(createMoveCommand('A', game.getId('B'))).message).toBe(
      'A cannot go inside B, which it holds.',
    )
    expect(game.getError(createMoveCommand('A', game.getId('Rock'))).message).toBe('Rock is not a container.')
  })

  test('keep a selected descendant nested', () => {
    const { game, wizard } = setUpParty(pack)
    game.execute({ type: 'moveItems', itemIds: [game.getId('Knife'), game.getId('Backpack')], to: wizard })
    expect(game.formatContents(wizard)).toBe('Backpack [Knife, 3 Torch]')
  })

  test('cannot exceed LIMITS.depth through any command', () => {
    const createNestedBoxes = (depth: number): NewItem =>
      depth > LIMITS.depth
        ? createItem('Pea', 0)
        : createContainer(`Box ${depth}`, 0, { contents: [createNestedBoxes(depth + 1)] })
    const { game, createMoveCommand } = setUpParty(createNestedBoxes(1), createContainer('Spare', 0))
    const to = game.getId(`Box ${LIMITS.depth}`)
    const commands: Command[] = [
      createMoveCommand('Spare', to),
      createMoveCommand('Box 1', game.getId('Spare')),
      { type: 'addItems', to, items: [createContainer('New', 0)] },
      { type: 'editItems', itemIds: [game.getId('Pea')], set: { category: 'container' } },
    ]
    for (const command of commands)
      expect(game.getError(command).message).toBe('Containers nest at most 16 deep.')
  })
})

describe('stacks', () => {
  const potion = createItem('Potion', 1, { value: 50 })

  test('merge only within one location', () => {
    const { game, knight } = setUpParty(createContainer('Bag', 1, { contents: [potion] }))
    for (const expectedContents of ['Bag [Potion], Potion', 'Bag [Potion], 2 Potion']) {
      game.addItems('loot', potion)
      game.execute({ type: 'moveItems', itemIds: [game.getItem('Potion', 'loot').id], to: knight })
      expect(game.formatContents(knight)).toBe(expectedContents)
    }
  })

  test.each<Partial<NewItem>>([
    { notes: 'Cloudy' },
    { value: 51 },
    { weight: 2 },
    { name: 'Poison', shownAs: 'Potion' },
    { gmNotes: 'Cursed' },
    { hidden: true },
    { owner: 'party' },
    { indivisible: true },
  ])('do not merge if they differ in %j', (difference) => {
    const { game, knight } = setUpParty(potion)
    game.addItems('loot', { ...potion, ...difference })
    game.execute({ type: 'moveItems', itemIds: [game.state.getChildren('loot')[0]!.id], to: knight })
    expect(game.state.getChildren(knight)).toHaveLength(2)
  })

  test('do not merge if the total would exceed LIMITS.pieces', () => {
    const { game, knight } = setUpParty(createItem('Sand', 0, { quantity: LIMITS.pieces }))
    game.addItems(knight, createItem('Sand', 0))
    expect(game.formatContents(knight)).toBe('1000000000 Sand, Sand')
  })

  test('moved to their current position produce an empty change', () => {
    const { game, knight, createMoveCommand } = setUpParty(createItem('A'), createItem('B'))
    for (const before of [undefined, game.getId('A'), game.getId('B')]) {
      expect(isChangeEmpty(game.execute(createMoveCommand('A', knight, { before })))).toBe(true)
    }
  })

  test('are reordered by changing one record', () => {
    const { game, knight, createMoveCommand } = setUpParty(createItem('A'), createItem('B'), createItem('C'))
    expect(game.execute(createMoveCommand('C', knight, { before: game.getId('B') })).edits).toHaveLength(1)
    game.execute(createMoveCommand('A', knight, { before: null }))
    expect(game.formatContents(knight)).toBe('C, B, A')
  })

  test('take the new holder as owner unless owner is set, and are unequipped by a move', () => {
    const { game, wizard, createMoveCommand } = setUpParty(
      createItem('Helm', 1, { equipped: 'worn' }),
      createItem('Idol', 1, { owner: 'party' }),
    )
    for (const name of ['Helm', 'Idol']) game.execute(createMoveCommand(name, wizard))
    expect(['Helm', 'Idol'].map((name) => getOwnerId(game.state, game.getId(name)))).toEqual([
      wizard,
      'party',
    ])
    expect(game.getItem('Helm').equipped).toBeUndefined()
  })

  test('keep owner through their owner’s container on another holder', () => {
    const { game, knight, wizard, createMoveCommand } = setUpParty()
    game.addItems(
      knight,
      createContainer('Satchel', 1, { owner: wizard }),
      createItem('Wand', 1, { owner: wizard }),
    )
    game.execute(createMoveCommand('Wand', game.getId('Satchel')))
    game.execute(createMoveCommand('Wand', knight))
    expect(getOwnerId(game.state, game.getId('Wand'))).toBe(wizard)
    game.execute(createMoveCommand('Wand', wizard))
    expect(game.getItem('Wand').owner).toBeUndefined()
  })

  test('split, and merge again', () => {
    const { game, knight } = setUpParty(createItem('Arrow', 1, { quantity: 20 }), createItem('Bow'))
    const itemId = game.getId('Arrow')
    expect(game.executeAndDescribe({ type: 'splitStack', itemId, quantity: 5 })).toBe('Split off 5 Arrows')
    expect(game.formatContents(knight)).toBe('15 Arrow, 5 Arrow, Bow')
    game.execute({ type: 'mergeStacks', itemId })
    expect(game.formatContents(knight)).toBe('20 Arrow, Bow')
    expect(game.getError({ type: 'mergeStacks', itemId }).code).toBe('noTwin')
  })

  test('cannot be distributed to their own holder only', () => {
    const { game, knight } = setUpParty(createItem('Torch', 2, { quantity: 7 }))
    expect(
      game.getError({ type: 'distributeStack', itemId: game.getId('Torch'), among: [knight] }).message,
    ).toBe('Knight has them all already. Dealing needs someone else.')
  })

  test('are distributed evenly, and gathered except from set-down or hidden containers', () => {
    const torches = createItem('Torch', 2, { quantity: 7 })
    const { game, knight, wizard } = setUpParty(torches)
    const itemId = game.getId('Torch')
    game.execute({ type: 'distributeStack', itemId, among: [knight, wizard] })
    expect([game.formatContents(knight), game.formatContents(wizard)]).toEqual(['4 Torch', '3 Torch'])
    game.addItems(
      wizard,
      createContainer('Dropped', 0, { setDown: true, contents: [torches] }),
      createContainer('Secret', 0, { hidden: true, contents: [torches] }),
    )
    game.execute({ type: 'gatherStacks', itemId })
    expect([game.formatContents(knight), game.formatContents(wizard)]).toEqual([
      '7 Torch',
      'Dropped [7 Torch], Secret [7 Torch]',
    ])
  })

  test.each([
    ['name', 'gem 2, Gem 10, Note, Ore'],
    ['weight', 'Ore, Gem 10, gem 2, Note'],
    ['value', 'Gem 10, Ore, gem 2, Note'],
    ['valuePerWeight', 'gem 2, Gem 10, Ore, Note'],
  ] as const)('sort by %s', (by, expectedContents) => {
    const { game, knight } = setUpParty(
      createItem('Note'),
      createItem('Ore', 9, { value: 50 }),
      createItem('Gem 10', 1, { value: 90 }),
      createItem('gem 2', 0, { value: 5 }),
    )
    game.execute({ type: 'sortItems', locationId: knight, by })
    expect(game.formatContents(knight)).toBe(expectedContents)
  })
})
