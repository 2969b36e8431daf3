import type Fraction from 'fraction.js'
import type { Item } from '../model/schema'
import { toFraction, maxFraction, ONE, sumFractions, ZERO } from '../util/fractions'
import type { RuleSystem } from '../model/rule-schema'
import { getBundleSize, getRawCoinWeight, getWeightForQuantity, isZeroWeightBackpack } from '../rules/weight'

/** `pieces` pieces of the stack `item`. */
export interface StackPart {
  item: Item
  pieces: number
}

/** `count` identical indivisible units. A unit is a piece, a matched set, a bundle or a coin step. */
export interface ItemUnits {
  parts: [StackPart, ...StackPart[]]
  count: number
  weight: Fraction
  /** `weight` is an upper bound, so a plan that uses it is feasible but may not be optimal. */
  isWeightEstimated: boolean
}

export const getPartsValue = (parts: readonly StackPart[]) =>
  sumFractions(
    parts.map(({ item, pieces }) =>
      pieces === 1 ? toFraction(item.value ?? 0) : toFraction(item.value ?? 0).mul(pieces),
    ),
  )

export const hasSteppedCoinWeight = ({ coinWeight }: RuleSystem) =>
  coinWeight !== undefined && coinWeight.rounding !== 'none'

/** Returns the greater of the current weight and the weight when unequipped. A backpack weighs as a spare. */
export function getTransferWeight({ item, pieces }: StackPart, rules: RuleSystem): Fraction {
  if (item.coin) return getRawCoinWeight(pieces, rules)
  if (rules.extraBackpackWeight && isZeroWeightBackpack(item)) return toFraction(rules.extraBackpackWeight)
  const currentWeight = getWeightForQuantity(item, pieces, rules) ?? ZERO
  return item.equipped
    ? maxFraction(
        currentWeight,
        getWeightForQuantity({ ...item, equipped: undefined }, pieces, rules) ?? ZERO,
      )
    : currentWeight
}

export function splitStackIntoUnits({ item, pieces }: StackPart, rules: RuleSystem): ItemUnits[] {
  const bundleSize = rules.wholeBundles && !item.coin ? getBundleSize(item, rules) : 1
  const unitSize = item.indivisible ? pieces : bundleSize
  const createUnits = (piecesPerUnit: number, count: number): ItemUnits[] => {
    if (piecesPerUnit === 0 || count === 0) return []
    const part = { item, pieces: piecesPerUnit }
    const weight = getTransferWeight(part, rules)
    const isLighterInPlace = !item.coin && weight.gt(getWeightForQuantity(item, piecesPerUnit, rules) ?? ZERO)
    return [{ parts: [part], count, weight, isWeightEstimated: bundleSize > 1 || isLighterInPlace }]
  }
  return [...createUnits(unitSize, Math.floor(pieces / unitSize)), ...createUnits(pieces % unitSize, 1)]
}

/** For stepped coin weights: groups `coins`, in order and across denominations, into units of one step. */
export function splitCoinsIntoUnits(coins: StackPart[], rules: RuleSystem): ItemUnits[] {
  const coinsPerStep = Math.max(
    1,
    toFraction(rules.coinWeight?.per ?? 1)
      .floor()
      .valueOf(),
  )
  const weight = maxFraction(ONE, getRawCoinWeight(coinsPerStep, rules).ceil())
  const maxWeight = rules.coinWeight?.atMost
  const [firstPart, ...otherParts] = coins.filter(({ pieces }) => pieces > 0)
  const totalWeight = getRawCoinWeight(
    coins.reduce((total, { pieces }) => total + pieces, 0),
    rules,
  )
  // Coins at `maxWeight` weigh least when they stay together.
  if (firstPart && maxWeight !== undefined && totalWeight.equals(toFraction(maxWeight)))
    return [
      { parts: [firstPart, ...otherParts], count: 1, weight: totalWeight.ceil(), isWeightEstimated: true },
    ]
  const units: ItemUnits[] = []
  let remainingInStep = 0
  for (const { item, pieces } of coins) {
    const fillCount = Math.min(remainingInStep, pieces)
    if (fillCount > 0) units.at(-1)?.parts.push({ item, pieces: fillCount })
    remainingInStep -= fillCount
    const count = Math.floor((pieces - fillCount) / coinsPerStep)
    const remainder = (pieces - fillCount) % coinsPerStep
    if (count > 0)
      units.push({ parts: [{ item, pieces: coinsPerStep }], count, weight, isWeightEstimated: true })
    if (remainder === 0) continue
    units.push({ parts: [{ item, pieces: remainder }], count: 1, weight, isWeightEstimated: true })
    remainingInStep = coinsPerStep - remainder
  }
  return units
}
