// Parses items specified by length or duration: "50 ft of rope", "3 days of rations".
import Fraction from 'fraction.js'
import { unwrapResult } from '../../util/result'
import type { CatalogueEntry, NewItem } from '../../model/schema'
import { type Amount, toFraction, toAmount } from '../../util/fractions'
import { formatNumber } from '../../util/format'
import { parseNumber, parseQuantity } from '../../model/parse-number'
import type { RuleSystem } from '../../model/rule-schema'
import { COUNT_WORDS_PATTERN, toDigits } from './quantity'
import { findEntryByName, getEffectiveCatalogue, stripParenthetical } from '../lookup'

export interface Measurement {
  /** The name of the measured item: "rope". */
  itemName: string
  unit: 'feet' | 'days'
  size: Fraction
  /** The measurement in the input unit: "50 feet". */
  label: string
}

/** The conversion of metres follows the metric rule books: 3 m = 10 feet. */
const UNITS: [pattern: string, unitLabel: string, Measurement['unit'], size: string][] = [
  [String.raw`ft\.?|foot|feet|['’′]`, 'feet', 'feet', '1'],
  [String.raw`yds?\.?|yards?`, 'yards', 'feet', '3'],
  ['m|metres?|meters?', 'm', 'feet', '10/3'],
  ["days?(?:['’]s?)?", 'days', 'days', '1'],
  ["weeks?(?:['’]s?)?", 'weeks', 'days', '7'],
]
const MEASUREMENT_PATTERN = String.raw`(?<count>\d+(?:[.,]\d+)*|(?:${COUNT_WORDS_PATTERN})\b)[ -]?(?<unit>${UNITS.map(([pattern]) => pattern).join('|')})`
const LEADING_PATTERN = new RegExp(
  String.raw`^${MEASUREMENT_PATTERN} (?:(?:worth|coil|length) )?(?:of )?(?<itemName>.+)`,
  'i',
)
const TRAILING_PATTERN = new RegExp(
  String.raw`^(?<itemName>.*?\p{L})(?:,? | for | [-–] |: | ?\()${MEASUREMENT_PATTERN}(?: worth| long| each)?\)?$`,
  'iu',
)
const STANDALONE_PATTERN = new RegExp(`^${MEASUREMENT_PATTERN}(?: each)?$`, 'i')

/** Matches the measurement at the start of a text, with the full stop of an abbreviation. */
export const LEADING_MEASUREMENT_PATTERN = new RegExp(String.raw`^${MEASUREMENT_PATTERN}(?![\p{L}])`, 'iu')

export const isMeasurement = (text: string) => STANDALONE_PATTERN.test(text)

function parseMeasurementMatch(match: RegExpExecArray | null): Measurement | undefined {
  const { count, unit: unitText = '', itemName } = match?.groups ?? {}
  const [, unitLabel, unit, size] =
    UNITS.find(([pattern]) => new RegExp(`^(?:${pattern})$`, 'i').test(unitText)) ?? []
  const number = count && parseNumber(toDigits(count)).value
  if (!number || number.equals(0) || !itemName || !unit || !size) return undefined
  return { itemName, unit, size: number.mul(size), label: `${formatNumber(number)} ${unitLabel}` }
}

const parseLeadingMeasurement = (text: string) => parseMeasurementMatch(LEADING_PATTERN.exec(text))
export const findMeasurement = (text: string) =>
  parseLeadingMeasurement(text) ?? parseMeasurementMatch(TRAILING_PATTERN.exec(text))

/** Lengths for catalogue entries whose name states none. */
const DEFAULT_FEET = new Map(Object.entries({ rope: 50, chain: 10, ladder: 10, pole: 10 }))

function getLengthInFeet({ name }: NewItem): Fraction | undefined {
  const measurement = findMeasurement(name)
  if (measurement?.unit === 'feet') return measurement.size
  const defaultFeet = DEFAULT_FEET.get(name.toLowerCase())
  return defaultFeet ? new Fraction(defaultFeet) : undefined
}

/** Returns whether the entry can be scaled in the measurement's `unit`. */
export const isSoldByMeasurement = ({ unit }: Measurement, { item }: CatalogueEntry) =>
  Boolean(unit === 'days' ? item.supply : getLengthInFeet(item))

export function findEntryForMeasurement(
  measurement: Measurement,
  entries: readonly CatalogueEntry[],
): CatalogueEntry | undefined {
  const { itemName, unit } = measurement
  const isMatch = ({ item }: CatalogueEntry) =>
    unit === 'days'
      ? item.supply === itemName.toLowerCase()
      : parseLeadingMeasurement(item.name)?.itemName === itemName.toLowerCase()
  const entry = findEntryByName(itemName, entries) ?? getEffectiveCatalogue(entries).find(isMatch)
  return entry && isSoldByMeasurement(measurement, entry) ? entry : undefined
}

/** Returns a full stack and a partly used item: 10 days are one 7-day ration and one with 3 charges. */
function scaleToDays(item: NewItem, days: Fraction): NewItem[] {
  const dayCount = unwrapResult(parseQuantity(days.toString()))
  const { charges } = item
  if (!charges) return [{ ...item, quantity: dayCount }]
  const quantity = Math.floor(dayCount / charges.max)
  const left = dayCount % charges.max
  return [
    ...(quantity > 0 ? [{ ...item, quantity, charges: { ...charges, left: charges.max } }] : []),
    ...(left > 0 ? [{ ...item, quantity: 1, charges: { ...charges, left } }] : []),
  ]
}

/** Scales weight and value in proportion to length. In slots, items or Bulk the weight factor is rounded up. */
function scaleToLength(item: NewItem, { size, label }: Measurement, { measure }: RuleSystem): NewItem {
  const ratio = size.div(getLengthInFeet(item) ?? size)
  if (ratio.equals(1)) return item
  const multiplyAmount = (amount: Amount, factor: Fraction) => toAmount(toFraction(amount).mul(factor))
  const weightFactor = ['slots', 'items', 'bulk'].includes(measure) ? ratio.ceil() : ratio
  const baseName = parseLeadingMeasurement(item.name)?.itemName ?? stripParenthetical(item.name)
  return {
    ...item,
    name: `${baseName} (${label})`,
    ...(item.weight !== undefined && { weight: multiplyAmount(item.weight, weightFactor) }),
    ...(item.value !== undefined && { value: multiplyAmount(item.value, ratio) }),
  }
}

/** Returns the stacks for `quantity` copies of `item`, each scaled to `measurement`. */
export const scaleToMeasurement = (
  item: NewItem,
  measurement: Measurement,
  quantity: number,
  rules: RuleSystem,
) =>
  measurement.unit === 'days'
    ? scaleToDays(item, measurement.size.mul(quantity))
    : [{ ...scaleToLength(item, measurement, rules), quantity }]
