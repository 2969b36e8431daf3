import type Fraction from 'fraction.js'
import type { DomainError } from '../util/result'
import { toFraction, minFraction } from '../util/fractions'
import { formatCount, formatNumber } from '../util/format'
import { getDefaultCapacity } from './capacity'
import type { Denomination, RuleSystem, Tier } from '../model/rule-schema'

type Threshold = NonNullable<Tier['from']>

const createRuleError = (field: string, message: string): DomainError => ({ code: 'unsound', field, message })

/** Whether `from` is above `previous` both at `defaultCapacity` and at an arbitrarily large capacity. */
function isThresholdAbove(from: Threshold, previous: Threshold, defaultCapacity: Fraction): boolean {
  const getLoad = ({ share, plus = 0 }: Threshold) =>
    defaultCapacity.mul(toFraction(share)).add(toFraction(plus))
  const shareComparison = toFraction(from.share).compare(toFraction(previous.share))
  const loadComparison = getLoad(from).compare(getLoad(previous))
  if (shareComparison < 0 || loadComparison < 0) return false
  // At equal loads, an exclusive threshold is above an inclusive one.
  return shareComparison > 0 || loadComparison > 0 || (previous.reached === true && !from.reached)
}

function validateTiers(tiers: Tier[], path: string, defaultCapacity: Fraction): DomainError | undefined {
  if (tiers[0]?.from) return createRuleError(`${path}.0.from`, 'The first tier has no threshold.')
  for (const [index, { from, name, speed }] of tiers.entries()) {
    const tierPath = `${path}.${index}`
    const previous = tiers[index - 1]
    if (tiers.slice(0, index).some((tier) => tier.name.toLowerCase() === name.toLowerCase()))
      return createRuleError(`${tierPath}.name`, `Two tiers are called “${name}”.`)
    if (toFraction(speed?.times ?? 1).gt(1))
      return createRuleError(`${tierPath}.speed.times`, 'A tier cannot make anyone faster: 100% is the most.')
    if (previous && !from) return createRuleError(`${tierPath}.from`, `${name} needs a threshold.`)
    if (from && previous?.from && !isThresholdAbove(from, previous.from, defaultCapacity))
      return createRuleError(`${tierPath}.from.share`, `${name} must begin above ${previous.name}.`)
  }
  return undefined
}

function validateCapacity({ capacity, score, hero }: RuleSystem): DomainError | undefined {
  if (toFraction(hero ?? 1).lt(1)) return createRuleError('hero', 'A hero’s multiplier is at least 1.')
  if (capacity.kind === 'table' && capacity.beyond.every > capacity.values.length)
    return createRuleError(
      'capacity.beyond.every',
      `That cannot be more than the ${formatCount(capacity.values.length, 'figure')} in the table.`,
    )
  if (!score)
    return capacity.kind === 'fixed' ? undefined : createRuleError('score', 'That capacity needs a score.')
  const min = toFraction(score.min)
  const max = toFraction(score.max)
  const defaultScore = toFraction(score.usual)
  if (defaultScore.lt(min) || defaultScore.gt(max))
    return createRuleError(
      'score.usual',
      `${score.label} runs from ${formatNumber(min)} to ${formatNumber(max)}.`,
    )
  return score.whole && defaultScore.d !== 1n
    ? createRuleError('score.usual', 'A whole number is needed.')
    : undefined
}

function validateSizes(sizes: RuleSystem['sizes']): DomainError | undefined {
  for (const [index, size] of sizes.entries()) {
    const earlier = sizes.slice(0, index)
    if (earlier.some(({ id, name }) => id === size.id || name.toLowerCase() === size.name.toLowerCase()))
      return createRuleError(`sizes.${index}.name`, `Two sizes are called “${size.name}”.`)
  }
  return undefined
}

/** Checks the constraints that `denominationsSchema` cannot express: uniqueness and divisibility. */
export function validateDenominations(coins: Denomination[]): DomainError | undefined {
  const smallest = coins.map(({ value }) => toFraction(value)).reduce(minFraction)
  for (const [index, coin] of coins.entries()) {
    const earlier = coins.slice(0, index)
    if (earlier.some(({ id, code }) => id === coin.id || code.toLowerCase() === coin.code.toLowerCase())) {
      return createRuleError(`coins.${index}.code`, `Two coins are called “${coin.code}”.`)
    }
    if (!toFraction(coin.value).divisible(smallest)) {
      const message = `${coin.name} must be worth a whole number of the smallest coin, so that change can be given.`
      return createRuleError(`coins.${index}.value`, message)
    }
  }
  return undefined
}

/** Checks the cross-field constraints that `ruleSystemSchema` cannot express. */
export function validateRuleSystem(rules: RuleSystem): DomainError | undefined {
  for (const path of ['tiers', 'beastTiers', 'vehicleTiers'] as const) {
    const error = validateTiers(rules[path] ?? [], path, getDefaultCapacity(rules).beforeSize)
    if (error) return error
  }
  return validateCapacity(rules) ?? validateSizes(rules.sizes) ?? validateDenominations(rules.coins)
}
