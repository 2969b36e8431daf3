import Queue from 'tinyqueue'
import { SearchBudget } from './budget'
import { solveBoundedKnapsack, compareByDensity, type KnapsackItem } from './bounded-knapsack'
import {
  type LagrangianDual,
  tightenRange,
  type CountRange,
  type RankedItem,
  optimizeMultipliers,
  countBelowRank,
} from './lagrangian-bound'
import { packBins, sumWeights, type WeightCounts } from './bin-packing'
import { incrementCount, gcd, sumBy } from './integer-math'

export interface KnapsackSolution {
  /** The contents of each bin. Within a weight, required pieces come first, then the most valuable. */
  packing: WeightCounts[]
  /** The total value of the selected pieces, excluding the required ones. */
  value: number
  /**
   * No solution has a value above max(`bound`, `lowerBound`). If equal to `value`, the solution is optimal.
   */
  bound: number
}

/** A node of the branch-and-bound tree. */
interface SearchNode extends CountRange {
  /** The solution of its surrogate relaxation, in which all bins are merged into one. */
  counts: WeightCounts
  value: number
  bound: number
}

const SUBPROBLEM_STEP_LIMIT = 10_000
const LAGRANGIAN_STEP_LIMIT = 300_000
/** Most instances are solved before this iteration, and never compute multipliers. */
const LAGRANGIAN_START_ITERATION = 24
/** `fillGreedily` runs in every iteration below this value, and then at its multiples. */
const HEURISTIC_INTERVAL = 16
const NO_LIMITS: WeightCounts = new Map()

const addCounts = (taken: Iterable<[KnapsackItem, number]>, baseCounts: WeightCounts) => {
  const counts = new Map(baseCounts)
  for (const [item, count] of taken) incrementCount(counts, item.weight, count)
  return counts
}

/** Merges identical items, and caps the count of each weight at the number that `capacities` can hold. */
function rankItems(
  items: KnapsackItem[],
  capacities: number[],
  requiredCounts: WeightCounts,
  valueDivisor: number,
): RankedItem[] {
  const nextRanks = new Map(requiredCounts)
  const rankedItems: RankedItem[] = []
  for (const { weight, value, count } of items.toSorted(compareByDensity)) {
    const rank = nextRanks.get(weight) ?? 0
    const usableCount = Math.min(count, sumBy(capacities, (capacity) => Math.floor(capacity / weight)) - rank)
    if (usableCount <= 0) continue
    nextRanks.set(weight, rank + usableCount)
    const last = rankedItems.at(-1)
    if (last?.weight === weight && last.value === value / valueDivisor) last.count += usableCount
    else rankedItems.push({ weight, value: value / valueDivisor, count: usableCount, rank })
  }
  return rankedItems
}

class BranchAndBound {
  bestPacking: WeightCounts[]
  value = 0
  private dual: LagrangianDual | undefined

  constructor(
    private readonly items: RankedItem[],
    private capacities: number[],
    private readonly initialPacking: WeightCounts[],
    private readonly lowerBound: number,
    private readonly budget: SearchBudget,
  ) {
    this.bestPacking = initialPacking
  }

  private get pruningBound() {
    return Math.max(this.value, this.lowerBound)
  }

  private computeValue(counts: WeightCounts) {
    return sumBy(this.items, (item) => item.value * countBelowRank(item, counts.get(item.weight) ?? 0))
  }

  private getItemsInRange(min: WeightCounts, max: WeightCounts): KnapsackItem[] {
    const freeItems: KnapsackItem[] = []
    for (const { weight, value, count, rank } of this.items) {
      const startRank = Math.max(rank, min.get(weight) ?? 0)
      const endRank = Math.min(rank + count, max.get(weight) ?? Infinity)
      if (endRank > startRank) freeItems.push({ weight, value, count: endRank - startRank })
    }
    return freeItems
  }

  private createNode(range: CountRange): SearchNode {
    const tightened = this.dual
      ? tightenRange(this.dual, this.items, range, this.pruningBound)
      : { ...range, bound: Infinity }
    const { min, max } = tightened
    const capacity = sumBy(this.capacities, (binCapacity) => binCapacity) - sumWeights(min)
    if (capacity < 0 || tightened.bound <= this.pruningBound)
      return { min, max, counts: min, value: 0, bound: 0 }
    const requiredValue = this.computeValue(min)
    const { taken, value, bound } = solveBoundedKnapsack(
      this.getItemsInRange(min, max),
      capacity,
      this.budget,
      this.pruningBound - requiredValue,
    )
    const counts = addCounts(taken, min)
    return {
      min,
      max,
      counts,
      value: requiredValue + value,
      bound: Math.min(tightened.bound, requiredValue + bound),
    }
  }

  private updateIncumbent(packing: WeightCounts[], value: number) {
    if (value <= this.value) return
    this.bestPacking = packing
    this.value = value
  }

  /** Primal heuristic: extends `packing` by one knapsack per bin, in ascending order of free capacity. */
  private fillGreedily(packing: WeightCounts[]) {
    const bins = packing.map((counts, index) => ({
      counts,
      freeCapacity: (this.capacities[index] ?? 0) - sumWeights(counts),
    }))
    let totalCounts = mergePackings(packing)
    for (const bin of bins.toSorted((a, b) => a.freeCapacity - b.freeCapacity)) {
      const { taken } = solveBoundedKnapsack(
        this.getItemsInRange(totalCounts, NO_LIMITS),
        bin.freeCapacity,
        new SearchBudget(SUBPROBLEM_STEP_LIMIT),
      )
      bin.counts = addCounts(taken, bin.counts)
      totalCounts = addCounts(taken, totalCounts)
    }
    this.updateIncumbent(
      bins.map((bin) => bin.counts),
      this.computeValue(totalCounts),
    )
  }

  /** Reduces each capacity to the largest subset sum of the weights that does not exceed it. */
  private tightenCapacities(requiredCounts: WeightCounts) {
    const totalCounts = addCounts(
      this.items.map((item) => [item, item.count]),
      requiredCounts,
    )
    const subsetSumItems = [...totalCounts]
      .map(([weight, count]) => ({ weight, value: weight, count }))
      .sort(compareByDensity)
    this.capacities = this.capacities.map(
      (capacity) =>
        solveBoundedKnapsack(subsetSumItems, capacity, this.budget.createChild(SUBPROBLEM_STEP_LIMIT)).bound,
    )
  }

  /**
   * Branches on a node whose `counts` could not be packed. A feasible improvement has fewer pieces of some
   * weight, so there is one child per weight, heaviest first.
   */
  private expandNode({ min, max, counts }: SearchNode, runsHeuristic: boolean): SearchNode[] {
    const children: SearchNode[] = []
    let packing = this.initialPacking
    for (const [weight, count] of [...counts].sort(([a], [b]) => b - a)) {
      if (count === min.get(weight)) continue
      children.push(this.createNode({ min, max: new Map(max).set(weight, count - 1) }))
      min = new Map(min).set(weight, count)
      const packingResult = packBins(min, this.capacities, this.budget.createChild(SUBPROBLEM_STEP_LIMIT))
      if (packingResult === 'impossible') break
      if (packingResult !== 'unknown') packing = packingResult
    }
    if (runsHeuristic) this.fillGreedily(packing)
    return children
  }

  /** Runs a best-first search, and returns the upper bound. */
  run(requiredCounts: WeightCounts): number {
    const createQueue = (ranges: CountRange[]) =>
      new Queue(
        ranges.map((range) => this.createNode(range)),
        (a, b) => b.bound - a.bound,
      )
    let openNodes = createQueue([{ min: requiredCounts, max: NO_LIMITS }])
    const undecidedNodes: SearchNode[] = []
    const tryPackNode = (node: SearchNode, budget: SearchBudget) => {
      const packingResult =
        node.value > node.bound ? 'impossible' : packBins(node.counts, this.capacities, budget)
      if (Array.isArray(packingResult)) this.updateIncumbent(packingResult, node.value)
      return packingResult
    }

    for (
      let iteration = 0, bestNode = openNodes.peek();
      bestNode && bestNode.bound > this.pruningBound;
      bestNode = openNodes.peek(), iteration++
    ) {
      const packingResult = tryPackNode(bestNode, new SearchBudget(SUBPROBLEM_STEP_LIMIT))
      if (iteration === 0 && bestNode.bound > this.pruningBound) this.fillGreedily(this.initialPacking)
      if (bestNode.bound <= this.pruningBound || this.budget.isExhausted) break
      if (iteration === 0 || iteration === LAGRANGIAN_START_ITERATION) {
        if (iteration === 0) this.tightenCapacities(requiredCounts)
        else
          this.dual = optimizeMultipliers(
            this.items,
            this.capacities,
            requiredCounts,
            this.pruningBound,
            this.budget.createChild(LAGRANGIAN_STEP_LIMIT),
          )
        openNodes = createQueue(openNodes.data)
        continue
      }
      openNodes.pop()
      if (packingResult === 'unknown') {
        undecidedNodes.push(bestNode)
        this.budget.spend(SUBPROBLEM_STEP_LIMIT)
      }
      for (const node of this.expandNode(
        bestNode,
        iteration < HEURISTIC_INTERVAL || iteration % HEURISTIC_INTERVAL === 0,
      ))
        if (node.bound > this.pruningBound) openNodes.push(node)
    }
    const unresolvedNodes = undecidedNodes.filter(
      (node) => node.bound > this.pruningBound && tryPackNode(node, this.budget) === 'unknown',
    )
    return Math.max(this.value, openNodes.peek()?.bound ?? 0, unresolvedNodes[0]?.bound ?? 0)
  }
}

export function mergePackings(packing: WeightCounts[]): WeightCounts {
  const merged: WeightCounts = new Map()
  for (const counts of packing) for (const [weight, count] of counts) incrementCount(merged, weight, count)
  return merged
}

/**
 * Solves the bounded multiple knapsack problem in integers, by branch and bound. `initialPacking` is a
 * packing of the required pieces, which every solution includes.
 */
export function solveMultipleKnapsack(
  items: KnapsackItem[],
  capacities: number[],
  budget: SearchBudget,
  { initialPacking = capacities.map((): WeightCounts => new Map()), lowerBound = 0 } = {},
): KnapsackSolution {
  const requiredCounts = mergePackings(initialPacking)
  const valueDivisor = items.reduce((divisor, item) => gcd(item.value, divisor), 0) || 1
  const rankedItems = rankItems(items, capacities, requiredCounts, valueDivisor)
  const weightDivisor =
    [...requiredCounts.keys(), ...rankedItems.map((item) => item.weight)].reduce(gcd, 0) || 1
  const usableCapacities = capacities.map((capacity) => capacity - (capacity % weightDivisor))
  const search = new BranchAndBound(
    rankedItems,
    usableCapacities,
    initialPacking,
    Math.floor(lowerBound / valueDivisor),
    budget,
  )
  const bound = search.run(requiredCounts)
  return { packing: search.bestPacking, value: search.value * valueDivisor, bound: bound * valueDivisor }
}
