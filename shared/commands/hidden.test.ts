import { expect, test } from 'vitest'
import { getSupplyDays } from '../supplies/consumption'
import { createContainer, TestCampaign, createItem } from '../testing/test-campaign'

const HIDDEN_COINS_HINT = 'Hidden coins are left alone until they are revealed.'

function setUpHiddenContainer(visibleCoins: string) {
  const game = new TestCampaign()
  const contents = [
    ...game.createCoinItems('50 gp 300 cp'),
    createItem('Rations', 0, { supply: 'food', quantity: 3 }),
  ]
  const ayla = game.addCharacter(
    'Ayla',
    900,
    createContainer('False bottom', 0, { hidden: true, contents }),
    ...game.createCoinItems(visibleCoins),
  )
  return { game, ayla, formatHiddenContents: () => game.formatContents(game.getId('False bottom')) }
}

test('payments exclude hidden coins, and the error message mentions them', () => {
  const { game, ayla } = setUpHiddenContainer('3 gp')
  const message = `Ayla has 3 gp, and 5 gp is needed. ${HIDDEN_COINS_HINT}`
  expect(game.getError({ type: 'payCoins', purse: ayla, value: 500 }).message).toBe(message)
  expect(
    game.getError({ type: 'buyItem', item: createItem('Hat', 1, { value: 500 }), to: ayla, purse: ayla })
      .message,
  ).toBe(message)
  expect(game.getError({ type: 'exchangeCoins', holderId: ayla }).message).toContain(HIDDEN_COINS_HINT)
  game.execute({ type: 'editItems', itemIds: [game.getId('False bottom')], set: { hidden: null } })
  expect(game.executeAndDescribe({ type: 'payCoins', purse: ayla, value: 500 })).toBe('Ayla paid 5 gp')
})

test('payCoins, exchangeCoins, splitCoins and endDay skip hidden items', () => {
  const { game, ayla, formatHiddenContents } = setUpHiddenContainer('3 gp 20 sp')
  const bram = game.addCharacter('Bram', 900)
  game.execute({ type: 'exchangeCoins', holderId: ayla })
  game.execute({ type: 'payCoins', purse: ayla, value: 1 })
  game.execute({ type: 'splitCoins', purse: ayla, shares: [{ to: bram, share: 1 }], makeChange: true })
  expect(game.formatPurse(bram)).toBe('4 gp 9 sp 9 cp')
  expect(getSupplyDays(game.state, 'party')[0]).toEqual({ need: 'food', days: 0, hasSupplies: false })
  expect(game.executeAndDescribe({ type: 'endDay', days: 1 })).toContain('Ayla and Bram went without food')
  expect(formatHiddenContents()).toBe('50 gp, 300 cp, 3 Rations')
})

test('a hidden stash’s coins are in its own purse but not in its party’s', () => {
  const game = new TestCampaign()
  const vault = game.addHolder(
    'stash',
    { name: 'Vault', hidden: true },
    game.createCoinItems('9 gp'),
    'party',
  )
  expect([game.formatPurse(vault), game.formatPurse('party')]).toEqual(['9 gp', ''])
})
