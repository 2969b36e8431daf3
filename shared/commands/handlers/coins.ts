import { throwDomainError } from '../../util/result'
import type { Item } from '../../model/schema'
import { divideWithoutChange, divideWithChange } from '../../coins/payment'
import {
  getCoinItemFields,
  getChangeCoins,
  getCoinCount,
  type CoinCounts,
  countCoins,
  toCoinCounts,
  getCoinsValue,
} from '../../coins/denominations'
import { isHiddenFromPurse, isSplitInPlaceByDefault, getPurseStacks } from '../../coins/purses'
import { isOutOfReach } from '../../coins/reach'
import { getOwnerId } from '../../state/queries'
import { toFraction, isZero, sumFractions } from '../../util/fractions'
import { validateDenominations } from '../../rules/validation'
import { getContentTotals } from '../../rules/totals'
import type { CommandHandlers, Draft } from '../draft'
import { type CoinPortion, reassignCoins } from '../operations/coin-ownership'
import { recordDebtChange } from '../operations/debts'
import {
  formatExcludedCoinsHint,
  planPayment,
  getPurseName,
  depositCoins,
  setCoinCounts,
  emitMoneyEvent,
  withdrawCoins,
} from '../operations/purses'

const sumCoinCounts = (counts: CoinCounts) => Object.values(counts).reduce((total, count) => total + count, 0)

/** Distributes `portions` out of `stacks`, which keep `remainder`. With `inPlace`, only the coins' owners change. */
function transferCoins(
  draft: Draft,
  purseId: string,
  stacks: Item[],
  remainder: CoinCounts,
  portions: CoinPortion[],
  inPlace: boolean,
) {
  if (!inPlace) {
    setCoinCounts(draft, stacks, remainder, 'change')
    for (const { to, counts } of portions) depositCoins(draft, to, counts, 'change')
    return
  }
  const parts = [remainder, ...portions.map(({ counts }) => counts)]
  const totalCounts = draft.state.settings.coins.map(({ id }) => [
    id,
    parts.reduce((total, counts) => total + getCoinCount(counts, id), 0),
  ])
  // Make change first. It goes to one of `locationIds`, so the purse's stacks there cover every portion.
  setCoinCounts(draft, stacks, Object.fromEntries(totalCounts), 'change')
  const locationIds = new Set(stacks.map(({ parent }) => parent))
  const changedStacks = getPurseStacks(draft.state, purseId, true).filter(({ parent }) =>
    locationIds.has(parent),
  )
  reassignCoins(draft, changedStacks, portions)
}

export const coinCommands: CommandHandlers<
  'addCoins' | 'payCoins' | 'giveCoins' | 'exchangeCoins' | 'splitCoins' | 'setCoins'
> = {
  addCoins(draft, { purse, counts, reason }) {
    emitMoneyEvent(
      draft,
      'received',
      purse,
      getCoinsValue(counts, draft.state.settings.coins),
      undefined,
      reason,
    )
    depositCoins(draft, purse, counts, 'earned')
  },

  payCoins(draft, { purse, value, includeOutOfReach, reason }) {
    if (isZero(toFraction(value)))
      throwDomainError('tooSmall', 'There is nothing to pay.', { field: 'amount' })
    emitMoneyEvent(draft, 'paid', purse, toFraction(value), undefined, reason)
    withdrawCoins(draft, purse, toFraction(value), 'paid', { includeOutOfReach })
  },

  giveCoins(draft, { purse, to, counts, includeOutOfReach, inPlace = false, loan, reason }) {
    const { coins } = draft.state.settings
    if (purse === to) throwDomainError('samePurse', 'Choose someone else to give them to.', { field: 'to' })
    if (Object.keys(counts).some((id) => !coins.some((coin) => coin.id === id))) {
      throwDomainError('coin', 'Those are not this campaign’s coins.', { field: 'amount' })
    }
    const value = getCoinsValue(counts, coins)
    emitMoneyEvent(draft, 'paid', purse, value, to, reason)
    if (loan) recordDebtChange(draft, 'incurred', { debtor: to, creditor: purse, value })
    const { stacks, remainingCounts } = planPayment(draft, purse, value, {
      preferredCounts: counts,
      includeOutOfReach,
    })
    transferCoins(draft, purse, stacks, remainingCounts, [{ to, counts }], inPlace)
  },

  /** Minimises the coin count of each owner's coins on `holderId`, preserving their value. */
  exchangeCoins(draft, { holderId }) {
    const { state } = draft
    const { coins } = state.settings
    const { name } = draft.require('holders', holderId)
    const stacksByOwner = new Map<string, Item[]>()
    for (const stack of getContentTotals(state, holderId).coinStacks) {
      if (isHiddenFromPurse(state, holderId, stack) || isOutOfReach(state, holderId, stack)) continue
      const owner = getOwnerId(state, stack.id)
      stacksByOwner.set(owner, [...(stacksByOwner.get(owner) ?? []), stack])
    }
    const exchanges = [...stacksByOwner.values()]
      .map((stacks) => ({
        stacks,
        minimalCounts: toCoinCounts(getCoinsValue(countCoins(stacks), coins), getChangeCoins(coins)),
      }))
      .filter(({ stacks, minimalCounts }) => sumCoinCounts(minimalCounts) < sumCoinCounts(countCoins(stacks)))
    if (exchanges.length === 0)
      throwDomainError(
        'fewest',
        `${name} has no coins that would exchange for fewer.${formatExcludedCoinsHint(draft, holderId)}`,
      )
    draft.emit({ type: 'holder', what: 'exchanged', holder: draft.toEntityRef(holderId) })
    for (const { stacks, minimalCounts } of exchanges) setCoinCounts(draft, stacks, minimalCounts, 'change')
  },

  splitCoins(draft, { purse, shares, makeChange, includeOutOfReach, inPlace }) {
    const { coins } = draft.state.settings
    const name = getPurseName(draft, purse)
    const stacks = getPurseStacks(draft.state, purse, includeOutOfReach)
    const weights = shares.map(({ share }) => toFraction(share))
    if (stacks.length === 0)
      throwDomainError(
        'empty',
        `${name} has no coins.${formatExcludedCoinsHint(draft, purse, includeOutOfReach)}`,
      )
    if (isZero(sumFractions(weights))) throwDomainError('nobody', 'Give someone a share.')
    const { portions, left: remainder } = (makeChange ? divideWithChange : divideWithoutChange)(
      countCoins(stacks),
      weights,
      coins,
    )
    const distributedValue = sumFractions(portions.map((portion) => getCoinsValue(portion, coins)))
    if (isZero(distributedValue)) throwDomainError('tooFew', 'There are too few coins to go round.')
    emitMoneyEvent(draft, 'split', purse, distributedValue)
    transferCoins(
      draft,
      purse,
      stacks,
      remainder,
      shares.map(({ to }, index) => ({ to, counts: portions[index] ?? {} })),
      inPlace ?? isSplitInPlaceByDefault(draft.state, purse),
    )
  },

  /** Updates coin stacks to the name and value of their new denomination. Other item values are unchanged. */
  setCoins(draft, { coins }) {
    const error = validateDenominations(coins)
    if (error) throwDomainError(error.code, error.message, { field: error.field })
    draft.put('settings', { ...draft.state.settings, coins })
    for (const item of draft.state.getAll('items')) {
      if (!item.coin) continue
      const coin = coins.find(({ id }) => id === item.coin)
      if (!coin) throwDomainError('inUse', `${item.name} cannot be removed while anyone holds one.`)
      draft.put('items', { ...item, ...getCoinItemFields(coin) })
    }
    draft.emit({ type: 'campaign', what: 'coins', name: draft.state.settings.name })
  },
}
