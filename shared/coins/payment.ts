import type Fraction from 'fraction.js'
import { toFraction, isZero, minFraction, sumFractions, ZERO } from '../util/fractions'
import type { Denomination } from '../model/rule-schema'
import {
  getChangeCoins,
  getCoinCount,
  type CoinCounts,
  toCoinCounts,
  sortCoinsDescending,
  getCoinsValue,
} from './denominations'

/** Returns the coins to pay from `purse` and the change due, or undefined if `purse` is worth less than `price`. */
export function computePayment(purse: CoinCounts, price: Fraction, coins: readonly Denomination[]) {
  const paid: CoinCounts = {}
  let owed = price
  // Denominations above the main coin are used only if the others are worth less than `price`.
  const descendingCoins = sortCoinsDescending(coins)
  const mainIndex = descendingCoins.findIndex(({ main }) => main)
  const standardCoins = descendingCoins.slice(Math.max(0, mainIndex))
  const standardValue = getCoinsValue(purse, standardCoins)
  const usableCoins = standardValue.gte(price) ? standardCoins : descendingCoins

  for (const { id, value } of usableCoins) {
    paid[id] = Math.min(getCoinCount(purse, id), owed.div(toFraction(value)).floor().valueOf())
    owed = owed.sub(toFraction(value).mul(getCoinCount(paid, id)))
  }
  if (isZero(owed)) return { paid, change: {} }

  // Every remaining coin is worth more than `owed`, so overpay with the smallest one.
  const coinToBreak = usableCoins.findLast(({ id }) => getCoinCount(purse, id) > getCoinCount(paid, id))
  if (!coinToBreak) return undefined
  paid[coinToBreak.id] = getCoinCount(paid, coinToBreak.id) + 1
  return { paid, change: toCoinCounts(toFraction(coinToBreak.value).sub(owed), getChangeCoins(coins)) }
}

/** Divides each denomination in proportion to `shares`. Returns one portion per share and the remainder. */
export function divideWithoutChange(counts: CoinCounts, shares: Fraction[], coins: readonly Denomination[]) {
  const totalShares = sumFractions(shares)
  const left: CoinCounts = { ...counts }
  const portions = shares.map((share) =>
    Object.fromEntries(
      coins.map(({ id }) => {
        const count = share.mul(getCoinCount(counts, id)).div(totalShares).floor().valueOf()
        left[id] = getCoinCount(left, id) - count
        return [id, count]
      }),
    ),
  )
  return { portions, left }
}

/** Like `divideWithoutChange`, but exchanges coins that do not divide evenly for smaller denominations. */
export function divideWithChange(counts: CoinCounts, shares: Fraction[], coins: readonly Denomination[]) {
  const totalShares = sumFractions(shares)
  const total = getCoinsValue(counts, coins)
  const recipients = shares.map((share) => ({
    share,
    due: total.mul(share).div(totalShares),
    portion: {} as CoinCounts,
  }))
  const changeCoins = getChangeCoins(coins)
  let unallocatedValue = ZERO
  for (const [index, coin] of sortCoinsDescending(coins).entries()) {
    const value = toFraction(coin.value)
    const countFromChange = changeCoins.includes(coin) ? unallocatedValue.div(value).floor() : ZERO
    const pool = countFromChange.add(getCoinCount(counts, coin.id))
    unallocatedValue = unallocatedValue.add(value.mul(getCoinCount(counts, coin.id)))
    for (const recipient of recipients) {
      const due = recipient.due.div(value).floor()
      const count =
        index === coins.length - 1
          ? due
          : minFraction(due, pool.mul(recipient.share).div(totalShares).floor())
      recipient.portion[coin.id] = count.valueOf()
      recipient.due = recipient.due.sub(count.mul(value))
      unallocatedValue = unallocatedValue.sub(count.mul(value))
    }
  }
  return {
    portions: recipients.map(({ portion }) => portion),
    left: toCoinCounts(unallocatedValue, changeCoins),
  }
}
