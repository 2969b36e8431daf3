// Scans one numeral: digits, number words, "1.5k", a dice formula or a range.
import { NUMBER_PATTERN, parseNumber } from '../../model/parse-number'
import { createRandom, DICE_LIMITS, DICE_PATTERN, parseDice, rollDice } from '../../util/dice'
import type { DomainError } from '../../util/result'
import { COUNT_WORDS_PATTERN, toDigits } from './quantity'

export interface Numeral {
  source: string
  /** The value in a notation that `parseNumber` accepts. */
  digits: string
  isRolled?: boolean
  error?: DomainError
}

/** A unit and then a name, as after the second number of "3 100 gp gems". */
const UNIT_AND_NAME = String.raw`[ -]?(?:[cesgp]p|lbs?|ft|foot|feet)\.? (?!(?:and|in|of|worth|each|plus|on|under|is|are)\b)\p{L}`
const INTEGER = String.raw`\d{1,3}(?:,\d{3})+|\d+`

const STATED_RESULT = new RegExp(
  String.raw`^(?:(${INTEGER}) ?\( ?${DICE_PATTERN} ?\)|${DICE_PATTERN} ?\((${INTEGER})\))`,
  'i',
)
const DICE = new RegExp(`^${DICE_PATTERN}`, 'i')
/** In "1d4 x 50 gp gems" and "1d4 +1 arrows", the formula ends before the price or the bonus. */
const DICE_BEFORE_ITEM = new RegExp(
  String.raw`^\d*d\d+(?:\+\d+)?(?= ?[x×*] ?(?:${INTEGER})${UNIT_AND_NAME}| \+\d (?![cesgp]p\b)\p{L})`,
  'iu',
)
const RANGE = new RegExp(String.raw`^(${INTEGER})[-–](${INTEGER})(?![\d/])`)
const COUNT_BEFORE_AMOUNT = new RegExp(String.raw`^\d+(?= \d{3}${UNIT_AND_NAME})`, 'iu')
const DIGITS = new RegExp(String.raw`^([-−]?(?:${NUMBER_PATTERN}))(k(?=[cesgp]p\b|\b))?`, 'i')
const WORDS = new RegExp(String.raw`^(?:${COUNT_WORDS_PATTERN})(?![\p{L}’'])`, 'iu')
const WORD_REMAINDER = new RegExp(String.raw`^ (?:and )?(?!an?\b)(${COUNT_WORDS_PATTERN})\b`, 'i')

function scanRoll(text: string, seed: string): Numeral | undefined {
  const [formulaText] = DICE_BEFORE_ITEM.exec(text) ?? DICE.exec(text) ?? []
  if (formulaText) {
    const { value, error } = parseDice(formulaText)
    const digits = value ? String(rollDice(value, createRandom(seed))) : formulaText
    return { source: formulaText, digits, isRolled: !error, error }
  }
  const [source, ...bounds] = RANGE.exec(text) ?? []
  const [min = 0, max = 0] = bounds.map((bound) => Number(bound.replaceAll(',', '')))
  if (!source || min >= max || max > DICE_LIMITS.result) return undefined
  return { source, digits: String(createRandom(seed).nextInteger(min, max)), isRolled: true }
}

/** Sums the groups of "two thousand five hundred and ten". */
function scanWords(text: string): Numeral | undefined {
  let [source] = WORDS.exec(text) ?? []
  if (!source) return undefined
  let total = Number(toDigits(source))
  while (/(?:hundred|thousand)$/i.test(source)) {
    const [match, words] = WORD_REMAINDER.exec(text.slice(source.length)) ?? []
    if (!match || !words) break
    source += match
    total += Number(toDigits(words))
  }
  return { source, digits: String(total) }
}

/** Scans the numeral at the start of `text`. `seed` determines the result of a roll. */
export function scanNumeral(text: string, seed: string): Numeral | undefined {
  const [statedSource, resultBefore, resultAfter] = STATED_RESULT.exec(text) ?? []
  if (statedSource) return { source: statedSource, digits: resultBefore ?? resultAfter ?? '' }
  const numeral = scanRoll(text, seed) ?? scanWords(text)
  if (numeral) return numeral
  const [count] = COUNT_BEFORE_AMOUNT.exec(text) ?? []
  if (count) return { source: count, digits: count }
  const [source, digits = '', thousandsSuffix] = DIGITS.exec(text) ?? []
  if (!source || !thousandsSuffix) return source ? { source, digits } : undefined
  const { value, error } = parseNumber(digits)
  return { source, digits: value?.mul(1000).toString() ?? source, error }
}
