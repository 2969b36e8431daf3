import type { SearchBudget } from './budget'
import { incrementCount, gcd, sumBy } from './integer-math'

/** A multiset of pieces: weight → count. */
export type WeightCounts = Map<number, number>

/** The contents of each bin, 'impossible' if proved infeasible, or 'unknown' if the search was aborted. */
export type PackingResult = WeightCounts[] | 'impossible' | 'unknown'

interface WeightClass {
  weight: number
  remaining: number
  /** The total remaining weight of this class and all lighter ones. `divisor` is the GCD of their weights. */
  suffixWeight: number
  divisor: number
}

interface PackingBin {
  capacity: number
  counts: WeightCounts
}

/** Prevents a stack overflow. */
const MAX_RECURSION_DEPTH = 2_500

export const sumWeights = (counts: WeightCounts) => sumBy([...counts], ([weight, count]) => weight * count)

/** Detects most infeasible instances without search, by piece count and by usable capacity. */
function exceedsCountingBounds(classes: WeightClass[], bins: PackingBin[]): boolean {
  let count = 0
  let weight = 0
  let divisor = 0
  return classes.some((weightClass) => {
    count += weightClass.remaining
    weight += weightClass.remaining * weightClass.weight
    divisor = gcd(weightClass.weight, divisor)
    let slotCount = 0
    let usableCapacity = 0
    for (const bin of bins) {
      slotCount += Math.floor(bin.capacity / weightClass.weight)
      if (bin.capacity >= weightClass.weight) usableCapacity += bin.capacity - (bin.capacity % divisor)
    }
    return count > slotCount || weight > usableCapacity
  })
}

/**
 * Bin completion: fills `allBins` in order, wasting at most `totalSlack`. Returns whether a packing exists,
 * or undefined if the search was aborted.
 */
function searchBinCompletion(
  allClasses: WeightClass[],
  allBins: PackingBin[],
  totalSlack: number,
  budget: SearchBudget,
): boolean | undefined {
  const infeasibleStates = new Set<string>()
  let isAborted = false

  function fillBins(
    unpackedClasses: WeightClass[],
    [bin, ...laterBins]: PackingBin[],
    slack: number,
    depth: number,
  ): boolean {
    const classes = unpackedClasses
      .filter((weightClass) => weightClass.remaining > 0)
      .map((weightClass) => ({ ...weightClass }))
    if (!bin || classes.length === 0) return classes.length === 0
    budget.spend(classes.length)
    if (exceedsCountingBounds(classes, [bin, ...laterBins])) return false
    const key = `${laterBins.length}:${classes.map((weightClass) => `${weightClass.remaining}×${weightClass.weight}`).join()}`
    if (infeasibleStates.has(key)) return false
    let suffixWeight = 0
    let divisor = 0
    for (const weightClass of classes.toReversed()) {
      suffixWeight += weightClass.remaining * weightClass.weight
      divisor = gcd(weightClass.weight, divisor)
      weightClass.suffixWeight = suffixWeight
      weightClass.divisor = divisor
    }

    // Dominance rule: prune a completion if a skipped piece could be added, or could replace a lighter one.
    const extendBin = (
      startIndex: number,
      freeCapacity: number,
      maxWaste: number,
      lastSkippedWeight: number,
      currentDepth: number,
    ): boolean => {
      budget.spend(1)
      isAborted ||= budget.isExhausted || currentDepth > MAX_RECURSION_DEPTH
      for (
        let index = startIndex, weightClass = classes[index];
        weightClass;
        weightClass = classes[++index]
      ) {
        if (
          isAborted ||
          freeCapacity - weightClass.suffixWeight > maxWaste ||
          freeCapacity % weightClass.divisor > maxWaste
        )
          return false
        const { weight, remaining: count } = weightClass
        for (
          let takenCount = Math.min(count, Math.floor(freeCapacity / weight));
          takenCount > 0 && !isAborted;
          takenCount--
        ) {
          const waste = Math.min(
            maxWaste,
            lastSkippedWeight - weight - 1,
            takenCount < count ? weight - 1 : Infinity,
          )
          if (freeCapacity - takenCount * weight - (weightClass.suffixWeight - count * weight) > waste) break
          weightClass.remaining = count - takenCount
          const isPacked = extendBin(
            index + 1,
            freeCapacity - takenCount * weight,
            waste,
            takenCount < count ? weight : lastSkippedWeight,
            currentDepth + 1,
          )
          weightClass.remaining = count
          if (!isPacked) continue
          bin.counts.set(weight, takenCount)
          return true
        }
        lastSkippedWeight = weight
        maxWaste = Math.min(maxWaste, weight - 1)
      }
      return freeCapacity <= maxWaste && fillBins(classes, laterBins, slack - freeCapacity, currentDepth)
    }
    if (extendBin(0, bin.capacity, slack, Infinity, depth)) return true
    infeasibleStates.add(key)
    return false
  }

  return fillBins(allClasses, allBins, totalSlack, 0) || (isAborted ? undefined : false)
}

/** Solves the bin packing decision problem for `counts`, in bins of the given `capacities`. */
export function packBins(counts: WeightCounts, capacities: number[], budget: SearchBudget): PackingResult {
  const classes = [...counts].map(([weight, remaining]) => ({
    weight,
    remaining,
    suffixWeight: 0,
    divisor: 0,
  }))
  classes.sort((a, b) => b.weight - a.weight)
  const bins: PackingBin[] = capacities.map((capacity) => ({ capacity, counts: new Map() }))
  budget.spend(classes.length)
  if (exceedsCountingBounds(classes, bins)) return 'impossible'

  // Reduction: a piece fits in some bin under any packing of the others if `slack` ≥ (bins − 1) × (weight −
  // 1). Such pieces are excluded from the search and added by first fit.
  let slack = sumBy(capacities, (capacity) => capacity) - sumWeights(counts)
  const smallClasses: WeightClass[] = []
  for (
    let weightClass = classes.at(-1);
    weightClass && slack >= (bins.length - 1) * (weightClass.weight - 1);
    weightClass = classes.at(-1)
  ) {
    slack += weightClass.weight * weightClass.remaining
    smallClasses.push(weightClass)
    classes.pop()
  }

  const isFeasible = searchBinCompletion(
    classes,
    bins.toSorted((a, b) => a.capacity - b.capacity),
    slack,
    budget,
  )
  if (!isFeasible) return isFeasible === false ? 'impossible' : 'unknown'
  for (const bin of bins) bin.capacity -= sumWeights(bin.counts)
  for (const weightClass of smallClasses.reverse())
    for (const bin of bins) {
      const count = Math.min(weightClass.remaining, Math.floor(bin.capacity / weightClass.weight))
      incrementCount(bin.counts, weightClass.weight, count)
      bin.capacity -= count * weightClass.weight
      weightClass.remaining -= count
    }
  return bins.map((bin) => bin.counts)
}
