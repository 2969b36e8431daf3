import type { Holder } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import { getContainerChain, getRootHolder } from '../state/queries'
import { getEncumbrance } from '../rules/encumbrance'
import { createUnloadedState, type PlanContext } from './context'
import { isPrimaryEquipment } from './essentials'
import type { TierLimits } from './tier-limits'
import { getTransferWeight, type StackPart } from './units'

/** Returns `holder` and the mounts that bear it, innermost first. */
function getMountChain(state: CampaignState, holder: Holder): Holder[] {
  const mount = state.get('holders', holder.rides)
  return mount ? [holder, ...getMountChain(state, mount)] : [holder]
}

/** Returns `parts` preceded by their movable ancestor containers. */
function addContainers(state: CampaignState, parts: StackPart[], movableIds: Set<string>): StackPart[] {
  const containers = new Set(parts.flatMap(({ item }) => getContainerChain(state, item.parent)))
  return [
    ...[...containers].filter(({ id }) => movableIds.has(id)).map((item) => ({ item, pieces: 1 })),
    ...parts,
  ]
}

/** Returns the `parts`, lightest first, that can stay without raising a carrier above its limit. */
function selectFittingParts(
  context: PlanContext,
  parts: StackPart[],
  movableIds: Set<string>,
  tierLimits: TierLimits,
): StackPart[] {
  const { state } = context
  const unloadedState = createUnloadedState(context, context.overrides)
  const getCarriers = ({ item }: StackPart) => getMountChain(state, getRootHolder(state, item.id))
  const fitsLimits = (retainedParts: StackPart[]) => {
    const edits = addContainers(state, retainedParts, movableIds).map(({ item, pieces }) => ({
      table: 'items' as const,
      id: item.id,
      after: { ...item, quantity: pieces },
    }))
    const nextState = unloadedState.withChange({ edits })
    return [...new Set(retainedParts.flatMap(getCarriers))].every(
      (holder) =>
        getEncumbrance(nextState, holder).tier <=
        Math.max(tierLimits.get(holder.id) ?? 0, getEncumbrance(unloadedState, holder).tier),
    )
  }
  // Only carriers on the same mount affect each other's tier.
  const partsByRootCarrier = new Map<Holder | undefined, StackPart[]>()
  for (const part of parts) {
    const rootCarrier = getCarriers(part).at(-1)
    partsByRootCarrier.set(rootCarrier, [...(partsByRootCarrier.get(rootCarrier) ?? []), part])
  }
  return [...partsByRootCarrier.values()].flatMap((groupParts) => {
    if (fitsLimits(groupParts)) return groupParts
    groupParts.sort((a, b) => getTransferWeight(a, state.rules).compare(getTransferWeight(b, state.rules)))
    // 'rebalance' accepts a slower pace instead of disarming a character.
    const fittingParts = groupParts.filter(
      ({ item }) => context.request.job === 'rebalance' && isPrimaryEquipment(item),
    )
    for (const part of groupParts)
      if (!fittingParts.includes(part) && fitsLimits([...fittingParts, part])) fittingParts.push(part)
    return fittingParts
  })
}

/**
 * Returns `context` with the essential pieces and their containers fixed in their locations. Pieces
 * that would exceed `tierLimits` stay movable.
 */
export function retainEssentials(context: PlanContext, tierLimits: TierLimits): PlanContext {
  const { state, movableStacks, essentialCounts } = context
  const overriddenItems = new Set(context.overrides.map(({ item }) => item))
  const essentialParts = movableStacks.flatMap((item) => {
    const pieces = essentialCounts.get(item.id)
    const mustMove = () =>
      getContainerChain(state, item.id).some((other) => overriddenItems.has(other) || other.plan === 'junk')
    return pieces && !mustMove() ? { item, pieces } : []
  })
  if (essentialParts.length === 0) return context

  const movableIds = new Set(movableStacks.map(({ id }) => id))
  const retainedParts = selectFittingParts(context, essentialParts, movableIds, tierLimits)
  const retainedCounts = new Map(
    addContainers(state, retainedParts, movableIds).map(({ item, pieces }) => [item.id, pieces]),
  )
  return {
    ...context,
    retainedCounts,
    essentialCounts: new Map([...essentialCounts].filter(([id]) => !retainedCounts.has(id))),
    movableStacks: movableStacks.flatMap((item) => {
      const quantity = item.quantity - (retainedCounts.get(item.id) ?? 0)
      return quantity === item.quantity ? item : quantity > 0 ? { ...item, quantity } : []
    }),
  }
}
