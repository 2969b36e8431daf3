import type Fraction from 'fraction.js'
import { NON_BUNDLE_PATTERN } from '../../catalogue/quick-add/quantity'
import { findDenomination, parsePrice, moveCurrencySignsLast } from '../../coins/denominations'
import { ZERO } from '../../util/fractions'
import { parseNumber } from '../../model/parse-number'
import type { Denomination } from '../../model/rule-schema'
import { parseWeight, type WeightUnits } from '../../rules/units'
import { parseIncompatibleWeight } from '../incompatible-units'

/** A parsed weight or price. If `amount` is absent, `reason` is set unless the cell means "none". */
export interface ParsedCell {
  amount?: Fraction
  /** The number of pieces that `amount` applies to. */
  per?: number
  /** Set if the cell says that `amount` is for one piece or for the whole stack, whatever its column. */
  scope?: 'each' | 'total'
  /** Parenthetical text that was ignored but may affect the amount. */
  ignoredNote?: string
  incompatibleWeight?: { value: Fraction; unit: string }
  reason?: string
}

const DASH_PATTERN = /^[-–—−]+$/
const DATE_PATTERN =
  /^\d{4}-\d\d-\d\d$|^\d\d?[-. ]+(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|^\d\d?\/\d\d?\/\d+$/i
const BUNDLE_PATTERN = /^(?:(?:price |weight )?(?:for|per) |x ?)?([1-9]\d{0,5})(?: pieces| pcs\.?)?$/i
const IGNORABLE_NOTE_PATTERN =
  /^(?:full|empty|each|ea\.?|total|[\d.,]+ ?(?:ft|feet|foot|m|days?|weeks?|kg|lbs?)\.?)$/i

const SCOPE_SUFFIX_PATTERN =
  /(?:[ /](?:each|ea\.?|apiece|per (?:piece|item|unit)|(?:in )?total|in all)|\/)\s*$/i

/** Splits text such as "5 lb. (full)" or "1 gp per 20" into the value and its qualifiers. */
function splitQualifiers(
  text: string,
): { valueText: string } & Pick<ParsedCell, 'per' | 'scope' | 'ignoredNote'> {
  const qualifiers: string[] = []
  function extractQualifier(_: string, qualifier: string) {
    qualifiers.push(qualifier.trim())
    return ' '
  }
  const valueText = text
    .replace(/\(([^()]*)\)/g, extractQualifier)
    .replace(/(?: (?:per|for) |(?<=[a-z]\.? ?)\/ ?)(\d+)\s*$/i, extractQualifier)
    .replace(/[*†]+\s*$/, '')
    .replace(SCOPE_SUFFIX_PATTERN, '')
    .trim()
  const per = qualifiers.map((qualifier) => BUNDLE_PATTERN.exec(qualifier)?.[1]).find(Boolean)
  const ignoredNote = qualifiers.find(
    (qualifier) => !BUNDLE_PATTERN.test(qualifier) && !IGNORABLE_NOTE_PATTERN.test(qualifier),
  )
  const scopeText = SCOPE_SUFFIX_PATTERN.exec(text.replace(/[()*†]/g, ''))?.[0]
  const scope = scopeText ? (/total|all/i.test(scopeText) ? 'total' : 'each') : undefined
  return { valueText, per: per ? Number(per) : undefined, scope, ignoredNote }
}

const appendUnit = (valueText: string, unit?: string) =>
  unit && /\p{N}\.?$/u.test(valueText) ? `${valueText} ${unit}` : valueText

function getFailureReason(text: string, code: string, defaultReason: string) {
  if (DATE_PATTERN.test(text)) return 'is a date: a spreadsheet may have made it from a fraction'
  if (/^#[A-Z/0]+[!?]?$/.test(text)) return 'is a formula’s error'
  if (code === 'tooSmall') return 'is negative'
  return code === 'tooLarge' ? 'is too large' : defaultReason
}

export function parseWeightCell(text: string, units: WeightUnits, unit?: string): ParsedCell {
  if (/^(?:none|nil|neg|negl|negligible)\.?$/i.test(text)) return { amount: ZERO }
  const { valueText, ...qualifiers } = splitQualifiers(text)
  // OCR output often has "Ib" (capital I) for "lb".
  const input = appendUnit(valueText.replace(/(?<=\p{N} ?)Ib/u, 'lb'), unit)
  const { value, error } = parseWeight(input, units)
  if (value) return { amount: value, ...qualifiers }
  return {
    ...qualifiers,
    incompatibleWeight: parseIncompatibleWeight(input, units),
    reason: getFailureReason(text, error.code, 'is not a weight'),
  }
}

/** Maps French, Spanish and German coin codes to the English codes. */
const TRANSLATED_COIN_CODES = new Map(
  Object.entries({
    po: 'gp',
    pe: 'ep',
    pa: 'sp',
    pc: 'cp',
    pm: 'pp',
    gm: 'gp',
    em: 'ep',
    sm: 'sp',
    km: 'cp',
  }),
)

/** Returns `word` if it names one of `coins`, otherwise its English translation if there is one. */
export const toCampaignCoinCode = (word: string, coins: readonly Denomination[]) =>
  findDenomination(word, coins) ? word : (TRANSLATED_COIN_CODES.get(word.toLowerCase()) ?? word)

export function parsePriceCell(text: string, coins: readonly Denomination[], unit?: string): ParsedCell {
  if (DASH_PATTERN.test(text)) return {}
  if (/^free$/i.test(text)) return { amount: ZERO }
  const { valueText, ...qualifiers } = splitQualifiers(text)
  const input = appendUnit(moveCurrencySignsLast(valueText), unit)
  const { value, error } = parsePrice(
    input.replace(/\p{L}+/gu, (word) => toCampaignCoinCode(word, coins)),
    coins,
  )
  if (value) return { amount: value, ...qualifiers }
  return { reason: getFailureReason(text, error.code, 'is not a price in this campaign’s coins') }
}

/** Parses a non-negative integer. 0 is valid and marks a depleted item. */
export function parseCountCell(text: string): { count?: number; reason?: string } {
  if (DASH_PATTERN.test(text)) return {}
  const { value, error } = parseNumber(
    text.replace(/^[x×] ?| ?(?:[x×]|pcs?\.?|pieces?|stk\.?|days?|ea\.?|each)$/gi, ''),
  )
  if (!value) return { reason: getFailureReason(text, error.code, 'is not a number') }
  return value.d === 1n ? { count: value.valueOf() } : { reason: 'is not a whole number of pieces' }
}

const MEASUREMENT_PATTERN =
  /^(?:ft|feet|foot|m|metres?|meters?|inch(?:es)?|lbs?|pounds?|oz|kg|gallons?|pints?|days?|handed|sided|person|man|[pgesc]p)\b/i

/**
 * Extracts a bundle size ("Arrows (20)") or a count ("Torch x3") from a name, but not a measurement ("Rope
 * (50 ft)"). "5 Dagger" has a count only if `hasQuantityColumn` is false.
 */
export function parseNameCell(
  rawName: string,
  hasQuantityColumn: boolean,
): { name: string; bundleSize?: number; count?: number } {
  const text = rawName.replace(/^[-–•*] +/, '')
  const bundleMatch = /^(.+?) ?\(([1-9]\d{0,2}(?:,?\d{3})?)(?: pieces| pcs\.?)?\)$/i.exec(text)
  if (bundleMatch && !NON_BUNDLE_PATTERN.test(text))
    return { name: bundleMatch[1] ?? text, bundleSize: Number(bundleMatch[2]?.replace(',', '')) }
  const suffixMatch = /^(.+?),? (?:[x×] ?([1-9]\d{0,5})|\([x×] ?([1-9]\d{0,5})\))$/.exec(text)
  if (suffixMatch) return { name: suffixMatch[1] ?? text, count: Number(suffixMatch[2] ?? suffixMatch[3]) }
  const [, count, name = ''] =
    /^([1-9]\d{0,5})(?: ?[x×] | (?=[\p{L} ]+s(?: of .*)?$))(\p{L}.*)$/u.exec(text) ??
    (hasQuantityColumn ? null : /^([1-9]\d?) (\p{L}.*)$/u.exec(text)) ??
    []
  return count && !MEASUREMENT_PATTERN.test(name) ? { name, count: Number(count) } : { name: text }
}
