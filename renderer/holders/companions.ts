import { type Holder, getPartyMembers } from '#shared'
import { useCampaignStore } from '../stores/campaign'

/** Returns the other carriers in the party of `holder`. */
export const getCompanions = (holder: Holder) =>
  getPartyMembers(useCampaignStore().state, holder.party ?? '').filter(({ id }) => id !== holder.id)

/** Beasts and vehicles come first, as the likelier choice to carry or pull. */
export const sortCharactersLast = (holders: Holder[]) => [
  ...holders.filter(({ kind }) => kind !== 'character'),
  ...holders.filter(({ kind }) => kind === 'character'),
]
