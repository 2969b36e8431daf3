import type { CommandOf } from '../commands/schemas'
import type { Item } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import { getContainerChain, getOwnerId, getRootHolder, isPresent } from '../state/queries'

/** Returns a command that moves each of `items` that is in a stash to its owner, if that is a present character. */
export function getHandOverCommand(state: CampaignState, items: readonly Item[]): CommandOf<'batch'> {
  const moves = items.flatMap(({ id, owner, parent }) => {
    const character = state.get('holders', owner)
    const isInOwnContainer = getOwnerId(state, parent) === owner
    if (!character || !isPresent(character) || isInOwnContainer || getRootHolder(state, id).kind !== 'stash')
      return []
    return { id, to: character.id, depth: getContainerChain(state, id).length }
  })
  // Contents move before their containers.
  moves.sort((a, b) => b.depth - a.depth)
  return { type: 'batch', commands: moves.map(({ id, to }) => ({ type: 'moveItems', itemIds: [id], to })) }
}
