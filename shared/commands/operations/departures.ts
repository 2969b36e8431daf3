import { areTogether } from '../../coins/reach'
import type { Holder, Item } from '../../model/schema'
import type { CampaignState } from '../../state/campaign-state'
import { getOwnerId, getPartyMembers, isContainer, isHidden } from '../../state/queries'
import type { Draft } from '../draft'
import { moveItems } from './items'

/** Returns the outermost items under `locationId` that match `predicate`. */
function findOutermostItems(
  state: CampaignState,
  locationId: string,
  predicate: (item: Item) => boolean,
): Item[] {
  return state
    .getChildren(locationId)
    .flatMap((item) =>
      predicate(item) ? item : isContainer(item) ? findOutermostItems(state, item.id, predicate) : [],
    )
}

/** Moves the items under `sources` that one of `ownerIds` owns to `locationId`, preserving owner and `hidden`. */
function moveOwnedItems(draft: Draft, sources: { id: string }[], ownerIds: string[], locationId: string) {
  const { state } = draft
  const transfers = sources
    .flatMap(({ id }) =>
      findOutermostItems(state, id, (item) => ownerIds.includes(getOwnerId(state, item.id))),
    )
    .map((item) => ({
      item: { ...item, hidden: isHidden(state, item.id) || undefined },
      owner: getOwnerId(state, item.id),
    }))
  moveItems(draft, transfers, locationId)
}

/**
 * Moves each leaving character's items from the members who are with it to that character, and the items of
 * `partyId` and its remaining members from `leavingHolders` to the loot pile.
 */
export function separateBelongings(draft: Draft, partyId: string, leavingHolders: Holder[]) {
  const { state } = draft
  const remainingMembers = getPartyMembers(state, partyId).filter(
    ({ id }) => !leavingHolders.some((leaving) => leaving.id === id),
  )
  const leavingCharacters = leavingHolders.filter(({ kind }) => kind === 'character')
  for (const character of leavingCharacters) {
    const companions = remainingMembers.filter((member) => areTogether(state, member, character))
    moveOwnedItems(draft, companions, [character.id], character.id)
  }
  // A leaving character's items may be inside a container that stays with the party.
  const remainingOwnerIds = [partyId, ...remainingMembers.map(({ id }) => id)]
  const remainingContainers = leavingHolders
    .flatMap(({ id }) =>
      findOutermostItems(state, id, (item) => remainingOwnerIds.includes(getOwnerId(state, item.id))),
    )
    .filter(isContainer)
  for (const { id } of leavingCharacters) moveOwnedItems(draft, remainingContainers, [id], id)
  moveOwnedItems(draft, leavingHolders, remainingOwnerIds, state.settings.loot)
}

/** Sets `owner` on the cargo of each beast and vehicle in `holders`, so that it stays the property of `partyId`. */
export function markCargoOwner(draft: Draft, holders: Holder[], partyId: string) {
  for (const { id, kind } of holders) {
    if (kind === 'character') continue
    for (const item of draft.state.getChildren(id))
      draft.put('items', { ...item, owner: item.owner ?? partyId })
  }
}
