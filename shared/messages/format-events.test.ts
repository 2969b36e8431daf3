import { expect, test } from 'vitest'
import { createSampleCampaign } from '../samples'
import type { Command } from '../commands/schemas'
import { formatTierPhrase } from '../rules/format-encumbrance'
import { createContainer, TestCampaign, createItem } from '../testing/test-campaign'

test.each([
  [
    ['Battleaxe'],
    'Wizard',
    'Knight gave Battleaxe to Wizard; Knight is now Unburdened; Wizard is now Encumbered',
  ],
  [['Lock picks', 'Arrow'], 'Loot', 'Thief left Lock picks and 20 Arrows in Loot'],
  [['Pearl'], 'Mule', 'Mule took 10 Pearls from Loot'],
  [['Pearl'], 'The Heron Inn', 'Moved 10 Pearls from Loot to The Heron Inn'],
  [['Pearl'], 'Saddlebags', 'Mule took 10 Pearls from Loot into Saddlebags'],
  [['Shortbow'], 'Sack', 'Thief put Shortbow in Sack'],
  [['Rope'], 'Knight', 'Knight took Rope out of Backpack'],
  [['Spellbook'], 'Saddlebags', 'Wizard gave Spellbook to Mule (Saddlebags)'],
  [
    ['Oak staff', 'Spellbook', 'Robes', 'Healing potion'],
    'Mule',
    'Wizard gave Oak staff, Spellbook and 2 more to Mule',
  ],
])('formats a move of %j to %s', (names, to, expected) => {
  const campaign = new TestCampaign(createSampleCampaign('keep'))
  expect(
    campaign.executeAndDescribe({
      type: 'moveItems',
      itemIds: names.map((name) => campaign.getId(name)),
      to: campaign.getId(to),
    }),
  ).toBe(expected)
})

test('groups the supplies consumed in a day into one clause', () => {
  expect(new TestCampaign(createSampleCampaign('keep')).executeAndDescribe({ type: 'endDay', days: 1 })).toBe(
    'Day 12 ended; 3 Rations, 3 charges of Waterskin and Feed used up',
  )
})

test.each([
  ['5e-variant', 60, 'Ayla is now Encumbered'],
  ['5e', 200, 'Ayla is now Dragging'],
  ['5e', 400, 'Ayla is now Immobile'],
  ['d20', 50, 'Ayla is now under a medium load'],
  ['gurps', 100, 'Ayla is now under a heavy load'],
])('formats a tier change in %s', (rules, weight, expected) => {
  const campaign = new TestCampaign(rules)
  const to = campaign.addCharacter('Ayla', 10)
  expect(campaign.executeAndDescribe({ type: 'addItems', to, items: [createItem('Rock', weight)] })).toBe(
    `Added Rock to Ayla; ${expected}`,
  )
})

test('omits the contents of an added kit, but names an item added to a container', () => {
  const campaign = new TestCampaign()
  const kit = createContainer('Kit', 1, {
    contents: [createContainer('Pouch', 1, { contents: [createItem('Flint')] })],
  })
  expect(campaign.executeAndDescribe({ type: 'addItems', to: 'loot', items: [kit] })).toBe(
    'Added Kit to Loot',
  )
  expect(
    campaign.executeAndDescribe({ type: 'addItems', to: campaign.getId('Kit'), items: [createItem('Nail')] }),
  ).toBe('Added Nail to Loot')
})

test('reports the end of a watch when its party joins another', () => {
  const campaign = new TestCampaign(createSampleCampaign('keep'))
  campaign.execute({ type: 'setWatcher', partyId: 'party', watcherId: campaign.getId('Wizard') })
  campaign.execute({ type: 'addParty', name: 'Rivals' })
  const into = campaign.state.getSorted('parties').at(-1)!.id
  expect(campaign.executeAndDescribe({ type: 'joinParties', partyId: 'party', into })).toContain(
    'Watch Our Stuff ended',
  )
})

test.each([
  ['Arrow', 'Thief gave 6 Arrows each to Knight and Wizard'],
  ['Pearl', 'Knight, Wizard and Thief took 3 Pearls each from Loot'],
])('formats distributeStack of %s as one clause', (name, expected) => {
  const campaign = new TestCampaign(createSampleCampaign('keep'))
  const among = ['Knight', 'Wizard', 'Thief'].map((name) => campaign.getId(name))
  expect(campaign.executeAndDescribe({ type: 'distributeStack', itemId: campaign.getId(name), among })).toBe(
    expected,
  )
})

test('truncates 9 clauses to 6 and a count', () => {
  const campaign = new TestCampaign()
  for (let index = 0; index < 9; index++)
    campaign.addHolder('stash', { name: `Crate ${index}` }, [createItem('Nail')])
  const itemIds = campaign.state.getAll('items').map(({ id }) => id)
  expect(campaign.executeAndDescribe({ type: 'deleteItems', itemIds })).toMatch(/from Crate 5; and 3 more$/)
})

test.each([
  ['None', 'unencumbered'],
  ['Burdened', 'Burdened'],
  ['Light load', 'under a light load'],
  ['Extra-heavy', 'under an extra-heavy load'],
  ['Within limit', 'within limit'],
  ['Over limit', 'over limit'],
  ['Full', 'fully laden'],
  ['Stage 2', 'at Stage 2'],
])('formatTierPhrase(%s) is %s', (name, phrase) => {
  expect(formatTierPhrase(name)).toBe(phrase)
})

const INN = 'The Heron Inn'
test.each<[string | RegExp, (id: (name: string) => string) => Command]>([
  [
    /^Sold Bronze brazier from Loot; \d+ gp went to Loot$/,
    (id) => ({ type: 'sellItems', itemIds: [id('Bronze brazier')], percent: 100 }),
  ],
  [
    /^Sold Tent from Mule; the party received \d/,
    (id) => ({ type: 'sellItems', itemIds: [id('Tent')], percent: 100 }),
  ],
  [
    'Paid 1 gp from Loot; bought Nail for Mule',
    (id) => ({ type: 'buyItem', item: createItem('Nail', 1, { value: 100 }), to: id('Mule'), purse: 'loot' }),
  ],
  [
    'Moved 1 gp from Loot to the party',
    () => ({ type: 'giveCoins', purse: 'loot', to: 'party', counts: { gp: 1 } }),
  ],
  [
    `Put Crowbar in Chest in ${INN}`,
    (id) => ({ type: 'moveItems', itemIds: [id('Crowbar')], to: id('Chest') }),
  ],
  [/^Removed The Heron Inn; moved Chest/, (id) => ({ type: 'removeHolder', holderId: id(INN) })],
  [
    `${INN} is back on the board`,
    (id) => ({ type: 'editHolder', holderId: id(INN), set: { putAway: null } }),
  ],
  [`Hid ${INN} from the players`, (id) => ({ type: 'editHolder', holderId: id(INN), set: { hidden: true } })],
  [`${INN} now belongs to nobody`, (id) => ({ type: 'claimStash', holderId: id(INN), partyId: null })],
  ['Renamed Mule to Bess', (id) => ({ type: 'editHolder', holderId: id('Mule'), set: { name: 'Bess' } })],
  ['iron door, locked', () => ({ type: 'addNote', text: 'iron door, locked' })],
])('formats a command’s events as %s', (expected, command) => {
  const campaign = new TestCampaign(createSampleCampaign('keep'))
  expect(campaign.executeAndDescribe(command((name) => campaign.getId(name)))).toEqual(
    typeof expected === 'string' ? expected : expect.stringMatching(expected),
  )
})

test('groups holders that reach the same tier into one clause', () => {
  const campaign = new TestCampaign()
  const [ayla] = ['Ayla', 'Bram'].map((name) => campaign.addCharacter(name, 100, createItem('Rock', 80)))
  expect(campaign.executeAndDescribe({ type: 'setWatcher', partyId: 'party', watcherId: ayla! })).toBe(
    'Ayla watches our stuff; Ayla and Bram are now Unburdened',
  )
})
