import { type Bin, getIndependentCapacities } from './bins'
import { PRIORITY_MARKS, type UnitCounts, type UnitGroup } from './unit-group'
import { SearchBudget } from './solver/budget'
import { solveMultipleKnapsack, mergePackings } from './solver/multiple-knapsack'
import { solveBoundedKnapsack, compareByDensity } from './solver/bounded-knapsack'
import { type WeightCounts, packBins, sumWeights } from './solver/bin-packing'
import { incrementCount, findLargestPassing, sumBy } from './solver/integer-math'

/** The selected units, and a feasible packing of them indexed by bin. */
export interface ItemSelection {
  taken: UnitCounts
  packing: WeightCounts[]
  /** The optimality gap: upper bound minus selected value. 0 if the selection is proved optimal. */
  gap: number
  /** The 'mustTake' units are proved not to fit. */
  isProvedInfeasible: boolean
}

const QUICK_STEP_LIMIT = 3_000
const REQUIRED_STEP_LIMIT = 50_000
/** Large enough to divide among the pieces of a stack. */
const MIN_UNPRICED_VALUE = 1_000

function countByWeight(counts: Iterable<[UnitGroup, number]>): WeightCounts {
  const weightCounts: WeightCounts = new Map()
  for (const [group, count] of counts) if (group.weight > 0) incrementCount(weightCounts, group.weight, count)
  return weightCounts
}

const selectAllUnits = (groups: UnitGroup[]): UnitCounts =>
  new Map(groups.map((group) => [group, group.count]))

/** Moves counts from `weightCounts` to `taken`, attributing them to `groups` in order. */
function claimUnits(groups: UnitGroup[], weightCounts: WeightCounts, taken: UnitCounts) {
  for (const group of groups) {
    const count = Math.min(group.count, weightCounts.get(group.weight) ?? 0)
    incrementCount(taken, group, count)
    incrementCount(weightCounts, group.weight, -count)
  }
}

function getAddedCounts(packing: WeightCounts[], extendedPacking: WeightCounts[]): WeightCounts {
  const addedCounts = mergePackings(extendedPacking)
  for (const [weight, count] of mergePackings(packing)) incrementCount(addedCounts, weight, -count)
  return addedCounts
}

const hasPriority = ({ mark }: UnitGroup) => mark !== undefined && mark !== 'junk'

/** Adds as many units of `zeroValueGroups` as fit, lightest first. */
function addZeroValueUnits(selection: ItemSelection, zeroValueGroups: UnitGroup[], capacities: number[]) {
  const sortedGroups = zeroValueGroups.toSorted((a, b) => a.weight - b.weight)
  const baseCounts = [...selection.taken]
  findLargestPassing(
    sumBy(sortedGroups, (group) => group.count),
    (unitCount) => {
      let remaining = unitCount
      const taken = new Map(baseCounts)
      for (const group of sortedGroups) {
        incrementCount(taken, group, Math.min(group.count, remaining))
        remaining -= Math.min(group.count, remaining)
      }
      const packing = packBins(countByWeight(taken), capacities, new SearchBudget(QUICK_STEP_LIMIT))
      if (!Array.isArray(packing)) return false
      selection.taken = taken
      selection.packing = packing
      return true
    },
  )
}

/**
 * Returns `groups` with the values that decide between them if not all fit. For 'magic' that is the price, and an
 * unpriced stack equals the most valuable one. Otherwise every piece counts the same.
 */
function getPriorityItems(groups: UnitGroup[]): UnitGroup[] {
  const maxValue = groups.reduce((max, { value, count }) => Math.max(max, value * count), MIN_UNPRICED_VALUE)
  return groups.map((group) => ({
    ...group,
    value: group.mark === 'magic' ? group.value || Math.ceil(maxValue / group.count) : 1,
  }))
}

/** Selects the groups of each of `PRIORITY_MARKS` in turn, keeping the earlier selections. */
function selectPriorityUnits(groups: UnitGroup[], capacities: number[], budget: SearchBudget) {
  const taken: UnitCounts = new Map()
  let packing = capacities.map((): WeightCounts => new Map())
  let isProvedInfeasible = false
  for (const mark of PRIORITY_MARKS) {
    const markedGroups = groups.filter((group) => group.mark === mark)
    if (markedGroups.length === 0) continue
    const fullPacking = packBins(
      countByWeight([...taken, ...selectAllUnits(markedGroups)]),
      capacities,
      budget.isExhausted ? new SearchBudget(QUICK_STEP_LIMIT) : budget,
    )
    isProvedInfeasible ||= mark === 'mustTake' && fullPacking === 'impossible'
    const nextPacking = Array.isArray(fullPacking)
      ? fullPacking
      : solveMultipleKnapsack(
          getPriorityItems(markedGroups),
          capacities,
          budget.createChild(REQUIRED_STEP_LIMIT),
          {
            initialPacking: packing,
          },
        ).packing
    // Among equal weights, unpriced units are claimed first.
    markedGroups.sort((a, b) => Number(b.value === 0) - Number(a.value === 0))
    claimUnits(markedGroups, getAddedCounts(packing, nextPacking), taken)
    packing = nextPacking
  }
  return { taken, packing, isProvedInfeasible }
}

function selectForCapacities(groups: UnitGroup[], capacities: number[], budget: SearchBudget): ItemSelection {
  const eligibleGroups = groups.filter((group) => group.mark !== 'junk' || group.currentBin)
  const fullPacking = packBins(
    countByWeight(selectAllUnits(eligibleGroups)),
    capacities,
    new SearchBudget(QUICK_STEP_LIMIT),
  )
  if (Array.isArray(fullPacking))
    return { taken: selectAllUnits(eligibleGroups), packing: fullPacking, gap: 0, isProvedInfeasible: false }

  const weightedGroups = eligibleGroups.filter((group) => group.weight > 0).sort((a, b) => b.value - a.value)
  const requiredGroups = weightedGroups.filter(hasPriority)
  const pricedGroups = weightedGroups.filter((group) => !group.mark && group.value > 0)
  const requiredSolution = selectPriorityUnits(requiredGroups, capacities, budget)
  const { packing, value, bound } = solveMultipleKnapsack(pricedGroups, capacities, budget, {
    initialPacking: requiredSolution.packing,
  })

  const taken = new Map([
    ...selectAllUnits(eligibleGroups.filter((group) => group.weight === 0)),
    ...requiredSolution.taken,
  ])
  claimUnits(pricedGroups, getAddedCounts(requiredSolution.packing, packing), taken)
  // If only some required units fit, another subset of them might allow more value, so the gap is unknown.
  const isRequiredSetFixed = requiredGroups.every(
    (group) => taken.get(group) === group.count || capacities.every((capacity) => capacity < group.weight),
  )
  const selection = {
    taken,
    packing,
    gap: isRequiredSetFixed ? bound - value : Infinity,
    isProvedInfeasible: requiredSolution.isProvedInfeasible,
  }
  addZeroValueUnits(
    selection,
    weightedGroups.filter((group) => !group.mark && group.value === 0),
    capacities,
  )
  addZeroValueUnits(
    selection,
    weightedGroups.filter((group) => group.mark === 'junk'),
    capacities,
  )
  return selection
}

const getSelectedValue = (counts: UnitCounts) =>
  sumBy([...counts], ([group, count]) => (group.mark === 'junk' ? 0 : group.value * count))

/**
 * Moves pieces in `packing` from each wearer to its pack. Returns whether every wearer is then within
 * capacity.
 */
function fillPacks(bins: Bin[], packs: Bin[], packing: WeightCounts[], capacities: number[]): boolean {
  for (const pack of packs) {
    const wearerIndex = bins.indexOf(pack.parentBin as Bin)
    const wearerCounts: WeightCounts = packing[wearerIndex] ?? new Map()
    const packCounts: WeightCounts = packing[bins.indexOf(pack)] ?? new Map()
    const subsetSumItems = [...wearerCounts]
      .map(([weight, count]) => ({ weight, value: weight, count }))
      .sort(compareByDensity)
    for (const [{ weight }, count] of solveBoundedKnapsack(
      subsetSumItems,
      pack.capacity,
      new SearchBudget(QUICK_STEP_LIMIT),
    ).taken) {
      incrementCount(wearerCounts, weight, -count)
      incrementCount(packCounts, weight, count)
    }
    capacities[wearerIndex] =
      (capacities[wearerIndex] ?? 0) - Math.max(0, sumWeights(packCounts) - pack.ignoredWeight)
  }
  return packs.every(({ parentBin }) => {
    const wearerIndex = bins.indexOf(parentBin as Bin)
    return sumWeights(packing[wearerIndex] ?? new Map()) <= (capacities[wearerIndex] ?? 0)
  })
}

/** Selects the units with `PRIORITY_MARKS` first, and then the most valuable others that fit in `bins`. */
export function selectItems(groups: UnitGroup[], bins: Bin[], budget: SearchBudget): ItemSelection {
  const capacities = getIndependentCapacities(bins)
  const packs = bins.filter(
    (bin) =>
      bin.isOpen && bin.ignoredWeight > 0 && bin.capacity > bin.ignoredWeight && !bin.parentBin?.parentBin,
  )
  if (packs.length === 0) return selectForCapacities(groups, capacities, budget)

  // A piece can lie partly within a pack's allowance, so first solve with each pack merged into its wearer.
  const mergedCapacities = bins.map((bin, index) =>
    packs.includes(bin)
      ? 0
      : (capacities[index] ?? 0) + sumBy(packs, (pack) => (pack.parentBin === bin ? pack.ignoredWeight : 0)),
  )
  const relaxedSelection = selectForCapacities(groups, mergedCapacities, budget)
  if (fillPacks(bins, packs, relaxedSelection.packing, [...capacities])) return relaxedSelection
  const feasibleSelection = selectForCapacities(groups, capacities, budget)
  const losesPriorityUnit = [...relaxedSelection.taken].some(
    ([group, count]) => hasPriority(group) && (feasibleSelection.taken.get(group) ?? 0) < count,
  )
  const gap = Math.max(
    losesPriorityUnit ? Infinity : feasibleSelection.gap,
    relaxedSelection.gap +
      getSelectedValue(relaxedSelection.taken) -
      getSelectedValue(feasibleSelection.taken),
  )
  return { ...feasibleSelection, gap, isProvedInfeasible: relaxedSelection.isProvedInfeasible }
}
