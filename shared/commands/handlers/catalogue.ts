import { throwDomainError } from '../../util/result'
import type { Item, NewItem } from '../../model/schema'
import type { CampaignState } from '../../state/campaign-state'
import { isContainer } from '../../state/queries'
import type { Draft, CommandHandlers } from '../draft'
import { omitEmptyFields } from '../../util/patch'
import { checkQuantity, getItemFields } from '../operations/stack-rules'
import { normalizeItemFields } from '../operations/normalize-item'

/** Returns the item `itemId` and its descendants as a `NewItem` tree. */
export function copyItemTree(state: CampaignState, itemId: string): NewItem | undefined {
  const item = state.get('items', itemId)
  if (!item) return undefined
  const contents = state.getChildren(itemId).flatMap(({ id }) => copyItemTree(state, id) ?? [])
  return { ...getItemFields(item), quantity: item.quantity, ...(contents.length > 0 && { contents }) }
}

/** Normalises `item` for the catalogue, which stores no `owner`, `equipped`, `setDown` or `attuned`. */
function toEntryItem(draft: Draft, item: NewItem): NewItem {
  checkQuantity(item.quantity)
  if (item.contents?.length && !isContainer(item))
    throwDomainError('notContainer', `${item.name} is not a container.`)
  const { owner, equipped, setDown, attuned, ...fields } = getItemFields(item)
  const contents = item.contents?.length ? item.contents.map((child) => toEntryItem(draft, child)) : undefined
  return omitEmptyFields({ ...normalizeItemFields(draft.state, fields), quantity: item.quantity, contents })
}

/** Returns one piece or one bundle of `item`, fully charged and without contents. */
export function toPurchasableItem(item: Item): NewItem {
  const { charges, per = 1 } = item
  return {
    ...getItemFields(item),
    quantity: per,
    ...(charges && { charges: { ...charges, left: charges.max } }),
  }
}

export const catalogueCommands: CommandHandlers<'saveEntries' | 'removeEntry'> = {
  /** Overwrites an entry that has the same name, ignoring case. */
  saveEntries(draft, { items, replacing }) {
    const idsByName = new Map(
      draft.state.getAll('entries').map(({ id, item }) => [item.name.toLowerCase(), id]),
    )
    if (replacing) draft.remove('entries', draft.require('entries', replacing).id)
    for (const item of items.map((newItem) => toEntryItem(draft, newItem))) {
      const id = idsByName.get(item.name.toLowerCase()) ?? draft.createId()
      idsByName.set(item.name.toLowerCase(), id)
      if (draft.put('entries', { id, item }))
        draft.emit({ type: 'campaign', what: 'entrySaved', name: item.name })
    }
  },

  removeEntry(draft, { entryId }) {
    draft.emit({ type: 'campaign', what: 'entryRemoved', name: draft.require('entries', entryId).item.name })
    draft.remove('entries', entryId)
  },
}
