import type { Holder, Item } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import {
  getContainerChain,
  getDescendants,
  getRootHolder,
  getPartyMembers,
  excludeNestedItems,
} from '../state/queries'
import { getPinReason, getPlanMark } from './marks'

export type PlanJob =
  /** Each of `sources` is the id of an item, or of a stash to include all its contents. */
  | { job: 'share'; sources: string[] }
  | { job: 'rebalance' }
  /** Applies to the whole party unless `holderId` is set. */
  | { job: 'flee'; holderId?: string }

export type PlanRequest = PlanJob & {
  partyId: string
  /** The ids of carriers that neither receive nor give up items. */
  excludedHolderIds?: string[]
  /** Manual assignments: item id → id of the carrier of the whole stack, or null to leave it. */
  overrides?: Record<string, string | null>
}

/** Returns the available carriers. If `request.holderId` is a scout, these are the scouts only. */
export function getPlanCarriers(state: CampaignState, request: PlanRequest): Holder[] {
  const runner = request.job === 'flee' ? state.get('holders', request.holderId) : undefined
  if (runner?.presence === 'away') return [runner]
  return getPartyMembers(state, request.partyId).filter(({ presence }) => presence === runner?.presence)
}

/** Returns all stacks in the scope of `request`, including pinned ones, in pre-order. */
export function getPlanStacks(state: CampaignState, request: PlanRequest): Item[] {
  const includedCarriers = getPlanCarriers(state, request).filter(
    ({ id }) => !request.excludedHolderIds?.includes(id),
  )
  if (request.job !== 'share') {
    const runnerId = request.job === 'flee' ? request.holderId : undefined
    return includedCarriers
      .filter(({ id }) => id === (runnerId ?? id))
      .flatMap(({ id }) => getDescendants(state, id))
  }
  const sourceItems = request.sources.flatMap((id) => state.get('items', id) ?? state.getChildren(id))
  return excludeNestedItems(state, [...new Set(sourceItems)])
    .filter((item) => {
      const holder = getRootHolder(state, item.parent)
      return holder.kind === 'stash' || includedCarriers.includes(holder)
    })
    .flatMap((item) => getDescendants(state, item.id, [item]))
}

/**
 * Whether `item` is, or is inside, a hidden top-level stack that is neither in `request.sources` nor marked.
 * Hidden contents of a visible container are not pinned: a pinned container would reveal that it has some.
 */
function isPinnedAsHidden(state: CampaignState, request: PlanRequest, item: Item): boolean {
  const chain = getContainerChain(state, item.id)
  const topLevelItem = chain.at(-1)
  if (!topLevelItem?.hidden || topLevelItem.plan === 'movable' || getPlanMark(state, topLevelItem))
    return false
  return request.job !== 'share' || !chain.some(({ id }) => request.sources.includes(id))
}

/** Returns the stacks that the plan may move. A pinned item also pins its ancestor containers. */
export function getMovableStacks(state: CampaignState, request: PlanRequest): Item[] {
  const stacks = getPlanStacks(state, request)
  const pinnedItems = stacks
    .filter((item) => getPinReason(state, item, request.job) !== undefined)
    .flatMap((item) => getContainerChain(state, item.id))
  const pinnedSet = new Set(pinnedItems)
  return stacks.filter((item) => !pinnedSet.has(item) && !isPinnedAsHidden(state, request, item))
}
