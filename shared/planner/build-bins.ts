import Fraction from 'fraction.js'
import type { Holder, Item } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import { getContainerChain, getDescendants } from '../state/queries'
import { toFraction, maxFraction, roundFraction, ZERO } from '../util/fractions'
import { applyModifiers, getTotalMultiplier } from '../rules/modifiers'
import { countsRiderGear, type Encumbrance, getEncumbrance } from '../rules/encumbrance'
import { getContentsWeight } from '../rules/totals'
import { getTierSpeed, findTierIndex } from '../rules/tiers'
import type { Bin } from './bins'
import type { IntegerScale } from './integer-scale'
import { findLargestPassing } from './solver/integer-math'

export interface PlanCarrier {
  holder: Holder
  /** The highest tier that the plan may leave the carrier in. */
  maxTier: number
  /** Whether the carrier may receive items. */
  isOpen: boolean
}

/**
 * Returns the largest scaled weight that keeps the carrier within `maxTier`. Binary search over the tier
 * function avoids duplicating the hero bonus, modifier and rounding rules.
 */
function computeFreeCapacity(
  state: CampaignState,
  encumbrance: Encumbrance,
  maxTier: number,
  weightScale: IntegerScale,
): number {
  const { carried, loadModifiers, tiers, thresholds } = encumbrance
  return findLargestPassing(weightScale.total, (scaledWeight) => {
    const load = applyModifiers(carried.add(new Fraction(scaledWeight).div(weightScale.scale)), loadModifiers)
    return findTierIndex(roundFraction(load, state.rules.rounding.load), tiers, thresholds) <= maxTier
  })
}

/** Returns the containers that reduce the weight of their contents. Only these need their own bin. */
export function getWeightReducingContainers(state: CampaignState, holderId: string): Item[] {
  return getDescendants(state, holderId).filter(
    (item) =>
      (item.weightless || (item.ignores && item.equipped === 'worn' && item.parent === holderId)) &&
      !getContainerChain(state, item.id).some(({ setDown }) => setDown),
  )
}

/** Returns the unused part of `pack.ignores`. */
export const getRemainingAllowance = (state: CampaignState, pack: Item) =>
  maxFraction(ZERO, toFraction(pack.ignores ?? 0).sub(getContentsWeight(state, pack.id)))

/** Crossing a tier threshold dominates the fill ratio, and costs more the slower the new tier is. */
function createCostFunction(
  state: CampaignState,
  encumbrance: Encumbrance,
  maxTier: number,
  weightScale: IntegerScale,
): Bin['getCost'] {
  const { tier, tiers, fullSpeed, exactLoad, capacity } = encumbrance
  const tierSteps = tiers.slice(tier + 1, maxTier + 1).map((higherTier, index) => ({
    threshold: computeFreeCapacity(state, encumbrance, tier + index, weightScale),
    cost: 1e6 / (1 + getTierSpeed(fullSpeed, higherTier).valueOf()),
  }))
  const loadPerScaledUnit = getTotalMultiplier(encumbrance.loadModifiers).div(weightScale.scale).valueOf()
  const initialLoad = exactLoad.valueOf()
  const fullCapacity = capacity.valueOf() || 1
  return (fromLoad, toLoad) =>
    (tierSteps.findLast(({ threshold }) => fromLoad <= threshold && threshold < toLoad)?.cost ?? 0) +
    (initialLoad + toLoad * loadPerScaledUnit) / fullCapacity
}

export function buildBins(
  state: CampaignState,
  carriers: PlanCarrier[],
  containersByHolder: Map<Holder, Item[]>,
  weightScale: IntegerScale,
): Bin[] {
  const toScaledWeight = (weight: Fraction) =>
    Math.min(weightScale.total, maxFraction(ZERO, weight).mul(weightScale.scale).floor().valueOf())

  const carrierBins = new Map<string | undefined, Bin>()
  for (const { holder, maxTier, isOpen } of carriers) {
    const encumbrance = getEncumbrance(state, holder)
    carrierBins.set(holder.id, {
      locationId: holder.id,
      isOpen,
      load: 0,
      ignoredWeight: 0,
      capacity: computeFreeCapacity(state, encumbrance, maxTier, weightScale),
      factor: getTotalMultiplier(encumbrance.loadModifiers).valueOf(),
      getCost: createCostFunction(state, encumbrance, maxTier, weightScale),
    })
  }

  return carriers.flatMap(({ holder, isOpen }) => {
    const carrierBin = carrierBins.get(holder.id) as Bin
    const mount = state.get('holders', holder.rides)
    if (mount && countsRiderGear(state, mount)) carrierBin.parentBin = carrierBins.get(mount.id)
    const containerBins = (containersByHolder.get(holder) ?? []).map((container): Bin => {
      const { id, holds, weightless } = container
      const capacity =
        holds === undefined
          ? weightScale.total
          : toScaledWeight(toFraction(holds).sub(getContentsWeight(state, id)))
      const bin = { locationId: id, isOpen, capacity, load: 0, ignoredWeight: 0, factor: 1, getCost: () => 0 }
      if (weightless) return bin
      const ignoredWeight = toScaledWeight(getRemainingAllowance(state, container))
      return {
        ...bin,
        parentBin: carrierBin,
        ignoredWeight,
        getCost: (_, toLoad) => (toLoad <= ignoredWeight ? 0 : Infinity),
      }
    })
    return [carrierBin, ...containerBins]
  })
}
