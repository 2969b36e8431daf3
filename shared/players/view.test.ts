import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { NewItem } from '../model/schema'
import { previewCommand } from '../commands/preview'
import type { Command } from '../commands/schemas'
import { CampaignState } from '../state/campaign-state'
import { SYSTEMS } from '../rule-systems'
import { buildCampaign } from '../samples/build'
import { buildPlayerScreen } from './screen'
import { buildPlayerView } from './view'

const createItem = (name: string, fields: Partial<NewItem> = {}): NewItem => ({
  name,
  category: 'gear',
  quantity: 1,
  weight: 10,
  value: 100,
  ...fields,
})
const createBag = (name: string, contents: NewItem[], fields?: Partial<NewItem>) =>
  createItem(name, { category: 'container', holds: 100, contents, ...fields })
const createGold = (quantity: number, fields?: Partial<NewItem>) =>
  createItem('Gold', { category: 'coin', coin: 'gp', quantity, ...fields })
const createKnightCommand = (items: NewItem[]): Command => ({
  type: 'addHolder',
  kind: 'character',
  profile: { name: 'Knight', score: 100 },
  items,
})
const createState = (commands: Command[], rules = 'party') =>
  new CampaignState(buildCampaign('Keep', rules, commands))
const getFirstMember = (state: CampaignState, secrets = false) =>
  buildPlayerView(state, { secrets }).parties[0]!.members[0]!

describe('buildPlayerView', () => {
  test('sets slots only for a slot-based system with at most 40 slots', () => {
    const getSlots = (rules: string, weight: number) => {
      const command: Command = {
        type: 'addHolder',
        kind: 'character',
        profile: { name: 'Ayla' },
        items: [createItem('Ore', { weight })],
      }
      return getFirstMember(createState([command], rules)).gauge?.slots
    }
    expect([getSlots('cairn', 12), getSlots('cairn', 500), getSlots('5e', 12)]).toEqual([
      { used: 12, total: 10 },
      undefined,
      undefined,
    ])
  })

  const createStateWithSecrets = () =>
    createState([
      createKnightCommand([
        createBag('Pack', [
          createItem('Rope'),
          createItem('SECRET dagger', { hidden: true }),
          createGold(7, { hidden: true }),
        ]),
        createBag('SECRET pocket', [createItem('SECRET letter'), createGold(500)], { hidden: true }),
        createItem('SECRET wand', {
          shownAs: 'Odd stick',
          icon: 'wand',
          category: 'weapon',
          value: 99_900,
          notes: 'SECRET',
          charges: { left: 3, max: 7 },
        }),
        createItem('Map', { gmNotes: 'SECRET forgery', tags: ['secret'], notes: 'Stained' }),
        createGold(3),
      ]),
      { type: 'addHolder', kind: 'stash', partyId: 'party', profile: { name: 'SECRET vault', hidden: true } },
      { type: 'addItems', to: 's1-0', items: [createItem('SECRET crown')] },
      {
        type: 'addEffect',
        effect: { name: 'SECRET curse', target: 'party', on: 'load', operation: 'add', amount: 50 },
      },
    ])

  test('contains no secret text, and totals only visible items', () => {
    const view = buildPlayerView(createStateWithSecrets())
    expect(JSON.stringify(view)).not.toMatch(/secret/i)
    expect(view.parties[0]!.wealth).toBe('6 gp')
    expect(view.stashes.map(({ name }) => name)).toEqual(['Loot'])
    expect(getFirstMember(createStateWithSecrets())).toMatchObject({
      coins: '3 gp',
      totalValue: '6 gp',
      weight: '40 Enc',
      items: [
        { name: 'Pack', weight: '20', fill: '10 / 100', value: '2 gp', contents: [{ name: 'Rope' }] },
        { name: 'Map', notes: 'Stained' },
        { name: 'Odd stick' },
      ],
    })
  })

  test('exposes only the shownAs name, quantity and weight of an unidentified item', () => {
    expect(getFirstMember(createStateWithSecrets()).items[2]).toEqual({
      id: expect.any(String),
      name: 'Odd stick',
      quantity: 1,
      category: 'gear',
      weight: '10',
    })
  })

  test('includes hidden items in the load', () => {
    expect(getFirstMember(createStateWithSecrets()).gauge).toMatchObject({
      text: '120 of 150, Burdened',
      severity: 1,
    })
  })

  test('redacts nothing when secrets is true', () => {
    const member = getFirstMember(createStateWithSecrets(), true)
    expect(member).toMatchObject({ coins: '510 gp', secrets: { effectNames: ['SECRET curse'] } })
    expect(member.items[2]).toMatchObject({ name: 'SECRET wand', secrets: { shownAs: 'Odd stick' } })
    expect(buildPlayerView(createStateWithSecrets(), { secrets: true }).stashes).toHaveLength(2)
  })

  test('reflects changes, and reuses the views of unchanged items', () => {
    const state = createState([createKnightCommand([createItem('Rope'), createItem('Torch')])], '5e')
    const applyCommand = (command: Command) =>
      state.apply(previewCommand(state, command, 'x').value!.change.edits)
    const [rope, torch] = getFirstMember(state).items
    applyCommand({ type: 'editItems', itemIds: [torch!.id], set: { hidden: true } })
    expect(getFirstMember(state).items).toHaveLength(1)
    expect(getFirstMember(state).items[0]).toBe(rope)
    applyCommand({ type: 'editSettings', set: { metric: true } })
    expect(getFirstMember(state).items[0]!.weight).toBe('5')
  })

  test('buildPlayerScreen truncates at 200 rows, counts the remaining visible stacks and omits an empty stash', () => {
    const createManyItems = (name: string, fields?: Partial<NewItem>) =>
      Array.from({ length: 150 }, (_, index) => createItem(`${name} ${index}`, fields))
    const { parties, stashes } = buildPlayerScreen(
      createState([
        createKnightCommand([
          createBag('Pack', createManyItems('Nail')),
          ...createManyItems('Dart', { hidden: true }),
          ...createManyItems('Peg'),
          createGold(1),
        ]),
      ]),
    )
    const { rows, omittedCount } = parties[0]!.members[0]!
    expect([rows.length, rows[1]!.depth, rows.at(-1)!.name, omittedCount, stashes]).toEqual([
      200,
      1,
      'Peg 48',
      101,
      [],
    ])
  })

  test('is identical for any two sets of secret fields with equal weight', () => {
    const secretArbitrary = fc.record({
      name: fc.stringMatching(/^[a-z]{1,8}$/),
      value: fc.nat(100_000),
      icon: fc.constantFrom('wand', 'skull' as const),
      category: fc.constantFrom('weapon', 'treasure' as const),
      notes: fc.lorem(),
      gmNotes: fc.lorem(),
      tags: fc.array(fc.constantFrom('cursed', 'quest'), { maxLength: 2 }),
    })
    fc.assert(
      fc.property(fc.constantFrom(...SYSTEMS), secretArbitrary, secretArbitrary, ({ id }, ...secretPair) => {
        const [firstView, secondView] = secretPair.map((secret) => {
          const items = [
            createBag('Pack', [
              createItem('', { ...secret, hidden: true }),
              createItem('', { ...secret, shownAs: 'Thing' }),
            ]),
            createBag(secret.name, [createItem('', secret)], { hidden: true }),
            createBag(secret.name, [], { shownAs: 'Sack', holds: secret.value, value: secret.value }),
          ]
          return buildPlayerView(
            createState([{ type: 'addHolder', kind: 'character', profile: { name: 'Knight' }, items }], id),
          )
        })
        expect(firstView).toEqual(secondView)
      }),
      { seed: 8, numRuns: 60 },
    )
  })
})
