import type Fraction from 'fraction.js'
import { findDenomination, getCoinItemFields, parseCoins } from '../../coins/denominations'
import { LIMITS } from '../../model/limits'
import type { Denomination } from '../../model/rule-schema'
import { toFraction } from '../../util/fractions'
import { normalizeKey, quoteText } from '../../util/sanitize-text'
import type { MappedSheet } from './mapped-sheet'

const MONEY_WORD_PATTERN = /^(?:coins?|coinage|money|currency|cash|pieces)$/

/** Finds the coin in a `name` such as "Gold pieces", "Coins (gold)", "Money: sp" or "Gold (gp)". */
function findNamedCoin(name: string, coins: readonly Denomination[]) {
  const key = normalizeKey(name)
  const parts = key
    .split(/[(),:]| [-–—] /)
    .map((part) => part.trim())
    .filter((part) => part && !MONEY_WORD_PATTERN.test(part))
  const [coin, ...otherCoins] = parts.map((part) => findDenomination(part, coins))
  return findDenomination(key, coins) ?? (otherCoins.every((other) => other === coin) ? coin : undefined)
}

/** Parses "Gold pieces" or "150 gp" as coins, unless `unitValue` differs from their face value. */
export function parseCoinItem(
  table: MappedSheet,
  row: number,
  name: string,
  quantity: number,
  unitValue?: Fraction,
) {
  const { coins } = table.state.settings
  if (unitValue && !/^\d/.test(name) && !coins.some(({ value }) => unitValue.equals(toFraction(value))))
    return undefined
  const [[id, count = 1] = [], secondCoin] = Object.entries(
    /^\d/.test(name) ? (parseCoins(name, coins).value ?? {}) : {},
  )
  const coin = coins.find((denomination) => denomination.id === id) ?? findNamedCoin(name, coins)
  if (secondCoin)
    table.diagnostics.addProblem(
      row,
      `${quoteText(name)} arrives as one item: give each kind of coin its own row.`,
    )
  if (!coin || secondCoin || quantity * count > LIMITS.pieces) return undefined
  if (unitValue && !unitValue.equals(toFraction(coin.value).mul(count))) return undefined
  return { ...getCoinItemFields(coin), quantity: quantity * count }
}
