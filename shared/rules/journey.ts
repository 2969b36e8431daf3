import type Fraction from 'fraction.js'
import type { CampaignState } from '../state/campaign-state'
import { type Amount, isZero, toFraction } from '../util/fractions'
import { getTimeRules } from './clock'

export interface Journey {
  /** In the unit of `getDistanceUnit`. */
  distance: Amount
  /** The name of one of the rule system's `terrains`. */
  terrain?: string
}

const KILOMETRES_PER_MILE = 1.6

export const getDistanceUnit = (state: CampaignState) => (state.settings.metric ? 'km' : 'miles')

/** Returns the distance per day at `speed`, or undefined if the rule system has no overland rule. */
export function getDailyDistance(state: CampaignState, speed: Fraction, terrain?: string) {
  const { milesPerSpeed, terrains } = getTimeRules(state.rules).travel
  if (milesPerSpeed === undefined) return undefined
  return speed
    .mul(toFraction(milesPerSpeed))
    .mul(toFraction(terrains.find(({ name }) => name === terrain)?.times ?? 1))
    .mul(toFraction(state.settings.metric ? KILOMETRES_PER_MILE : 1))
}

/** Returns the days that `journey` takes at `speed`, rounded up. Undefined if the daily distance is 0 or unknown. */
export function getJourneyDays(state: CampaignState, speed: Fraction, { distance, terrain }: Journey) {
  const dailyDistance = getDailyDistance(state, speed, terrain)
  return dailyDistance && !isZero(dailyDistance)
    ? toFraction(distance).div(dailyDistance).ceil().valueOf()
    : undefined
}
