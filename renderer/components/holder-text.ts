import {
  type CampaignState,
  formatList,
  getDraughtTeam,
  getEntityName,
  getRiders,
  type Holder,
} from '#shared'

/** Returns the subtitle phrases for the riders, draught team and vehicle of `holder`. */
export function formatHolderLinks(state: CampaignState, holder: Holder): string[] {
  const formatLink = (verb: string, holders: Holder[]) =>
    holders.length > 0 ? [`${verb} ${formatList(holders.map(({ name }) => name))}`] : []
  return [
    ...formatLink('carries', getRiders(state, holder.id)),
    ...(holder.draws ? [`draws ${getEntityName(state, holder.draws)}`] : []),
    ...formatLink('drawn by', getDraughtTeam(state, holder.id)),
  ]
}

export function formatStashOwnership(state: CampaignState, { party, droppedOnDay }: Holder) {
  if (droppedOnDay !== undefined) return 'abandoned'
  return party && `owned by ${getEntityName(state, party)}`
}

/** The placeholder for a list without rows. Loose coins have no row, so the holder may not be empty. */
export function formatEmptyListText(state: CampaignState, { id, kind }: Holder): string {
  if (state.getChildren(id).length > 0) return 'Only coins, shown below.'
  return kind === 'stash'
    ? 'Nothing here. Drop things in, or type them below.'
    : 'Carrying nothing. Drag things here, or type them below.'
}
