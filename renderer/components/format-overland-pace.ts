import {
  type CampaignState,
  formatNumber,
  getDailyDistance,
  getDistanceUnit,
  getJourneyDays,
  type Journey,
  type PartyEncumbrance,
} from '#shared'

type Speed = NonNullable<PartyEncumbrance['pace']>['speed']

/** "24 → 16 miles a day", or with `journey`, "48 miles: 2 → 3 days". Undefined without an overland rule. */
export function formatOverlandPace(state: CampaignState, speeds: Speed[], journey?: Journey) {
  const distances = speeds.flatMap((speed) => getDailyDistance(state, speed) ?? [])
  if (distances.length === 0) return undefined
  const unit = getDistanceUnit(state)
  const joinDistinct = (texts: string[]) => [...new Set(texts)].join(' → ')
  if (!journey) return `${joinDistinct(distances.map((distance) => formatNumber(distance, 1)))} ${unit} a day`
  const daysText = joinDistinct(speeds.map((speed) => String(getJourneyDays(state, speed, journey) ?? '∞')))
  return `${journey.distance} ${unit}: ${daysText} ${daysText === '1' ? 'day' : 'days'}`
}
