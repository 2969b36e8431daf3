import Fraction from 'fraction.js'
import type { Item } from '../model/schema'
import { isContainer } from '../state/queries'
import { toFraction, ZERO } from '../util/fractions'
import { assignItems } from './assign-items'
import { type Bin, getFreeCapacity, areCapacitiesIndependent } from './bins'
import { selectItems } from './select-items'
import { assignWeightlessCoins } from './free-coins'
import { createIntegerScale } from './integer-scale'
import type { UnitGroup } from './unit-group'
import { reservesAllowance } from './allowance'
import { type MarkedPart, splitByMark } from './loss'
import { getRemainingAllowance, buildBins, type PlanCarrier, getWeightReducingContainers } from './build-bins'
import {
  type Placement,
  getContainerLocations,
  getImplicitLocation,
  type PlanContext,
  createUnloadedState,
} from './context'
import type { SearchBudget } from './solver/budget'
import {
  hasSteppedCoinWeight,
  type ItemUnits,
  splitCoinsIntoUnits,
  splitStackIntoUnits,
  getPartsValue,
} from './units'

/** Choices that change the bin capacities, and are therefore fixed before the solver runs. */
export interface SearchOptions {
  /** The placements of the containers for which `addsCapacity` is true. */
  capacityContainers: Placement[]
  /** Whether carried coins may move to another carrier on which they add no weight. */
  transfersCoins: boolean
  /**
   * Whether packs' `ignores` allowances are used. If false, the plan is independent of coin rounding inside
   * packs.
   */
  usesPackAllowance: boolean
}

export interface Candidate {
  /** The placements of all movable pieces that the party keeps. */
  kept: Placement[]
  containerBinIds: Set<string>
  /** The optimality gap under these `SearchOptions`, or undefined if no bound is known. */
  gap: Fraction | undefined
  /** The 'mustTake' items are proved not to fit. */
  isProvedInfeasible: boolean
  /** The largest free capacity of any open bin before the assignment. */
  maxFreeCapacity: Fraction
}

const MARK_PRIORITIES = { mustTake: 0, essential: 1, magic: 2, none: 3, junk: 4 }

function groupBy<T>(list: T[], getKey: (entry: T) => string): T[][] {
  const groups = new Map<string, T[]>()
  for (const entry of list) groups.set(getKey(entry), [...(groups.get(getKey(entry)) ?? []), entry])
  return [...groups.values()]
}

/** Builds the integer model for `options`, solves it, and converts the solution to placements. */
export function computeCandidate(
  context: PlanContext,
  carriers: PlanCarrier[],
  options: SearchOptions,
  budget: SearchBudget,
): Candidate {
  const { state } = context
  const { rules } = state
  const fixedPlacements = [...context.overrides, ...options.capacityContainers]
  const equippedState = createUnloadedState(context, fixedPlacements)
  const containersByHolder = new Map(
    carriers.map(({ holder }) => [
      holder,
      getWeightReducingContainers(equippedState, holder.id).filter(
        ({ weightless }) => weightless || options.usesPackAllowance,
      ),
    ]),
  )
  const binContainers = [...containersByHolder.values()].flat()
  const containerBinIds = new Set(binContainers.map(({ id }) => id))
  const containerLocations = getContainerLocations(fixedPlacements)
  const getCurrentLocation = (item: Item) =>
    getImplicitLocation(state, item, containerBinIds, containerLocations)

  const fixedItems = new Set(fixedPlacements.map(({ item }) => item))
  const parts = context.movableStacks
    .filter((item) => !fixedItems.has(item))
    .flatMap((item) => splitByMark(context, { item, pieces: item.quantity }))
  const getPriority = ({ mark }: MarkedPart) => MARK_PRIORITIES[mark ?? 'none']
  const coins = parts
    .filter(
      (part) => part.item.coin && (getPriority(part) < MARK_PRIORITIES.junk || getCurrentLocation(part.item)),
    )
    .sort(
      (a, b) =>
        getPriority(a) - getPriority(b) ||
        toFraction(b.item.value ?? 0).compare(toFraction(a.item.value ?? 0)),
    )
  const weightlessCoins = assignWeightlessCoins(
    equippedState,
    carriers,
    coins,
    getCurrentLocation,
    options.transfersCoins,
  )
  const baseState =
    weightlessCoins.length > 0
      ? createUnloadedState(context, [...fixedPlacements, ...weightlessCoins])
      : equippedState
  const steppedCoins = new Set(hasSteppedCoinWeight(rules) ? coins : [])
  const units = [
    ...parts
      .filter((part) => !steppedCoins.has(part))
      .flatMap((part) => splitStackIntoUnits(part, rules).map((unit) => ({ ...unit, mark: part.mark }))),
    ...groupBy([...steppedCoins], (part) => `${getCurrentLocation(part.item)} ${getPriority(part)}`).flatMap(
      (group) => splitCoinsIntoUnits(group, rules).map((unit) => ({ ...unit, mark: group[0]?.mark })),
    ),
  ]

  const weightScale = createIntegerScale([
    ...units.map(({ weight, count }) => ({ amount: weight, count })),
    ...binContainers.map((container) => ({ amount: getRemainingAllowance(baseState, container), count: 0 })),
  ])
  const unitValues = units.map((unit) => ({ amount: getPartsValue(unit.parts), count: unit.count }))
  const valueScale = createIntegerScale(unitValues)
  const bins = buildBins(baseState, carriers, containersByHolder, weightScale)
  const binsByLocation = new Map<string | undefined, Bin>(bins.map((bin) => [bin.locationId, bin]))
  const maxFreeCapacity = Math.max(0, ...bins.filter(({ isOpen }) => isOpen).map(getFreeCapacity))

  const unitsByGroup = new Map<UnitGroup, ItemUnits>()
  const containerGroups = new Map<string, UnitGroup>()
  units.forEach((itemUnits, index) => {
    const [{ item }] = itemUnits.parts
    const group: UnitGroup = {
      weight: weightScale.toInteger(itemUnits.weight),
      value: valueScale.toInteger(unitValues[index]?.amount ?? ZERO),
      count: itemUnits.count,
      mark: itemUnits.mark,
      isPartialStack: context.retainedCounts.has(item.id),
      currentBin: binsByLocation.get(getCurrentLocation(item)),
      containerGroup: containerGroups.get(item.parent),
    }
    if (isContainer(item)) containerGroups.set(item.id, group)
    unitsByGroup.set(group, itemUnits)
  })

  const groups = [...unitsByGroup.keys()]
  const selection = selectItems(groups, bins, budget)
  const placements = assignItems(groups, selection, bins).flatMap(({ group, bin, count }) =>
    (unitsByGroup.get(group)?.parts ?? []).map(({ item, pieces }) => ({
      item,
      pieces: pieces * count,
      locationId: bin.locationId,
    })),
  )
  const isModelExact =
    weightScale.isExact &&
    valueScale.isExact &&
    options.usesPackAllowance &&
    !carriers.some(({ holder }) => reservesAllowance(state, baseState, holder.id)) &&
    areCapacitiesIndependent(bins) &&
    !units.some(({ isWeightEstimated }) => isWeightEstimated) &&
    !(coins.length > 0 && (hasSteppedCoinWeight(rules) || (rules.coinWeight?.free ?? 0) > 0))
  return {
    kept: [...fixedPlacements, ...weightlessCoins, ...placements].filter(({ locationId }) => locationId),
    containerBinIds,
    gap:
      isModelExact && selection.gap < Infinity
        ? new Fraction(selection.gap).div(valueScale.scale)
        : undefined,
    isProvedInfeasible: isModelExact && selection.isProvedInfeasible,
    maxFreeCapacity: new Fraction(maxFreeCapacity).div(weightScale.scale),
  }
}
