import type Fraction from 'fraction.js'
import type { Holder } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import { isZero, minFraction, ZERO } from '../util/fractions'
import { getEncumbrance, getDraughtTeam } from '../rules/encumbrance'
import { getTierSpeed } from '../rules/tiers'

/** Holder id → highest allowed tier index. */
export type TierLimits = Map<string, number>

/**
 * Returns `holder`'s speed at `tier`. A vehicle's base speed is its team's minimum, at the tiers from
 * `getTier`.
 */
function getSpeedAtTier(
  state: CampaignState,
  holder: Holder,
  tier: number,
  getTier: (beast: Holder) => number,
): Fraction {
  const { tiers, fullSpeed } = getEncumbrance(state, holder)
  const teamSpeeds = getDraughtTeam(state, holder.id).map((beast) =>
    getSpeedAtTier(state, beast, getTier(beast), getTier),
  )
  return getTierSpeed(teamSpeeds.length > 0 ? teamSpeeds.reduce(minFraction) : fullSpeed, tiers[tier])
}

/** Returns the tier indexes except the last, which has no upper limit and is never a target. */
const getBoundedTiers = (state: CampaignState, holder: Holder) =>
  [...getEncumbrance(state, holder).tiers.keys()].slice(0, -1)

/** Returns the highest tier at which `holder` moves at `pace` or faster. A rider meets any pace. */
function findMaxTierForPace(state: CampaignState, holder: Holder, pace: Fraction): number {
  const getTier = (beast: Holder) => findMaxTierForPace(state, beast, pace)
  const meetsPace = (tier: number) => holder.rides || getSpeedAtTier(state, holder, tier, getTier).gte(pace)
  return getBoundedTiers(state, holder).findLast(meetsPace) ?? 0
}

/**
 * Limits every carrier to `tier`. A beast or vehicle gets a higher limit if that does not reduce the party's
 * pace.
 */
export function getLimitsForTier(state: CampaignState, carriers: Holder[], tier: number): TierLimits {
  const walkers = carriers.filter(({ rides }) => !rides)
  const hasWalkingCharacter = walkers.some(({ kind }) => kind === 'character')
  // Tier indexes are not comparable across tier tables. A carrier with its own table is limited by pace alone
  // if a character on foot sets one.
  const getNominalTier = (holder: Holder) => {
    if (getEncumbrance(state, holder).tiers === state.rules.tiers) return tier
    return hasWalkingCharacter ? 0 : Math.min(tier, getBoundedTiers(state, holder).length - 1)
  }
  const speeds = walkers
    .filter((holder) => !isZero(getSpeedAtTier(state, holder, 0, () => 0)))
    .map((holder) => getSpeedAtTier(state, holder, getNominalTier(holder), getNominalTier))
  const pace = speeds.length > 0 ? speeds.reduce(minFraction) : ZERO

  const getMaxTier = (holder: Holder) => {
    if (holder.kind === 'character' || holder.rides || isZero(pace)) return getNominalTier(holder)
    const vehicle = state.get('holders', holder.draws)
    const meetsPace = (candidateTier: number) => {
      const speed = vehicle
        ? getSpeedAtTier(state, vehicle, getNominalTier(vehicle), () => candidateTier)
        : getSpeedAtTier(state, holder, candidateTier, getMaxTier)
      return speed.gte(pace)
    }
    return Math.max(getNominalTier(holder), getBoundedTiers(state, holder).findLast(meetsPace) ?? 0)
  }
  return new Map(carriers.map((holder): [string, number] => [holder.id, getMaxTier(holder)]))
}

/** Returns all distinct tier limits, by descending pace and then by ascending maximum character tier. */
export function getLimitsByPace(state: CampaignState, carriers: Holder[]): TierLimits[] {
  const paces = carriers
    .flatMap((holder) =>
      getBoundedTiers(state, holder).map((tier) => getSpeedAtTier(state, holder, tier, () => 0)),
    )
    .sort((a, b) => b.compare(a))
    // Each pace costs one pass over `carriers`, and most carriers share their speeds.
    .filter((speed, index, speeds) => !speeds[index - 1]?.equals(speed))
  const unloadedSpeeds = carriers
    .filter(({ rides }) => !rides)
    .map((holder) => getSpeedAtTier(state, holder, 0, () => 0))
    .filter((speed) => !isZero(speed))
  const limitsByKey = new Map<string, TierLimits>()
  for (const pace of paces.filter((speed) => unloadedSpeeds.every((maxSpeed) => speed.lte(maxSpeed))))
    for (let maxCharacterTier = 0; maxCharacterTier < state.rules.tiers.length - 1; maxCharacterTier++) {
      const getMaxTier = (holder: Holder) =>
        Math.min(
          findMaxTierForPace(state, holder, pace),
          holder.kind === 'character' ? maxCharacterTier : Infinity,
        )
      const limits = new Map(carriers.map((holder) => [holder.id, getMaxTier(holder)]))
      limitsByKey.set([...limits.values()].join(), limits)
    }
  return [...limitsByKey.values()]
}
