import type { CampaignEvent, EntityRef, ItemRef } from '../model/events'
import type { HistoryEntry } from '../model/history-entry'
import type { CampaignState } from '../state/campaign-state'

export type Visibility = Omit<EntityRef, 'id'>

/** Pieces of a stack that ended with the same visibility. */
export interface Portion {
  visibility: Visibility
  quantity: number
}

const getSecrecyRank = ({ visibility }: Portion) => (visibility.hidden ? 2 : visibility.shownAs ? 1 : 0)

/**
 * Traces pieces backwards through the splits, moves and merges in `entries`, and returns the portions of each
 * gained or moved `ItemRef`: if 5 were added and 2 of them later hidden, 3 are visible. Where pieces are
 * interchangeable, the secret ones are attributed first.
 */
export function tracePortions(
  state: CampaignState,
  entries: readonly HistoryEntry[],
  getVisibility: (itemRef: ItemRef) => Visibility,
): Map<ItemRef, Portion[]> {
  const portionsByRef = new Map<ItemRef, Portion[]>()
  /** By stack id: its pieces just before the last traced event. */
  const portionsById = new Map<string, Portion[]>()

  function getPortions(itemRef: ItemRef): Portion[] {
    const quantity = state.get('items', itemRef.id)?.quantity
    const portions =
      portionsById.get(itemRef.id) ?? (quantity ? [{ visibility: getVisibility(itemRef), quantity }] : [])
    portionsById.set(itemRef.id, portions)
    return portions
  }

  function addPortions(itemRef: ItemRef, addedPortions: Portion[]) {
    const portions = getPortions(itemRef)
    for (const { visibility, quantity } of addedPortions) {
      const { name, shownAs, hidden } = visibility
      const match = portions.find(
        ({ visibility: other }) =>
          other.name === name && other.shownAs === shownAs && other.hidden === hidden,
      )
      if (match) match.quantity += quantity
      else portions.push({ visibility, quantity })
    }
    portions.sort((a, b) => getSecrecyRank(b) - getSecrecyRank(a))
  }

  function takePortions(itemRef: ItemRef): Portion[] {
    const takenPortions: Portion[] = []
    let remainingCount = itemRef.quantity
    for (const portion of getPortions(itemRef)) {
      const quantity = Math.min(remainingCount, portion.quantity)
      if (quantity > 0) takenPortions.push({ visibility: portion.visibility, quantity })
      portion.quantity -= quantity
      remainingCount -= quantity
    }
    if (remainingCount > 0)
      takenPortions.push({ visibility: getVisibility(itemRef), quantity: remainingCount })
    return takenPortions
  }

  function traceTransfer(itemRef: ItemRef, sourceId = itemRef.id, targetId = itemRef.id) {
    const portions = takePortions({ ...itemRef, id: targetId })
    addPortions({ ...itemRef, id: sourceId }, portions)
    portionsByRef.set(itemRef, portions)
  }

  function traceEvent(event: CampaignEvent) {
    if (event.type === 'gained') portionsByRef.set(event.thing, takePortions(event.thing))
    else if (event.type === 'lost')
      addPortions(event.thing, [{ visibility: getVisibility(event.thing), quantity: event.thing.quantity }])
    else if (event.type === 'moved') {
      traceTransfer(event.thing, event.splitFrom, event.mergedInto)
      for (const itemRef of event.contents ?? []) traceTransfer(itemRef)
    } else if (event.type === 'item' && event.what === 'split') traceTransfer(event.thing, event.other?.id)
    else if (event.type === 'item' && event.what === 'merged')
      traceTransfer(event.thing, undefined, event.other?.id)
  }

  for (const { events } of entries) events.toReversed().forEach(traceEvent)
  return portionsByRef
}
