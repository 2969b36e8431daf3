import type Fraction from 'fraction.js'
import {
  type CoinCounts,
  countCoins,
  getCoinCount,
  getCoinsValue,
  getPriceCoins,
  sortCoinsDescending,
  toCoinCounts,
} from '../../coins/denominations'
import { computePayment } from '../../coins/payment'
import { getPurseStacks } from '../../coins/purses'
import type { Account } from '../../coins/settlement'
import type { Denomination } from '../../model/rule-schema'
import type { Item } from '../../model/schema'
import { isZero, sumFractions, toFraction } from '../../util/fractions'
import type { Draft } from '../draft'
import { reassignCoins } from './coin-ownership'
import { depositCoins, emitMoneyEvent, setCoinCounts } from './purses'

/**
 * Gives each account a proportional part of every denomination in `pool`, and then any coins that still fit its
 * payout. `shortfall` is the rest of the payout, which comes from change, sales and payments.
 */
function apportionCoins(pool: CoinCounts, accounts: Account[], coins: readonly Denomination[]) {
  const total = sumFractions(accounts.map(({ payout }) => payout))
  const unassigned = { ...pool }
  const portions = accounts
    .filter(({ payout }) => payout.gt(0))
    .map(({ id, payout }) => ({ to: id, payout, shortfall: payout, counts: {} as CoinCounts }))
  for (const isProportionalPass of [true, false]) {
    for (const { id, value } of sortCoinsDescending(coins)) {
      for (const portion of portions) {
        const limit = isProportionalPass
          ? portion.payout.mul(getCoinCount(pool, id)).div(total)
          : portion.shortfall.div(toFraction(value))
        const count = Math.min(limit.floor().valueOf(), getCoinCount(unassigned, id))
        unassigned[id] = getCoinCount(unassigned, id) - count
        portion.counts[id] = getCoinCount(portion.counts, id) + count
        portion.shortfall = portion.shortfall.sub(toFraction(value).mul(count))
      }
    }
  }
  return { portions, unassigned }
}

function combineCounts(
  counts: CoinCounts,
  removed: CoinCounts,
  added: CoinCounts,
  coins: readonly Denomination[],
) {
  return Object.fromEntries(
    coins.map(({ id }) => [
      id,
      getCoinCount(counts, id) - getCoinCount(removed, id) + getCoinCount(added, id),
    ]),
  )
}

/**
 * Collects each `paidIn` and gives each account its `payout`. The coins of `stacks` change owner where they lie;
 * change, payments and `proceeds` are handed over.
 */
export function distributePayouts(
  draft: Draft,
  partyId: string,
  stacks: Item[],
  accounts: Account[],
  proceeds: Fraction,
) {
  const { coins } = draft.state.settings
  const priceCoins = getPriceCoins(coins)
  const dividedIds = new Set(stacks.map(({ id }) => id))
  const pool = countCoins(stacks)
  const { portions, unassigned } = apportionCoins(pool, accounts, coins)
  const changeByPayer = new Map<string, CoinCounts>()
  for (const { id, paidIn } of accounts) {
    if (isZero(paidIn)) continue
    emitMoneyEvent(draft, 'paid', id, paidIn, partyId, 'above their share')
    const purseStacks = getPurseStacks(draft.state, id).filter((stack) => !dividedIds.has(stack.id))
    const purse = countCoins(purseStacks)
    // The change is deposited last, or it could merge into `stacks`.
    const payment = computePayment(purse, paidIn, coins)
    if (!payment) throw new Error(`paidIn ${paidIn.toString()} exceeds the purse of "${id}".`)
    const { paid, change } = payment
    setCoinCounts(draft, purseStacks, combineCounts(purse, paid, {}, coins), 'change')
    changeByPayer.set(id, change)
  }
  setCoinCounts(draft, stacks, combineCounts(pool, unassigned, {}, coins), 'change')
  reassignCoins(
    draft,
    stacks.flatMap(({ id }) => draft.state.get('items', id) ?? []),
    portions,
  )
  for (const [id, change] of changeByPayer) depositCoins(draft, id, change, 'change')

  // The history counts the coins from a sale as `earned`, and all others as `change`.
  let unpaidProceeds = proceeds
  for (const { to, shortfall } of portions) {
    const earnedCounts = toCoinCounts(unpaidProceeds.lt(shortfall) ? unpaidProceeds : shortfall, priceCoins)
    const earnedValue = getCoinsValue(earnedCounts, coins)
    unpaidProceeds = unpaidProceeds.sub(earnedValue)
    depositCoins(draft, to, earnedCounts, 'earned')
    depositCoins(draft, to, toCoinCounts(shortfall.sub(earnedValue), priceCoins), 'change')
  }
}
