import { describe, expect, test } from 'vitest'
import { type Change, invertDiffs } from '../model/change'
import type { ItemFields } from '../model/schema'
import { getPartyWealth } from '../coins/purses'
import type { Patch } from '../util/patch'
import type { Command } from '../commands/schemas'
import { compileQuery } from '../search/query'
import { createContainer, TestCampaign, createItem } from '../testing/test-campaign'
import type { HistoryEntry } from '../model/history-entry'
import { type FormattedEntry, formatHistoryEntry } from './format-entry'
import { getProvenance } from './provenance'
import { getGameNights, formatRecapMarkdown, buildRecap } from './recap'
import { HISTORY_SEARCH } from './search'
import { getWealthSeries } from './wealth'

/** A `TestCampaign` that records history entries as the main process does. */
class CampaignWithHistory extends TestCampaign {
  entries: FormattedEntry[] = []
  #lastCommand: { seq: number; change: Change } | undefined

  constructor() {
    super()
    this.addCharacter('Knight', 300, ...this.createCoinItems('100 gp'))
    this.addCharacter('Wizard', 100)
    this.addCharacter('Thief', 200, createItem('Torch', 2, { category: 'consumable', quantity: 6 }))
    this.execute({ type: 'startGameNight' })
  }

  #appendEntry(kind: HistoryEntry['kind'], { events }: Change, targetSeq?: number) {
    const seq = this.entries.length + 1
    const wealth = { party: getPartyWealth(this.state, 'party').valueOf() }
    this.entries.unshift(
      formatHistoryEntry({ seq, at: seq, day: this.state.settings.day, kind, of: targetSeq, events, wealth }),
    )
    return seq
  }

  override execute(command: Command) {
    const change = super.execute(command)
    this.#lastCommand = { seq: this.#appendEntry('do', change), change }
    return change
  }

  undoOrRedo(kind: 'undo' | 'redo') {
    const { seq, change } = this.#lastCommand!
    this.state.apply(kind === 'undo' ? invertDiffs(change.edits) : change.edits)
    this.#appendEntry(kind, change, seq)
  }

  moveItem(name: string, from: string, to: string, quantity?: number) {
    this.execute({
      type: 'moveItems',
      itemIds: [this.getItem(name, this.getId(from)).id],
      to: this.getId(to),
      quantity,
    })
  }

  editItem(name: string, set: Patch<ItemFields>) {
    return this.executeAndDescribe({ type: 'editItems', itemIds: [this.getId(name)], set })
  }

  getRecapSections(secrets = false, nightIndex = 0) {
    const { sections } = buildRecap(this.state, this.entries, getGameNights(this.entries)[nightIndex]!.seq, {
      secrets,
    })
    return Object.fromEntries(sections.map(({ heading, lines }) => [heading, lines]))
  }

  formatProvenance(name: string, holder: string) {
    return getProvenance(this.entries, this.getItem(name, this.getId(holder)).id).map(
      (record) => `${record.holderName}: ${record.quantity} ${record.description}`,
    )
  }

  searchHistory(text: string) {
    const { predicate } = compileQuery(text, HISTORY_SEARCH, {
      state: this.state,
      entries: this.entries,
    })
    return this.entries.filter(predicate!).map(({ sentence }) => sentence)
  }
}

describe('editItems event text', () => {
  test.each<[Patch<ItemFields>, string]>([
    [{ weight: 3, value: 5 }, 'Changed the weight and value of Wand'],
    [{ name: 'Rod' }, 'Renamed Wand to Rod'],
    [{ shownAs: null }, 'Stick was identified as Wand'],
    [{ shownAs: 'Twig' }, 'The players know Wand as Twig'],
    [{ hidden: true, gmNotes: 'Cursed' }, 'Hid Wand from the players; changed the GM notes of Wand'],
    [{ equipped: 'wielded' }, 'Wizard took up Wand'],
  ])('formats the patch %j', (set, sentence) => {
    const campaign = new CampaignWithHistory()
    campaign.addItems(campaign.getId('Wizard'), createItem('Wand', 1, { shownAs: 'Stick' }))
    expect(campaign.editItem('Wand', set)).toBe(sentence)
  })
})

describe('buildRecap', () => {
  test('lists gained, spent and used items, and omits unclaimed loot and moves within the party', () => {
    const campaign = new CampaignWithHistory()
    const knight = campaign.getId('Knight')
    const wizard = campaign.getId('Wizard')
    const chest = createContainer('Chest', 5, {
      contents: [createItem('Pearl', 1, { quantity: 3, value: 1000 }), ...campaign.createCoinItems('40 gp')],
    })
    campaign.addItems('loot', chest, createItem('Statue', 500), ...campaign.createCoinItems('30 sp'))
    campaign.moveItem('Chest', 'Loot', 'Knight')
    campaign.execute({
      type: 'splitCoins',
      purse: 'loot',
      shares: [knight, wizard].map((to) => ({ to, share: 1 })),
      makeChange: false,
    })
    campaign.moveItem('Torch', 'Thief', 'Wizard', 3)
    campaign.moveItem('Torch', 'Thief', 'Loot', 2)
    campaign.execute({ type: 'adjustQuantity', delta: -1, itemId: campaign.getItem('Torch', wizard).id })
    campaign.execute({
      type: 'buyItem',
      item: createItem('Rope', 10, { value: 105 }),
      to: knight,
      purse: knight,
    })
    campaign.execute({ type: 'payCoins', purse: knight, value: 500 })
    campaign.execute({ type: 'sellItems', itemIds: [campaign.getId('Pearl')], percent: 50, quantity: 1 })
    campaign.execute({ type: 'giveCoins', purse: knight, to: wizard, counts: { gp: 10 } })
    campaign.addCharacter('Cleric', 100, createItem('Mace', 10))
    expect(campaign.getRecapSections()).toEqual({
      Gained: ['40 gp 30 sp', 'Chest', '3 Pearls'],
      Spent: ['1 gp 5 cp on Rope (Knight)', '5 gp (Knight)', '6 gp 5 cp in all'],
      Sold: ['Pearl for 5 gp'],
      Used: ['Torch'],
      'Lost or left behind': ['2 Torches'],
    })
  })

  test('reflects undo and redo, and ends at the next game night', () => {
    const campaign = new CampaignWithHistory()
    campaign.addItems(campaign.getId('Knight'), createItem('Crown'))
    campaign.undoOrRedo('undo')
    expect(campaign.getRecapSections()).toEqual({})
    campaign.undoOrRedo('redo')
    campaign.execute({ type: 'startGameNight' })
    campaign.addItems(campaign.getId('Knight'), createItem('Orb'))
    expect([campaign.getRecapSections(), campaign.getRecapSections(false, 1)]).toEqual([
      { Gained: ['Orb'] },
      { Gained: ['Crown'] },
    ])
  })

  test('redacts items that were made secret after the event or have been consumed', () => {
    const campaign = new CampaignWithHistory()
    const knight = campaign.getId('Knight')
    const charges = { left: 3, max: 3 }
    campaign.addItems(
      knight,
      createItem('SECRET poison', undefined, { category: 'consumable' }),
      createItem('SECRET ring', 1, { value: 700 }),
      createItem('SECRET wand', 1, { charges }),
    )
    campaign.addItems(
      knight,
      createContainer('SECRET pocket', 1, { contents: [createItem('SECRET letter')] }),
    )
    campaign.editItem('SECRET poison', { shownAs: 'Red potion' })
    campaign.editItem('SECRET wand', { shownAs: 'Stick' })
    campaign.editItem('SECRET ring', { hidden: true })
    campaign.editItem('SECRET pocket', { hidden: true })
    for (const name of ['SECRET poison', 'SECRET wand'])
      campaign.execute({ type: 'useItem', itemId: campaign.getId(name) })
    campaign.execute({ type: 'sellItems', itemIds: [campaign.getId('SECRET ring')], percent: 100 })
    campaign.execute({ type: 'addNote', text: 'SECRET spy' })
    expect(campaign.getRecapSections()).toEqual({ Gained: ['Red potion', 'Stick'], Used: ['Red potion'] })
    expect(campaign.getRecapSections(true)).toMatchObject({
      Sold: ['SECRET ring for 7 gp'],
      Used: ['SECRET poison', '1 charge of SECRET wand'],
      Notes: ['SECRET spy'],
    })
  })

  test('redacts an item that merged into a stack that was hidden later', () => {
    const campaign = new CampaignWithHistory()
    campaign.addItems(campaign.getId('Knight'), createItem('SECRET gem'))
    campaign.addItems(campaign.getId('Thief'), createItem('SECRET gem'))
    campaign.moveItem('SECRET gem', 'Knight', 'Thief')
    campaign.editItem('SECRET gem', { hidden: true })
    expect(campaign.getRecapSections()).toEqual({})
  })

  test('formatRecapMarkdown escapes Markdown syntax in item names', () => {
    const campaign = new CampaignWithHistory()
    campaign.addItems(campaign.getId('Knight'), createItem('*Star* [x](y)'))
    campaign.execute({ type: 'endDay', days: 2, provided: ['food', 'water'] })
    expect(formatRecapMarkdown('Keep', buildRecap(campaign.state, campaign.entries, 4))).toBe(
      '## Keep\n\nDays 1 to 3\n\n### Who got what\n\n- Knight: \\*Star\\* \\[x\\](y)\n\n### Gained\n\n- \\*Star\\* \\[x\\](y)',
    )
  })
})

describe('getProvenance', () => {
  test('traces splits, container moves and merges, and omits undone changes', () => {
    const campaign = new CampaignWithHistory()
    campaign.addItems(campaign.getId('Wizard'), createContainer('Sack'))
    campaign.moveItem('Torch', 'Thief', 'Wizard', 3)
    campaign.moveItem('Torch', 'Wizard', 'Sack')
    campaign.moveItem('Sack', 'Wizard', 'Knight')
    campaign.moveItem('Torch', 'Thief', 'Sack', 1)
    campaign.moveItem('Sack', 'Knight', 'Loot')
    campaign.undoOrRedo('undo')
    expect(campaign.formatProvenance('Torch', 'Knight')).toEqual([
      'Knight: 1 from Thief',
      'Knight: 3 from Wizard, inside Sack',
      'Wizard: 3 from Thief',
      'Thief: 6 added',
    ])
    expect(campaign.formatProvenance('Torch', 'Thief')).toEqual(['Thief: 6 added'])
  })
})

describe('history search', () => {
  const campaign = new CampaignWithHistory()
  campaign.addItems('loot', ...['Axe', 'Bell', 'Cup', 'Épée'].map((name) => createItem(name)))
  campaign.moveItem('Torch', 'Thief', 'Wizard', 3)
  campaign.execute({ type: 'editHolder', holderId: campaign.getId('Wizard'), set: { name: 'Mage' } })
  campaign.execute({ type: 'endDay', days: 1, provided: ['food', 'water'] })
  campaign.execute({ type: 'addNote', text: 'Met the ferryman' })
  campaign.undoOrRedo('undo')

  test.each([
    ['epee', ['Added Axe, Bell and 2 more to Loot']],
    ['on:mage is:move', ['Thief gave 3 Torches to Wizard']],
    ['feryman -is:undo', ['Met the ferryman']],
    ['day:>1 is:undo', ['Undone: Met the ferryman']],
  ])('matches the expected entries for %s', (text, expected) =>
    expect(campaign.searchHistory(text)).toEqual(expected),
  )

  test('formatHistoryEntry returns a placeholder for a malformed entry', () => {
    for (const event of [{ type: 'moved' }, { type: 'holder', what: 'flew', holder: {} }, null]) {
      expect(formatHistoryEntry({ ...campaign.entries[0]!, events: [event as any] })).toMatchObject({
        events: [],
        sentence: 'This entry cannot be read.',
      })
    }
  })
})

describe('getWealthSeries', () => {
  test('omits an undone change', () => {
    const campaign = new CampaignWithHistory()
    campaign.addItems(campaign.getId('Knight'), ...campaign.createCoinItems('1000000 gp'))
    campaign.undoOrRedo('undo')
    campaign.execute({ type: 'payCoins', purse: campaign.getId('Knight'), value: 2500 })
    expect(getWealthSeries(campaign.entries, 'party', 100).map(({ wealth }) => wealth)).toEqual([
      10_000, 7500,
    ])
  })

  test('keeps the endpoints, maximum and minimum when downsampling 5,000 points to 100', () => {
    const entries = Array.from({ length: 5000 }, (_, seq): HistoryEntry => {
      const party = { 1234: 9999, 4321: 0 }[seq] ?? 100 + (seq % 7)
      return { seq, at: seq, day: 1, kind: 'do', events: [], wealth: { party } }
    }).reverse()
    const seqs = getWealthSeries(entries, 'party', 100).map(({ seq }) => seq)
    expect(seqs.length).toBeLessThanOrEqual(100)
    expect(seqs).toEqual(expect.arrayContaining([0, 1234, 4321, 4999]))
  })
})

test('buildRecap applies the later shownAs of the source stack to a split-off item that was used', () => {
  const campaign = new CampaignWithHistory()
  campaign.addItems(
    campaign.getId('Wizard'),
    createItem('Vial of venom', 1, { category: 'consumable', quantity: 3 }),
  )
  campaign.moveItem('Vial of venom', 'Wizard', 'Thief', 1)
  campaign.execute({ type: 'useItem', itemId: campaign.getItem('Vial of venom', campaign.getId('Thief')).id })
  campaign.editItem('Vial of venom', { shownAs: 'Green vial' })
  expect(campaign.getRecapSections()).toEqual({ Gained: ['3 Green vials'], Used: ['Green vial'] })
  expect(campaign.getRecapSections(true).Used).toEqual(['Vial of venom'])
})

test('buildRecap lists only the visible items of a sale that includes a hidden item, and omits the price', () => {
  const campaign = new CampaignWithHistory()
  campaign.addItems(
    campaign.getId('Thief'),
    createItem('Ring', 0, { value: 9000, hidden: true }),
    createItem('Bow', 1, { value: 1000 }),
  )
  campaign.execute({
    type: 'sellItems',
    itemIds: [campaign.getId('Ring'), campaign.getId('Bow')],
    percent: 100,
  })
  expect(campaign.getRecapSections().Sold).toEqual(['Bow'])
  expect(campaign.getRecapSections(true).Sold).toEqual(['Ring and Bow for 100 gp'])
})
