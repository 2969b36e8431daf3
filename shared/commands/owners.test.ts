import { expect, test } from 'vitest'
import { getOwnerId } from '../state/queries'
import { getPartyEncumbrance } from '../rules/party-encumbrance'
import { createContainer, TestCampaign, createItem } from '../testing/test-campaign'

function setUpParty() {
  const game = new TestCampaign()
  const [ayla, bram, cato] = ['Ayla', 'Bram', 'Cato'].map((name) => game.addCharacter(name, 100))
  return { game, ayla: ayla!, bram: bram!, cato: cato! }
}

test.each([
  ['100 gp', '1 gp'],
  ['99 gp', ''],
])(
  'distributeStack of the party’s %s makes each recipient the owner of a share',
  (partyCoins, expectedRemainder) => {
    const { game, ayla, bram, cato } = setUpParty()
    game.addItems(ayla, ...game.createCoinItems(partyCoins, { owner: 'party' }))
    game.execute({ type: 'distributeStack', itemId: game.getId('Gold piece'), among: [ayla, bram, cato] })
    expect([ayla, bram, cato, 'party'].map((id) => game.formatPurse(id))).toEqual([
      '33 gp',
      '33 gp',
      '33 gp',
      expectedRemainder,
    ])
  },
)

test('distributeStack keeps a character’s ownership', () => {
  const { game, ayla, bram, cato } = setUpParty()
  game.addItems(ayla, ...game.createCoinItems('10 gp', { owner: cato }))
  game.execute({ type: 'distributeStack', itemId: game.getId('Gold piece'), among: [ayla, bram] })
  expect([ayla, bram, cato].map((id) => game.formatPurse(id))).toEqual(['', '', '10 gp'])
})

test('leaveParty moves items owned by the party or a remaining member to the loot pile', () => {
  const { game, ayla, bram } = setUpParty()
  const contents = [...game.createCoinItems('150 gp', { owner: 'party' }), createItem('Rope', 1)]
  game.addItems(ayla, createContainer('Pack', 1, { contents }), createItem('Axe', 5, { owner: bram }))
  game.execute({ type: 'leaveParty', holderId: ayla })
  expect([game.formatContents(ayla), game.formatContents('loot'), game.formatPurse('party')]).toEqual([
    'Pack [Rope]',
    '150 gp, Axe',
    '150 gp',
  ])
  expect(getOwnerId(game.state, game.getId('Axe'))).toBe(bram)
})

test('deleting a set-down container moves its contents to the loot pile', () => {
  const { game, ayla } = setUpParty()
  game.addItems(ayla, createContainer('Pack', 1, { contents: [createItem('Anvil', 90)] }))
  game.execute({ type: 'editItems', itemIds: [game.getId('Pack')], set: { setDown: true } })
  game.execute({ type: 'deleteItems', itemIds: [game.getId('Pack')] })
  expect([game.getLoadState(ayla).load, game.formatContents('loot'), game.getItem('Anvil').owner]).toEqual([
    0,
    'Anvil',
    ayla,
  ])
})

test('gatherStacks checks container capacity unless ignoreCapacity is set', () => {
  const { game, ayla, bram } = setUpParty()
  game.addItems(ayla, createContainer('Pack', 1, { holds: 10, contents: [createItem('Rations', 2)] }))
  game.addItems(bram, createItem('Rations', 2, { quantity: 20 }))
  const itemId = game.getItem('Rations', ayla).id
  expect(game.getError({ type: 'gatherStacks', itemId }).code).toBe('doesNotFit')
  game.execute({ type: 'gatherStacks', itemId, ignoreCapacity: true })
  expect(game.formatContents(ayla)).toBe('Pack [21 Rations]')
})

test('buyItem inserts the item at the position given by before', () => {
  const { game, ayla } = setUpParty()
  game.addItems(ayla, createItem('Rope', 1), ...game.createCoinItems('5 gp'))
  game.execute({
    type: 'buyItem',
    item: createItem('Hat', 1, { value: 100 }),
    to: ayla,
    purse: ayla,
    before: game.getId('Rope'),
  })
  expect(game.formatContents(ayla)).toBe('Hat, Rope, 4 gp')
})

test('pace.shared stays true with a faster beast, and becomes false with a slower one', () => {
  const { game } = setUpParty()
  game.addHolder('beast', { name: 'Mule', capacity: 400, speed: 40 })
  expect(getPartyEncumbrance(game.state, 'party').pace?.isUniform).toBe(true)
  game.addHolder('beast', { name: 'Ox', capacity: 400, speed: 20 })
  expect(getPartyEncumbrance(game.state, 'party').pace?.isUniform).toBe(false)
})
