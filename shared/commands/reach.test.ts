import { describe, expect, test } from 'vitest'
import { formatCoinsByOwner } from '../coins/coin-groups'
import { getPartyWealth } from '../coins/purses'
import { getContentTotals } from '../rules/totals'
import { createContainer, createItem, TestCampaign } from '../testing/test-campaign'
import type { Command } from './schemas'

function setUpParty() {
  const game = new TestCampaign()
  const [ayla, bram] = ['Ayla', 'Bram'].map((name) => game.addCharacter(name, 100)) as [string, string]
  const cart = game.addHolder('vehicle', { name: 'Cart', capacity: 900 }, game.createCoinItems('10 gp'))
  const shares = [ayla, bram].map((to) => ({ to, share: 1 }))
  const formatCoinsOn = (id: string) =>
    formatCoinsByOwner(game.state, id, getContentTotals(game.state, id).coinStacks)
  const split = { type: 'splitCoins', purse: 'party', shares, makeChange: true } as const
  return { game, ayla, bram, cart, split, formatCoinsOn }
}
type Fixture = ReturnType<typeof setUpParty>

function dropFundCoins({ game, ayla }: Fixture) {
  game.addItems(ayla, ...game.createCoinItems('60 gp', { owner: 'party' }))
  const moves = [{ itemId: game.getItem('Gold piece', ayla).id, from: ayla, quantity: 60 }]
  game.execute({ type: 'applyPlan', partyId: 'party', moves, tierLimits: [] })
}

const createFund = (game: TestCampaign) => game.createCoinItems('60 gp', { owner: 'party' })
const addAbsentCarrier =
  (presence: 'scouting' | 'away') =>
  ({ game }: Fixture) =>
    game.execute({
      type: 'setPresence',
      holderId: game.addCharacter('Cato', 100, ...createFund(game)),
      presence,
    })

describe.each<[string, (fixture: Fixture) => unknown]>([
  ['in Dropped on day 1', dropFundCoins],
  ['in Vault', ({ game }) => game.addHolder('stash', { name: 'Vault' }, createFund(game), 'party')],
  [
    'in Loot',
    ({ game }) => {
      game.addItems('loot', ...createFund(game))
      game.execute({ type: 'revealStash', holderId: 'loot' })
    },
  ],
  [
    'in Ayla’s dropped Pack',
    ({ game, ayla }) =>
      game.addItems(ayla, createContainer('Pack', 1, { setDown: true, contents: createFund(game) })),
  ],
  ['with Cato', addAbsentCarrier('scouting')],
  ['with Cato', addAbsentCarrier('away')],
  [
    'with Cato',
    ({ game }) => {
      game.execute({ type: 'addParty', name: 'Rivals' })
      game.addHolder('character', { name: 'Cato' }, createFund(game), game.getId('Rivals'))
    },
  ],
])('fund coins %s (case %#)', (location, addUnreachableCoins) => {
  test('are not paid, given or used to buy', () => {
    const fixture = setUpParty()
    const { game, ayla } = fixture
    addUnreachableCoins(fixture)
    const commands: Command[] = [
      { type: 'payCoins', purse: 'party', value: 2000 },
      { type: 'giveCoins', purse: 'party', to: ayla, counts: { gp: 20 } },
      { type: 'buyItem', purse: 'party', to: ayla, item: createItem('Hat', 1, { value: 2000 }) },
    ]
    for (const command of commands)
      expect(game.getError(command).message).toBe(
        `The party fund has 10 gp, and 20 gp is needed. Out of reach: 60 gp ${location}.`,
      )
    game.execute({ type: 'payCoins', purse: 'party', value: 2000, includeOutOfReach: true })
    expect([game.formatContents(fixture.cart), game.formatPurse('party')]).toEqual(['', '50 gp'])
  })

  test.each([
    [undefined, '5 gp', '60 gp'],
    [true, '35 gp', ''],
  ] as const)('splitCoins with includeOutOfReach %s gives each %s', (includeOutOfReach, share, remainder) => {
    const fixture = setUpParty()
    addUnreachableCoins(fixture)
    fixture.game.execute({ ...fixture.split, includeOutOfReach })
    expect([fixture.bram, 'party'].map((id) => fixture.game.formatPurse(id))).toEqual([share, remainder])
  })
})

test('a scout spends its own coins, but not its coins on the cart', () => {
  const { game, ayla, cart } = setUpParty()
  for (const id of [ayla, cart]) game.addItems(id, ...game.createCoinItems('3 gp', { owner: ayla }))
  game.execute({ type: 'setPresence', holderId: ayla, presence: 'scouting' })
  expect(game.getError({ type: 'payCoins', purse: ayla, value: 400 }).code).toBe('cannotAfford')
  game.execute({ type: 'payCoins', purse: ayla, value: 300 })
  expect(game.formatContents(ayla)).toBe('')
})

test('exchangeCoins skips a set-down container', () => {
  const { game, ayla } = setUpParty()
  game.addItems(ayla, createContainer('Pack', 1, { setDown: true, contents: game.createCoinItems('500 cp') }))
  expect(game.getError({ type: 'exchangeCoins', holderId: ayla }).code).toBe('fewest')
})

test('an abandoned stash is excluded from wealth until it is claimed', () => {
  const fixture = setUpParty()
  const { game, ayla } = fixture
  dropFundCoins(fixture)
  game.addItems('loot', createItem('Axe', 1, { value: 500, owner: ayla }))
  game.execute({ type: 'stashLoot', name: 'Cave' })
  expect(getPartyWealth(game.state, 'party').valueOf()).toBe(1000)
  game.execute({ type: 'claimStash', holderId: game.getId('Dropped on day 1'), partyId: 'party' })
  expect(getPartyWealth(game.state, 'party').valueOf()).toBe(7000)
})

test.each([
  [undefined, '5 gp (Ayla’s); 5 gp (Bram’s)', ''],
  [false, '', '5 gp'],
])('splitCoins of the fund with inPlace %s leaves "%s" on the cart', (inPlace, cartCoins, ownCoins) => {
  const { game, ayla, cart, split, formatCoinsOn } = setUpParty()
  game.execute({ ...split, inPlace })
  expect([formatCoinsOn(cart), formatCoinsOn(ayla), game.formatPurse(ayla)]).toEqual([
    cartCoins,
    ownCoins,
    '5 gp',
  ])
})

test('an in-place split makes change, and gives each recipient the coins that it carries first', () => {
  const { game, bram, cart, split, formatCoinsOn } = setUpParty()
  game.addItems(bram, ...game.createCoinItems('5 gp', { owner: 'party' }))
  game.execute(split)
  expect(split.shares.map(({ to }) => game.formatPurse(to))).toEqual(['7 gp 5 sp', '7 gp 5 sp'])
  expect(formatCoinsOn(bram)).toMatch(/^4 gp 5 sp; 5 sp \(Ayla’s\)$/)
  expect(formatCoinsOn(cart)).toBe('7 gp (Ayla’s); 3 gp (Bram’s)')
})

test('giveCoins with inPlace changes only the owner', () => {
  const { game, ayla, cart, formatCoinsOn } = setUpParty()
  const give = { type: 'giveCoins', purse: 'party', counts: { gp: 4 }, inPlace: true } as const
  game.execute({ ...give, to: ayla })
  expect(formatCoinsOn(cart)).toBe('6 gp (the party’s); 4 gp (Ayla’s)')
  expect(game.getError({ ...give, to: 'loot' }).code).toBe('owner')
})

test('mergeStacks with sourceIds merges only those stacks', () => {
  const { game, ayla } = setUpParty()
  game.addItems(ayla, createItem('Torch', 1, { quantity: 7 }), createItem('Rope', 1))
  for (const quantity of [2, 1])
    game.execute({ type: 'splitStack', itemId: game.getItem('Torch', ayla).id, quantity })
  const [, sourceId, itemId, ropeId] = game.state.getChildren(ayla).map(({ id }) => id) as string[]
  expect(game.getError({ type: 'mergeStacks', itemId, sourceIds: [ropeId] }).code).toBe('noTwin')
  game.execute({ type: 'mergeStacks', itemId, sourceIds: [sourceId] })
  expect(game.formatContents(ayla)).toBe('4 Torch, 3 Torch, Rope')
})
