import type Fraction from 'fraction.js'
import {
  coinsToItems,
  type CoinCounts,
  getChangeCoins,
  getCoinCount,
  getCoinsValue,
  getMainCoin,
  getPriceCoins,
  toCoinCounts,
} from '../coins/denominations'
import type { Denomination } from '../model/rule-schema'
import type { NewItem } from '../model/schema'
import type { Random } from '../util/dice'
import { toFraction } from '../util/fractions'

/** The most that one denomination other than the main coin takes of the remaining value. */
const MAX_VALUE_SHARE = 0.3
/** The most coins of one denomination, relative to the whole value in main coins. */
const MAX_COUNT_RATIO = 1.5

function floorToTwoDigits(count: number) {
  const step = 10 ** Math.max(0, String(Math.floor(count)).length - 2)
  return Math.floor(count / step) * step
}

/** Returns coin stacks worth `value`, less any remainder below the smallest coin. Avoids `lockedCoinIds` if it can. */
export function rollCoins(
  value: Fraction,
  coins: readonly Denomination[],
  lockedCoinIds: readonly string[],
  random: Random,
): NewItem[] {
  const mainCoin = getMainCoin(coins)
  const mainCount = value.div(toFraction(mainCoin.value)).valueOf()
  const counts: CoinCounts = {}
  const getRemainder = () => value.sub(getCoinsValue(counts, coins))
  for (const coin of getChangeCoins(coins)) {
    if (coin === mainCoin || lockedCoinIds.includes(coin.id) || random.nextFloat() < 0.25) continue
    const maxCount = getRemainder().div(toFraction(coin.value)).valueOf() * MAX_VALUE_SHARE
    counts[coin.id] = floorToTwoDigits(Math.min(maxCount, mainCount * MAX_COUNT_RATIO) * random.nextFloat())
  }
  const unlockedCoins = getChangeCoins(coins).filter(({ id }) => !lockedCoinIds.includes(id))
  const remainderCoins = lockedCoinIds.includes(mainCoin.id) ? [unlockedCoins] : []
  for (const denominations of [...remainderCoins, getPriceCoins(coins)])
    for (const [id, count] of Object.entries(toCoinCounts(getRemainder(), denominations)))
      counts[id] = getCoinCount(counts, id) + count
  return coinsToItems(counts, coins)
}
