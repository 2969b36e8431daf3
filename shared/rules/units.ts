import Fraction from 'fraction.js'
import { LIMITS } from '../model/limits'
import { unwrapResult, type Result, captureResult, throwDomainError } from '../util/result'
import type { Measure } from '../model/constants'
import type { CampaignState } from '../state/campaign-state'
import { isZero, sumFractions, ZERO } from '../util/fractions'
import { formatExactly, formatNumber } from '../util/format'
import { NUMBER_PATTERN, parseNumber } from '../model/parse-number'

export interface WeightUnits {
  measure: Measure
  /** Pounds are shown and typed as kilograms. They are still stored as pounds, so nothing drifts. */
  metric?: boolean
}

/** The conversion that the metric rule books use. */
const POUNDS_PER_KILOGRAM = 2

/** Unit patterns, each with its size in pounds. */
const POUND_CONVERSIONS: [RegExp, string][] = [
  [/^(lbs?|pounds?|#)$/, '1'],
  [/^(oz|ounces?)$/, '1/16'],
  [/^(kgs?|kilos?|kilograms?)$/, `${POUNDS_PER_KILOGRAM}`],
  [/^(g|grams?)$/, `${POUNDS_PER_KILOGRAM}/1000`],
  [/^tons?$/, '2000'],
]

interface UnitDefinition {
  singular: string
  plural: string
  /** The label of the weight field in forms. */
  fieldLabel: string
  /** Replaces `singular` after "gp per" if that would be read as a unit price. */
  perUnitName?: string
  /** Input unit patterns, each with its conversion factor to this measure. */
  conversions: [RegExp, string][]
}

const UNIT_DEFINITIONS: Record<Measure, UnitDefinition> = {
  enc: { singular: 'Enc', plural: 'Enc', fieldLabel: 'Weight', conversions: [[/^(enc|pts?|points?)$/, '1']] },
  items: {
    singular: 'item',
    plural: 'items',
    fieldLabel: 'Size',
    perUnitName: 'size',
    conversions: [[/^items?$/, '1']],
  },
  lb: { singular: 'lb', plural: 'lb', fieldLabel: 'Weight', conversions: POUND_CONVERSIONS },
  bulk: {
    singular: 'Bulk',
    plural: 'Bulk',
    fieldLabel: 'Bulk',
    conversions: [
      [/^(b|bulk)$/, '1'],
      [/^(l|light)$/, '1/10'],
    ],
  },
  coins: {
    singular: 'coin',
    plural: 'coins',
    fieldLabel: 'Weight',
    perUnitName: 'weight',
    conversions: [
      [/^(cns?|coins?)$/, '1'],
      [/^(lbs?|pounds?)$/, '10'],
    ],
  },
  slots: { singular: 'slot', plural: 'slots', fieldLabel: 'Slots', conversions: [[/^slots?$/, '1']] },
}

export const getWeightUnits = (state: CampaignState): WeightUnits => ({
  measure: state.rules.measure,
  metric: state.settings.metric,
})

const usesKilograms = ({ measure, metric }: WeightUnits) => measure === 'lb' && metric === true
export const toDisplayUnits = (weight: Fraction, units: WeightUnits) =>
  usesKilograms(units) ? weight.div(POUNDS_PER_KILOGRAM) : weight

export const getUnitName = (units: WeightUnits) =>
  usesKilograms(units) ? 'kg' : UNIT_DEFINITIONS[units.measure].plural
export const getSingularUnitName = (units: WeightUnits) =>
  usesKilograms(units)
    ? 'kg'
    : (UNIT_DEFINITIONS[units.measure].perUnitName ?? UNIT_DEFINITIONS[units.measure].singular)
export const getWeightLabel = ({ measure }: WeightUnits) => UNIT_DEFINITIONS[measure].fieldLabel

function formatBulk(weight: Fraction, unit: string): string {
  const wholeBulk = weight.floor()
  const lightCount = weight.mod(1).mul(10).floor()
  if (isZero(lightCount)) return formatNumber(wholeBulk) + unit
  if (isZero(wholeBulk)) return lightCount.equals(1) && !unit ? 'L' : `${formatNumber(lightCount)} L`
  return `${formatNumber(wholeBulk)}${unit || ','} ${formatNumber(lightCount)} L`
}

/** Formats `weight` without its unit, for a row or a meter. */
export function formatWeight(weight: Fraction, units: WeightUnits, decimalPlaces?: number): string {
  return units.measure === 'bulk'
    ? formatBulk(weight, '')
    : formatNumber(toDisplayUnits(weight, units), decimalPlaces)
}

/** Formats `weight` with its unit: "262 Enc", "5 Bulk 9 L". */
export function formatWeightWithUnit(weight: Fraction, units: WeightUnits, decimalPlaces?: number): string {
  if (units.measure === 'bulk') return formatBulk(weight, ' Bulk')
  const unit =
    weight.equals(1) && !usesKilograms(units) ? UNIT_DEFINITIONS[units.measure].singular : getUnitName(units)
  return `${formatWeight(weight, units, decimalPlaces)} ${unit}`
}

/** Formats without loss of precision, so that `parseWeight` returns the same value. */
export function formatWeightExactly(weight: Fraction, units: WeightUnits): string {
  return units.measure === 'bulk' && weight.equals('1/10')
    ? 'L'
    : formatExactly(toDisplayUnits(weight, units))
}

const WEIGHT_TERM = new RegExp(String.raw`(${NUMBER_PATTERN})? ?([a-z#]+)?[.,+ ]*`, 'gy')

/** Parses e.g. "2", "1/4 lb.", "1 lb 8 oz", "2 kg", "L" or "5 Bulk 9 L" to `units.measure`. A dash parses as 0. */
export function parseWeight(text: string, units: WeightUnits): Result<Fraction> {
  return captureResult(() => {
    const input = text.trim().toLowerCase().replace(/\s+/g, ' ')
    if (/^[-–—−]+$/.test(input)) return ZERO
    const terms = input.length > 60 ? [] : [...input.matchAll(WEIGHT_TERM)].filter(([match]) => match)
    const throwNotWeight = () =>
      throwDomainError('notWeight', `“${text.trim()}” is not a weight in ${getUnitName(units)}.`)
    if (terms.length === 0 || terms.map(([match]) => match).join('') !== input) {
      unwrapResult(parseNumber(input.replace(/ ?[a-z.]+$/, '') || input))
      throwNotWeight()
    }
    const weight = sumFractions(
      terms.map(([, digits, unit], index) => {
        const requiresUnit = terms.length > 1 && !(index === 0 && units.measure === 'bulk')
        if (!unit && requiresUnit) return throwNotWeight()
        const factor = unit
          ? UNIT_DEFINITIONS[units.measure].conversions.find(([pattern]) => pattern.test(unit))?.[1]
          : String(usesKilograms(units) ? POUNDS_PER_KILOGRAM : 1)
        const isSingleLightItem = terms.length === 1 && /^l(ight)?$/.test(unit ?? '')
        if (!factor || !(digits || isSingleLightItem)) return throwNotWeight()
        return unwrapResult(parseNumber(digits ?? '1')).mul(new Fraction(factor))
      }),
    )
    if (weight.gt(LIMITS.amount)) throwDomainError('tooLarge', 'That is too heavy.')
    return weight
  })
}
