import type Fraction from 'fraction.js'
import { formatNumber, formatWithFractions } from '../util/format'
import type { RuleSystem } from '../model/rule-schema'
import type { LoadState, Encumbrance } from './encumbrance'
import { formatWeight, formatWeightWithUnit, toDisplayUnits, type WeightUnits } from './units'

/** A `LoadState` formatted for display. */
export interface FormattedLoad {
  load: string
  realLoad: string
  capacity: string
  thresholds: string[]
  tier: string
  /** "75 of 300, Unburdened". */
  text: string
}

/** Returns the fewest decimal places (`minimum` to 15) at which rounding preserves how `load` compares with each threshold. */
function getRequiredDecimalPlaces(load: Fraction, thresholds: Fraction[], minimum = 2): number {
  let decimalPlaces = minimum
  const changesComparison = (threshold: Fraction) =>
    load.round(decimalPlaces).compare(threshold.round(decimalPlaces)) !== load.compare(threshold)
  while (decimalPlaces < 15 && thresholds.some(changesComparison)) decimalPlaces++
  return decimalPlaces
}

/** Returns the decimal places that give `load` three significant digits: 4.25, 20.1, 133. */
const getSignificantDecimalPlaces = (load: Fraction) => (load.lt(10) ? 2 : load.lt(100) ? 1 : 0)

/** Formats a load that has no tier of its own, such as a party's total, to three significant digits. */
export const formatTotalLoad = (load: Fraction, units: WeightUnits) =>
  formatWeightWithUnit(load, units, getSignificantDecimalPlaces(toDisplayUnits(load, units)))

export function formatLoad(loadState: LoadState, units: WeightUnits): FormattedLoad {
  const toDisplay = (weight: Fraction) => toDisplayUnits(weight, units)
  const decimalPlaces = getRequiredDecimalPlaces(
    toDisplay(loadState.realLoad),
    [loadState.capacity, ...loadState.thresholds].map(toDisplay),
    getSignificantDecimalPlaces(toDisplay(loadState.realLoad)),
  )
  const formatValue = (weight: Fraction) => formatNumber(toDisplay(weight), decimalPlaces)
  // A limit keeps its own decimals as the load changes, unless that would change how the two compare.
  const formatLimit = (limit: Fraction) => {
    const displayLimit = toDisplay(limit)
    const displayLoad = toDisplay(loadState.realLoad)
    const limitPlaces = Math.max(2, decimalPlaces)
    const keepsComparison =
      Math.sign(displayLoad.round(decimalPlaces).compare(displayLimit.round(limitPlaces))) ===
      Math.sign(displayLoad.compare(displayLimit))
    return formatNumber(displayLimit, keepsComparison ? limitPlaces : decimalPlaces)
  }
  // Light items add no load until they total 1 Bulk, but are displayed so that the GM can track them.
  const showsLight = units.measure === 'bulk' && loadState.exactLoad.floor().equals(loadState.realLoad)
  const realLoad = showsLight
    ? formatWeightWithUnit(loadState.exactLoad, units)
    : formatValue(loadState.realLoad)
  const load = loadState.watched ? '0' : realLoad
  const capacity = formatLimit(loadState.capacity)
  const tier = loadState.tiers[loadState.tier]?.name ?? ''
  const thresholds = loadState.thresholds.map(formatLimit)
  return { load, realLoad, capacity, thresholds, tier, text: `${load} of ${capacity}, ${tier}` }
}

/** Formats e.g. "36 / 60", with extra decimal places if `fill` exceeds `limit` but would round to it. */
export function formatFill(fill: Fraction, limit: Fraction, units: WeightUnits): string {
  const fillText = formatWeight(fill, units)
  const limitText = formatWeight(limit, units)
  if (fillText !== limitText || fill.lte(limit)) return `${fillText} / ${limitText}`
  const displayFill = toDisplayUnits(fill, units)
  const displayLimit = toDisplayUnits(limit, units)
  const decimalPlaces = getRequiredDecimalPlaces(displayFill, [displayLimit])
  return `${formatNumber(displayFill, decimalPlaces)} / ${formatNumber(displayLimit, decimalPlaces)}`
}

/** Formats a tier name to follow "is": "Burdened", "under a heavy load", or by default "at Stage 2". */
export function formatTierPhrase(name: string): string {
  if (/^(none|no load)$/i.test(name)) return 'unencumbered'
  if (/^full$/i.test(name)) return 'fully laden'
  if (/^(within|over|under|at) /i.test(name)) return name.toLowerCase()
  const [, degree] = /^(.+) load$/i.exec(name) ?? /^((?:\w+[- ])?(?:light|medium|heavy))$/i.exec(name) ?? []
  if (degree) return `under ${/^[aeiou]/i.test(degree) ? 'an' : 'a'} ${degree.toLowerCase()} load`
  return /(ed|ing|ile|laden|free|stuck|slow)$/i.test(name) ? name : `at ${name}`
}

export const formatSpeed = (speed: Fraction, rules: RuleSystem) =>
  formatWithFractions(speed) + rules.speed.unit

/** Formats the current tier's penalties, with the speed change first: "Movement −50%: speed 30 → 15". */
export function formatTierPenalties(
  { tiers, tier, speed, fullSpeed }: Encumbrance,
  rules: RuleSystem,
): string[] {
  const [first, ...rest] = tiers[tier]?.effects ?? []
  // A speed in percent would duplicate the first penalty's text.
  if (speed.equals(fullSpeed) || (first && rules.speed.unit === '%')) return first ? [first, ...rest] : []
  const speedChange = `${formatSpeed(fullSpeed, rules)} → ${formatSpeed(speed, rules)}`
  return [first ? `${first}: speed ${speedChange}` : `Speed ${speedChange}`, ...rest]
}

/** Maps a tier index to a severity from 0 to 3, so that any number of tiers shares four colours and icons. */
export function getTierSeverity(tier: number, tierCount: number): number {
  return Math.ceil((3 * tier) / (tierCount - 1))
}
