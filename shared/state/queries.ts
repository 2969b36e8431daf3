import { canOwnItems } from '../model/invariants'
import type { Holder, Item, ItemFields } from '../model/schema'
import type { CampaignState } from './campaign-state'

export const isContainer = (fields: Pick<ItemFields, 'category'>) => fields.category === 'container'

/** Returns the ancestor containers of `locationId`, innermost first, starting with its own item if it has one. */
export function getContainerChain(state: CampaignState, locationId: string): Item[] {
  const containers: Item[] = []
  for (let item = state.get('items', locationId); item; item = state.get('items', item.parent))
    containers.push(item)
  return containers
}

/** Returns the holder at the root of the tree that contains `locationId`. */
export function getRootHolder(state: CampaignState, locationId: string): Holder {
  const holder = state.get('holders', getContainerChain(state, locationId).at(-1)?.parent ?? locationId)
  if (!holder) throw new Error(`No root holder found for locationId "${locationId}".`)
  return holder
}

/** Returns all items under `locationId` in depth-first pre-order. */
export function getDescendants(state: CampaignState, locationId: string, descendants: Item[] = []): Item[] {
  for (const item of state.getChildren(locationId)) {
    descendants.push(item)
    if (isContainer(item)) getDescendants(state, item.id, descendants)
  }
  return descendants
}

/** Returns `items` without those that are descendants of another element of `items`. */
export function excludeNestedItems(state: CampaignState, items: readonly Item[]): Item[] {
  const ids = new Set(items.map((item) => item.id))
  return items.filter((item) => !getContainerChain(state, item.parent).some(({ id }) => ids.has(id)))
}

/**
 * Returns the owner of items in `holder` that have no `owner`: a character itself, otherwise its party, or an
 * unclaimed stash itself.
 */
export const getDefaultOwnerId = (holder: Holder) =>
  holder.kind === 'character' ? holder.id : (holder.party ?? holder.id)

/** Returns the id of the character, party or unclaimed stash that effectively owns the item or location. */
export function getOwnerId(state: CampaignState, locationId: string): string {
  return (
    getContainerChain(state, locationId).find((item) => item.owner)?.owner ??
    getDefaultOwnerId(getRootHolder(state, locationId))
  )
}

/** Whether `id` refers to an existing record that can own items. */
export function isValidOwner(state: CampaignState, id: string): boolean {
  const record = state.get('parties', id) ?? state.get('holders', id)
  return record !== undefined && canOwnItems(record)
}

/** Whether `locationId` or any of its ancestors is hidden from the players. */
export const isHidden = (state: CampaignState, locationId: string) =>
  getContainerChain(state, locationId).some((item) => item.hidden) ||
  getRootHolder(state, locationId).hidden === true

/** A party's characters, beasts and vehicles, in order. */
export const getPartyMembers = (state: CampaignState, partyId: string) =>
  state.getSorted('holders').filter((holder) => holder.party === partyId && holder.kind !== 'stash')

export const getPartyCharacters = (state: CampaignState, partyId: string) =>
  getPartyMembers(state, partyId).filter((holder) => holder.kind === 'character')

/** Neither scouting nor away. */
export const isPresent = (holder: Holder) => holder.presence === undefined

export const isWatcher = (state: CampaignState, { id, party }: Holder) =>
  state.get('parties', party)?.watcher === id

/** The name of a holder, a party or a container. */
export const getEntityName = (state: CampaignState, id: string) =>
  (state.get('holders', id) ?? state.get('parties', id) ?? state.get('items', id))?.name ?? ''

/** "Knight › Backpack › Pouch". */
export const formatLocationPath = (state: CampaignState, locationId: string) =>
  [getRootHolder(state, locationId), ...getContainerChain(state, locationId).reverse()]
    .map(({ name }) => name)
    .join(' › ')

/** Every holder in the board's order: each party's members, the loot pile, then the stashes. */
export function getSortedHolders(state: CampaignState): Holder[] {
  const stashes = state.getSorted('holders').filter(({ kind }) => kind === 'stash')
  return [
    ...state.getSorted('parties').flatMap(({ id }) => getPartyMembers(state, id)),
    ...stashes.filter(({ id }) => id === state.settings.loot),
    ...stashes.filter(({ id }) => id !== state.settings.loot),
  ]
}

/** Returns the holders that have a board column: all except stashes with `putAway`. */
export const getBoardHolders = (state: CampaignState) =>
  getSortedHolders(state).filter(({ putAway }) => !putAway)

export const getHoldersAndParties = (state: CampaignState) => [
  ...getSortedHolders(state),
  ...state.getSorted('parties'),
]
