import { describe, expect, test } from 'vitest'
import { isChangeEmpty } from '../model/change'
import { LIMITS } from '../model/limits'
import type { NewItem } from '../model/schema'
import { createContainer, TestCampaign, createItem } from '../testing/test-campaign'
import { matchesCurrentState } from './execute'
import { copyItemTree } from './handlers/catalogue'
import type { CommandOf } from './schemas'

function setUpKnight(...items: NewItem[]) {
  const game = new TestCampaign()
  return { game, knight: game.addCharacter('Knight', 300, ...items) }
}

describe('addItems', () => {
  test('creates one container per kit, with all contents even when overfull', () => {
    const { game, knight } = setUpKnight()
    game.addItems(
      knight,
      createContainer('Kit', 1, {
        quantity: 2,
        holds: 1,
        contents: [createItem('Torch', 2, { quantity: 3 })],
      }),
    )
    expect(game.formatContents(knight)).toBe('Kit [3 Torch], Kit [3 Torch]')
  })

  test('rejects more than LIMITS.stacks before creating any record', () => {
    const { game, knight } = setUpKnight()
    const items = Array(20_000).fill(createContainer('Box', 0, { quantity: LIMITS.stacks - 1 }))
    expect(game.getError({ type: 'addItems', to: knight, items }).message).toBe(
      'A campaign holds at most 50,000 stacks.',
    )
  })
})

describe('editItems and tagItems', () => {
  test.each<[CommandOf<'editItems'>['set'], string, string]>([
    [{ name: ' ' }, 'name', 'A name is needed.'],
    [{ weight: -1 }, 'weight', 'That cannot be negative.'],
    [{ weight: NaN }, 'weight', 'A number is needed.'],
    [{ weight: 1e10 }, 'weight', 'That is too large: the limit is 1,000,000,000.'],
    [{ quantity: 0 }, 'quantity', 'At least one piece is needed.'],
    [{ owner: 'loot' }, 'owner', 'Only a character or a party can own things.'],
    [{ charges: { left: 4, max: 3 } }, 'charges', 'It holds at most 3 charges.'],
    [{ equipped: 'worn' }, 'equipped', 'Take Rope out of its container first.'],
  ])('rejects %j and names the field', (set, field, message) => {
    const { game } = setUpKnight(createContainer('Pack', 1, { contents: [createItem('Rope', 10)] }))
    expect(game.getError({ type: 'editItems', itemIds: [game.getId('Rope')], set })).toMatchObject({
      field,
      message,
    })
  })

  test('a patch equal to the current values produces an empty change', () => {
    const { game } = setUpKnight(createItem('Rope', 10))
    const set = { name: 'Rope ', weight: 10, notes: '', tags: [] }
    expect(isChangeEmpty(game.execute({ type: 'editItems', itemIds: [game.getId('Rope')], set }))).toBe(true)
  })

  test('splits a stack that becomes containers, and rejects changing a non-empty container’s category', () => {
    const { game, knight } = setUpKnight(createItem('Sack', 1, { quantity: 2 }))
    const itemIds = [game.getId('Sack')]
    game.execute({ type: 'editItems', itemIds, set: { category: 'container' } })
    game.addItems(itemIds[0]!, createItem('Rope'))
    expect(game.formatContents(knight)).toBe('Sack [Rope], Sack')
    expect(game.getError({ type: 'editItems', itemIds, set: { category: 'gear' } }).code).toBe('notEmpty')
  })

  test('adds and removes tags case-insensitively', () => {
    const { game } = setUpKnight(createItem('Idol', 1, { tags: ['Quest', 'heavy'] }))
    game.execute({
      type: 'tagItems',
      itemIds: [game.getId('Idol')],
      add: [' Sell', 'HEAVY'],
      remove: ['QUEST'],
    })
    expect(game.getItem('Idol').tags).toEqual(['heavy', 'sell'])
  })

  test('matchesCurrentState is false once the records have changed again', () => {
    const { game } = setUpKnight(createItem('Rope', 10))
    const setWeight = (weight: number) =>
      game.execute({ type: 'editItems', itemIds: [game.getId('Rope')], set: { weight } })
    expect([setWeight(1), setWeight(2)].map(({ edits }) => matchesCurrentState(game.state, edits))).toEqual([
      false,
      true,
    ])
  })
})

describe('deleteItems and useItem', () => {
  test('a deleted container’s contents move to its parent and inherit hidden and owner', () => {
    const hiddenPack = createContainer('Pack', 1, {
      hidden: true,
      owner: 'party',
      contents: [createItem('Rope')],
    })
    const { game, knight } = setUpKnight(createItem('Axe'), hiddenPack, createItem('Bow'))
    game.execute({ type: 'deleteItems', itemIds: [game.getId('Pack')] })
    expect(game.formatContents(knight)).toBe('Axe, Rope, Bow')
    expect(game.getItem('Rope')).toMatchObject({ hidden: true, owner: 'party' })
  })

  test('released contents are not deleted with a mergeable stack outside the container', () => {
    const { game, knight } = setUpKnight(
      createContainer('Pack', 1, { contents: [createItem('Rope')] }),
      createItem('Rope'),
    )
    game.execute({ type: 'deleteItems', itemIds: game.state.getChildren(knight).map(({ id }) => id) })
    expect(game.formatContents(knight)).toBe('Rope')
  })

  test('useItem accepts a target, and removes the stack at quantity 0', () => {
    const { game, knight } = setUpKnight(createItem('Potion', 1, { category: 'consumable', quantity: 2 }))
    const itemId = game.getId('Potion')
    const wizard = game.addCharacter('Wizard', 100)
    expect(game.executeAndDescribe({ type: 'useItem', itemId, on: wizard })).toBe(
      'Knight used Potion on Wizard',
    )
    expect(game.executeAndDescribe({ type: 'useItem', itemId, on: knight })).toBe(
      'Knight used Potion on themself',
    )
    expect(game.getError({ type: 'useItem', itemId }).message).toBe('That item is no longer in the campaign.')
  })

  test.each(['gear', 'weapon', 'treasure'] as const)(
    'useItem does not remove an item of category %s',
    (category) => {
      const { game } = setUpKnight(createItem('Spyglass', 1, { category }))
      expect(game.getError({ type: 'useItem', itemId: game.getId('Spyglass') }).code).toBe('notUsable')
    },
  )

  test.each(['Potion of healing', 'Arrow'])('useItem uses up %s although its category is gear', (name) => {
    const { game } = setUpKnight(createItem(name, 1, { quantity: 3 }))
    game.execute({ type: 'useItem', itemId: game.getId(name) })
    expect(game.getItem(name).quantity).toBe(2)
  })

  test('a depleted piece is kept, and merges back when refilled', () => {
    const { game, knight } = setUpKnight(createItem('Skin', 1, { quantity: 2, charges: { left: 1, max: 1 } }))
    game.execute({ type: 'useItem', itemId: game.getId('Skin') })
    const itemId = game.state.getChildren(knight).find(({ charges }) => charges!.left === 0)!.id
    expect(game.getError({ type: 'useItem', itemId }).message).toBe('Skin is empty.')
    game.execute({ type: 'refillCharges', itemIds: [itemId] })
    expect(game.formatContents(knight)).toBe('2 Skin')
  })
})

describe('saveEntries', () => {
  const getEntries = (game: TestCampaign) => game.state.getAll('entries').map(({ item }) => item)

  test('stores a kit without owner or equipped', () => {
    const { game } = setUpKnight(
      createContainer('Kit', 1, { owner: 'party', equipped: 'worn', contents: [createItem('Rope', 10)] }),
    )
    game.execute({ type: 'saveEntries', items: [copyItemTree(game.state, game.getId('Kit'))!] })
    expect(getEntries(game)).toEqual([createContainer('Kit', 1, { contents: [createItem('Rope', 10)] })])
  })

  test('keeps one entry per name, ignoring case', () => {
    const game = new TestCampaign()
    game.execute({ type: 'saveEntries', items: [createItem('Rope', 1), createItem('rope', 2)] })
    game.execute({ type: 'saveEntries', items: [createItem('ROPE', 3)] })
    expect(getEntries(game)).toEqual([createItem('ROPE', 3)])
    game.execute({
      type: 'saveEntries',
      items: [createItem('Cord', 3)],
      replacing: game.state.getAll('entries')[0]!.id,
    })
    expect(getEntries(game)).toEqual([createItem('Cord', 3)])
    game.execute({ type: 'removeEntry', entryId: game.state.getAll('entries')[0]!.id })
    expect(getEntries(game)).toEqual([])
  })

  test('rejects a non-container with contents', () => {
    const items = [createItem('Rock', 1, { contents: [createItem('Rope')] })]
    expect(new TestCampaign().getError({ type: 'saveEntries', items }).message).toBe(
      'Rock is not a container.',
    )
  })
})

test('a batch is atomic', () => {
  const { game } = setUpKnight(createItem('Rope'))
  const remove = { type: 'deleteItems', itemIds: [game.getId('Rope')] } satisfies CommandOf<'deleteItems'>
  expect(game.getError({ type: 'batch', commands: [remove, remove] }).code).toBe('missing')
  expect(game.getItem('Rope').quantity).toBe(1)
})

test('updateCharacter equips a top-level item, but not an existing or new item in a container', () => {
  const game = new TestCampaign()
  const createInventory = (packedNames: string[], equipped?: 'worn') => [
    createItem('Cloak', 1, { equipped }),
    createContainer('Pack', 1, { contents: packedNames.map((name) => createItem(name, 1, { equipped })) }),
  ]
  const holderId = game.addCharacter('Knight', 300, ...createInventory(['Helm']))
  const items = createInventory(['Helm', 'Ring'], 'worn')
  game.execute({ type: 'updateCharacter', holderId, set: {}, items })
  const equipped = ['Cloak', 'Helm', 'Ring'].map((name) => game.getItem(name).equipped)
  expect(equipped).toEqual(['worn', undefined, undefined])
})
