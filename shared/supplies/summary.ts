import { LIMITS } from '../model/limits'
import type { CampaignState } from '../state/campaign-state'
import { getPartyMembers, isPresent } from '../state/queries'
import { capitalizeFirst, formatCount, formatList } from '../util/format'
import { getSupplyDays, SupplySimulation } from './consumption'

type SupplyDays = ReturnType<typeof getSupplyDays>

const formatDays = (supplies: SupplyDays) =>
  supplies.map(({ need, days }) => `${need} ${days}${days < LIMITS.daysAtOnce ? '' : '+'}`).join(' · ')

const getExhaustedNeeds = (supplies: SupplyDays) =>
  supplies.filter(({ days }) => days === 0).map(({ need }) => need)

/** Describes the supplies of `partyId`. The party is short of a need only if sharing would not cover one day. */
export function summarizeSupplies(
  state: CampaignState,
  partyId: string,
): { headline: string; detail: string; isShort?: boolean } | undefined {
  const supplies = getSupplyDays(state, partyId)
  if (supplies.length === 0) return undefined
  if (!supplies.some(({ hasSupplies }) => hasSupplies))
    return { headline: 'No supplies', detail: 'Add food and water' }
  const exhaustedNeeds = getExhaustedNeeds(supplies)
  if (exhaustedNeeds.length === 0) {
    const minDays = Math.min(...supplies.map(({ days }) => days))
    return {
      headline: `Supplies for ${minDays < LIMITS.daysAtOnce ? formatCount(minDays, 'day') : 'a year'}`,
      detail: capitalizeFirst(formatDays(supplies)),
    }
  }

  const sharedSupplies = getSupplyDays(state, partyId, true)
  const sharedDaysText = formatDays(sharedSupplies)
  const detail = `${sharedDaysText === formatDays(supplies) ? 'Days' : 'Days if shared'}: ${sharedDaysText}`
  const partyShortages = getExhaustedNeeds(sharedSupplies)
  if (partyShortages.length > 0) {
    const needsText = partyShortages.length > 2 ? 'everything' : formatList(partyShortages)
    return { headline: `Short of ${needsText}`, detail, isShort: true }
  }
  const travellers = getPartyMembers(state, partyId).filter(isPresent)
  const unsupplied = [
    ...new Set(exhaustedNeeds.flatMap((need) => new SupplySimulation(state, travellers, need).simulateDay())),
  ]
  const subject = unsupplied.length === 1 ? `${unsupplied[0]?.name} needs` : `${unsupplied.length} need`
  return { headline: `${subject} ${formatList(exhaustedNeeds)}`, detail, isShort: true }
}
