import type Fraction from 'fraction.js'
import { LIMITS, QUANTITY_LIMIT_MESSAGE } from '../model/limits'
import { unwrapResult, type Result, captureResult, throwDomainError } from '../util/result'
import type { Item, NewItem } from '../model/schema'
import { toFraction, isZero, sumFractions } from '../util/fractions'
import { formatExactly, formatNumber } from '../util/format'
import { NUMBER_PATTERN, parseNumber } from '../model/parse-number'
import type { Denomination } from '../model/rule-schema'

/** Coin counts by denomination id. */
export type CoinCounts = Record<string, number>

export const sortCoinsDescending = (coins: readonly Denomination[]) =>
  coins.toSorted((a, b) => toFraction(b.value).compare(toFraction(a.value)))

// A campaign always has at least one denomination.
export const getSmallestCoin = (coins: readonly Denomination[]) =>
  sortCoinsDescending(coins).at(-1) as Denomination
export const getMainCoin = (coins: readonly Denomination[]) =>
  coins.find(({ main }) => main) ?? getSmallestCoin(coins)

/** The coins that change is given in, largest first. The smallest is always among them. */
export const getChangeCoins = (coins: readonly Denomination[]) =>
  sortCoinsDescending(coins).filter((coin, index) => !coin.rare || index === coins.length - 1)

/** Returns the denominations used to format prices: the change coins worth at most the main coin. */
export function getPriceCoins(coins: readonly Denomination[]) {
  const main = toFraction(getMainCoin(coins).value)
  return getChangeCoins(coins).filter(({ value }) => toFraction(value).lte(main))
}

export const getCoinCount = (counts: CoinCounts, coinId: string) =>
  Object.hasOwn(counts, coinId) ? (counts[coinId] ?? 0) : 0

export function countCoins(stacks: readonly Pick<Item, 'coin' | 'quantity'>[]): CoinCounts {
  const counts: CoinCounts = {}
  for (const { coin, quantity } of stacks) if (coin) counts[coin] = getCoinCount(counts, coin) + quantity
  return counts
}

export const getCoinsValue = (counts: CoinCounts, coins: readonly Denomination[]) =>
  sumFractions(coins.map(({ id, value }) => toFraction(value).mul(getCoinCount(counts, id))))

/** Converts `value` greedily to `coins`, which must be sorted in descending order. Any remainder is dropped. */
export function toCoinCounts(value: Fraction, coins: readonly Denomination[]): CoinCounts {
  const counts: CoinCounts = {}
  let remainder = value
  for (const coin of coins) {
    const count = remainder.div(toFraction(coin.value)).floor()
    if (!isZero(count)) counts[coin.id] = count.valueOf()
    remainder = remainder.mod(toFraction(coin.value))
  }
  return counts
}

export const getCoinItemFields = ({ id, name, value }: Denomination) => ({
  name,
  category: 'coin' as const,
  coin: id,
  value,
})

export const coinsToItems = (counts: CoinCounts, coins: readonly Denomination[]): NewItem[] =>
  sortCoinsDescending(coins)
    .map((coin) => ({ ...getCoinItemFields(coin), quantity: getCoinCount(counts, coin.id) }))
    .filter(({ quantity }) => quantity > 0)

/** Formats "40 gp" or "$40": a currency sign other than ¢ precedes the number. */
export const formatCoinAmount = (formattedCount: string, code: string) =>
  /^(?!¢)\p{Sc}$/u.test(code)
    ? formattedCount.replace(/^[-−]?/, (minus) => minus + code)
    : `${formattedCount} ${code}`

/** The lookahead stops "£3 200 d" from matching as £3,200. */
const LEADING_CURRENCY_SIGN = new RegExp(
  String.raw`(?:^(\p{Sc}) |(?<!\d)(\p{Sc}))(${NUMBER_PATTERN})(?![\d/]|[.,]\d| ?(?!and )\p{L})`,
  'gu',
)

/** Rewrites "$40" as "40 $", so that the parser always finds the number first. */
export const moveCurrencySignsLast = (text: string) => text.replace(LEADING_CURRENCY_SIGN, '$3 $1$2')

/** "42 gp 7 sp"; empty when there are none. */
export const formatCoins = (counts: CoinCounts, coins: readonly Denomination[]) =>
  sortCoinsDescending(coins)
    .filter(({ id }) => getCoinCount(counts, id) > 0)
    .map(({ id, code }) => formatCoinAmount(formatNumber(getCoinCount(counts, id)), code))
    .join(' ')

function formatInPriceCoins(
  value: Fraction,
  coins: readonly Denomination[],
  formatQuantity: (count: Fraction) => string,
): string {
  const terms: string[] = []
  const priceCoins = getPriceCoins(coins)
  let remainder = value
  for (const coin of priceCoins) {
    const count = remainder.div(toFraction(coin.value))
    const termCount = coin === priceCoins.at(-1) ? count : count.floor()
    if (!isZero(termCount)) terms.push(formatCoinAmount(formatQuantity(termCount), coin.code))
    remainder = remainder.mod(toFraction(coin.value))
  }
  return terms.join(' ') || formatCoinAmount('0', getMainCoin(coins).code)
}

/** "2 gp 2 sp 5 cp", "0.2 cp". */
export const formatValue = (value: Fraction, coins: readonly Denomination[]) =>
  formatInPriceCoins(value, coins, formatNumber)

/** Formats without loss of precision, so that `parsePrice` returns the same value. */
export const formatValueExactly = (value: Fraction, coins: readonly Denomination[]) =>
  formatInPriceCoins(value, coins, formatExactly)

/** Like `formatValue`, but rounds down to the main coin if `value` is at least 100 of it. */
export function formatRoundedValue(value: Fraction, coins: readonly Denomination[]): string {
  const main = toFraction(getMainCoin(coins).value)
  return formatValue(value.gte(main.mul(100)) ? value.sub(value.mod(main)) : value, coins)
}

export function findDenomination(unit: string, coins: readonly Denomination[]): Denomination | undefined {
  const normalizeName = (text: string) =>
    text
      .toLowerCase()
      .replace(/ (pieces?|coins?)$/, '')
      .replace(/(?<=..)s$/, '')
  return (
    coins.find(({ code }) => code.toLowerCase() === unit) ??
    coins.find(
      ({ code, name }) =>
        normalizeName(code) === normalizeName(unit) || normalizeName(name) === normalizeName(unit),
    )
  )
}

const COIN_TERM = new RegExp(
  String.raw`(${NUMBER_PATTERN}) ?([\p{L}\p{Sc}]+(?: (?!and )\p{L}+)*)?[.,+; ]*(?:and )?`,
  'guy',
)

function parseCoinTerms(text: string, coins: readonly Denomination[], defaultCoin?: Denomination) {
  const input = moveCurrencySignsLast(text.trim().toLowerCase().replace(/\s+/g, ' '))
  if (!input) throwDomainError('empty', 'An amount is needed.')
  if (/^[-−] ?\d/.test(input)) throwDomainError('tooSmall', 'That cannot be negative.')
  const terms = input.length > 200 ? [] : [...input.matchAll(COIN_TERM)]
  const throwNotCoins = () =>
    throwDomainError(
      'notCoins',
      `“${text.trim()}” is not an amount such as “${formatCoinAmount('40', getMainCoin(coins).code)}”.`,
    )
  if (terms.map(([match]) => match).join('') !== input) throwNotCoins()
  return terms.map(([, digits = '', unit]) => ({
    coin:
      (unit ? findDenomination(unit, coins) : terms.length === 1 ? defaultCoin : undefined) ??
      throwNotCoins(),
    count: unwrapResult(parseNumber(digits, { max: LIMITS.value })),
  }))
}

/** Parses integer coin counts such as "40 gp 3 sp" or "12 gold". A number with no unit requires `defaultCoin`. */
export function parseCoins(
  text: string,
  coins: readonly Denomination[],
  defaultCoin?: Denomination,
): Result<CoinCounts> {
  return captureResult(() => {
    const stacks = parseCoinTerms(text, coins, defaultCoin).map(({ coin, count }) => {
      if (count.d !== 1n)
        throwDomainError('wholePieces', 'A coin cannot be cut: give the rest in smaller coins.')
      if (count.gt(LIMITS.pieces)) throwDomainError('tooLarge', QUANTITY_LIMIT_MESSAGE)
      return { coin: coin.id, quantity: count.valueOf() }
    })
    if (stacks.every(({ quantity }) => quantity === 0))
      throwDomainError('tooSmall', 'At least one coin is needed.')
    return countCoins(stacks)
  })
}

/** Parses a price such as "1 gp, 5 sp" or "0.2 cp" to the base coin. A number with no unit is in `defaultCoin`. */
export function parsePrice(
  text: string,
  coins: readonly Denomination[],
  defaultCoin = getMainCoin(coins),
): Result<Fraction> {
  return captureResult(() => {
    const value = sumFractions(
      parseCoinTerms(text, coins, defaultCoin).map(({ coin, count }) => count.mul(toFraction(coin.value))),
    )
    if (value.gt(LIMITS.value)) throwDomainError('tooLarge', 'That price is too large.')
    return value
  })
}
