// Scans a numeral with its unit and qualifiers: "worth 50 gp each", "10 lb", "3 of 7 charges".
import { findDenomination, getMainCoin } from '../../coins/denominations'
import type { Denomination, RuleSystem } from '../../model/rule-schema'
import type { CatalogueEntry } from '../../model/schema'
import { parseWeight } from '../../rules/units'
import { type Numeral, scanNumeral } from './numerals'
import { isAdjective, isFunctionWord } from './vocabulary'

export interface QuickAddContext {
  coins: readonly Denomination[]
  rules: RuleSystem
  metric?: boolean
  /** The custom and built-in entries, in any order. The lookup index is cached by array identity. */
  entries: readonly CatalogueEntry[]
  /** Determines every roll: the same text and seed give the same items. */
  seed?: string
}

export interface AmountText {
  field: 'weight' | 'value' | 'charges'
  /** The number and its unit, in a notation that the field's parser accepts. */
  text: string
  /** Whether the amount is per item or for the whole quantity; undefined if the input does not say. */
  basis?: 'each' | 'all'
  /** Whether a word such as "worth" precedes it. "10 pearls worth 500 gp" then has an ambiguous `basis`. */
  hasPrefix?: boolean
  /** True for "500g". */
  mayBeGrams?: boolean
}

type Unit = Pick<AmountText, 'field' | 'text' | 'mayBeGrams'> & { length: number }

const EACH = String.raw`each|ea\b\.?|apiece|a piece|per piece`
const PREFIX_PATTERN = new RegExp(
  String.raw`^(?:(?:that|which) )?(?:(?:is|are) (?=(?:each )?(?:worth|valued)))?(?<each>(?:${EACH}) (?:is )?(?=worth|valued|weigh|cost)|at |@ ?)?(?<all>(?:together|total(?:ing|ling)?):? )?` +
    String.raw`(?:(?:(?<value>worth|valued at|value|costs?|costing|(?:sells? |sold )for)|(?<weight>weighs?|weighing|weight)|(?<other>for)):? )?` +
    String.raw`(?<total>a total of )?(?:about |around |roughly |approx\.? |approximately |up to |at least |~ ?)?`,
  'i',
)
const SUFFIX_PATTERN = new RegExp(
  String.raw`^\.?(?:[ /](?<each>${EACH})| (?:in total|total|in all|altogether|together|the lot|for the (?:set|pair|lot)))(?![\p{L}])(?! (?!and|in|on|plus)\p{L})`,
  'iu',
)
const CHARGES_PATTERN = /^(?: (?:of|out of) (\d+))? (?:charges?|uses?)\b(?! of)(?: left| remaining)?/i
const WEIGHT_UNIT_PATTERN = /^(?:lbs?|pounds?|kgs?|kilos?|oz|ounces?|enc|cn|bulk|slots?)$/i
const NAMED_COINS_PATTERN = /^ (?:(?:(\p{L}+) )?(\p{L}+) (?:pieces?|coins?)|pieces? of (\p{L}+))(?!\p{L})/iu

/** Whether `text` starts with a word that continues a noun phrase: " rings" after "3 gold". */
function continuesName(text: string): boolean {
  const [, word] = /^[ -](\p{L}+)/u.exec(text) ?? []
  if (/^(?:and|&)$/i.test(word ?? ''))
    return /^ and (?:silver|gold|ivory|copper) (?!pieces|coins)\p{L}/iu.test(text)
  return word !== undefined && !isFunctionWord(word) && !/^(?:plus|worth|total|apiece|ea)$/i.test(word)
}

function scanCoinUnit(
  { digits, source }: Numeral,
  text: string,
  { coins }: QuickAddContext,
): Unit | undefined {
  const createUnit = (code: string, length: number): Unit => ({
    field: 'value',
    text: `${digits} ${code}`,
    length,
  })
  const [namedMatch = '', qualifier, metal, metalAfter] = NAMED_COINS_PATTERN.exec(text) ?? []
  const namedCoin =
    (qualifier && findDenomination(`${qualifier} ${metal}`, coins)) ||
    (!qualifier || isAdjective(qualifier) ? findDenomination(metal ?? metalAfter ?? '', coins) : undefined)
  if (namedCoin) return createUnit(namedCoin.code, namedMatch.length)

  // A campaign's own coin may have a name of two words.
  const [pairMatch, pair = ''] = /^ (\p{L}+ \p{L}+)/u.exec(text) ?? []
  const pairCoin = pairMatch && findDenomination(pair.toLowerCase(), coins)
  if (pairCoin) return createUnit(pairCoin.code, pairMatch.length)

  const [match, word = ''] = /^[ -]?([cesgp]\.p\.|\p{L}+|\p{Sc}(?!\d))/iu.exec(text) ?? []
  if (!match) return undefined
  const unit = word.toLowerCase().replaceAll('.', '')
  // A standard code that the campaign lacks is still money, so that it is rejected and never becomes an item.
  if (/^[cesgp]ps?$/.test(unit)) return createUnit(unit.slice(0, 2), match.length)
  const coin = findDenomination(unit, coins)
  const isCode = coin?.code.toLowerCase() === unit
  if (coin && (isCode || !continuesName(text.slice(match.length)))) return createUnit(coin.code, match.length)
  const isInitial = /\d$/.test(source) && (unit === 'g' || (match === word && !/^\d{3}0$/.test(source)))
  const initialCoin = isInitial && /^[gsc]$/.test(unit) && findDenomination(`${unit}p`, coins)
  return initialCoin ? { ...createUnit(initialCoin.code, match.length), mayBeGrams: unit === 'g' } : undefined
}

function scanUnit(numeral: Numeral, text: string, context: QuickAddContext): Unit | undefined {
  const { digits } = numeral
  const [chargesMatch, max] = CHARGES_PATTERN.exec(text) ?? []
  if (chargesMatch)
    return { field: 'charges', text: max ? `${digits}/${max}` : digits, length: chargesMatch.length }
  const coinUnit = scanCoinUnit(numeral, text, context)
  if (coinUnit) return coinUnit
  const [match, unit = ''] = /^[ -]?(\p{L}+)(?:\.(?= [a-z]|[,)]))?/u.exec(text) ?? []
  if (!match || !WEIGHT_UNIT_PATTERN.test(unit)) return undefined
  const weightText = `${digits} ${unit}`
  const { error } = parseWeight(weightText, { measure: context.rules.measure, metric: context.metric })
  return error?.code === 'notWeight' ? undefined : { field: 'weight', text: weightText, length: match.length }
}

/** Scans the numeral at the start of `text`, with its amount if it has a unit. `length` covers its qualifiers. */
export function scanAmount(
  text: string,
  seed: string,
  context: QuickAddContext,
): { numeral: Numeral; amount?: AmountText; length: number } | undefined {
  const prefixMatch = PREFIX_PATTERN.exec(text)
  const { each, all, value, weight, other, total } = prefixMatch?.groups ?? {}
  let length = prefixMatch?.[0].length ?? 0
  const [signMatch = '', sign] = /^(\p{Sc}) ?(?=\d)/u.exec(text.slice(length)) ?? []
  const signCoin = sign && findDenomination(sign, context.coins)
  if (signCoin) length += signMatch.length
  const numeral = scanNumeral(text.slice(length), seed)
  if (!numeral) return undefined
  length += numeral.source.length

  let unit: Unit | undefined = signCoin
    ? { field: 'value', text: `${numeral.digits} ${signCoin.code}`, length: 0 }
    : scanUnit(numeral, text.slice(length), context)
  // "A gold" starts a noun phrase; "a gold piece" is a coin.
  if (/^an?$/i.test(numeral.source) && unit?.field === 'value')
    if (!/piece|coin/i.test(text.slice(length, length + unit.length))) unit = undefined
  if (!unit && /\d$/.test(numeral.source) && !continuesName(text.slice(length))) {
    if (weight) unit = { field: 'weight', text: numeral.digits, length: 0 }
    if (value)
      unit = { field: 'value', text: `${numeral.digits} ${getMainCoin(context.coins).code}`, length: 0 }
  }
  const hasPrefix = Boolean(value ?? weight ?? other)
  if (!unit) return hasPrefix || each || all ? undefined : { numeral, length }

  length += unit.length
  const suffixMatch = SUFFIX_PATTERN.exec(text.slice(length))
  let basis: AmountText['basis']
  if (each ?? suffixMatch?.groups?.['each']) basis = 'each'
  else if (all ?? (hasPrefix ? total : undefined) ?? suffixMatch) basis = 'all'
  const amount = { field: unit.field, text: unit.text, mayBeGrams: unit.mayBeGrams, basis, hasPrefix }
  return { numeral, amount, length: length + (suffixMatch?.[0].length ?? 0) }
}
