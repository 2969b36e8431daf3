import { LIMITS } from '../model/limits'
import type { RuleSystem } from '../model/rule-schema'
import { type Amount, isZero, maxFraction, minFraction, toAmount, toFraction } from '../util/fractions'

/**
 * Converts `speed` between rule systems with different speed units, in proportion to their default speeds.
 * Rounds to 5 ft or to 1 of any other unit, but keeps an exact half step, so that 15 ft round-trips.
 */
export function convertSpeed(speed: Amount, from: RuleSystem['speed'], to: RuleSystem['speed']): Amount {
  if (from.unit.trim() === to.unit.trim() || isZero(toFraction(from.usual))) return speed
  const exactSpeed = toFraction(speed).mul(toFraction(to.usual)).div(toFraction(from.usual))
  const step = toFraction(to.unit.trim() === 'ft' ? 5 : 1)
  const roundedSpeed = exactSpeed.divisible(step.div(2))
    ? exactSpeed
    : maxFraction(step, exactSpeed.roundTo(step))
  return toAmount(minFraction(roundedSpeed, toFraction(LIMITS.speed)))
}
