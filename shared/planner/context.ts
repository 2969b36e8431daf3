import type { RecordDiff } from '../model/change'
import type { Holder, Item } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import { getContainerChain, getRootHolder, isContainer } from '../state/queries'
import { getEncumbrance } from '../rules/encumbrance'
import { getEssentialCounts } from './essentials'
import { createAllowanceDiffs } from './allowance'
import type { TierLimits } from './tier-limits'
import { getPlanCarriers, getMovableStacks, type PlanRequest } from './request'
import type { PlanCarrier } from './build-bins'
import type { StackPart } from './units'

/** Part of a stack and its destination carrier or container. An undefined `locationId` leaves it behind. */
export interface Placement extends StackPart {
  locationId: string | undefined
}

/** The inputs shared by all plans for one request. */
export interface PlanContext {
  /** The campaign state with the party's `watcher` cleared, so that loads are not zeroed. */
  state: CampaignState
  request: PlanRequest
  carrierHolders: Holder[]
  /** In pre-order. The `quantity` of each excludes its `retainedCounts`. */
  movableStacks: Item[]
  /** Item id → the number of movable pieces that are given up last. */
  essentialCounts: Map<string, number>
  /** Item id → the number of pieces that `retainEssentials` fixed in their location. */
  retainedCounts: Map<string, number>
  /** The placements from `request.overrides` that apply. */
  overrides: Placement[]
}

export function createPlanContext(campaignState: CampaignState, request: PlanRequest): PlanContext {
  const party = campaignState.get('parties', request.partyId)
  const state = party?.watcher
    ? campaignState.withChange({
        edits: [{ table: 'parties', id: party.id, after: { ...party, watcher: undefined } }],
      })
    : campaignState
  const carrierHolders = getPlanCarriers(state, request)
  const movableStacks = getMovableStacks(state, request)
  const overridesById = new Map(Object.entries(request.overrides ?? {}))
  const overrides = movableStacks.flatMap((item) => {
    const locationId = overridesById.get(item.id)
    const isApplicable =
      locationId === null
        ? request.job !== 'rebalance'
        : carrierHolders.some(({ id }) => id === locationId && !request.excludedHolderIds?.includes(id))
    return isApplicable ? { item, pieces: item.quantity, locationId: locationId ?? undefined } : []
  })
  const essentialCounts = getEssentialCounts(state, request.job === 'share' ? [] : carrierHolders)
  return {
    state,
    request,
    carrierHolders,
    movableStacks,
    essentialCounts,
    retainedCounts: new Map(),
    overrides,
  }
}

/** Returns an overlay state with all `movableStacks` removed and only `placements` inserted. */
export function createUnloadedState(
  { state, movableStacks, retainedCounts }: PlanContext,
  placements: Placement[],
): CampaignState {
  const removals = movableStacks.map((item): RecordDiff => {
    const quantity = retainedCounts.get(item.id)
    return { table: 'items', id: item.id, before: item, after: quantity ? { ...item, quantity } : undefined }
  })
  const insertions = placements.flatMap(({ item, pieces, locationId }, index): RecordDiff[] => {
    if (!locationId) return []
    const id = isContainer(item) ? item.id : `${item.id} ${index}`
    const resetFields = locationId === item.parent ? {} : { equipped: undefined, setDown: undefined }
    return [
      { table: 'items', id, after: { ...item, ...resetFields, id, parent: locationId, quantity: pieces } },
    ]
  })
  return state.withChange({
    edits: [...removals, ...insertions, ...createAllowanceDiffs(state, movableStacks)],
  })
}

export function getLimitedCarriers(context: PlanContext, tierLimits: TierLimits): PlanCarrier[] {
  const { state, request, carrierHolders, movableStacks } = context
  const unloadedState = createUnloadedState(context, context.overrides)
  const sourceItemIds = [...movableStacks.map(({ id }) => id), ...context.retainedCounts.keys()]
  const sourceHolderIds = new Set(sourceItemIds.map((id) => getRootHolder(state, id).id))
  return carrierHolders.map((holder) => {
    const targetTier = tierLimits.get(holder.id) ?? 0
    const currentTier = getEncumbrance(state, holder).tier
    const minTier = getEncumbrance(unloadedState, holder).tier
    // A carrier that cannot reach `targetTier` is limited to the lowest tier that it can reach.
    if (sourceHolderIds.has(holder.id))
      return { holder, maxTier: Math.max(targetTier, minTier), isOpen: true }
    const isOpen = minTier <= targetTier && !request.excludedHolderIds?.includes(holder.id)
    return { holder, maxTier: Math.max(targetTier, minTier, isOpen ? 0 : currentTier), isOpen }
  })
}

/** Returns the carrier or container bin that `item` ends in without a move of its own. */
export function getImplicitLocation(
  state: CampaignState,
  item: Item,
  containerBinIds: ReadonlySet<string>,
  containerLocations: ReadonlyMap<string, string | undefined>,
): string | undefined {
  for (const { id } of getContainerChain(state, item.parent)) {
    if (containerBinIds.has(id)) return id
    if (containerLocations.has(id)) return containerLocations.get(id)
  }
  const holder = getRootHolder(state, item.parent)
  return holder.kind === 'stash' ? undefined : holder.id
}

export const getContainerLocations = (placements: Placement[]) =>
  new Map(
    placements.filter(({ item }) => isContainer(item)).map(({ item, locationId }) => [item.id, locationId]),
  )

/** Returns the carriers whose speed the plan optimises. */
export const getPaceCarriers = ({ carrierHolders, request }: PlanContext) =>
  request.job === 'flee' && request.holderId
    ? carrierHolders.filter(({ id }) => id === request.holderId)
    : carrierHolders
