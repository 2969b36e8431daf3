import { getPartyCharacters, type Holder, getSortedHolders, type CampaignState } from '#shared'

export interface SelectOption {
  value: string
  label: string
}

export const toOption = ({ id, name }: { id: string; name: string }): SelectOption => ({
  value: id,
  label: name,
})

export const getOwnerOptions = (state: CampaignState): SelectOption[] =>
  state.getSorted('parties').flatMap((party) => [party, ...getPartyCharacters(state, party.id)].map(toOption))

/** Options for every purse: characters, party funds and stashes. */
export function getPurseOptions(state: CampaignState): SelectOption[] {
  const parties = state.getSorted('parties')
  const fundOptions = parties.map(({ id, name }) => ({
    value: id,
    label: parties.length > 1 ? `${name}: fund` : 'Party fund',
  }))
  const getHolderOptions = (kind: Holder['kind']) =>
    getSortedHolders(state)
      .filter((holder) => holder.kind === kind)
      .map(toOption)
  return [...getHolderOptions('character'), ...fundOptions, ...getHolderOptions('stash')]
}
