import type Fraction from 'fraction.js'
import type { Holder } from '../model/schema'
import { toFraction, maxFraction, isZero, minFraction, roundFraction, ZERO } from '../util/fractions'
import type { RuleSystem, Tier } from '../model/rule-schema'

export function getTiersForKind(kind: Holder['kind'], rules: RuleSystem): Tier[] {
  return (
    (kind === 'beast' ? rules.beastTiers : kind === 'vehicle' ? rules.vehicleTiers : undefined) ?? rules.tiers
  )
}

/** Returns the loads at which tiers 1, 2, … begin. `from.plus` scales with size and effects as `capacity` does. */
export function computeThresholds(tiers: Tier[], capacity: Fraction, beforeSize: Fraction): Fraction[] {
  return tiers.flatMap(({ from }) => {
    if (!from) return []
    const offset = from.plus && !isZero(beforeSize) ? toFraction(from.plus).div(beforeSize) : ZERO
    return roundFraction(
      maxFraction(ZERO, capacity.mul(toFraction(from.share).add(offset))),
      from.floor ? 'down' : 'none',
    )
  })
}

/** Returns tier 0 for a zero `load`. At zero capacity every threshold is 0, so any other load is in the last tier. */
export function findTierIndex(load: Fraction, tiers: Tier[], thresholds: Fraction[]): number {
  if (isZero(load)) return 0
  return (
    1 +
    thresholds.findLastIndex((threshold, index) =>
      tiers[index + 1]?.from?.reached ? load.gte(threshold) : load.gt(threshold),
    )
  )
}

export function getTierSpeed(fullSpeed: Fraction, tier: Tier | undefined): Fraction {
  const rule = tier?.speed
  if (!rule) return fullSpeed
  let speed = fullSpeed.mul(toFraction(rule.times ?? 1)).sub(toFraction(rule.minus ?? 0))
  if (rule.roundTo) {
    const step = toFraction(rule.roundTo.step)
    speed = roundFraction(speed.div(step), rule.roundTo.rounding).mul(step)
  }
  // `rule.atLeast` never raises the speed above `fullSpeed`.
  speed = maxFraction(speed, minFraction(fullSpeed, toFraction(rule.atLeast ?? 0)))
  return rule.atMost === undefined ? speed : minFraction(speed, toFraction(rule.atMost))
}
