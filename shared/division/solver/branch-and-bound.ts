import type { SearchBudget } from '../../planner'
import { type Assignment, assignGreedily, type PieceGroup } from './assignment'
import { EMPTY_SUM_SET, extendSumSet, getLowerBound, type SumSet } from './lower-bound'
import { addToElement, getElement } from '../../util/get-element'

/** The search branches on this many of the largest pieces, and assigns the others greedily. */
const MAX_DEPTH = 300
const MAX_CACHE_SIZE = 500_000
const STEPS_PER_NODE = 20

/** A depth-first search over the pieces, largest first. A later run skips the subtrees that an earlier one completed. */
export class BranchAndBound {
  /** The group index of each branching piece. */
  readonly #pieces: number[] = []
  /** `groups` without the branching pieces. */
  readonly #tailGroups: PieceGroup[]
  /** By depth: the subset sums of the unassigned pieces. */
  readonly #sumSets: SumSet[]
  /** Maps a depth and its sorted residuals to the least excess with which that subtree was completed. */
  readonly #completedNodes = new Map<string, number>()
  /** The least lower bound of a leaf whose greedy completion was above that bound. */
  #unresolvedBound = Infinity

  /** `groups` must be sorted by descending value. */
  constructor(
    private readonly groups: readonly PieceGroup[],
    private readonly capacities: readonly number[],
  ) {
    this.#tailGroups = groups.map(({ value, count }, index) => {
      const branchingCount = Math.min(count, MAX_DEPTH - this.#pieces.length)
      this.#pieces.push(...Array<number>(branchingCount).fill(index))
      return { value, count: count - branchingCount }
    })
    const tail = this.#tailGroups.filter(({ count }) => count > 0)
    this.#sumSets = [tail.reduce((set, group) => extendSumSet(set, group), EMPTY_SUM_SET)]
    for (const index of this.#pieces.toReversed())
      this.#sumSets.unshift(
        extendSumSet(getElement(this.#sumSets, 0), { value: getElement(groups, index).value, count: 1 }),
      )
  }

  /** Returns the best of `incumbent` and the assignments found. `lowerBound` is set if the search completed. */
  search(incumbent: Assignment, budget: SearchBudget): { best: Assignment; lowerBound?: number } {
    let best = incumbent
    // A full bin's residual is clamped to 0, since all full bins are equivalent.
    const residuals = [...this.capacities]
    const binIndexes = residuals.map((_, index) => index)
    const path: number[] = []

    const visitLeaf = (excess: number, bound: number) => {
      const tail = assignGreedily(this.#tailGroups, residuals)
      budget.spend(this.groups.length * residuals.length)
      if (excess + tail.excess > bound) this.#unresolvedBound = Math.min(this.#unresolvedBound, bound)
      if (excess + tail.excess >= best.excess) return
      this.#pieces.forEach((groupIndex, depth) =>
        addToElement(getElement(tail.counts, groupIndex), getElement(path, depth), 1),
      )
      best = { counts: tail.counts, excess: excess + tail.excess }
    }

    const visitNode = (depth: number, excess: number) => {
      budget.spend(STEPS_PER_NODE)
      const bound = excess + getLowerBound(getElement(this.#sumSets, depth), residuals)
      if (bound >= best.excess) return
      if (depth === this.#pieces.length) return visitLeaf(excess, bound)
      const sortedBins = binIndexes.toSorted((a, b) => getElement(residuals, b) - getElement(residuals, a))
      const key = `${depth} ${sortedBins.map((index) => residuals[index]).join()}`
      if ((this.#completedNodes.get(key) ?? Infinity) <= excess) return

      const { value } = getElement(this.groups, getElement(this.#pieces, depth))
      let previousResidual = -1
      for (const binIndex of sortedBins) {
        const residual = getElement(residuals, binIndex)
        // Bins with equal residuals are symmetric, and a full bin is never better than one with room.
        if (residual === previousResidual || (residual === 0 && previousResidual > 0)) continue
        previousResidual = residual
        path[depth] = binIndex
        residuals[binIndex] = Math.max(0, residual - value)
        visitNode(depth + 1, excess + Math.max(0, value - residual))
        residuals[binIndex] = residual
        if (budget.isExhausted) return
        if (bound >= best.excess) break
      }
      if (this.#completedNodes.size < MAX_CACHE_SIZE) this.#completedNodes.set(key, excess)
    }

    visitNode(0, 0)
    return { best, lowerBound: budget.isExhausted ? undefined : Math.min(best.excess, this.#unresolvedBound) }
  }
}
