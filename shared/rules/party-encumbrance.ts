import type Fraction from 'fraction.js'
import type { CampaignState } from '../state/campaign-state'
import type { Holder } from '../model/schema'
import { isPresent, getPartyMembers } from '../state/queries'
import { sumFractions } from '../util/fractions'
import { type LoadState, type Encumbrance, countsRiderGear, getEncumbrance } from './encumbrance'
import { findTierIndex } from './tiers'

interface Pace {
  speed: Fraction
  slowest: Encumbrance
  /** The number of other members with the same speed and tier name as `slowest`. */
  tiedCount: number
  /** Whether every unmounted character has this speed. */
  isUniform: boolean
}

/** Aggregates over a party's present members; scouting and away members are excluded. */
export interface PartyEncumbrance {
  /** The sum over the characters. Its tier applies only if the rule system has `partyGauge`. */
  total: LoadState
  /** The character in the worst tier, since penalties come from each one's own load. */
  worst: Encumbrance | undefined
  /** Absent when nobody travels: the party is empty, or its stuff is being watched. */
  pace: Pace | undefined
}

/** Whether `rider`'s load is already part of the load of another present character in its party. */
function isCarriedByCompanion(state: CampaignState, rider: Holder, partyId: string): boolean {
  const bearer = state.get('holders', rider.rides)
  if (!bearer || !countsRiderGear(state, bearer)) return false
  const isCompanion = bearer.kind === 'character' && bearer.party === partyId && isPresent(bearer)
  return isCompanion || isCarriedByCompanion(state, bearer, partyId)
}

function computePartyEncumbrance(state: CampaignState, partyId: string): PartyEncumbrance {
  const present = getPartyMembers(state, partyId)
    .filter(isPresent)
    .map((holder) => getEncumbrance(state, holder))
  const characters = present.filter(({ holder }) => holder.kind === 'character')
  const uncarried = characters.filter(({ holder }) => !isCarriedByCompanion(state, holder, partyId))
  const load = sumFractions(uncarried.map((character) => character.load))
  const realLoad = sumFractions(uncarried.map((character) => character.realLoad))
  const capacity = sumFractions(characters.map((character) => character.capacity))
  const { tiers } = state.rules
  // Thresholds are summed per character, because `plus` and rounding apply to each character.
  const thresholds = tiers
    .slice(1)
    .map((_, index) => sumFractions(characters.flatMap((character) => character.thresholds[index] ?? [])))
  const watched = state.get('parties', partyId)?.watcher !== undefined

  const unmounted = present.filter(({ holder }) => !holder.rides)
  const getKindRank = ({ holder }: Encumbrance) => (holder.kind === 'vehicle' ? 1 : 0)
  // Break speed ties by the higher tier, then put a draught beast before its vehicle.
  const [slowest] = unmounted.sort(
    (a, b) => a.speed.compare(b.speed) || b.tier - a.tier || getKindRank(a) - getKindRank(b),
  )
  const isSlowedCharacter = ({ holder, speed }: Encumbrance) =>
    holder.kind === 'character' && !speed.equals(slowest?.speed ?? 0)
  const getTierName = ({ tiers, tier }: Encumbrance) => tiers[tier]?.name
  const alike = unmounted.filter(
    (other) =>
      slowest &&
      other !== slowest &&
      other.speed.equals(slowest.speed) &&
      getTierName(other) === getTierName(slowest),
  ).length
  return {
    total: {
      load,
      realLoad,
      exactLoad: realLoad,
      capacity,
      tiers,
      thresholds,
      watched,
      tier: findTierIndex(load, tiers, thresholds),
      realTier: findTierIndex(realLoad, tiers, thresholds),
    },
    worst: characters.sort((a, b) => b.tier - a.tier)[0],
    pace:
      slowest && !watched
        ? { speed: slowest.speed, slowest, tiedCount: alike, isUniform: !unmounted.some(isSlowedCharacter) }
        : undefined,
  }
}

export const getPartyEncumbrance = (state: CampaignState, partyId: string): PartyEncumbrance =>
  state.memoizeUntilChange(`march ${partyId}`, () => computePartyEncumbrance(state, partyId))
