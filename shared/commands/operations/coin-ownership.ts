import { type CoinCounts, getCoinCount } from '../../coins/denominations'
import type { Item } from '../../model/schema'
import { getRootHolder, isValidOwner } from '../../state/queries'
import { getUnrevealedPortion } from '../../state/unrevealed'
import { throwDomainError } from '../../util/result'
import type { Draft } from '../draft'
import { insertItems, removeQuantity } from './items'
import { getItemFields } from './stack-rules'

export interface CoinPortion {
  to: string
  counts: CoinCounts
}

/** Makes each `to` the owner of its `counts` without moving them. `stacks` must contain the sum of all `counts`. */
export function reassignCoins(draft: Draft, stacks: Item[], portions: CoinPortion[]) {
  const { state } = draft
  const sources = stacks.map((stack) => ({
    stack,
    holderId: getRootHolder(state, stack.id).id,
    remaining: stack.quantity,
  }))
  const claims = portions.map(({ to, counts }) => ({ to, due: { ...counts } }))
  const allocations: { stack: Item; owner: string; quantity: number; unrevealed: number }[] = []
  // Every recipient first gets the coins that it carries, so that as few as possible are on someone else.
  for (const isCarrierPass of [true, false]) {
    for (const { to, due } of claims) {
      for (const source of sources) {
        const coinId = source.stack.coin ?? ''
        const quantity = Math.min(source.remaining, getCoinCount(due, coinId))
        if (quantity === 0 || (isCarrierPass && source.holderId !== to)) continue
        if (!isValidOwner(state, to))
          throwDomainError('owner', 'Only a character or a party can own coins. Hand them over instead.')
        // Coins given to a character are spendable from its purse, so the players know of them.
        const unrevealed = state.get('holders', to)
          ? 0
          : (getUnrevealedPortion({ ...source.stack, quantity: source.remaining }, quantity) ?? 0)
        source.remaining -= quantity
        due[coinId] = getCoinCount(due, coinId) - quantity
        allocations.push({ stack: source.stack, owner: to, quantity, unrevealed })
      }
    }
  }
  for (const { stack, remaining } of sources)
    if (remaining < stack.quantity)
      removeQuantity(draft, draft.require('items', stack.id), stack.quantity - remaining, 'change')
  for (const { stack, ...fields } of allocations)
    insertItems(draft, stack.parent, [{ ...getItemFields(stack), ...fields }], 'change')
}
