import Fraction from 'fraction.js'
import type { ItemFields } from '../model/schema'
import type { Category } from '../model/constants'
import { toFraction, maxFraction, minFraction, isZero, roundFraction, ZERO } from '../util/fractions'
import type { RuleSystem } from '../model/rule-schema'

function isFree(fields: ItemFields, { free }: RuleSystem) {
  return (
    free.categories.includes(fields.category) &&
    (!free.onlyWorn || fields.equipped === 'worn') &&
    !(free.unlessWeighed && fields.weight !== undefined)
  )
}

/** Labels `gearAllowance`. An item with this name represents the allowance, so the two are not summed. */
export const GEAR_ALLOWANCE_NAME = 'Adventuring gear'
const ALLOWANCE_CATEGORIES: Category[] = ['gear', 'container', 'consumable']

export const isCoveredByAllowance = ({ category, weight }: ItemFields, rules: RuleSystem) =>
  rules.gearAllowance !== undefined &&
  ALLOWANCE_CATEGORIES.includes(category) &&
  (weight ?? rules.defaultWeight ?? 0) === 0

/** Whether the backpack rules apply to `fields`. A kit has its own name, and is recognised by `icon`. */
export const isZeroWeightBackpack = ({ category, weight, icon, name }: ItemFields) =>
  category === 'container' && weight === 0 && (icon === 'backpack' || /backpack/i.test(name))

export function getBundleSize(fields: ItemFields, rules: RuleSystem): number {
  const usesDefaultBundle = fields.weight === undefined && fields.category === 'ammunition'
  return fields.per ?? (usesDefaultBundle ? rules.ammunitionBundle : undefined) ?? 1
}

/**
 * Returns the weight of `quantity` pieces without contents, or undefined if unknown. Returns 0 for coins, which
 * are weighed by total count.
 */
export function getWeightForQuantity(
  fields: ItemFields,
  quantity: number,
  rules: RuleSystem,
): Fraction | undefined {
  if (fields.coin || isFree(fields, rules)) return ZERO
  if (rules.unwornBackpackWeight && fields.equipped !== 'worn' && isZeroWeightBackpack(fields))
    return toFraction(rules.unwornBackpackWeight).mul(quantity)
  if (isCoveredByAllowance(fields, rules)) return ZERO
  const baseWeight = fields.weight ?? rules.defaultWeight
  if (baseWeight === undefined) return undefined

  let bundleWeight = toFraction(baseWeight)
  if (rules.unwornArmourAdds && fields.category === 'armour' && !fields.equipped && !isZero(bundleWeight)) {
    bundleWeight = bundleWeight.floor().add(toFraction(rules.unwornArmourAdds))
  }
  const bundleSize = getBundleSize(fields, rules)
  if (rules.wholeBundles) return bundleWeight.mul(Math.ceil(quantity / bundleSize))
  return quantity === bundleSize ? bundleWeight : bundleWeight.mul(quantity, bundleSize)
}

/** Returns the weight of `count` coins before the free allowance and rounding. Used for rows and container limits. */
export function getRawCoinWeight(count: Fraction | number, { coinWeight }: RuleSystem): Fraction {
  if (!coinWeight) return ZERO
  const weight = new Fraction(count).div(toFraction(coinWeight.per))
  return coinWeight.atMost === undefined ? weight : minFraction(weight, toFraction(coinWeight.atMost))
}

/** Returns the load from a carrier's total coin `count`, after the free allowance and rounding. */
export function getCarriedCoinWeight(count: Fraction, rules: RuleSystem): Fraction {
  const { coinWeight } = rules
  if (!coinWeight) return ZERO
  return roundFraction(
    getRawCoinWeight(maxFraction(ZERO, count.sub(coinWeight.free)), rules),
    coinWeight.rounding,
  )
}
