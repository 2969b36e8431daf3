import type Fraction from 'fraction.js'
import type { Holder } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import { getPartyCharacters, isPresent } from '../state/queries'
import {
  toAmount,
  toFraction,
  isZero,
  minFraction,
  roundFraction,
  sumFractions,
  ZERO,
} from '../util/fractions'
import {
  applyModifiers,
  type Modifier,
  getEffectModifiers,
  getGearBonuses,
  getBonusHero,
  getPartyReductionShare,
  sumAdditions,
} from './modifiers'
import { getGearLoadModifiers } from './gear-modifiers'
import { findModifiedScore } from './item-effects'
import { computeReductionTransfers } from './party-reduction'
import { getBaseCapacity, type BaseCapacity } from './capacity'
import type { Tier } from '../model/rule-schema'
import { getCarriedWeight, getContentTotals } from './totals'
import { getTierSpeed, computeThresholds, findTierIndex, getTiersForKind } from './tiers'

/** The values that a load meter shows, for a carrier or a party. */
export interface LoadState {
  /** Rounded as the system rounds it; 0 during Watch Our Stuff. */
  load: Fraction
  /** The same without Watch Our Stuff. */
  realLoad: Fraction
  /** The real load before rounding. */
  exactLoad: Fraction
  capacity: Fraction
  tiers: Tier[]
  /** The loads at which tiers 1, 2, … begin. */
  thresholds: Fraction[]
  tier: number
  realTier: number
  /** Loads count as 0 because someone watches the party's stuff. */
  watched: boolean
}

export interface Encumbrance extends LoadState {
  holder: Holder
  carried: Fraction
  /** A drawn vehicle's own weight, gear rules and riders, then enchantments. */
  loadModifiers: Modifier[]
  /** A party reduction passed between members. Separate, because it varies with the other members' loads. */
  transferModifiers: Modifier[]
  base: Fraction
  /** The multiplier of `base`, when this character has the hero bonus. */
  heroBonus: Fraction | undefined
  capacityModifiers: Modifier[]
  exactCapacity: Fraction
  /** The speed before tier penalties. For a drawn vehicle, the current speed of its slowest beast. */
  fullSpeed: Fraction
  /** The speed after tier penalties. For a rider, use `getTravelSpeed`. */
  speed: Fraction
  /** The number of stacks excluded from the load because their weight is unknown. */
  unknownWeightCount: number
}

export const getRiders = (state: CampaignState, bearerId: string) =>
  state.getSorted('holders').filter((holder) => holder.rides === bearerId)

export const getDraughtTeam = (state: CampaignState, vehicleId: string) =>
  state.getSorted('holders').filter((holder) => holder.draws === vehicleId)

export const needsTeam = (state: CampaignState, { holder, fullSpeed }: Encumbrance) =>
  holder.kind === 'vehicle' &&
  fullSpeed.equals(0) &&
  !holder.rides &&
  getDraughtTeam(state, holder.id).length === 0

export const getBodyWeight = (state: CampaignState, holder: Holder) =>
  toFraction(holder.bodyWeight ?? (holder.kind === 'vehicle' ? 0 : state.rules.bodyWeight))

export const countsRiderGear = (state: CampaignState, bearer: Holder) =>
  !(state.rules.firstRiderFree && bearer.kind === 'beast')

/** The value of `rules.pull` for a vehicle that has no `capacity`, in a rule system that defines none. */
export const DEFAULT_PULL = 5

/** Where a team's strength sets a vehicle's capacity, the vehicle's own weight is part of the load. */
const isPulled = (state: CampaignState, holder: Holder) =>
  holder.kind === 'vehicle' &&
  (state.rules.pull !== undefined || holder.capacity === undefined) &&
  getDraughtTeam(state, holder.id).length > 0

/** Returns the additions for `bearer`'s riders. `getRiderLoad` returns a rider's load without its body weight. */
function getRiderModifiers(state: CampaignState, bearer: Holder, getRiderLoad: (rider: Holder) => Fraction) {
  const includesGear = countsRiderGear(state, bearer)
  return getRiders(state, bearer.id)
    .slice(includesGear ? 0 : 1)
    .map((rider): Modifier => ({
      name: includesGear ? `${rider.name}, with gear` : rider.name,
      operation: 'add',
      amount: getBodyWeight(state, rider).add(includesGear ? getRiderLoad(rider) : ZERO),
    }))
}

/** Returns `holder`'s load modifiers without any character rider's gear, which is that character's to reduce. */
function getOwnLoadModifiers(state: CampaignState, holder: Holder): Modifier[] {
  const getRiderLoad = (rider: Holder) =>
    rider.kind === 'character'
      ? ZERO
      : applyModifiers(getCarriedWeight(state, rider.id), getOwnLoadModifiers(state, rider))
  return [
    ...getGearLoadModifiers(state, holder),
    ...getRiderModifiers(state, holder, getRiderLoad),
    ...getEffectModifiers(state, holder, 'load'),
  ]
}

function getTransferModifiers(state: CampaignState, { id, party }: Holder): Modifier[] {
  if (!party || state.getCount('effects') === 0) return []
  const transfersById = state.memoizeUntilChange(`reduction transfers ${party}`, () => {
    const characters = getPartyCharacters(state, party).filter(isPresent)
    const transfers = computeReductionTransfers(
      characters.map((character) => ({
        share: getPartyReductionShare(state, character),
        remainingLoad: getCarriedWeight(state, character.id).add(
          sumAdditions(getOwnLoadModifiers(state, character)),
        ),
      })),
    )
    return new Map(characters.map((character, index) => [character.id, transfers[index]]))
  })
  const amount = transfersById.get(id) ?? ZERO
  const name = amount.gt(0) ? 'Unused share, passed on' : 'Companions’ unused share'
  return isZero(amount) ? [] : [{ name, operation: 'add', amount }]
}

function computeLoad(state: CampaignState, holder: Holder) {
  return state.memoizeUntilChange(`load ${holder.id}`, () => {
    const modifiers: Modifier[] = [
      ...getGearLoadModifiers(state, holder),
      ...getRiderModifiers(state, holder, (rider) => computeLoad(state, rider).loadWithoutOwnWeight),
      ...getEffectModifiers(state, holder, 'load'),
    ]
    const ownWeight = isPulled(state, holder) ? getBodyWeight(state, holder) : ZERO
    const loadModifiers: Modifier[] = isZero(ownWeight)
      ? modifiers
      : [{ name: 'Its own weight', operation: 'add', amount: ownWeight }, ...modifiers]
    const transferModifiers = getTransferModifiers(state, holder)
    const carried = getCarriedWeight(state, holder.id)
    const loadWithoutOwnWeight: Fraction = applyModifiers(carried, [...modifiers, ...transferModifiers])
    return {
      carried,
      loadModifiers,
      transferModifiers,
      exactLoad: applyModifiers(carried, [...loadModifiers, ...transferModifiers]),
      loadWithoutOwnWeight,
    }
  })
}

function computeBaseCapacity(state: CampaignState, holder: Holder): BaseCapacity {
  const score = findModifiedScore(state, holder)?.score
  const ownCapacity = getBaseCapacity(score ? { ...holder, score: toAmount(score) } : holder, state.rules)
  if (!isPulled(state, holder)) return ownCapacity
  const teamCapacity = sumFractions(
    getDraughtTeam(state, holder.id).map((beast) => getEncumbrance(state, beast).capacity),
  )
  const pullCapacity = teamCapacity.mul(toFraction(state.rules.pull ?? DEFAULT_PULL))
  // A vehicle's explicit `capacity` caps its cargo, regardless of `teamCapacity`.
  const base =
    holder.capacity === undefined
      ? pullCapacity
      : minFraction(pullCapacity, ownCapacity.base.add(getBodyWeight(state, holder)))
  return { base, beforeSize: base }
}

function computeFullSpeed(state: CampaignState, holder: Holder): Fraction {
  const teamSpeeds = getDraughtTeam(state, holder.id).map((beast) => getEncumbrance(state, beast).speed)
  if (teamSpeeds.length > 0) return teamSpeeds.reduce(minFraction)
  return toFraction(holder.speed ?? (holder.kind === 'vehicle' ? 0 : state.rules.speed.usual))
}

function computeEncumbrance(state: CampaignState, holder: Holder): Encumbrance {
  const { rules } = state
  const party = state.get('parties', holder.party)
  const { base, beforeSize } = computeBaseCapacity(state, holder)
  const hero = party && state.memoizeUntilChange(`hero ${party.id}`, () => getBonusHero(state, party))
  const heroBonus = hero?.id === holder.id ? toFraction(rules.hero ?? 1) : undefined
  const capacityModifiers = [
    ...getGearBonuses(state, holder.id),
    ...getEffectModifiers(state, holder, 'capacity'),
  ]
  const exactCapacity = applyModifiers(base.mul(heroBonus ?? 1), capacityModifiers)
  const capacity = roundFraction(exactCapacity, rules.rounding.capacity)

  const { carried, loadModifiers, transferModifiers, exactLoad } = computeLoad(state, holder)
  const realLoad = roundFraction(exactLoad, rules.rounding.load)
  const watched = party?.watcher !== undefined && holder.kind === 'character' && isPresent(holder)
  const tiers = getTiersForKind(holder.kind, rules)
  const thresholds = computeThresholds(tiers, capacity, beforeSize)
  const realTier = findTierIndex(realLoad, tiers, thresholds)
  const tier = watched ? 0 : realTier
  const fullSpeed = computeFullSpeed(state, holder)
  return {
    holder,
    carried,
    loadModifiers,
    transferModifiers,
    exactLoad,
    realLoad,
    load: watched ? ZERO : realLoad,
    watched,
    base,
    heroBonus,
    capacityModifiers,
    exactCapacity,
    capacity,
    tiers,
    thresholds,
    tier,
    realTier,
    fullSpeed,
    speed: getTierSpeed(fullSpeed, tiers[tier]),
    unknownWeightCount: getContentTotals(state, holder.id).unknownWeightCount,
  }
}

export const getEncumbrance = (state: CampaignState, holder: Holder): Encumbrance =>
  state.memoizeUntilChange(`encumbrance ${holder.id}`, () => computeEncumbrance(state, holder))

/** A carrier's load, capacity and tier; undefined for a stash, which has no limit. */
export function findEncumbrance(state: CampaignState, holderId: string): Encumbrance | undefined {
  const holder = state.get('holders', holderId)
  return holder && holder.kind !== 'stash' ? getEncumbrance(state, holder) : undefined
}

/** Returns the effective speed of `holder`, which is its mount's speed if it rides. */
export function getTravelSpeed(state: CampaignState, holder: Holder): Fraction {
  const bearer = state.get('holders', holder.rides)
  return bearer ? getTravelSpeed(state, bearer) : getEncumbrance(state, holder).speed
}
