import type Fraction from 'fraction.js'
import { throwDomainError } from '../../util/result'
import type { Item } from '../../model/schema'
import { computePayment } from '../../coins/payment'
import {
  coinsToItems,
  getCoinCount,
  type CoinCounts,
  countCoins,
  formatValue,
  getSmallestCoin,
  getCoinsValue,
  formatCoinAmount,
} from '../../coins/denominations'
import { formatOutOfReachCoins, getHiddenPurseStacks, getPurseStacks } from '../../coins/purses'
import { getRootHolder, isPresent, getPartyMembers } from '../../state/queries'
import { toFraction, toAmount } from '../../util/fractions'
import type { Draft } from '../draft'
import { removeQuantity, insertItems } from './items'

/** The `parent` and `owner` of deposited coins. */
type CoinDestination = Pick<Item, 'parent' | 'owner'>

export const getPurseName = (draft: Draft, purseId: string) =>
  draft.state.get('parties', purseId) ? 'The party fund' : draft.require('holders', purseId).name

/** An error message suffix for a purse that has hidden coins or excluded unreachable coins, or ''. */
export function formatExcludedCoinsHint({ state }: Draft, purseId: string, includeOutOfReach = false) {
  const outOfReachText = includeOutOfReach ? '' : formatOutOfReachCoins(state, purseId)
  const hasHiddenCoins = getHiddenPurseStacks(state, purseId).length > 0
  return (
    (outOfReachText && ` Out of reach: ${outOfReachText}.`) +
    (hasHiddenCoins ? ' Hidden coins are left alone until they are revealed.' : '')
  )
}

/**
 * A holder's coins go to that holder. A party's go to the first of: `preferredHolderId`, a present member who
 * holds party coins, any present member, the loot pile.
 */
function getCoinDestination(draft: Draft, purseId: string, preferredHolderId?: string): CoinDestination {
  const { state } = draft
  if (!state.get('parties', purseId)) return { parent: draft.require('holders', purseId).id }
  const presentMembers = getPartyMembers(state, purseId).filter(isPresent)
  const fundHolders = getPurseStacks(state, purseId).map(({ id }) => getRootHolder(state, id))
  const fundHolder = fundHolders.find((holder) => presentMembers.includes(holder))
  return {
    parent: preferredHolderId ?? (fundHolder ?? presentMembers[0])?.id ?? state.settings.loot,
    owner: purseId,
  }
}

function insertCoins(
  draft: Draft,
  { parent, owner }: CoinDestination,
  counts: CoinCounts,
  how: 'earned' | 'change',
) {
  // Coins that replace revealed coins or goods are revealed too. Any others take the location's default.
  const causes = how === 'earned' ? ['sold'] : ['paid', 'change']
  const sources = draft.events.flatMap((event) =>
    event.type === 'lost' && causes.includes(event.how) ? event.thing : [],
  )
  const unrevealed = sources.length > 0 && sources.every((source) => !source.unrevealed) ? 0 : undefined
  const items = coinsToItems(counts, draft.state.settings.coins).map((item) => ({
    ...item,
    owner,
    unrevealed,
  }))
  insertItems(draft, parent, items, how)
}

export function depositCoins(
  draft: Draft,
  purseId: string,
  counts: CoinCounts,
  how: 'earned' | 'change',
  preferredHolderId?: string,
) {
  insertCoins(draft, getCoinDestination(draft, purseId, preferredHolderId), counts, how)
}

/** Adjusts `stacks` to total `targetCounts`. Added coins go to the location of the largest coin removed. */
export function setCoinCounts(
  draft: Draft,
  stacks: Item[],
  targetCounts: CoinCounts,
  how: 'paid' | 'change',
) {
  const currentCounts = countCoins(stacks)
  const surplus = new Map(
    Object.keys(currentCounts).map((id) => [
      id,
      getCoinCount(currentCounts, id) - getCoinCount(targetCounts, id),
    ]),
  )
  let largestSpentStack: Item | undefined
  for (const stack of stacks) {
    const coinId = stack.coin ?? ''
    const removedCount = Math.min(stack.quantity, surplus.get(coinId) ?? 0)
    if (removedCount <= 0) continue
    removeQuantity(draft, draft.require('items', stack.id), removedCount, how)
    surplus.set(coinId, (surplus.get(coinId) ?? 0) - removedCount)
    if (!largestSpentStack || toFraction(stack.value ?? 0).gt(toFraction(largestSpentStack.value ?? 0)))
      largestSpentStack = stack
  }
  const addedCounts = Object.keys(targetCounts).map((id) => [
    id,
    getCoinCount(targetCounts, id) - getCoinCount(currentCounts, id),
  ])
  if (largestSpentStack) insertCoins(draft, largestSpentStack, Object.fromEntries(addedCounts), 'change')
}

interface PaymentOptions {
  /** Paid exactly, if the purse has these coins. */
  preferredCounts?: CoinCounts
  includeOutOfReach?: boolean
}

/** Returns the `stacks` that pay `value`, and their `remainingCounts` after payment and change. */
export function planPayment(
  draft: Draft,
  purseId: string,
  value: Fraction,
  { preferredCounts, includeOutOfReach }: PaymentOptions = {},
) {
  const { coins } = draft.state.settings
  const name = getPurseName(draft, purseId)
  const reachableStacks = getPurseStacks(draft.state, purseId)
  // Even with `includeOutOfReach`, use unreachable stacks only if `reachableStacks` is worth less than `value`.
  const stacks = getCoinsValue(countCoins(reachableStacks), coins).gte(value)
    ? reachableStacks
    : getPurseStacks(draft.state, purseId, includeOutOfReach)
  const currentCounts = countCoins(stacks)
  const smallestCoin = getSmallestCoin(coins)
  if (!value.divisible(toFraction(smallestCoin.value))) {
    throwDomainError(
      'wholePieces',
      `A coin cannot be cut: the least that can be paid is ${formatCoinAmount('1', smallestCoin.code)}.`,
      {
        field: 'amount',
      },
    )
  }
  const hasPreferredCoins =
    preferredCounts &&
    coins.every(({ id }) => getCoinCount(preferredCounts, id) <= getCoinCount(currentCounts, id))
  const payment = hasPreferredCoins
    ? { paid: preferredCounts, change: {} }
    : computePayment(currentCounts, value, coins)
  if (!payment) {
    const availableText = formatValue(getCoinsValue(currentCounts, coins), coins)
    const requiredText = formatValue(value, coins)
    throwDomainError(
      'cannotAfford',
      `${name} has ${availableText}, and ${requiredText} is needed.${formatExcludedCoinsHint(draft, purseId, includeOutOfReach)}`,
      {
        field: 'amount',
      },
    )
  }
  const remainingCounts = coins.map(({ id }) => [
    id,
    getCoinCount(currentCounts, id) - getCoinCount(payment.paid, id) + getCoinCount(payment.change, id),
  ])
  return { stacks, remainingCounts: Object.fromEntries(remainingCounts) as CoinCounts }
}

/** Removes `value` from a purse, making change. */
export function withdrawCoins(
  draft: Draft,
  purseId: string,
  value: Fraction,
  how: 'paid' | 'change',
  options?: PaymentOptions,
) {
  const { stacks, remainingCounts } = planPayment(draft, purseId, value, options)
  setCoinCounts(draft, stacks, remainingCounts, how)
}

export function emitMoneyEvent(
  draft: Draft,
  what: 'paid' | 'received' | 'split',
  purseId: string,
  value: Fraction,
  otherId?: string,
  reason?: string,
) {
  const amount = formatValue(value, draft.state.settings.coins)
  const other = otherId === undefined ? undefined : draft.toEntityRef(otherId)
  draft.emit({
    type: 'money',
    what,
    value: toAmount(value),
    amount,
    purse: draft.toEntityRef(purseId),
    other,
    reason: reason?.trim(),
  })
}
