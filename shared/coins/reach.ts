import type { Holder, Item } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import { getContainerChain, getRootHolder, isPresent } from '../state/queries'

/** Whether `stack` is inside a container with `setDown`. */
export const isInSetDownContainer = (state: CampaignState, stack: Item) =>
  getContainerChain(state, stack.parent).some(({ setDown }) => setDown)

/** Returns the id of the last holder in the chain of `rides` and `draws` links from `holder`. */
function getLinkRootId(state: CampaignState, holder: Holder): string {
  const target = state.get('holders', holder.rides ?? holder.draws)
  return target ? getLinkRootId(state, target) : holder.id
}

/** Whether two carriers are in one location. Away carriers are together only if they are linked. */
export const areTogether = (state: CampaignState, first: Holder, second: Holder) =>
  first.kind !== 'stash' &&
  second.kind !== 'stash' &&
  first.party === second.party &&
  first.presence === second.presence &&
  (first.presence !== 'away' || getLinkRootId(state, first) === getLinkRootId(state, second))

/**
 * Whether `stack` is not carried by the holder `purseId` or a carrier that is with it. For a party id, those are
 * its present members. A stash reaches only its own contents.
 */
export function isOutOfReach(state: CampaignState, purseId: string, stack: Item): boolean {
  const holder = getRootHolder(state, stack.id)
  if (holder.kind === 'stash') return holder.id !== purseId
  if (isInSetDownContainer(state, stack)) return true
  const purseHolder = state.get('holders', purseId)
  return purseHolder
    ? !areTogether(state, purseHolder, holder)
    : holder.party !== purseId || !isPresent(holder)
}
