import type { SearchBudget } from '../../planner'
import { type Assignment, getResiduals, type PieceGroup, sumExcess } from './assignment'
import { addToElement, getElement } from '../../util/get-element'

const MIN_SAMPLE_SIZE = 10
const MAX_SAMPLE_SIZE = 22
/** The number of repartitions without improvement after which the assignment is perturbed. */
const PERTURBATION_INTERVAL = 40

/** Returns every subset sum of `values` in ascending order, with the bit mask of its subset. */
function listSubsets(values: readonly number[]) {
  let sums = [0]
  let masks = [0]
  values.forEach((value, bit) => {
    const nextSums: number[] = []
    const nextMasks: number[] = []
    for (let index = 0, shiftedIndex = 0; shiftedIndex < sums.length;) {
      const isShifted =
        index === sums.length || getElement(sums, shiftedIndex) + value <= getElement(sums, index)
      nextSums.push(isShifted ? getElement(sums, shiftedIndex) + value : getElement(sums, index))
      nextMasks.push(isShifted ? getElement(masks, shiftedIndex++) | (1 << bit) : getElement(masks, index++))
    }
    sums = nextSums
    masks = nextMasks
  })
  return { sums, masks }
}

/**
 * Returns the mask of the subset of `values` for a bin with `residual`, such that it and the bin that takes the
 * others have the least excess. Ties go to the subset nearest to `residual`. Meets in the middle.
 */
function findBestSubset(values: readonly number[], residual: number, otherResidual: number): number {
  const total = values.reduce((sum, value) => sum + value, 0)
  const half = values.length >> 1
  const low = listSubsets(values.slice(0, half))
  const high = listSubsets(values.slice(half))
  let bestExcess = Infinity
  let bestDistance = Infinity
  let bestMask = 0
  for (let lowIndex = 0, highIndex = high.sums.length - 1; lowIndex < low.sums.length && highIndex >= 0;) {
    const sum = getElement(low.sums, lowIndex) + getElement(high.sums, highIndex)
    const excess = Math.max(0, sum - residual) + Math.max(0, total - sum - otherResidual)
    const distance = Math.abs(sum - residual)
    if (excess < bestExcess || (excess === bestExcess && distance < bestDistance)) {
      bestExcess = excess
      bestDistance = distance
      bestMask = getElement(low.masks, lowIndex) | (getElement(high.masks, highIndex) << half)
    }
    if (sum > residual) highIndex--
    else lowIndex++
  }
  return bestMask
}

/** Improves an assignment to two or more bins by optimally repartitioning samples of two bins' pieces. */
export class LocalSearch {
  readonly #counts: number[][]
  readonly #residuals: number[]
  #randomState = 1
  #iterationCount = 0

  constructor(
    private readonly groups: readonly PieceGroup[],
    capacities: readonly number[],
    initial: Assignment,
  ) {
    this.#counts = initial.counts.map((row) => [...row])
    this.#residuals = getResiduals(groups, capacities, initial.counts)
  }

  /** Returns the best of `incumbent` and the assignments visited. Stops early at `lowerBound`. */
  improveAssignment(incumbent: Assignment, lowerBound: number, budget: SearchBudget): Assignment {
    let best = incumbent
    let previousExcess = Infinity
    for (let stallCount = 0; best.excess > lowerBound && !budget.isExhausted; stallCount++) {
      const binCount = this.#residuals.length
      const first = this.#getRandomIndex(binCount)
      const second = (first + 1 + this.#getRandomIndex(binCount - 1)) % binCount
      const isPerturbation = stallCount >= PERTURBATION_INTERVAL
      // Small samples are cheap and usually suffice, so the size grows with the iteration count.
      const sampleSize = Math.min(MAX_SAMPLE_SIZE, MIN_SAMPLE_SIZE + (this.#iterationCount++ >> 3))
      const sample = this.#removeSample([first, second], isPerturbation ? 4 : sampleSize)
      const values = sample.map((index) => getElement(this.groups, index).value)
      const mask = isPerturbation
        ? this.#getRandomIndex(16)
        : findBestSubset(values, getElement(this.#residuals, first), getElement(this.#residuals, second))
      sample.forEach((groupIndex, bit) => this.#addPieces(groupIndex, (mask >> bit) & 1 ? first : second, 1))
      budget.spend(this.groups.length + 4 * 2 ** (sample.length / 2))

      const excess = sumExcess(this.#residuals)
      if (excess < previousExcess || isPerturbation) stallCount = 0
      previousExcess = excess
      if (excess < best.excess) best = { excess, counts: this.#counts.map((row) => [...row]) }
    }
    return best
  }

  /** Removes at most `size` random pieces from `binIndexes`, and returns their group indexes. */
  #removeSample(binIndexes: number[], size: number): number[] {
    const candidates: [groupIndex: number, binIndex: number][] = []
    this.#counts.forEach((row, groupIndex) => {
      for (const binIndex of binIndexes)
        for (let count = Math.min(getElement(row, binIndex), 4); count > 0; count--)
          candidates.push([groupIndex, binIndex])
    })
    return Array.from({ length: Math.min(size, candidates.length) }, () => {
      const [groupIndex, binIndex] = getElement(
        candidates.splice(this.#getRandomIndex(candidates.length), 1),
        0,
      )
      this.#addPieces(groupIndex, binIndex, -1)
      return groupIndex
    })
  }

  #addPieces(groupIndex: number, binIndex: number, count: number) {
    addToElement(getElement(this.#counts, groupIndex), binIndex, count)
    addToElement(this.#residuals, binIndex, -count * getElement(this.groups, groupIndex).value)
  }

  /** A Lehmer generator with a fixed seed, so that equal inputs give equal divisions. */
  #getRandomIndex(length: number): number {
    this.#randomState = (this.#randomState * 48_271) % 2_147_483_647
    return this.#randomState % length
  }
}
