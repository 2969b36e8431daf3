import { isAncestorOrSelf, type Bin, getFreeCapacity, isOverCapacity } from './bins'
import { Assignment, type BinAllocation } from './assignment'
import type { UnitCounts, UnitGroup } from './unit-group'
import { sumBy } from './solver/integer-math'

/** The payload of one move: a stack, or a container with its selected contents. */
interface UnitTree {
  group: UnitGroup
  count: number
  children: UnitTree[]
  weight: number
}

function buildUnitTrees(taken: UnitCounts): UnitTree[] {
  const trees = new Map(
    [...taken].map(([group, count]) => [group, { group, count, children: [] as UnitTree[], weight: 0 }]),
  )
  const roots = [...trees.values()].filter((tree) => {
    const container = tree.group.containerGroup && trees.get(tree.group.containerGroup)
    container?.children.push(tree)
    return !container
  })
  const computeWeight = (tree: UnitTree): number => {
    tree.weight = tree.group.weight * tree.count + sumBy(tree.children, computeWeight)
    return tree.weight
  }
  roots.forEach(computeWeight)
  return roots
}

const flattenTree = (tree: UnitTree): UnitTree[] => [tree, ...tree.children.flatMap(flattenTree)]

export const getPlacementCost = (bin: Bin, weight: number) => bin.getCost(bin.load, bin.load + weight)

/** Returns the bin with the lowest placement cost among those with capacity for `weight`. */
export function findCheapestBin(bins: Bin[], weight: number): Bin | undefined {
  let best: Bin | undefined
  for (const bin of bins)
    if (
      getFreeCapacity(bin) >= weight &&
      (!best || getPlacementCost(bin, weight) < getPlacementCost(best, weight))
    )
      best = bin
  return best
}

/**
 * Assigns `trees` in decreasing order of weight: each to one bin if possible, otherwise split by worst fit.
 */
function assignUncarriedUnits(assignment: Assignment, trees: UnitTree[]): boolean {
  const getSortWeight = (tree: UnitTree) => (tree.children.length > 0 ? tree.weight : tree.group.weight)
  return trees
    .sort((a, b) => getSortWeight(b) - getSortWeight(a) || b.weight - a.weight)
    .every((tree) => {
      const cheapestBin = findCheapestBin(assignment.openBins, tree.weight)
      if (cheapestBin) {
        for (const { group, count } of flattenTree(tree)) assignment.addUnits(group, cheapestBin, count)
        return true
      }
      const { group } = tree
      let remaining = tree.count
      for (const bin of assignment.openBins.toSorted((a, b) => getFreeCapacity(b) - getFreeCapacity(a))) {
        const count =
          group.weight === 0
            ? remaining
            : Math.min(remaining, Math.floor(getFreeCapacity(bin) / group.weight))
        assignment.addUnits(group, bin, count)
        remaining -= count
      }
      return remaining === 0 && assignUncarriedUnits(assignment, tree.children)
    })
}

/**
 * Moves units out of `overloadedBin`, highest score first, until it is within capacity. Returns false on
 * failure.
 */
function resolveOverload(assignment: Assignment, overloadedBin: Bin, trees: UnitTree[]): boolean {
  const targetBins = assignment.openBins.filter(
    (bin) => !isAncestorOrSelf(overloadedBin, bin) || bin.ignoredWeight > 0,
  )
  let candidateTrees = trees.filter(({ group }) => isAncestorOrSelf(overloadedBin, group.currentBin))
  const getUnmovedAllocations = ({ group }: UnitTree) =>
    assignment.getAllocations(group).filter(({ bin }) => bin === group.currentBin)
  // A descendant bin offers only its unused `ignoredWeight`. An ancestor bears the load already, so it is
  // unlimited.
  const getUsableCapacity = (bin: Bin) =>
    isAncestorOrSelf(overloadedBin, bin)
      ? Math.min(bin.capacity, bin.ignoredWeight) - bin.load
      : isAncestorOrSelf(bin, overloadedBin)
        ? Infinity
        : getFreeCapacity(bin)

  while (isOverCapacity(overloadedBin)) {
    const excess = overloadedBin.load - overloadedBin.capacity
    const maxCapacity = Math.max(0, ...targetBins.map(getUsableCapacity))
    let best: { tree: UnitTree; allocations: BinAllocation[]; weight: number; score: number } | undefined
    for (const tree of candidateTrees) {
      const { group } = tree
      let allocations = flattenTree(tree).flatMap(getUnmovedAllocations)
      let weight = sumBy(allocations, (allocation) => allocation.group.weight * allocation.count)
      const [first] = allocations
      const isSplit =
        (weight > maxCapacity || (group.isPartialStack && weight > excess)) &&
        first !== undefined &&
        tree.children.length === 0
      if (isSplit) {
        allocations = [
          {
            ...first,
            count: Math.min(Math.ceil(excess / group.weight), Math.floor(maxCapacity / group.weight)),
          },
        ]
        weight = sumBy(allocations, (allocation) => allocation.group.weight * allocation.count)
      }
      if (weight === 0 || weight > maxCapacity) continue
      // Prefer the lightest unsplit tree that covers `excess`, then a split stack that does, then the
      // heaviest.
      const score = weight < excess ? weight / excess : isSplit ? 1 : 2 + excess / weight
      if (!best || score > best.score) best = { tree, allocations, weight, score }
    }
    if (!best) return false
    const { tree, allocations, weight } = best
    const feasibleBins = targetBins.filter((bin) => getUsableCapacity(bin) >= weight)
    const targetBin = findCheapestBin(feasibleBins, weight) ?? (feasibleBins[0] as Bin)
    for (const allocation of allocations) assignment.moveUnits(allocation, targetBin)
    if (getUnmovedAllocations(tree).length === 0 || targetBin === tree.group.currentBin)
      candidateTrees = candidateTrees.filter((other) => other !== tree)
  }
  return true
}

/** A greedy assignment with few moves. Returns undefined if it fails, which is likely with little slack. */
export function assignGreedily(taken: UnitCounts, bins: Bin[]): Assignment | undefined {
  const assignment = new Assignment(bins)
  for (const [group, count] of taken)
    if (group.currentBin) assignment.addUnits(group, group.currentBin, count)
  const trees = buildUnitTrees(taken)
  const carriedTrees = trees.filter(({ group }) => group.currentBin).flatMap(flattenTree)
  const childBinsFirst = [...bins.filter((bin) => bin.parentBin), ...bins.filter((bin) => !bin.parentBin)]
  const isAssigned =
    childBinsFirst.every((bin) => resolveOverload(assignment, bin, carriedTrees)) &&
    assignUncarriedUnits(
      assignment,
      trees.filter(({ group }) => !group.currentBin),
    )
  return isAssigned && assignment.isFeasible ? assignment : undefined
}
