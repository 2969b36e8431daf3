import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { CampaignState } from '../state/campaign-state'
import { getPartyEncumbrance } from '../rules/party-encumbrance'
import { createSampleCampaign } from '../samples'
import { createContainer, TestCampaign, createItem } from '../testing/test-campaign'
import { parseCampaignFile } from './parse-campaign'
import { FORMAT_VERSION, LIMITS } from '../model/limits'
import type { Campaign } from '../model/schema'

function createValidText() {
  const testCampaign = new TestCampaign('5e')
  const pack = createContainer('Pack', 2, {
    holds: 30,
    contents: [createContainer('Pouch', 1, { contents: [createItem('Gem', 1)] })],
  })
  const ann = testCampaign.addCharacter(
    'Ann',
    10,
    pack,
    createItem('Torch', 1, { quantity: 3 }),
    ...testCampaign.createCoinItems('7 gp'),
  )
  const mule = testCampaign.addHolder('beast', { name: 'Mule', capacity: 400 })
  testCampaign.execute({ type: 'setMount', holderId: ann, bearerId: mule })
  testCampaign.execute({
    type: 'addEffect',
    effect: { name: 'Might', target: ann, on: 'capacity', operation: 'add', amount: 5 },
  })
  return JSON.stringify(testCampaign.state.toCampaign(4))
}
const VALID_TEXT = createValidText()

/** Returns `VALID_TEXT` after `edit`, which can look up a record by name with `findRecord`. */
function createEditedText(edit: (findRecord: (name: string) => any, campaign: any) => unknown) {
  const campaign = JSON.parse(VALID_TEXT)
  const records = [...campaign.items, ...campaign.holders, ...campaign.parties, ...campaign.effects]
  edit((name) => records.find((record) => record.name === name), campaign)
  return JSON.stringify(campaign)
}
const sumQuantities = ({ items }: Campaign) => items.reduce((total, { quantity }) => total + quantity, 0)
const createCopies = (count: number, record: object) =>
  Array.from({ length: count }, (_, index) => ({ ...record, id: `n${index}` }))
const createNestedText = (depth: number) =>
  createEditedText((findRecord, { items }) =>
    items.push(
      ...createCopies(depth, findRecord('Pack')).map((item, index) => ({
        ...item,
        parent: index ? `n${index - 1}` : 'loot',
      })),
    ),
  )

test.each([
  ['a campaign', VALID_TEXT],
  ['the keep', JSON.stringify(createSampleCampaign('keep'))],
  ['the derelict', JSON.stringify(createSampleCampaign('derelict'))],
  [
    'indented lines that end in CRLF',
    JSON.stringify(JSON.parse(VALID_TEXT), null, '\t').replaceAll('\n', '\r\n'),
  ],
  ['containers at the greatest depth', createNestedText(LIMITS.depth)],
])('parseCampaignFile returns %s unchanged', (_, text) => {
  expect(parseCampaignFile(text).value).toEqual({
    campaign: JSON.parse(text),
    repairs: [],
    history: [],
    storedVersion: FORMAT_VERSION,
  })
})

const entry = { seq: 1, at: 0, day: 1, kind: 'do', events: [{ type: 'gameNight' }], wealth: {} }

test.each([
  ['', 'damaged', 'The file is empty.'],
  ['null', 'damaged', 'The file is not a Haversack campaign'],
  ['[]', 'damaged', 'The file is not a Haversack campaign'],
  ['{"formatVersion":0}', 'damaged', 'There is no format 0.'],
  ['{"formatVersion":1,"holders":[null,3]}', 'damaged', 'In “seq”: It is missing.'],
  ['{\n"a": tr', 'damaged', 'The file is cut short.'],
  ['{\n"a": 1,\n}', 'damaged', 'a mistake on line 3.'],
  ['{}\nEnd', 'damaged', 'a mistake on line 2.'],
  [`{"a":${'['.repeat(100_000)}`, 'damaged', 'The file’s JSON has a mistake.'],
  ['name,weight', 'damaged', 'The file is not a Haversack campaign'],
  [VALID_TEXT.slice(0, 300), 'damaged', 'The file is cut short.'],
  [VALID_TEXT.slice(0, -2), 'damaged', 'The file is cut short.'],
  ['{\n"formatVersion": 1\n"seq": 0}', 'damaged', 'The file’s JSON has a mistake on line 3.'],
  [`{"formatVersion":${FORMAT_VERSION + 1},"anything":true}`, 'tooNew', 'A newer Haversack wrote this file'],
  [createEditedText((findRecord) => (findRecord('Torch').quantity = 1.5)), 'damaged', '(Torch), “quantity”:'],
  [
    createEditedText((findRecord) => (findRecord('Torch').quantity = 1e9 + 1)),
    'damaged',
    'at most 1,000,000,000 pieces',
  ],
  [
    createEditedText((findRecord) => (findRecord('Torch').wieght = 1)),
    'damaged',
    '“wieght” is not a known field.',
  ],
  [
    createEditedText((findRecord) => delete findRecord('Ann').kind),
    'damaged',
    '(Ann), “kind”: It is missing.',
  ],
  [createEditedText((_, { settings }) => (settings.coins[1].code = 'PP')), 'damaged', 'Two coins are called'],
  [
    createEditedText((_, campaign) => (campaign.items = Array(LIMITS.stacks + 1).fill(0))),
    'limit',
    'at most 50,000 stacks',
  ],
  [
    createEditedText((findRecord, campaign) => (campaign.holders = createCopies(201, findRecord('Mule')))),
    'limit',
    'at most 200 holders',
  ],
  [createNestedText(LIMITS.depth + 1), 'limit', 'Containers nest at most 16 deep.'],
  [
    createEditedText((_, campaign) => (campaign.history = [{ ...entry, events: [{ type: 'moved' }] }])),
    'damaged',
    'history entry 1',
  ],
  [
    createEditedText((_, campaign) => (campaign.history = [entry, entry])),
    'damaged',
    'History entry 2 is out of order.',
  ],
])('parseCampaignFile rejects invalid file %# with its code and cause', (text, code, message) => {
  expect(parseCampaignFile(text).error).toEqual({ code, message: expect.stringContaining(message) })
})

test('parseCampaignFile drops history entries after the campaign’s seq', () => {
  const text = createEditedText((_, campaign) => (campaign.history = [entry, { ...entry, seq: 5 }]))
  expect(parseCampaignFile(text).value?.history).toEqual([entry])
})

describe('repair', () => {
  const expectLootContents = (list: string) => (testCampaign: TestCampaign) =>
    expect(testCampaign.formatContents('loot')).toBe(list)
  const expectFields = (name: string, fields: object) => (testCampaign: TestCampaign) => {
    const record: any =
      testCampaign.state.get('holders', testCampaign.getId(name)) ??
      testCampaign.state.get('parties', testCampaign.getId(name)) ??
      testCampaign.getItem(name)
    expect(Object.fromEntries(Object.keys(fields).map((key) => [key, record[key]]))).toEqual(fields)
  }

  test.each<[string, Parameters<typeof createEditedText>[0], (testCampaign: TestCampaign) => void]>([
    [
      'no Watch Our Stuff',
      (findRecord) => (findRecord('The party').watcher = findRecord('Ann').id),
      expectFields('The party', { watcher: undefined }),
    ],
    [
      'Ann is not a stash',
      (findRecord) => (findRecord('Ann').hidden = true),
      expectFields('Ann', { hidden: undefined }),
    ],
    [
      'Gold piece had no value',
      (findRecord) => delete findRecord('Gold piece').value,
      expectFields('Gold piece', { value: 100 }),
    ],
    [
      'Pouch was in a place that is missing',
      (findRecord) => (findRecord('Pouch').parent = 'gone'),
      expectLootContents('Pouch [Gem]'),
    ],
    [
      'was inside itself',
      (findRecord) => (findRecord('Pack').parent = findRecord('Pack').id),
      expectLootContents('Pack [Pouch [Gem]]'),
    ],
    [
      'was inside itself',
      (findRecord) => (findRecord('Pack').parent = findRecord('Pouch').id),
      expectLootContents('Pouch [Pack, Gem]'),
    ],
    [
      'Torch, which is not a container',
      (findRecord) => (findRecord('Gem').parent = findRecord('Torch').id),
      expectLootContents('Gem'),
    ],
    [
      'a stack of containers',
      (findRecord) => (findRecord('Pouch').quantity = 3),
      (testCampaign) =>
        expect(testCampaign.formatContents(testCampaign.getId('Pack'))).toBe('Pouch [Gem], 2 Pouch'),
    ],
    [
      'Torch is not a container',
      (findRecord) => (findRecord('Torch').holds = 5),
      expectFields('Torch', { holds: undefined }),
    ],
    [
      'is now Gold piece',
      (findRecord) => (findRecord('Gold piece').coin = 'GP'),
      expectFields('Gold piece', { coin: 'gp' }),
    ],
    [
      'is now treasure',
      (findRecord) => (findRecord('Gold piece').coin = 'zz'),
      expectFields('Gold piece', { category: 'treasure', coin: undefined }),
    ],
    [
      'no longer counts as coin',
      (findRecord) => (findRecord('Torch').coin = 'gp'),
      expectFields('Torch', { coin: undefined }),
    ],
    [
      'The owner of Gem is missing',
      (findRecord) => (findRecord('Gem').owner = 'gone'),
      expectFields('Gem', { owner: undefined }),
    ],
    [
      'more charges',
      (findRecord) => (findRecord('Gem').charges = { left: 9, max: 3 }),
      expectFields('Gem', { charges: { left: 3, max: 3 } }),
    ],
    [
      'shared an id',
      (findRecord, { items }) => items.push({ ...findRecord('Torch') }),
      (testCampaign) =>
        expect(testCampaign.formatContents(testCampaign.getId('Ann'))).toContain('3 Torch, 3 Torch'),
    ],
    [
      'no longer rides',
      (findRecord) => (findRecord('Mule').rides = findRecord('Ann').id),
      expectFields('Ann', { rides: undefined }),
    ],
    [
      'no longer draws',
      (findRecord) => (findRecord('Mule').draws = 'gone'),
      expectFields('Mule', { draws: undefined }),
    ],
    [
      'Ann had no party',
      (findRecord) => (findRecord('Ann').party = 'gone'),
      expectFields('Ann', { party: 'party' }),
    ],
    [
      'The watcher of',
      (findRecord) => (findRecord('The party').watcher = 'loot'),
      expectFields('The party', { watcher: undefined }),
    ],
    [
      'Might was on someone',
      (findRecord) => (findRecord('Might').target = 'gone'),
      (testCampaign) => expect(testCampaign.state.getAll('effects')).toEqual([]),
    ],
    [
      '“5E” is unknown',
      (_, { settings }) => (settings.rules = '5E'),
      (testCampaign) => expect(testCampaign.state.rules.id).toBe('5e'),
    ],
    [
      'The loot pile was missing',
      (_, { settings }) => (settings.loot = 'gone'),
      (testCampaign) =>
        expect(testCampaign.state.get('holders', testCampaign.state.settings.loot)?.kind).toBe('stash'),
    ],
  ])('%s', (expectedRepair, edit, check) => {
    const text = createEditedText(edit)
    const { campaign, repairs } = parseCampaignFile(text).value!
    expect(repairs).toEqual([expect.stringContaining(expectedRepair)])
    expect(sumQuantities(campaign)).toBe(sumQuantities(JSON.parse(text)))
    check(new TestCampaign(campaign))
  })
})

test('a mutated file is rejected with a message, or loads with every item and needs no second repair', () => {
  const clean = JSON.parse(VALID_TEXT)
  const ids = [...clean.items, ...clean.holders, ...clean.parties].map(({ id }) => id)
  const keys =
    'id parent owner party rides draws target watcher loot rules coin category kind quantity order size score'
  const value = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.constantFrom(...ids, 'gone', 'container', 'coin', 'stash', 'a0', 2, undefined),
    },
    { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 1 }) },
  )
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(), value), { minLength: 1, maxLength: 3 })
  const fieldMutations = edits.map((edits) =>
    createEditedText((_, campaign) => {
      const records = [
        campaign.settings,
        ...campaign.items,
        ...campaign.holders,
        ...campaign.parties,
        ...campaign.effects,
      ]
      for (const [recordIndex, fieldIndex, newValue] of edits) {
        const record = records[recordIndex % records.length]
        const recordKeys = keys.split(' ').filter((key) => key in record || fieldIndex % 7 === 0)
        record[recordKeys[fieldIndex % recordKeys.length] ?? 'id'] = newValue
      }
    }),
  )
  const textMutations = fc
    .tuple(fc.nat(VALID_TEXT.length), fc.nat(9), fc.string({ maxLength: 3 }))
    .map(
      ([offset, deleteCount, insertion]) =>
        VALID_TEXT.slice(0, offset) + insertion + VALID_TEXT.slice(offset + deleteCount),
    )

  let repairedCount = 0
  const property = fc.property(fc.oneof(fieldMutations, fieldMutations, textMutations), (text) => {
    const { value, error } = parseCampaignFile(text)
    if (error) return void expect(error.message).toMatch(/^\S.*[.”]$/s)
    if (value.repairs.length > 0) repairedCount++
    expect(sumQuantities(value.campaign)).toBe(sumQuantities(JSON.parse(text)))
    expect(parseCampaignFile(JSON.stringify(value.campaign)).value?.repairs).toEqual([])
    const state = new CampaignState(value.campaign)
    for (const party of state.getAll('parties')) getPartyEncumbrance(state, party.id)
  })
  fc.assert(property, { seed: 3, numRuns: 3000 })
  expect(repairedCount).toBeGreaterThan(100)
})
