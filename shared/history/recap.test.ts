import { describe, expect, test } from 'vitest'
import type { Command } from '../commands/schemas'
import { formatFullClauses, isChangeTruncated } from '../messages/format-events'
import { createContainer, createItem, TestCampaign } from '../testing/test-campaign'
import { foldEntries } from './fold-entries'
import { type FormattedEntry, formatHistoryEntry } from './format-entry'
import { buildRecap } from './recap'

/** Starts a game night after the setup, and records each later command as a history entry. */
function startNight() {
  const campaign = new TestCampaign()
  const knight = campaign.addCharacter(
    'Knight',
    300,
    ...campaign.createCoinItems('2 pp'),
    createItem('Javelin', 1, { quantity: 5, value: 50 }),
    createItem('Wand', 1, { charges: { left: 9, max: 9 } }),
  )
  const wizard = campaign.addCharacter('Wizard', 300)
  const entries: FormattedEntry[] = []
  function execute(...commands: Command[]) {
    for (const command of commands) {
      const { events } = campaign.execute(command)
      const { day } = campaign.state.settings
      entries.unshift(
        formatHistoryEntry({ seq: entries.length + 1, at: 0, day, kind: 'do', events, wealth: {} }),
      )
    }
  }
  function getLines(secrets = false) {
    const { summary, sections } = buildRecap(campaign.state, entries, 1, { secrets })
    return Object.fromEntries([...summary, ...sections].map(({ heading, lines }) => [heading, lines]))
  }
  execute({ type: 'startGameNight' })
  return { campaign, knight, wizard, entries, execute, getLines }
}

describe('recap coins', () => {
  test('counts coins added to a purse, and attributes the fund to the party', () => {
    const { knight, execute, getLines } = startNight()
    execute(
      { type: 'addCoins', purse: knight, counts: { gp: 120 } },
      { type: 'addCoins', purse: 'party', counts: { gp: 100 } },
      { type: 'addCoins', purse: 'loot', counts: { gp: 7 } },
    )
    expect(getLines()).toEqual({
      Totals: ['Coins gained: 220 gp'],
      'Who got what': ['Knight: 120 gp', 'The party: 100 gp'],
      Gained: ['220 gp'],
    })
  })

  test.each([
    ['Wizard', { 'Who got what': ['Wizard: 5 gp'] }],
    ['Loot', { Totals: ['Coins lost or dropped: 5 gp'], 'Lost or left behind': ['5 gp'] }],
  ])('omits the change when 5 gp of 2 pp is given to %s', (name, expected) => {
    const { campaign, knight, execute, getLines } = startNight()
    execute({ type: 'giveCoins', purse: knight, to: campaign.getId(name), counts: { gp: 5 } })
    expect(getLines()).toEqual(expected)
  })

  test('attributes a split of the fund to its recipients', () => {
    const { knight, wizard, execute, getLines } = startNight()
    const shares = [knight, wizard].map((to) => ({ to, share: 1 }))
    execute(
      { type: 'addCoins', purse: 'party', counts: { pp: 3 } },
      { type: 'splitCoins', purse: 'party', shares, makeChange: true },
    )
    expect(getLines()).toMatchObject({
      Totals: ['Coins gained: 30 gp'],
      'Who got what': ['Knight: 15 gp', 'Wizard: 15 gp'],
    })
  })

  test('names a purchased beast, merges repeated trades and nets the totals', () => {
    const { campaign, knight, execute, getLines } = startNight()
    const buyTorch: Command = {
      type: 'buyItem',
      item: createItem('Torch', 1, { value: 100 }),
      to: knight,
      purse: knight,
    }
    const pay: Command = { type: 'payCoins', purse: knight, value: 100 }
    const addMule = { type: 'addHolder', kind: 'beast', profile: { name: 'Mule', capacity: 100 } } as const
    execute({ type: 'batch', commands: [addMule, { ...pay, value: 800 }] }, buyTorch, pay, buyTorch, pay)
    execute({ type: 'sellItems', itemIds: [campaign.getId('Javelin')], percent: 100 })
    expect(getLines()).toEqual({
      Totals: ['Coins from sales: 2 gp 5 sp', 'Coins spent: 12 gp', 'Coins in all: −9 gp 5 sp'],
      Spent: [
        '8 gp on Mule (Knight)',
        '2 gp on 2 Torches (Knight)',
        '2 gp in 2 payments (Knight)',
        '12 gp in all',
      ],
      Sold: ['5 Javelins for 2 gp 5 sp'],
    })
  })
})

test('a share follows a hand-over of new loot, but not of older gear', () => {
  const { campaign, knight, wizard, execute, getLines } = startNight()
  execute({ type: 'addItems', to: knight, items: [createItem('Ruby', 0, { quantity: 3, value: 5000 })] })
  execute({ type: 'moveItems', itemIds: [campaign.getId('Ruby')], to: wizard, quantity: 2 })
  execute({ type: 'moveItems', itemIds: [campaign.getId('Javelin')], to: wizard })
  expect(getLines()).toMatchObject({
    Totals: ['Things gained: worth 150 gp'],
    'Who got what': ['Knight: Ruby', 'Wizard: 2 Rubies'],
  })
})

test('lists what a plan dropped until it is picked up', () => {
  const { campaign, knight, execute, getLines } = startNight()
  const moves = campaign.state
    .getChildren(knight)
    .map(({ id, quantity }) => ({ itemId: id, from: knight, quantity }))
  execute({ type: 'applyPlan', partyId: 'party', moves, tierLimits: [] })
  expect(getLines()).toEqual({
    Totals: ['Coins lost or dropped: 20 gp', 'Things lost or dropped: worth at least 2 gp 5 sp'],
    Dropped: ['2 pp', '5 Javelins', 'Wand'],
  })
  execute({ type: 'moveItems', itemIds: [campaign.getId('Javelin')], to: knight })
  expect(getLines().Dropped).toEqual(['2 pp', 'Wand'])
})

test('sums the days without food', () => {
  const { execute, getLines } = startNight()
  execute({ type: 'endDay', days: 1, provided: ['water'] }, { type: 'endDay', days: 2, provided: ['water'] })
  expect(getLines()['Hunger and thirst']).toEqual(['Knight and Wizard went without food for 3 days'])
})

test('totals and shares do not depend on hidden items or on the value of an unidentified item', () => {
  const [first, second] = [1, 2].map((secretCount) => {
    const { campaign, knight, wizard, execute, getLines } = startNight()
    const secretItem = createItem(`Secret ${secretCount}`, 0, { value: secretCount * 100 })
    const pouch = createContainer('Pouch', 0, {
      hidden: true,
      contents: campaign.createCoinItems(`${secretCount} gp`),
    })
    execute(
      {
        type: 'addItems',
        to: knight,
        items: [createItem('Ruby', 0, { value: 500 }), { ...secretItem, shownAs: 'Ring' }],
      },
      { type: 'addItems', to: wizard, items: [pouch, { ...secretItem, name: 'Letter', hidden: true }] },
    )
    execute({ type: 'sellItems', itemIds: [campaign.getId('Letter')], percent: 100 })
    return { playerLines: getLines(), gmLines: getLines(true) }
  })
  expect(first!.playerLines).toEqual(second!.playerLines)
  expect(first!.playerLines.Totals).toEqual(['Things gained: worth at least 5 gp'])
  expect(first!.gmLines.Totals).not.toEqual(second!.gmLines.Totals)
})

test('foldEntries sums repeated uses, counts other repeats and keeps undone entries separate', () => {
  const { campaign, knight, entries, execute } = startNight()
  execute(...Array<Command>(6).fill({ type: 'useItem', itemId: campaign.getId('Wand') }))
  execute(...Array<Command>(3).fill({ type: 'payCoins', purse: knight, value: 100 }))
  expect(
    foldEntries(entries, new Set([10]), 3).map(({ sentence, repeatCount }) => [sentence, repeatCount]),
  ).toEqual([
    ['Knight paid 1 gp', 1],
    ['Knight paid 1 gp', 2],
    ['Knight used 6 charges of Wand', 1],
  ])
})

test.each([
  [['Axe', 'Bell', 'Cup'], false, 'Added Axe, Bell and Cup to Loot'],
  [['Axe', 'Bell', 'Cup', 'Drum'], true, 'Added Axe, Bell, Cup and Drum to Loot'],
])('formatFullClauses lists all of %j', (names, isTruncated, expected) => {
  const { events } = new TestCampaign().addItems('loot', ...names.map((name) => createItem(name)))
  expect([isChangeTruncated(events), formatFullClauses(events)]).toEqual([isTruncated, [expected]])
})
