import {
  formatTierPenalties,
  formatSpeed,
  isWatcher,
  type CampaignState,
  getEntityName,
  needsTeam,
  formatLoad,
  type Encumbrance,
  getTravelSpeed,
  getWeightUnits,
} from '#shared'

/** The status sentences under a meter when nothing is being dragged, most important first. */
export function getCarrierStatus(state: CampaignState, encumbrance: Encumbrance): string[] {
  const { holder } = encumbrance
  const { rules } = state
  if (encumbrance.watched) {
    const realLoadText = `Real load ${formatLoad(encumbrance, getWeightUnits(state)).realLoad}`
    return isWatcher(state, holder)
      ? ['Watching our stuff: cannot attack', realLoadText]
      : [`${realLoadText}, left with the watcher`]
  }
  if (holder.presence === 'away') return ['Away: keeps their gear, and counts for nothing else']
  if (needsTeam(state, encumbrance)) return ['Needs a team: hitch one from its menu']
  const penalties = formatTierPenalties(encumbrance, rules)
  const defaultStatus = holder.presence ? 'Scouting: outside the party’s total and pace' : 'Full speed'
  if (!holder.rides) return penalties.length > 0 ? penalties : [defaultStatus]
  return [
    `Carried by ${getEntityName(state, holder.rides)}: speed ${formatSpeed(getTravelSpeed(state, holder), rules)}`,
    ...penalties,
  ]
}

/** Formats as "223, Encumbered". Uses the real load and tier even if `encumbrance.watched` is set. */
export function formatLoadAndTier(state: CampaignState, encumbrance: Encumbrance): string {
  const { realLoad } = formatLoad(encumbrance, getWeightUnits(state))
  return `${realLoad}, ${encumbrance.tiers[encumbrance.realTier]?.name}${encumbrance.watched ? ' after the watch' : ''}`
}
