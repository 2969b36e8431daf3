import type Fraction from 'fraction.js'
import { toFraction, roundFraction } from '../util/fractions'
import { formatNumber } from '../util/format'
import { getDefaultCapacity } from '../rules/capacity'
import { formatSpeed } from '../rules/format-encumbrance'
import type { RuleSystem, Tier } from '../model/rule-schema'
import { getTierSpeed, computeThresholds } from '../rules/tiers'
import { formatWeightWithUnit, toDisplayUnits, type WeightUnits } from '../rules/units'
import { formatSignedTerm } from './explain'

export interface TierRow {
  /** "75% or more". */
  threshold: string
  /** `threshold` as a weight, for a character with the default score: "150 Enc or more". */
  example: string
  speed: string
  effects: string[]
}

const THIRDS: Record<string, string> = { '1/3': '⅓', '2/3': '⅔' }

const formatPercent = (share: Fraction) => THIRDS[share.toFraction()] ?? `${formatNumber(share.mul(100))}%`

/** Computes each tier's threshold and speed for a character with the default score and speed. */
export function buildTierTable(tiers: Tier[], rules: RuleSystem, units: WeightUnits): TierRow[] {
  const { base, beforeSize } = getDefaultCapacity(rules)
  const thresholds = computeThresholds(tiers, roundFraction(base, rules.rounding.capacity), beforeSize)
  return tiers.map((tier, index) => {
    // Tier 0 has no threshold, so it is described by that of tier 1.
    const thresholdTierIndex = Math.max(index, 1)
    const { share = 0, plus = 0, reached } = tiers[thresholdTierIndex]?.from ?? {}
    const formatRange = (valueText: string) =>
      index === 0
        ? `${reached ? 'under' : 'up to'} ${valueText}`
        : reached
          ? `${valueText} or more`
          : `over ${valueText}`
    return {
      threshold: formatRange(
        formatPercent(toFraction(share)) + formatSignedTerm(toDisplayUnits(toFraction(plus), units)),
      ),
      example: formatRange(formatWeightWithUnit(thresholds[thresholdTierIndex - 1] ?? base, units)),
      speed: formatSpeed(getTierSpeed(toFraction(rules.speed.usual), tier), rules),
      effects: tier.effects,
    }
  })
}

/** Returns the header of the example column: "With Strength 10". */
export const formatExampleScore = ({ score, capacity }: RuleSystem) =>
  score && capacity.kind !== 'fixed' ? `With ${score.label} ${formatNumber(toFraction(score.usual))}` : 'Load'
