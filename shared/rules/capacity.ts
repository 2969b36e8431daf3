import type Fraction from 'fraction.js'
import { throwDomainError } from '../util/result'
import type { Holder, HolderProfile } from '../model/schema'
import { toFraction, maxFraction, ONE, roundFraction, ZERO } from '../util/fractions'
import type { RuleSystem } from '../model/rule-schema'

type CapacityFormula = RuleSystem['capacity']

function computeTableCapacity(
  { values, beyond }: Extract<CapacityFormula, { kind: 'table' }>,
  score: number,
): Fraction {
  const steps = Math.max(0, Math.ceil((score - values.length) / beyond.every))
  // A score from another rule system may be very large, so the exponent is capped at 50.
  return toFraction(values[score - steps * beyond.every - 1] ?? 0).mul(
    toFraction(beyond.times).pow(Math.min(steps, 50)),
  )
}

export function computeScoreCapacity(formula: CapacityFormula, score: Fraction): Fraction {
  switch (formula.kind) {
    case 'fixed':
      return toFraction(formula.amount)
    case 'linear':
      return maxFraction(
        score.mul(toFraction(formula.times)).add(toFraction(formula.plus ?? 0)),
        toFraction(formula.atLeast ?? 0),
      )
    case 'square': {
      const lift = score.mul(score).div(toFraction(formula.over))
      const shouldRound = formula.roundFrom !== undefined && lift.gte(toFraction(formula.roundFrom))
      return roundFraction(lift, shouldRound ? 'nearest' : 'none').mul(toFraction(formula.times))
    }
    case 'table':
      return score.lt(1) ? ZERO : computeTableCapacity(formula, score.floor().valueOf())
  }
}

function getSizeMultiplier(profile: HolderProfile, { sizes, powerfulBuild }: RuleSystem): Fraction {
  const ownSize = sizes.find(({ id }) => id === profile.size) ?? sizes.find(({ usual }) => usual)
  if (!ownSize) return ONE
  const size = (powerfulBuild && profile.powerfulBuild && sizes[sizes.indexOf(ownSize) + 1]) || ownSize
  return toFraction((profile.quadruped ? size.quadruped : undefined) ?? size.times)
}

export interface BaseCapacity {
  /** Before hero bonus, gear and enchantments. */
  base: Fraction
  beforeSize: Fraction
}

export function getBaseCapacity(
  holder: HolderProfile & Pick<Holder, 'kind'>,
  rules: RuleSystem,
): BaseCapacity {
  if (holder.capacity !== undefined || holder.kind === 'vehicle') {
    const explicitCapacity = toFraction(holder.capacity ?? 0)
    return { base: explicitCapacity, beforeSize: explicitCapacity }
  }
  const beforeSize = computeScoreCapacity(rules.capacity, toFraction(holder.score ?? rules.score?.usual ?? 0))
  return { base: beforeSize.mul(getSizeMultiplier(holder, rules)), beforeSize }
}

/**
 * Validates the holder form: throws a domain error if the carrier needs a `score` or `capacity` and has none.
 * Holders created elsewhere use the default score.
 */
export function requireScoreOrCapacity(
  { kind, score, capacity }: Pick<Holder, 'kind' | 'score' | 'capacity'>,
  rules: RuleSystem,
) {
  if (score !== undefined) return
  if (kind === 'character' && rules.score)
    throwDomainError('empty', `${rules.score.label} is needed.`, { field: 'score' })
  if (capacity === undefined && (kind === 'beast' || (kind === 'vehicle' && !rules.pull)))
    throwDomainError('empty', 'A capacity is needed.', { field: 'capacity' })
}

/** Returns the base capacity of a character with the default score and size. */
export const getDefaultCapacity = (rules: RuleSystem) =>
  getBaseCapacity({ kind: 'character', name: '' }, rules)
