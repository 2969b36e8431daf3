import { expect, test } from 'vitest'
import type { NewItem } from '../model/schema'
import { SearchBudget } from '../planner'
import { createContainer, createItem, TestCampaign } from '../testing/test-campaign'
import {
  computeDivision,
  type DivisionRequest,
  formatDivisionText,
  getDefaultMembers,
  getHandOverCommand,
  rollOff,
  summarizeDivision,
} from '.'

function createTable(rulesId: string, coinsText: string, ...loot: NewItem[]) {
  const game = new TestCampaign(rulesId)
  const ayla = game.addCharacter('Ayla')
  const bram = game.addCharacter('Bram')
  game.addItems('loot', ...loot, ...game.createCoinItems(coinsText))
  function divide(overrides?: Partial<DivisionRequest>) {
    const request = {
      partyId: 'party',
      sources: ['loot'],
      members: getDefaultMembers(game.state, 'party'),
      ...overrides,
    }
    const division = computeDivision(game.state, request, new SearchBudget(1e6))
    return { ...division, text: formatDivisionText(summarizeDivision(game.state, division.command)) }
  }
  return { game, ayla, bram, divide }
}

test('unpriced and unidentified items need an agreed value, and the result is independent of the true value', () => {
  const texts = [100, 900_000].map((value) => {
    const ring = createItem('Ring of Wishes', 0, { value, shownAs: 'Plain ring' })
    const { game, divide } = createTable(
      '5e',
      '100 gp',
      ring,
      createItem('Idol'),
      createItem('Gem', 0, { value, hidden: true }),
    )
    const ids = [game.getId('Ring of Wishes'), game.getId('Idol')]
    expect(divide({ decisions: { [ids[0]!]: { type: 'sell' } } }).unvaluedIds).toEqual(ids)
    return divide({ agreedValues: { [ids[0]!]: 3000, [ids[1]!]: 1000 } }).text
  })
  const expected = `Treasure divided: 140 gp
- Ayla (share: 70 gp): Plain ring (30 gp) and 40 gp in coins
- Bram (share: 70 gp): Idol (10 gp) and 60 gp in coins`
  expect(texts).toEqual([expected, expected])
})

test.each([
  ['full value', {}, undefined, '180 gp'],
  ['sale value', { useSaleValues: true }, undefined, '140 gp'],
  ['excludeClaims', { excludeClaims: true }, undefined, '100 gp'],
  ['a bid, despite excludeClaims', { excludeClaims: true }, 2000, '120 gp'],
])('a claim counts at %s', (_, options, bid, total) => {
  const { game, ayla, divide } = createTable('5e', '100 gp', createItem('Sword', 3, { value: 8000 }))
  const decisions = { [game.getId('Sword')]: { type: 'claim' as const, claimantId: ayla, bid } }
  expect(divide({ ...options, decisions }).text).toContain(`Treasure divided: ${total}\n`)
})

test('rollOff rolls again among the tied leaders only', () => {
  const rolls = [17, 3, 17, 4, 9]
  const { winnerId, rounds } = rollOff(['a', 'b', 'c'], {
    nextInteger: () => rolls.shift()!,
    nextFloat: () => 0,
  })
  expect([winnerId, rounds.map((round) => round.length)]).toEqual(['c', [3, 2]])
})

test('a debt is netted, settled from the next payout, and cancelled when its debtor is removed', () => {
  const { game, ayla, bram, divide } = createTable('5e', '20 gp')
  game.addItems(ayla, ...game.createCoinItems('50 gp'))
  const lend = (purse: string, to: string, gp: number) =>
    game.executeAndDescribe({ type: 'giveCoins', purse, to, counts: { gp }, loan: true, reason: 'bail' })
  expect(lend(ayla, bram, 30)).toBe('Ayla gave 30 gp to Bram (bail); Bram owes Ayla 30 gp')
  lend(bram, ayla, 5)
  game.execute(divide({ settleDebts: true }).command)
  expect(game.state.settings.debts).toEqual([{ debtor: bram, creditor: ayla, value: 1500 }])
  expect([game.formatPurse(ayla), game.formatPurse(bram)]).toEqual(['45 gp', '25 gp'])
  expect(game.executeAndDescribe({ type: 'removeHolder', holderId: bram })).toContain(
    'Bram no longer owes Ayla 15 gp',
  )
  expect(game.state.settings.debts).toBeUndefined()
})

test('endDay pays the whole days that the fund can afford, and repayDebt pays the rest', () => {
  const { game, bram } = createTable('5e', '1 gp')
  game.execute({ type: 'editHolder', holderId: bram, set: { wage: 200 } })
  game.execute({ type: 'addCoins', purse: 'party', counts: { gp: 5 } })
  expect(game.executeAndDescribe({ type: 'endDay', days: 3, provided: ['food', 'water'] })).toContain(
    'the party gave 4 gp to Bram (wages); the party owes Bram 2 gp',
  )
  const repayment = { type: 'repayDebt', debtor: 'party', creditor: bram } as const
  expect(game.getError(repayment).code).toBe('cannotAfford')
  game.execute({ type: 'addCoins', purse: 'party', counts: { gp: 1 } })
  game.execute(repayment)
  expect([game.formatPurse(bram), game.state.settings.debts]).toEqual(['6 gp', undefined])
})

test('treasure XP is even, halved for a hireling, without magic, and not counted twice', () => {
  const gem = createItem('Gem', 1, { category: 'treasure', value: 10_000 })
  const { game, bram, divide } = createTable('ose', '500 gp', gem, { ...gem, name: 'Orb', rarity: 'rare' })
  game.execute({ type: 'editHolder', holderId: bram, set: { hireling: true, share: 0.5 } })
  function awardXp(overrides: Partial<DivisionRequest>) {
    const [event] = game.execute(divide({ awardXp: true, ...overrides }).command).events
    return event?.type === 'division' && event.members.map(({ xp }) => xp)
  }
  expect(awardXp({ decisions: { [game.getId('Gem')]: { type: 'keep' } } })).toEqual([300, 150])
  game.execute({ type: 'addCoins', purse: 'party', counts: { gp: 40 } })
  expect(awardXp({ sources: undefined })).toEqual([20, 10])
})

test('getHandOverCommand takes each owner’s items out of a container that another member owns', () => {
  const chest = createContainer('Chest', 1, { value: 500, contents: [createItem('Gem', 0, { value: 500 })] })
  const { game, ayla, bram, divide } = createTable('5e', '4 gp', chest)
  game.execute(divide().command)
  game.execute(getHandOverCommand(game.state, game.state.getAll('items')))
  expect([ayla, bram, 'loot'].map((id) => game.formatContents(id).split(', ').sort().join())).toEqual([
    '2 gp,Chest',
    '2 gp,Gem',
    '',
  ])
})
