import { expect, test } from 'vitest'
import { buildPlayerScreen, buildPlayerView } from '../players'
import { RecordedCampaign } from '../testing/recorded-campaign'
import { createContainer, createItem } from '../testing/test-campaign'
import { exportCsv } from './csv'
import { buildPrintDocument } from './print-document'

function setUpGame() {
  const game = new RecordedCampaign()
  const ayla = game.addCharacter('Ayla', 900, createItem('Rope', 1), ...game.createCoinItems('9 gp'))
  game.execute({ type: 'startGameNight' })
  const listStashes = () =>
    buildPlayerScreen(game.state).stashes.map(({ name, title, rows, coins }) =>
      [name, title, ...rows.map((row) => `${row.quantity} ${row.name}`), coins].filter(Boolean).join(', '),
    )
  const listItems = () => buildPlayerView(game.state).parties[0]!.members[0]!.items
  return { game, ayla, listStashes, listItems }
}

test('revealItems reveals one stack and its container; revealStash reveals all but hidden items', () => {
  const { game, listStashes } = setUpGame()
  const contents = [createItem('Gem'), createItem('Key')]
  game.addItems('loot', createContainer('Chest', 1, { contents }), createItem('Trap', 1, { hidden: true }))
  expect(listStashes()).toEqual([])
  game.execute({ type: 'revealItems', itemIds: [game.getId('Gem')] })
  expect(listStashes()).toEqual(['Loot, 1 Chest, 1 Gem'])
  game.execute({ type: 'revealStash', holderId: 'loot' })
  expect(listStashes()).toEqual(['Loot, 1 Chest, 1 Gem, 1 Key'])
})

test('pieces given to a carrier or dropped are known, and pieces added to their stack are not', () => {
  const { game, ayla, listStashes } = setUpGame()
  game.addItems('loot', createItem('Pearl', 1, { quantity: 10 }))
  game.execute({ type: 'moveItems', itemIds: [game.getId('Pearl')], to: ayla, quantity: 3 })
  game.execute({ type: 'moveItems', itemIds: [game.getItem('Pearl', ayla).id], to: 'loot' })
  game.execute({ type: 'giveCoins', purse: ayla, to: 'loot', counts: { gp: 2 } })
  game.execute({ type: 'addCoins', purse: 'loot', counts: { gp: 50 } })
  game.execute({ type: 'editItems', itemIds: [game.getId('Pearl')], set: { quantity: 20 } })
  game.execute({ type: 'adjustQuantity', itemId: game.getId('Pearl'), delta: 1 })
  expect([game.formatContents('loot'), ...listStashes()]).toEqual(['21 Pearl, 52 gp', 'Loot, 3 Pearl, 2 gp'])
})

test('an unrevealed stash shows a dropped item without its own name or description', () => {
  const { game, listStashes } = setUpGame()
  const holderId = game.addHolder('stash', { name: 'Lair', title: 'A mimic' }, [createItem('Bait')])
  game.execute({ type: 'moveItems', itemIds: [game.getId('Rope')], to: holderId })
  expect(listStashes()).toEqual(['Elsewhere, 1 Rope'])
  game.execute({ type: 'revealStash', holderId })
  expect(listStashes()).toEqual(['Lair, A mimic, 1 Bait, 1 Rope'])
})

test('a hand-out or CSV of one stash includes its unrevealed items, and those of the campaign do not', () => {
  const { game } = setUpGame()
  const holderId = game.addHolder('stash', { name: 'Lair' }, [createItem('Bait')])
  const print = (holderIds?: string[]) =>
    JSON.stringify(buildPrintDocument(game.state, { holderIds, secrets: false, size: 'A4' }))
  const outputs = [print([holderId]), exportCsv(game.state, [holderId]), print(), exportCsv(game.state)]
  expect(outputs.map((text) => text.includes('Bait'))).toEqual([true, true, false, false])
})

test('an imitation keeps the icon and value of the real item after that is used', () => {
  const { game, ayla, listItems } = setUpGame()
  game.addItems(ayla, createItem('Potion', 1, { category: 'consumable', icon: 'flask', value: 5000 }))
  game.addItems(ayla, createItem('Poison', 1, { icon: 'skull', value: 1, shownAs: 'Potion' }))
  const expected = { name: 'Potion', icon: 'flask' }
  expect(listItems().slice(1)).toMatchObject([{ ...expected, quantity: 2, value: '100 gp' }])
  game.execute({ type: 'useItem', itemId: game.getId('Potion') })
  expect(listItems().slice(1)).toMatchObject([{ ...expected, quantity: 1, value: '50 gp' }])
})

test.each([
  [2, 1, { hidden: true }, ['3 Diamonds']],
  [3, 0, { hidden: true }, ['3 Diamonds']],
  [2, 1, { shownAs: 'Pebble' }, ['2 Pebbles', '3 Diamonds']],
] as const)(
  'a recap of 5 added, %i split off and stack %i given %j lists %j',
  (quantity, index, set, lines) => {
    const { game, ayla } = setUpGame()
    game.addItems(ayla, createItem('Diamond', 0, { quantity: 5 }))
    game.execute({ type: 'splitStack', itemId: game.getId('Diamond'), quantity })
    const stacks = game.state.getChildren(ayla).filter(({ name }) => name === 'Diamond')
    game.execute({ type: 'editItems', itemIds: [stacks[index]!.id], set })
    expect(game.getRecap().sections).toEqual([{ heading: 'Gained', lines }])
  },
)

test('using, selling and paying with unrevealed loot reaches neither the recap nor the player window', () => {
  const { game, listStashes } = setUpGame()
  game.addItems(
    'loot',
    createItem('Gem', 0, { category: 'consumable', quantity: 2, value: 900 }),
    ...game.createCoinItems('5 gp'),
  )
  game.execute({ type: 'useItem', itemId: game.getId('Gem') })
  game.execute({ type: 'sellItems', itemIds: [game.getId('Gem')], percent: 100 })
  game.execute({ type: 'payCoins', purse: 'loot', value: 1 })
  expect([game.getRecap().sections, listStashes()]).toEqual([[], []])
})

test('the party fund spends only the revealed coins of a claimed stash', () => {
  const { game, ayla, listStashes } = setUpGame()
  const holderId = game.addHolder('stash', { name: 'Vault' }, game.createCoinItems('10 gp'))
  game.execute({ type: 'revealStash', holderId })
  game.execute({ type: 'addCoins', purse: holderId, counts: { gp: 500 } })
  game.execute({ type: 'claimStash', holderId, partyId: 'party' })
  const fund = { purse: 'party', includeOutOfReach: true }
  expect(game.getError({ type: 'payCoins', ...fund, value: 1100 }).code).toBe('cannotAfford')
  game.execute({ type: 'payCoins', ...fund, value: 400 })
  expect([game.formatContents(holderId), ...listStashes()]).toEqual(['506 gp', 'Vault, 6 gp (the party’s)'])
  game.execute({ type: 'giveCoins', ...fund, to: ayla, counts: { gp: 6 }, inPlace: true })
  expect([game.formatPurse('party'), game.formatPurse(ayla)]).toEqual(['', '15 gp'])
  game.execute({ type: 'revealStash', holderId })
  expect(game.formatPurse('party')).toBe('500 gp')
})
