import type { SearchBudget } from '../../planner'
import { type Assignment, assignGreedily, type PieceGroup } from './assignment'
import { BranchAndBound } from './branch-and-bound'
import { LocalSearch } from './local-search'
import { EMPTY_SUM_SET, extendSumSet, getLowerBound } from './lower-bound'
import { getElement } from '../../util/get-element'

const INITIAL_ROUND_STEPS = 10_000

function solveSortedGroups(groups: PieceGroup[], capacities: readonly number[], budget: SearchBudget) {
  let best = assignGreedily(groups, capacities)
  const sumSet = groups.reduce((set, group) => extendSumSet(set, group, 256), EMPTY_SUM_SET)
  let lowerBound = capacities.length === 1 ? best.excess : getLowerBound(sumSet, capacities)
  let localSearch: LocalSearch | undefined
  let exactSearch: BranchAndBound | undefined
  // Local search reaches the bound when there are many pieces; the exact search raises it when there are few.
  for (let steps = INITIAL_ROUND_STEPS; best.excess > lowerBound && !budget.isExhausted; steps *= 2) {
    localSearch ??= new LocalSearch(groups, capacities, best)
    best = localSearch.improveAssignment(best, lowerBound, budget.createChild(steps))
    if (best.excess <= lowerBound) break
    exactSearch ??= new BranchAndBound(groups, capacities)
    const result = exactSearch.search(best, budget.createChild(steps))
    best = result.best
    lowerBound = Math.max(lowerBound, result.lowerBound ?? 0)
  }
  return { ...best, isOptimal: best.excess <= lowerBound }
}

/**
 * Assigns every piece to one of at least one bin, minimising the total load above the non-negative integer
 * `capacities`. `isOptimal` is true only if the minimum is proved within `budget`.
 */
export function minimizeExcess(
  groups: readonly PieceGroup[],
  capacities: readonly number[],
  budget: SearchBudget,
): Assignment & { isOptimal: boolean } {
  const sortedEntries = [...groups.entries()].sort(([, a], [, b]) => b.value - a.value)
  const solution = solveSortedGroups(
    sortedEntries.map(([, group]) => group),
    capacities,
    budget,
  )
  const counts = groups.map((): number[] => [])
  sortedEntries.forEach(([index], sortedIndex) => (counts[index] = getElement(solution.counts, sortedIndex)))
  return { ...solution, counts }
}
