import { describe, expect, test } from 'vitest'
import { isChangeEmpty } from '../../model/change'
import { TestCampaign, createItem } from '../../testing/test-campaign'
import {
  summarizeTestImport,
  runTestImport,
  planTestImport,
  buildTestImportReport,
} from '../../testing/import-helpers'

const createFoundryItem = (_id: string, name: string, type: string, system: object, overrides = {}) => ({
  _id,
  name,
  type,
  system,
  ...overrides,
})
const toPounds = (value: number) => ({ value, units: 'lb' })
const createActorJson = (items: object[], overrides = {}) =>
  JSON.stringify({
    _id: 'ada',
    name: 'Ada',
    type: 'character',
    system: { abilities: { str: { value: 14 } }, traits: { size: 'sm' }, currency: { gp: 25 } },
    items,
    ...overrides,
  })

const ACTOR_ITEMS = [
  createFoundryItem('1', 'Mail', 'equipment', {
    weight: toPounds(55),
    equipped: true,
    type: { value: 'heavy' },
  }),
  createFoundryItem('2', 'Pack', 'container', {
    weight: toPounds(5),
    capacity: { weight: toPounds(3) },
    currency: { sp: 25 },
  }),
  createFoundryItem('3', 'Ration', 'consumable', {
    quantity: 4,
    weight: { value: 1, units: 'kg' },
    container: '2',
  }),
  createFoundryItem('4', 'Deep bag', 'container', {
    weight: toPounds(15),
    properties: ['weightlessContents'],
    container: '2',
  }),
  createFoundryItem('5', 'Anvil', 'loot', { weight: toPounds(100), container: '4', identified: false }),
  createFoundryItem('6', 'Light', 'spell', {}),
]

describe('Foundry actor import', () => {
  test('imports the score, size, nesting, coins and load', () => {
    const campaign = new TestCampaign('5e')
    runTestImport(campaign, createActorJson(ACTOR_ITEMS))
    const ada = campaign.getId('Ada')
    expect(campaign.state.get('holders', ada)).toMatchObject({ score: 14, size: 'small' })
    expect(campaign.formatContents(ada)).toBe('Mail, Pack [25 sp, 4 Ration, Deep bag [Anvil]], 25 gp')
    expect(campaign.getLoadState(ada)).toMatchObject({ load: 84, capacity: 210 })
    expect(campaign.getItem('Mail')).toMatchObject({ category: 'armour', equipped: 'worn' })
    expect(campaign.getItem('Anvil').shownAs).toBe('Unidentified item')
  })

  test('parses the unitless weights of dnd5e version 2', async () => {
    const pack = {
      weight: 5,
      price: { value: 2, denomination: 'sp' },
      capacity: { type: 'weight', value: 30 },
    }
    expect(
      await summarizeTestImport(createActorJson([createFoundryItem('1', 'Pack', 'backpack', pack)])),
    ).toEqual(['1 Pack 5 20'])
  })

  test('applies Strength effects of equipped items only', () => {
    const effects = [
      { transfer: true, changes: [{ key: 'system.abilities.str.value', mode: 4, value: '21' }] },
    ]
    const scores = [true, false].map((equipped) => {
      const campaign = new TestCampaign('5e')
      runTestImport(
        campaign,
        createActorJson([createFoundryItem('1', 'Belt', 'equipment', { equipped }, { effects })]),
      )
      return campaign.state.get('holders', campaign.getId('Ada'))?.score
    })
    expect(scores).toEqual([21, 14])
  })

  test('reports an invalid weight and an invalid quantity', async () => {
    const { items, problems } = await buildTestImportReport(
      createActorJson([createFoundryItem('1', 'Pot', 'loot', { weight: 'heavy', quantity: -1 })]),
    )
    expect(items).toEqual([{ name: 'Pot', quantity: 1, weight: null, value: null }])
    expect(problems).toHaveLength(2)
  })

  test('omits pound weights under Bulk rules and raises a question', () => {
    const plan = planTestImport(new TestCampaign('pf2e'), createActorJson(ACTOR_ITEMS))
    expect(plan.parsedItems[0]?.item.weight).toBeUndefined()
    expect(plan.diagnostics.questions.map(({ key }) => key)).toEqual(['foreign lb'])
    expect(plan.command).toMatchObject({ groups: [{ create: { profile: { score: 2 } } }] })
  })

  test.each([
    [{ type: 'vehicle' }, /not a character/],
    [{ _stats: { systemId: 'pf2e' } }, /pf2e/],
    [{ system: undefined, data: {} }, /before dnd5e 2\.0/],
    [{ system: {} }, /system\.abilities/],
  ])('rejects an actor with %j', async (overrides, expectedError) => {
    await expect(buildTestImportReport(createActorJson([], overrides))).rejects.toThrow(expectedError)
  })
})

test.each([
  [createActorJson([]), 'Foundry VTT ada'],
  [JSON.stringify({ id: 9, name: 'Bo', stats: [], inventory: [] }), 'D&D Beyond 9'],
  [JSON.stringify({ character: { id: 9, name: 'Bo', stats: [], inventory: [] } }), 'D&D Beyond 9'],
])('detects the importer for %s and stores the source key %s', (json, source) => {
  const { command } = planTestImport(new TestCampaign('5e'), json)
  expect(command).toMatchObject({ groups: [{ create: { profile: { source } } }] })
})

test('imports D&D Beyond bundles, custom items and weight overrides', () => {
  const createEntry = (id: number, definition: object, overrides = {}) => ({
    id,
    quantity: 1,
    definition,
    ...overrides,
  })
  const data = {
    id: 9,
    name: 'Bo',
    stats: [{ id: 1, value: 15 }],
    race: { sizeId: 4, racialTraits: [{ definition: { name: 'Powerful Build' } }] },
    modifiers: {
      race: [{ type: 'bonus', subType: 'strength-score', value: 2 }],
      item: [{ type: 'set', subType: 'strength-score', value: 19, componentId: 70 }],
    },
    currencies: { gp: 50 },
    inventory: [
      createEntry(1, { name: 'Arrows', weight: 1, cost: 1, bundleSize: 20 }, { quantity: 40 }),
      createEntry(2, { name: 'Deep bag', weight: 15, isContainer: true, weightMultiplier: 0 }),
      createEntry(3, { id: 70, name: 'Gauntlets', weight: 2 }, { containerEntityId: 2 }),
      createEntry(4, { name: 'Rope', weight: 10 }),
      createEntry(5, { id: 80, name: 'Idol', weight: 3, isCustomItem: true }),
    ],
    customItems: [
      { id: 80, name: 'Idol', weight: 3, quantity: 1 },
      { id: 81, name: 'Mask', weight: 1, quantity: 2 },
    ],
    characterValues: [{ typeId: 22, valueId: '4', value: 5 }],
  }
  const campaign = new TestCampaign('5e')
  runTestImport(campaign, JSON.stringify({ data }))
  expect(campaign.formatContents(campaign.getId('Bo'))).toBe(
    '40 Arrows, Deep bag [Gauntlets], Rope, Idol, 2 Mask, 50 gp',
  )
  expect(campaign.getLoadState(campaign.getId('Bo'))).toMatchObject({ load: 28, capacity: 17 * 15 * 2 })
  expect(campaign.getItem('Arrows').value).toBe(5)
})

describe('character re-import', () => {
  function importActor() {
    const campaign = new TestCampaign('5e')
    runTestImport(campaign, createActorJson(ACTOR_ITEMS))
    return { campaign, ada: campaign.getId('Ada') }
  }

  test('produces an empty change for an identical file', () => {
    expect(isChangeEmpty(runTestImport(importActor().campaign, createActorJson(ACTOR_ITEMS)))).toBe(true)
  })

  test('applies the file and keeps GM notes, hidden items and party items', () => {
    const { campaign, ada } = importActor()
    campaign.execute({ type: 'editHolder', holderId: ada, set: { name: 'Lady Ada' } })
    campaign.execute({ type: 'editItems', itemIds: [campaign.getId('Ration')], set: { gmNotes: 'Poisoned' } })
    campaign.addItems(
      campaign.getId('Pack'),
      createItem('Tracker', 0, { hidden: true }),
      createItem('Map', 0, { owner: 'party' }),
    )
    runTestImport(
      campaign,
      createActorJson([
        createFoundryItem('3', 'Ration', 'consumable', { quantity: 2, weight: 2 }),
        createFoundryItem('7', 'Axe', 'weapon', {}),
      ]),
    )
    expect(campaign.formatContents(ada).split(', ').sort()).toEqual([
      '2 Ration',
      '25 gp',
      'Axe',
      'Map',
      'Tracker',
    ])
    expect(campaign.getItem('Ration').gmNotes).toBe('Poisoned')
    expect(campaign.state.getCount('holders')).toBe(2)
  })

  test('moves removed items to the loot pile with restToLoot', () => {
    const { campaign } = importActor()
    runTestImport(campaign, createActorJson(ACTOR_ITEMS.slice(0, 3)), { restToLoot: true })
    expect(campaign.formatContents('loot')).toBe('Anvil, Deep bag')
  })

  test('creates a second character when the target is "new character"', () => {
    const { campaign } = importActor()
    runTestImport(campaign, createActorJson(ACTOR_ITEMS), { to: 'new character' })
    expect(campaign.state.getCount('holders')).toBe(3)
  })
})
