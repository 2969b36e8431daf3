import type { Item } from '../../model/schema'
import { findAppearances } from '../../state/appearance'
import type { CampaignState } from '../../state/campaign-state'
import { getDescendants } from '../../state/queries'
import { getRevealedQuantity } from '../../state/unrevealed'
import type { RecordDiff } from '../../model/change'
import type { Draft } from '../draft'

/** Stores `appearance` on each written item that has `shownAs`, so that it does not change when the real item is used. */
export function storeAppearances(draft: Draft) {
  const items = draft.getWrittenItems().filter(({ shownAs, appearance }) => shownAs && !appearance)
  for (const [id, appearance] of findAppearances(draft.state, items))
    draft.put('items', { ...draft.require('items', id), appearance })
}

/**
 * Returns the state whose names, weights and values order the children of `locationId`. A row's position must
 * not reveal a container's secret contents, a stack's unrevealed pieces, or that an item imitates another.
 */
export function getSortingState(state: CampaignState, locationId: string): CampaignState {
  const items = getDescendants(state, locationId)
  const appearances = findAppearances(state, items)
  const edits: RecordDiff[] = []
  for (const before of items) {
    const { id, parent, order, hidden, shownAs } = before
    const isChild = parent === locationId
    const isParentUnrevealed = !isChild && state.get('items', parent)?.unrevealed !== undefined
    const quantity = getRevealedQuantity(before) || (isChild || isParentUnrevealed ? before.quantity : 0)
    const appearance = appearances.get(id)
    let after: Item | undefined = quantity === before.quantity ? before : { ...before, quantity }
    if (!isChild && (hidden || quantity === 0)) after = undefined
    else if (appearance) after = { ...appearance, id, parent, order, quantity }
    else if (shownAs && !isChild) after = { ...after, value: undefined }
    if (after !== before) edits.push({ table: 'items', id, before, after })
  }
  return state.withChange({ edits })
}
