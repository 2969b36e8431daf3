import { isLightSource } from '../../rules/light'
import { toggleLight } from '../operations/light'
import { throwDomainError } from '../../util/result'
import type { Item } from '../../model/schema'
import { isContainer } from '../../state/queries'
import { withCorrectedQuantity } from '../../state/unrevealed'
import { isConsumable } from '../../rules/item-roles'
import { trackSpentAmmunition } from '../operations/ammunition'
import { refillStack, spendCharges } from '../operations/charges'
import type { Draft, CommandHandlers } from '../draft'
import { diffItemEvents } from '../operations/item-events'
import { applyPatch } from '../../util/patch'
import type { CommandOf } from '../schemas'
import { checkQuantity, getItemFields } from '../operations/stack-rules'
import { checkDepth, removeQuantity, sortForRemoval, insertItems } from '../operations/items'
import { canEquipAt, normalizeItemFields, normalizeTag } from '../operations/normalize-item'

function editItem(
  draft: Draft,
  item: Item,
  { quantity = item.quantity, ...set }: CommandOf<'editItems'>['set'],
) {
  checkQuantity(quantity)
  const fields = normalizeItemFields(draft.state, applyPatch(getItemFields(item), set))
  if (!isContainer(fields) && draft.state.getChildren(item.id).length > 0) {
    throwDomainError('notEmpty', `${item.name} has things in it, so it stays a container.`, {
      field: 'category',
    })
  }
  if (isContainer(fields)) checkDepth(draft, item.parent, 1)
  if (fields.equipped && !item.equipped && !canEquipAt(draft.state, item.parent)) {
    throwDomainError('packed', `Take ${item.name} out of its container first.`, { field: 'equipped' })
  }
  const { id, parent, order, unrevealed } = item
  const appearance = fields.shownAs === item.shownAs ? item.appearance : undefined
  const flame = isContainer(fields) || fields.coin ? undefined : item.flame
  const editedItem = { id, ...fields, quantity: item.quantity, parent, order, unrevealed, appearance, flame }
  const locationRef = draft.toLocationRef(parent)
  if (draft.put('items', editedItem)) {
    for (const eventFields of diffItemEvents(item, editedItem))
      draft.emit({ type: 'item', ...eventFields, thing: draft.toItemRef(editedItem), place: locationRef })
  }

  const deltaRef = draft.toItemRef(editedItem, Math.abs(quantity - item.quantity))
  if (quantity > item.quantity)
    draft.emit({ type: 'gained', how: 'added', thing: deltaRef, place: locationRef })
  if (quantity < item.quantity)
    draft.emit({ type: 'lost', how: 'deleted', thing: deltaRef, place: locationRef })
  const keptQuantity = isContainer(fields) ? 1 : quantity
  draft.put('items', withCorrectedQuantity(draft.state, editedItem, keptQuantity))
  if (quantity > keptQuantity) insertItems(draft, parent, [{ ...fields, quantity: quantity - keptQuantity }])
}

export const itemCommands: CommandHandlers<
  'addItems' | 'editItems' | 'tagItems' | 'deleteItems' | 'useItem' | 'refillCharges'
> = {
  addItems(draft, { to, items, before }) {
    insertItems(draft, to, items, 'added', before)
  },

  editItems(draft, { itemIds, set }) {
    for (const item of draft.requireItems(itemIds)) editItem(draft, item, set)
  },

  tagItems(draft, { itemIds, add, remove }) {
    const removedTags = new Set(remove.map(normalizeTag))
    for (const item of draft.requireItems(itemIds)) {
      editItem(draft, item, {
        tags: [...(item.tags ?? []).filter((tag) => !removedTags.has(normalizeTag(tag))), ...add],
      })
    }
  },

  deleteItems(draft, { itemIds }) {
    for (const item of sortForRemoval(draft, draft.requireItems(itemIds)))
      removeQuantity(draft, item, item.quantity, 'deleted')
  },

  useItem(draft, { itemId, on }) {
    const item = draft.require('items', itemId)
    const target = on === undefined ? undefined : draft.require('holders', on)
    if (isContainer(item)) throwDomainError('notUsable', `${item.name} is a container, and is not used up.`)
    if (!target && isLightSource(item, draft.state.rules)) return toggleLight(draft, item)
    if (!item.charges && !isConsumable(item, draft.state.rules))
      throwDomainError(
        'notUsable',
        `${item.name} is not a consumable, so it is not used up. To remove one, press −.`,
      )
    if (!item.charges) trackSpentAmmunition(draft, item, 1)
    if (!item.charges) return removeQuantity(draft, item, 1, 'used', target?.id)
    const other = target && draft.toEntityRef(target.id)
    draft.emit({
      type: 'item',
      what: 'charge',
      thing: draft.toItemRef(item, 1),
      place: draft.toLocationRef(item.parent),
      other,
    })
    spendCharges(draft, item, 1)
  },

  refillCharges(draft, { itemIds }) {
    const refilledStacks = draft.requireItems(itemIds).filter(({ id }) => refillStack(draft, id))
    if (refilledStacks.length === 0) throwDomainError('full', 'There is nothing to refill.')
  },
}
