import { type Bin, getIndependentCapacities } from './bins'
import { findCheapestBin, assignGreedily, getPlacementCost } from './greedy-assignment'
import type { ItemSelection } from './select-items'
import { Assignment, type BinAllocation } from './assignment'
import type { UnitCounts, UnitGroup } from './unit-group'
import { SearchBudget } from './solver/budget'
import { type WeightCounts, packBins } from './solver/bin-packing'
import { incrementCount } from './solver/integer-math'

const PACKING_STEP_LIMIT = 500
const LOCAL_SEARCH_STEP_LIMIT = 20_000

/** `count` batches of `batchSize` units. Each batch is packed as one piece. */
interface UnitBatch {
  group: UnitGroup
  batchSize: number
  count: number
}

/** Yields 0, 1, 2, 4, … and finally `max`. */
function* generateDoublingCounts(max: number) {
  for (let count = 0; count < max; count = count * 2 || 1) yield count
  yield max
}

/** Maps the weight counts in `packing` back to groups: first those already in the bin, then by best fit. */
function assignFromPacking(assignment: Assignment, batches: UnitBatch[], packing: WeightCounts[]) {
  const packedBins = assignment.bins.map((bin, index) => ({
    bin,
    counts: packing[index] ?? new Map<number, number>(),
  }))
  const assignBatch = (batch: UnitBatch, { bin, counts }: (typeof packedBins)[number]) => {
    const weight = batch.group.weight * batch.batchSize
    const count =
      weight === 0 ? (bin.isOpen ? batch.count : 0) : Math.min(batch.count, counts.get(weight) ?? 0)
    if (count === 0) return
    assignment.addUnits(batch.group, bin, count * batch.batchSize)
    if (weight > 0) incrementCount(counts, weight, -count)
    batch.count -= count
  }
  for (const batch of batches)
    for (const packedBin of packedBins)
      if (packedBin.bin === batch.group.currentBin) assignBatch(batch, packedBin)
  for (const batch of batches.toSorted((a, b) => b.count - a.count)) {
    const getUnclaimedCount = ({ counts }: (typeof packedBins)[number]) =>
      counts.get(batch.group.weight * batch.batchSize) ?? 0
    const sortedBins = packedBins.toSorted((a, b) => getUnclaimedCount(b) - getUnclaimedCount(a))
    const bestFit = sortedBins.findLast((packedBin) => getUnclaimedCount(packedBin) >= batch.count)
    for (const packedBin of bestFit ? [bestFit] : sortedBins) assignBatch(batch, packedBin)
  }
}

/** Doubles the number of groups that may move, and of stacks that may be split, until `packBins` succeeds. */
function assignByBinPacking({ taken, packing }: ItemSelection, bins: Bin[]): Assignment {
  const entries = [...taken]
  const carriedEntries = entries
    .filter(([group]) => group.currentBin)
    .sort(([a, countA], [b, countB]) => b.weight * countB - a.weight * countA)
  const uncarriedEntries = entries.filter(([group]) => !group.currentBin)
  for (const releasedCount of generateDoublingCounts(carriedEntries.length)) {
    const assignment = new Assignment(bins)
    for (const [group, count] of carriedEntries.slice(releasedCount))
      assignment.addUnits(group, group.currentBin as Bin, count)
    if (!assignment.isFeasible) continue
    const capacities = getIndependentCapacities(bins)
    const maxCapacity = Math.max(...capacities)
    const unassignedEntries = [...carriedEntries.slice(0, releasedCount), ...uncarriedEntries]
    const stacks = unassignedEntries.filter(([, count]) => count > 1).sort(([a], [b]) => a.weight - b.weight)
    for (const splitCount of generateDoublingCounts(stacks.length)) {
      const splitGroups = new Map(stacks.slice(0, splitCount))
      const batches = unassignedEntries.map(([group, count]): UnitBatch => {
        const batchSize = splitGroups.has(group) || group.weight * count > maxCapacity ? 1 : count
        return { group, batchSize, count: count / batchSize }
      })
      const counts: WeightCounts = new Map()
      for (const { group, batchSize, count } of batches)
        if (group.weight > 0) incrementCount(counts, group.weight * batchSize, count)
      const packingResult = packBins(counts, capacities, new SearchBudget(PACKING_STEP_LIMIT))
      if (!Array.isArray(packingResult)) continue
      assignFromPacking(assignment, batches, packingResult)
      return assignment
    }
  }
  const assignment = new Assignment(bins)
  assignFromPacking(
    assignment,
    entries.map(([group, count]) => ({ group, batchSize: 1, count })),
    packing,
  )
  return assignment
}

const getMovedAllocations = (assignment: Assignment) =>
  assignment.getAllAllocations().filter(({ group, bin }) => bin !== assignment.getDefaultBin(group))

/**
 * Local search: returns moved units to their default bin or to the rest of their stack, by a move or a swap.
 */
function reduceMoves(assignment: Assignment, budget: SearchBudget) {
  const movedAllocations = getMovedAllocations(assignment)
  for (const allocation of movedAllocations.toSorted(
    (a, b) => a.group.weight * a.count - b.group.weight * b.count,
  )) {
    if (!assignment.hasAllocation(allocation)) continue
    const sibling = assignment.getAllocations(allocation.group).find(({ bin }) => bin !== allocation.bin)
    const targetBin = assignment.getDefaultBin(allocation.group) ?? sibling?.bin
    if (
      !targetBin ||
      targetBin === allocation.bin ||
      assignment.tryMoves([allocation, targetBin]) ||
      budget.isExhausted
    )
      continue
    budget.spend(movedAllocations.length)
    movedAllocations.some(
      (other) =>
        other.bin === targetBin &&
        other.group !== allocation.group &&
        assignment.hasAllocation(other) &&
        assignment.tryMoves([allocation, targetBin], [other, allocation.bin]),
    )
  }
}

/** Between equivalent units, drops the one that needs a move and keeps the one already in the bin. */
function swapEquivalentDrops(assignment: Assignment, groups: UnitGroup[], taken: UnitCounts) {
  const droppedGroups = groups.filter((group) => group.currentBin && (taken.get(group) ?? 0) < group.count)
  for (const { group, bin, count } of droppedGroups.length > 0 ? getMovedAllocations(assignment) : []) {
    const isEquivalent = (other: UnitGroup) =>
      other.currentBin === bin &&
      other.weight === group.weight &&
      other.value === group.value &&
      other.mark === group.mark
    const equivalentGroup = droppedGroups.find(
      (other) => isEquivalent(other) && other.count - (taken.get(other) ?? 0) >= count,
    )
    if (!equivalentGroup) continue
    assignment.addUnits(group, bin, -count)
    incrementCount(taken, group, -count)
    assignment.addUnits(equivalentGroup, bin, count)
    incrementCount(taken, equivalentGroup, count)
  }
}

/** Reassigns units that move in any case to the bin with the lowest cost. */
function balanceLoads(assignment: Assignment) {
  const usedContainers = new Set(assignment.getAllAllocations().map(({ group }) => group.containerGroup))
  for (const allocation of getMovedAllocations(assignment)) {
    const weight = allocation.group.weight * allocation.count
    const targetBin = findCheapestBin(
      assignment.openBins.filter((bin) => bin !== allocation.bin),
      weight,
    )
    const isCheaper =
      targetBin &&
      getPlacementCost(targetBin, weight) <
        allocation.bin.getCost(allocation.bin.load - weight, allocation.bin.load)
    if (
      isCheaper &&
      weight > 0 &&
      !usedContainers.has(allocation.group) &&
      assignment.hasAllocation(allocation)
    )
      assignment.tryMoves([allocation, targetBin])
  }
}

/** Assigns `selection` to `bins`, heuristically minimising moves, split stacks and load imbalance. */
export function assignItems(groups: UnitGroup[], selection: ItemSelection, bins: Bin[]): BinAllocation[] {
  const assignment = assignGreedily(selection.taken, bins) ?? assignByBinPacking(selection, bins)
  const budget = new SearchBudget(LOCAL_SEARCH_STEP_LIMIT)
  reduceMoves(assignment, budget)
  swapEquivalentDrops(assignment, groups, selection.taken)
  balanceLoads(assignment)
  reduceMoves(assignment, budget)
  return assignment.getAllAllocations()
}
