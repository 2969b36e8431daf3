import type { SearchBudget } from './budget'
import { solveBoundedKnapsack, compareByDensity, type KnapsackItem } from './bounded-knapsack'
import type { WeightCounts } from './bin-packing'
import { incrementCount, sumBy } from './integer-math'

/** An item preceded by `rank` pieces of equal weight and higher priority, which are always selected first. */
export type RankedItem = KnapsackItem & { rank: number }

/** The solutions whose count of each weight is between `min` and `max`. */
export interface CountRange {
  min: WeightCounts
  max: WeightCounts
}

/** A Lagrange multiplier per weight, and the sum of the per-bin knapsack bounds with those as values. */
export interface LagrangianDual {
  multipliers: Map<number, number>
  binBound: number
}

const MAX_ITERATIONS = 200
const STEP_DECAY_INTERVAL = 8
/** Multipliers are integer multiples of this, so that the knapsack subproblems have integer values. */
const MULTIPLIER_RESOLUTION = 1 / 16

/** Returns how many of `item`'s pieces are among the first `count` pieces of its weight. */
export const countBelowRank = (item: RankedItem, count: number) =>
  Math.max(0, Math.min(item.count, count - item.rank))

function solveItemSubproblem(
  items: RankedItem[],
  multipliers: Map<number, number>,
  { min, max }: CountRange,
) {
  const counts = new Map(min)
  let reducedValue = -sumBy([...min], ([weight, count]) => (multipliers.get(weight) ?? 0) * count)
  for (const item of items) {
    const reducedProfit = item.value - (multipliers.get(item.weight) ?? 0)
    const requiredCount = countBelowRank(item, min.get(item.weight) ?? 0)
    const optionalCount =
      reducedProfit > 0 ? countBelowRank(item, max.get(item.weight) ?? Infinity) - requiredCount : 0
    reducedValue += requiredCount * item.value + optionalCount * reducedProfit
    incrementCount(counts, item.weight, optionalCount)
  }
  return { counts, reducedValue }
}

/**
 * Computes the Lagrangian upper bound for `range`: `dual.binBound` plus the reduced value of the items.
 * Unlike the surrogate bound, it accounts for the capacity of each bin separately.
 * Also narrows `range` by reduced-cost fixing, excluding counts that cannot exceed `lowerBound`.
 */
export function tightenRange(
  dual: LagrangianDual,
  items: RankedItem[],
  range: CountRange,
  lowerBound: number,
): CountRange & { bound: number } {
  const bound = dual.binBound + solveItemSubproblem(items, dual.multipliers, range).reducedValue
  const min = new Map(range.min)
  const max = new Map(range.max)
  const gap = bound - lowerBound - 1
  for (const item of gap < 0 ? [] : items) {
    const { weight, value, rank } = item
    const startRank = rank + countBelowRank(item, range.min.get(weight) ?? 0)
    const endRank = rank + countBelowRank(item, range.max.get(weight) ?? Infinity)
    const reducedProfit = value - (dual.multipliers.get(weight) ?? 0)
    const maxDeviation = reducedProfit === 0 ? Infinity : Math.floor(gap / Math.abs(reducedProfit))
    if (endRank - startRank <= maxDeviation) continue
    if (reducedProfit > 0) min.set(weight, Math.max(min.get(weight) ?? 0, endRank - maxDeviation))
    else max.set(weight, Math.min(max.get(weight) ?? Infinity, startRank + maxDeviation))
  }
  return { min, max, bound: Math.floor(bound) }
}

/** Minimises the Lagrangian bound over the multipliers by subgradient optimisation. */
export function optimizeMultipliers(
  items: RankedItem[],
  capacities: number[],
  requiredCounts: WeightCounts,
  lowerBound: number,
  budget: SearchBudget,
): LagrangianDual {
  const totalCounts = new Map(requiredCounts)
  for (const { weight, count } of items) incrementCount(totalCounts, weight, count)
  let freeCapacity =
    sumBy(capacities, (capacity) => capacity) -
    sumBy([...requiredCounts], ([weight, count]) => weight * count)
  const breakItem = items.find(({ weight, count }) => (freeCapacity -= weight * count) < 0)
  const breakDensity = breakItem ? breakItem.value / breakItem.weight : 0
  const weightClasses = [...totalCounts].map(([weight, count]) => ({
    weight,
    count,
    value: 0,
    multiplier: weight * breakDensity,
    direction: 0,
  }))

  let best = { bound: Infinity, multipliers: new Map<number, number>(), binBound: 0 }
  let stepScale = 1
  let stalledIterations = 0
  for (
    let iteration = 0;
    iteration === 0 || (iteration < MAX_ITERATIONS && !budget.isExhausted);
    iteration++
  ) {
    for (const weightClass of weightClasses)
      weightClass.value = Math.round(weightClass.multiplier / MULTIPLIER_RESOLUTION)
    const multipliers = new Map(
      weightClasses.map(({ weight, value }) => [weight, value * MULTIPLIER_RESOLUTION]),
    )
    const { counts: subgradient, reducedValue } = solveItemSubproblem(items, multipliers, {
      min: requiredCounts,
      max: new Map(),
    })
    const profitableClasses = weightClasses.filter(({ value }) => value > 0).sort(compareByDensity)
    const binBound = sumBy(capacities, (capacity) => {
      const { taken, bound } = solveBoundedKnapsack(profitableClasses, capacity, budget)
      for (const [{ weight }, count] of taken) incrementCount(subgradient, weight, -count)
      return bound * MULTIPLIER_RESOLUTION
    })
    const bound = binBound + reducedValue
    if (bound < best.bound) {
      best = { bound, multipliers, binBound }
      stalledIterations = 0
    } else if (++stalledIterations % STEP_DECAY_INTERVAL === 0) stepScale *= 0.7
    if (bound < lowerBound + 1) break

    // Polyak step size, with momentum to reduce oscillation.
    for (const weightClass of weightClasses)
      weightClass.direction = 0.7 * weightClass.direction + (subgradient.get(weightClass.weight) ?? 0)
    const stepSize =
      (stepScale * (bound - lowerBound)) /
      (sumBy(weightClasses, ({ direction, weight }) => direction ** 2 / Math.sqrt(weight)) || 1)
    for (const weightClass of weightClasses)
      weightClass.multiplier = Math.max(
        0,
        weightClass.multiplier + (stepSize * weightClass.direction) / Math.sqrt(weightClass.weight),
      )
  }
  return best
}
