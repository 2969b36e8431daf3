import type Fraction from 'fraction.js'
import { throwDomainError } from '../../util/result'
import { getPriceCoins, toCoinCounts } from '../../coins/denominations'
import { getPurchaseCost, getSaleProceeds } from '../../coins/purses'
import { getRootHolder, getOwnerId } from '../../state/queries'
import { toFraction, isZero, ZERO } from '../../util/fractions'
import type { CommandHandlers } from '../draft'
import { depositCoins, emitMoneyEvent, withdrawCoins } from '../operations/purses'
import { checkQuantity } from '../operations/stack-rules'
import { removeQuantity, sortForRemoval, insertItems } from '../operations/items'

export const tradeCommands: CommandHandlers<'buyItem' | 'sellItems'> = {
  buyItem(draft, { item, to, purse, before }) {
    checkQuantity(item.quantity)
    const price = getPurchaseCost(draft.state, item)
    if (item.value === undefined && isZero(price)) {
      throwDomainError('unpriced', `${item.name} has no price.`, { field: 'amount' })
    }
    emitMoneyEvent(draft, 'paid', purse, price)
    withdrawCoins(draft, purse, price, 'paid')
    insertItems(draft, to, [item], 'bought', before)
  },

  /** Pays `purse`, or by default each item's owner. A container is sold without its contents. */
  sellItems(draft, { itemIds, percent, quantity, purse }) {
    const { state } = draft
    const soldItems = draft.requireItems(itemIds).filter(({ coin }) => !coin)
    if (soldItems.length === 0)
      throwDomainError(
        'nothing',
        itemIds.length > 0 ? 'Coins are spent, not sold.' : 'Choose something to sell.',
      )
    if (quantity !== undefined && soldItems.length > 1)
      throwDomainError('oneStack', 'Only one stack at a time can be sold in part.')

    const salesBySeller = new Map<string, { value: Fraction; holderId: string }>()
    for (const item of sortForRemoval(draft, soldItems)) {
      if (item.value === undefined)
        throwDomainError('unpriced', `${item.name} has no price. Give it one, or leave it out.`)
      const seller = purse ?? getOwnerId(state, item.id)
      const { value = ZERO, holderId = getRootHolder(state, item.id).id } = salesBySeller.get(seller) ?? {}
      removeQuantity(draft, item, quantity ?? item.quantity, 'sold')
      salesBySeller.set(seller, {
        holderId,
        value: value.add(toFraction(item.value).mul(quantity ?? item.quantity)),
      })
    }
    for (const [seller, { value, holderId }] of salesBySeller) {
      const proceeds = getSaleProceeds(state, value, percent)
      emitMoneyEvent(draft, 'received', seller, proceeds)
      const counts = toCoinCounts(proceeds, getPriceCoins(state.settings.coins))
      depositCoins(draft, seller, counts, 'earned', purse ? undefined : holderId)
    }
  },
}
