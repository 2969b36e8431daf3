import type { Item } from '../../model/schema'
import { getRootHolder } from '../../state/queries'
import type { Draft } from '../draft'
import { insertItems } from './items'
import { getItemFields } from './stack-rules'

/** Moves all but one piece of `item` to a new stack that is neither attuned nor equipped. */
function splitOffSurplus(draft: Draft, item: Item) {
  draft.put('items', { ...item, quantity: 1 })
  const fields = { ...getItemFields(item), attuned: undefined, equipped: undefined }
  insertItems(draft, item.parent, [{ ...fields, quantity: item.quantity - 1 }])
}

/** Ensures that each written item with `attuned` is one piece or one matched set, carried by a character. */
export function normalizeAttunements(draft: Draft) {
  for (const item of draft.getWrittenItems()) {
    if (!item.attuned) continue
    if (getRootHolder(draft.state, item.parent).kind !== 'character')
      draft.put('items', { ...item, attuned: undefined })
    else if (item.quantity > 1 && !item.indivisible) splitOffSurplus(draft, item)
  }
}
