import Fraction from 'fraction.js'
import type { Item, NewItem, ItemFields } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import { isContainer } from '../state/queries'
import { toFraction, maxFraction, isZero, sumFractions, ZERO } from '../util/fractions'
import type { RuleSystem } from '../model/rule-schema'
import {
  GEAR_ALLOWANCE_NAME,
  isCoveredByAllowance,
  isZeroWeightBackpack,
  getCarriedCoinWeight,
  getRawCoinWeight,
  getWeightForQuantity,
} from './weight'

/** `weight` excludes coins, because a carrier's coins are weighed by their total count. */
interface WeightAndCoins {
  weight: Fraction
  coins: Fraction
}

/** Aggregates over all descendants of a location. The object identity changes only when the cache is invalidated. */
export interface ContentTotals extends WeightAndCoins {
  /** The number of stacks that count towards the load but have an unknown weight. */
  unknownWeightCount: number
  stackCount: number
  /** The maximum container nesting depth. */
  depth: number
  value: Fraction
  /** The part of `value` that has an explicit `owner`, by owner id. */
  valueByOwner: Map<string, Fraction>
  coinStacks: Item[]
  /** Supply stacks, excluding those in a container with `setDown`. */
  supplies: Item[]
  /** Direct children with a capacity `bonus`. */
  bonusGear: Item[]
  /** Direct children with an `effect`, active or not. */
  effectItems: Item[]
  attunedItems: Item[]
  /** The number of stacks in the load that `gearAllowance` covers. */
  coveredStackCount: number
  /** The weight of the stacks in the load that are named `GEAR_ALLOWANCE_NAME`. */
  allowanceItemWeight: Fraction
  /** The number of backpacks in the load, if the rules have `extraBackpackWeight`. */
  backpackCount: number
}

interface StackMetrics {
  rules: RuleSystem
  weight: Fraction | undefined
  value: Fraction
}

const metricsCache = new WeakMap<Item, StackMetrics>()

function getStackMetrics(item: Item, rules: RuleSystem): StackMetrics {
  let metrics = metricsCache.get(item)
  if (metrics?.rules !== rules) {
    const unitValue = item.value ? toFraction(item.value) : ZERO
    const value = item.quantity === 1 ? unitValue : unitValue.mul(item.quantity)
    metrics = { rules, weight: getWeightForQuantity(item, item.quantity, rules), value }
    metricsCache.set(item, metrics)
  }
  return metrics
}

/** Returns the part of `contents` that counts towards the carrier's load, after `weightless` and `ignores`. */
function getEffectiveContentLoad(
  container: ItemFields,
  contents: WeightAndCoins,
  rules: RuleSystem,
): WeightAndCoins {
  if (container.weightless) return { weight: ZERO, coins: ZERO }
  if (!container.ignores || container.equipped !== 'worn') return contents
  const remainingWeight = contents.weight.sub(toFraction(container.ignores))
  if (remainingWeight.gte(0)) return { weight: remainingWeight, coins: contents.coins }
  return {
    weight: ZERO,
    coins: maxFraction(ZERO, contents.coins.add(remainingWeight.mul(toFraction(rules.coinWeight?.per ?? 0)))),
  }
}

function computeContentTotals(state: CampaignState, locationId: string): ContentTotals {
  const { rules } = state
  const weights: Fraction[] = []
  const coins: Fraction[] = []
  const values: Fraction[] = []
  const marked = new Map<string, Fraction>()
  const addOwnedValue = (owner: string, value: Fraction) =>
    marked.set(owner, value.add(marked.get(owner) ?? ZERO))
  const coinStacks: Item[] = []
  const supplies: Item[] = []
  const bonusGear: Item[] = []
  const effectItems: Item[] = []
  const attunedItems: Item[] = []
  let unweighed = 0
  let stacks = 0
  let depth = 0
  let coveredStackCount = 0
  let allowanceItemWeight = ZERO
  let backpackCount = 0

  for (const item of state.getChildren(locationId)) {
    const metrics = getStackMetrics(item, rules)
    const contentTotals = isContainer(item) ? getContentTotals(state, item.id) : undefined
    stacks += 1 + (contentTotals?.stackCount ?? 0)
    if (contentTotals) depth = Math.max(depth, 1 + contentTotals.depth)
    values.push(metrics.value)
    if (item.owner)
      addOwnedValue(
        item.owner,
        contentTotals ? metrics.value.add(getDefaultOwnerValue(contentTotals)) : metrics.value,
      )
    if (item.coin) {
      coinStacks.push(item)
      coins.push(new Fraction(item.quantity))
    }
    if (contentTotals) {
      values.push(contentTotals.value)
      contentTotals.valueByOwner.forEach((value, owner) => addOwnedValue(owner, value))
      for (const stack of contentTotals.coinStacks) coinStacks.push(stack)
    }
    if (item.effect) effectItems.push(item)
    if (item.attuned) attunedItems.push(item)
    for (const stack of contentTotals?.attunedItems ?? []) attunedItems.push(stack)
    if (item.setDown) continue

    if (metrics.weight) weights.push(metrics.weight)
    else unweighed++
    if (item.supply) supplies.push(item)
    if (item.bonus) bonusGear.push(item)
    if (isCoveredByAllowance(item, rules)) coveredStackCount++
    if (item.name === GEAR_ALLOWANCE_NAME) allowanceItemWeight = allowanceItemWeight.add(metrics.weight ?? 0)
    if (rules.extraBackpackWeight && isZeroWeightBackpack(item)) backpackCount++
    if (contentTotals) {
      const load = getEffectiveContentLoad(item, contentTotals, rules)
      weights.push(load.weight)
      coins.push(load.coins)
      if (!item.weightless) {
        unweighed += contentTotals.unknownWeightCount
        coveredStackCount += contentTotals.coveredStackCount
        allowanceItemWeight = allowanceItemWeight.add(contentTotals.allowanceItemWeight)
        backpackCount += contentTotals.backpackCount
      }
      for (const stack of contentTotals.supplies) supplies.push(stack)
    }
  }
  return {
    weight: sumFractions(weights),
    coins: sumFractions(coins),
    value: sumFractions(values),
    unknownWeightCount: unweighed,
    stackCount: stacks,
    depth,
    valueByOwner: marked,
    coinStacks,
    supplies,
    bonusGear,
    effectItems,
    attunedItems,
    coveredStackCount,
    allowanceItemWeight,
    backpackCount,
  }
}

export const getContentTotals = (state: CampaignState, locationId: string): ContentTotals =>
  state.memoizeByLocation(locationId, (source) => computeContentTotals(source, locationId))

export const getDefaultOwnerValue = (totals: ContentTotals) =>
  totals.value.sub(sumFractions(totals.valueByOwner.values()))

const getRawWeight = (load: WeightAndCoins, rules: RuleSystem) =>
  isZero(load.coins) ? load.weight : load.weight.add(getRawCoinWeight(load.coins, rules))

/** The unrounded weight of a container's contents. */
export const getContentsWeight = (state: CampaignState, containerId: string) =>
  getRawWeight(getContentTotals(state, containerId), state.rules)

export function isOverfull(state: CampaignState, { id, holds }: Item): boolean {
  if (holds === undefined) return false
  const weight = getContentsWeight(state, id)
  const isRounded = state.rules.roundsContentsDown && Number.isInteger(holds) && holds !== 0
  return (isRounded ? weight.floor() : weight).gt(toFraction(holds))
}

/** Returns the total weight of a holder's items, before riders, effects and rounding. */
export function getCarriedWeight(state: CampaignState, holderId: string): Fraction {
  const { weight, coins } = getContentTotals(state, holderId)
  return weight.add(getCarriedCoinWeight(coins, state.rules))
}

/** Returns the carried weight of `item` with its contents, or undefined if its own weight is unknown. */
export function getItemWeight(state: CampaignState, item: Item): Fraction | undefined {
  const { rules } = state
  if (item.coin) return getRawCoinWeight(item.quantity, rules)
  const { weight } = getStackMetrics(item, rules)
  return isContainer(item)
    ? weight?.add(getRawWeight(getEffectiveContentLoad(item, getContentTotals(state, item.id), rules), rules))
    : weight
}

/** The equivalent of `getItemWeight` for a `NewItem`, such as a catalogue kit. */
export function getNewItemWeight(item: NewItem, rules: RuleSystem): Fraction | undefined {
  if (item.coin) return getRawCoinWeight(item.quantity, rules)
  const weight = sumFractions((item.contents ?? []).map((child) => getNewItemWeight(child, rules) ?? ZERO))
  return getWeightForQuantity(item, item.quantity, rules)?.add(
    getEffectiveContentLoad(item, { weight, coins: ZERO }, rules).weight,
  )
}

/** Returns the value of `item` with its contents, or undefined if it is unpriced and its contents have no value. */
export function getItemValue(state: CampaignState, item: Item): Fraction | undefined {
  const { value } = getStackMetrics(item, state.rules)
  const total = isContainer(item) ? value.add(getContentTotals(state, item.id).value) : value
  return item.value === undefined && isZero(total) ? undefined : total
}
