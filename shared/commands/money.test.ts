import { describe, expect, test } from 'vitest'
import { getPartyWealth, getOwnerWealth } from '../coins/purses'
import { createContainer, TestCampaign, createItem } from '../testing/test-campaign'

function setUpKnight(coinsText: string) {
  const game = new TestCampaign()
  return { game, knight: game.addCharacter('Knight', 300, ...game.createCoinItems(coinsText)) }
}

describe('splitCoins', () => {
  test.each([
    ['6 cp', [1, 1, 1, 1, 1], false, '1 cp', '1 cp'],
    ['1 gp 4 sp', [1, 1, 1, 1], true, '3 sp 5 cp', ''],
    ['1 gp 4 sp', [1, 1, 1, 1], false, '1 sp', '1 gp'],
    ['4 pp', [1, 1, 1], true, '1 pp 3 gp 3 sp 3 cp', '1 cp'],
    ['10 gp', [1, 1, 0.5], false, '4 gp', ''],
  ])(
    '%s by %j (change: %s) gives the first %s and leaves “%s”',
    (lootCoins, weights, makeChange, expectedShare, expectedRemainder) => {
      const game = new TestCampaign()
      game.addItems('loot', ...game.createCoinItems(lootCoins))
      const shares = weights.map((share) => ({ to: game.addCharacter('Someone'), share }))
      game.execute({ type: 'splitCoins', purse: 'loot', shares, makeChange })
      for (const { to, share } of shares) if (share === 1) expect(game.formatPurse(to)).toBe(expectedShare)
      expect(game.formatPurse('loot')).toBe(expectedRemainder)
    },
  )

  test('a party’s share is held by a member and owned by the party', () => {
    const { game, knight } = setUpKnight('1 gp')
    game.addItems('loot', ...game.createCoinItems('10 gp'))
    const shares = [knight, 'party'].map((to) => ({ to, share: 1 }))
    expect(game.executeAndDescribe({ type: 'splitCoins', purse: 'loot', shares, makeChange: true })).toBe(
      'Split 10 gp from Loot',
    )
    expect([game.formatContents(knight), game.formatPurse(knight), game.formatPurse('party')]).toEqual([
      '6 gp, 5 gp',
      '6 gp',
      '5 gp',
    ])
  })
})

describe('payCoins, giveCoins and exchangeCoins', () => {
  test('pays 50 cp from 1 pp when the denomination ratio is 100', () => {
    const { game, knight } = setUpKnight('1 pp')
    const coins = game.state.settings.coins.map((coin, index) => ({ ...coin, value: 100 ** (3 - index) }))
    game.execute({ type: 'setCoins', coins })
    game.execute({ type: 'payCoins', purse: knight, value: 50 })
    expect(game.formatPurse(knight)).toBe('99 gp 99 sp 50 cp')
  })

  test.each([
    [101, 'Knight has 1 gp, and 1 gp 1 cp is needed.'],
    [0.5, 'A coin cannot be cut: the least that can be paid is 1 cp.'],
    [0, 'There is nothing to pay.'],
  ])('rejects %d cp from a 1 gp purse, ignoring party coins on the same holder', (value, message) => {
    const { game, knight } = setUpKnight('1 gp')
    game.addItems(knight, ...game.createCoinItems('500 gp', { owner: 'party' }))
    expect(game.getError({ type: 'payCoins', purse: knight, value })).toMatchObject({
      message,
      field: 'amount',
    })
  })

  test('a party pays from reachable coins first, and the change goes to their location', () => {
    const { game, knight } = setUpKnight('1 gp')
    game.addItems(
      knight,
      createContainer('Strongbox', 1, { contents: game.createCoinItems('2 gp', { owner: 'party' }) }),
    )
    const inn = game.addHolder('stash', { name: 'Inn' }, game.createCoinItems('50 sp'), 'party')
    game.execute({ type: 'payCoins', purse: 'party', value: 10 })
    expect([game.formatContents(knight), game.formatContents(inn)]).toEqual([
      '1 gp, Strongbox [1 gp, 9 sp]',
      '50 sp',
    ])
    game.execute({ type: 'payCoins', purse: 'party', value: 600, includeOutOfReach: true })
    expect([game.formatPurse(knight), game.formatPurse('party')]).toEqual(['1 gp', '9 sp'])
  })

  test('giveCoins transfers the given counts, making change if necessary', () => {
    const { game, knight } = setUpKnight('2 gp 10 sp')
    const to = game.addCharacter('Wizard')
    expect(game.executeAndDescribe({ type: 'giveCoins', purse: knight, to, counts: { sp: 10 } })).toBe(
      'Knight gave 1 gp to Wizard',
    )
    game.execute({ type: 'giveCoins', purse: knight, to, counts: { cp: 5 } })
    expect([game.formatPurse(knight), game.formatPurse(to)]).toEqual(['1 gp 9 sp 5 cp', '10 sp 5 cp'])
  })

  test('exchangeCoins handles each owner’s coins separately', () => {
    const { game, knight } = setUpKnight('1234 cp')
    game.addItems(knight, ...game.createCoinItems('15 sp', { owner: 'party' }))
    game.execute({ type: 'exchangeCoins', holderId: knight })
    expect([game.formatPurse(knight), game.formatPurse('party')]).toEqual([
      '1 pp 2 gp 3 sp 4 cp',
      '1 gp 5 sp',
    ])
    expect(game.getError({ type: 'exchangeCoins', holderId: knight }).code).toBe('fewest')
  })
})

describe('buyItem and sellItems', () => {
  test('a 15 gp item sells at 15% for 2 gp 2 sp 5 cp', () => {
    const game = new TestCampaign()
    const knight = game.addCharacter('Knight', 300, createItem('Sword', 1, { value: 1500 }))
    expect(game.executeAndDescribe({ type: 'sellItems', itemIds: [game.getId('Sword')], percent: 15 })).toBe(
      'Knight sold Sword; Knight received 2 gp 2 sp 5 cp',
    )
    expect(game.formatContents(knight)).toBe('2 gp, 2 sp, 5 cp')
  })

  test('pays each item’s owner, sells a container empty, and rejects an unpriced item', () => {
    const game = new TestCampaign()
    const pack = createContainer('Pack', 1, { value: 200, contents: [createItem('Oddity')] })
    const knight = game.addCharacter(
      'Knight',
      300,
      pack,
      createItem('Idol', 1, { value: 900, owner: 'party' }),
    )
    game.execute({ type: 'sellItems', itemIds: [game.getId('Pack'), game.getId('Idol')], percent: 100 })
    expect([game.formatPurse(knight), game.formatPurse('party')]).toEqual(['2 gp', '9 gp'])
    expect(game.getError({ type: 'sellItems', itemIds: [game.getId('Oddity')], percent: 50 }).code).toBe(
      'unpriced',
    )
  })

  test('keeps prices below 1 cp exact, and rounds only the total', () => {
    const { game, knight } = setUpKnight('1 sp')
    game.execute({
      type: 'buyItem',
      item: createItem('Stone', 0, { value: 0.2, quantity: 21 }),
      to: knight,
      purse: knight,
    })
    expect([game.formatPurse(knight), getOwnerWealth(game.state, knight).valueOf()]).toEqual(['5 cp', 9.2])
    game.execute({ type: 'sellItems', itemIds: [game.getId('Stone')], percent: 100 })
    expect(game.formatPurse(knight)).toBe('9 cp')
  })

  test('wealth is attributed by owner, and getPartyWealth includes the members', () => {
    const { game, knight } = setUpKnight('1 gp')
    const wizard = game.addCharacter('Wizard')
    const trunk = createContainer('Trunk', 1, {
      value: 7,
      owner: wizard,
      contents: [createItem('Book', 1, { value: 20 })],
    })
    game.addHolder('beast', { name: 'Mule' }, [trunk, createItem('Tent', 1, { value: 3000 })])
    game.addItems('loot', createItem('Crown', 1, { value: 50_000 }))
    expect([knight, wizard, 'party'].map((id) => getOwnerWealth(game.state, id).valueOf())).toEqual([
      100, 27, 3000,
    ])
    expect(getPartyWealth(game.state, 'party').valueOf()).toBe(3127)
  })
})

test('setCoins keeps item values, and rejects removing a denomination in use', () => {
  const { game, knight } = setUpKnight('3 gp')
  game.addItems(knight, createItem('Sword', 1, { value: 1500 }))
  const { coins } = game.state.settings
  expect(game.getError({ type: 'setCoins', coins: coins.filter(({ id }) => id !== 'gp') }).code).toBe('inUse')
  game.execute({
    type: 'setCoins',
    coins: coins.map((coin) => (coin.main ? { ...coin, code: 'cr', value: 240 } : coin)),
  })
  expect([game.formatPurse(knight), game.getItem('Sword').value]).toEqual(['3 cr', 1500])
})
