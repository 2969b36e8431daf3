import type { ItemRef } from '../model/events'
import type { CampaignState } from '../state/campaign-state'
import { isHidden } from '../state/queries'
import type { HistoryEntry } from '../model/history-entry'
import { getEventItems } from './format-entry'
import { tracePortions, type Visibility } from './portions'

const isSecret = ({ shownAs, hidden }: Visibility) => shownAs !== undefined || hidden === true

/**
 * Returns a function that resolves an `ItemRef` of `entries` to the portions that a recap may list.
 * It uses the
 * latest visibility of the stack, not the one at the time of the event: a GM often adds an item and then
 * makes it secret.
 */
export function createRecapItemResolver(
  state: CampaignState,
  entries: readonly HistoryEntry[],
  includeSecrets: boolean,
) {
  const lastVisibilityById = new Map<string, Visibility>()
  function getLatestVisibility(id: string): Visibility | undefined {
    const item = state.get('items', id)
    return item
      ? { name: item.name, shownAs: item.shownAs, hidden: isHidden(state, id) || undefined }
      : lastVisibilityById.get(id)
  }
  /** Maps the id of a split-off stack to the id of its source, if the item was not secret at the split. */
  const sourceIds = new Map<string, string>()
  function recordIfAbsent(id: string, visibility: Visibility) {
    if (!lastVisibilityById.has(id)) lastVisibilityById.set(id, visibility)
  }

  for (const { events } of entries) {
    for (const event of events.toReversed()) {
      if (
        (event.type === 'moved' || (event.type === 'item' && event.what === 'split')) &&
        !isSecret(event.thing)
      ) {
        const sourceId = event.type === 'moved' ? event.splitFrom : event.other?.id
        if (sourceId) sourceIds.set(event.thing.id, sourceId)
      }
      if (event.type === 'moved') {
        const hidden = event.to.hidden ?? event.to.inside?.hidden ?? event.thing.hidden
        recordIfAbsent(
          event.thing.id,
          getLatestVisibility(event.mergedInto ?? '') ?? { ...event.thing, hidden },
        )
      } else if (event.type === 'item' && event.what === 'merged') {
        recordIfAbsent(event.thing.id, getLatestVisibility(event.other?.id ?? '') ?? event.thing)
      }
      for (const itemRef of getEventItems(event)) recordIfAbsent(itemRef.id, itemRef)
    }
  }

  /**
   * A split-off stack that no longer exists cannot be made secret, so it inherits the visibility of its
   * source.
   */
  function resolveVisibility(id: string): Visibility | undefined {
    const visibility = getLatestVisibility(id)
    const sourceId = sourceIds.get(id)
    if (!sourceId || state.get('items', id) || (visibility && isSecret(visibility))) return visibility
    const source = resolveVisibility(sourceId)
    return source && isSecret(source) ? source : visibility
  }

  const getVisibility = (itemRef: ItemRef) => resolveVisibility(itemRef.id) ?? itemRef
  const portionsByRef = includeSecrets ? undefined : tracePortions(state, entries, getVisibility)

  return (itemRef: ItemRef): { name: string; quantity: number; isUnidentified?: boolean }[] => {
    const { id, quantity, unrevealed = 0 } = itemRef
    if (!portionsByRef) return [{ name: getVisibility(itemRef).name, quantity }]
    const tracedPortions = portionsByRef.get(itemRef)
    // Gained or moved pieces may have been revealed since. Lost pieces never were.
    const item = tracedPortions && state.get('items', id)
    let remainingCount = quantity - (item ? Math.min(unrevealed, item.unrevealed ?? 0) : unrevealed)
    return (tracedPortions ?? [{ visibility: getVisibility(itemRef), quantity }]).flatMap((portion) => {
      const { name, shownAs, hidden } = portion.visibility
      const count = hidden ? 0 : Math.min(portion.quantity, remainingCount)
      remainingCount -= count
      return count > 0
        ? { name: shownAs ?? name, quantity: count, isUnidentified: shownAs !== undefined }
        : []
    })
  }
}
