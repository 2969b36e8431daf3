import { throwDomainError } from '../../util/result'
import type { Item, NewItem } from '../../model/schema'
import type { CampaignState } from '../../state/campaign-state'
import { generateSortKey } from '../../state/sort-keys'
import { getDescendants, isContainer, isHidden, getOwnerId } from '../../state/queries'
import type { Draft, CommandHandlers } from '../draft'
import { addHolderWithEvent, holderCommands } from './holders'
import { getItemFields } from '../operations/stack-rules'
import { moveItems, removeQuantity, sortForRemoval, insertItems } from '../operations/items'
import { canEquipAt, normalizeItemFields } from '../operations/normalize-item'

const getMatchKey = (name: string, item: NewItem) => `${isContainer(item)} ${item.coin} ${name.toLowerCase()}`

/** Matches imported items to `stacks` by `name` or `shownAs`. Each stack matches at most once. */
function createStackMatcher(stacks: Item[]) {
  const stacksByKey = new Map<string, Item[]>()
  for (const stack of stacks) {
    for (const key of [stack.name, stack.shownAs].flatMap((name) => (name ? getMatchKey(name, stack) : [])))
      stacksByKey.set(key, [...(stacksByKey.get(key) ?? []), stack])
  }
  const unmatchedStacks = new Set(stacks)
  function takeMatch(item: NewItem, locationId: string) {
    const candidates = stacksByKey
      .get(getMatchKey(item.name, item))
      ?.filter((stack) => unmatchedStacks.has(stack))
    const stack = candidates?.find(({ parent }) => parent === locationId) ?? candidates?.[0]
    if (stack) unmatchedStacks.delete(stack)
    return stack
  }
  return { takeMatch, unmatchedStacks }
}

/** Applies the imported quantity, location and physical fields to `stack`, and keeps the GM's own fields. */
function updateStack(draft: Draft, stack: Item, item: NewItem, locationId: string) {
  const { quantity, equipped, weightless } = item
  const weightFields = item.weight === undefined ? {} : { weight: item.weight, per: item.per }
  const fields = normalizeItemFields(draft.state, {
    ...getItemFields(stack),
    ...weightFields,
    equipped: canEquipAt(draft.state, locationId) ? equipped : undefined,
    weightless,
    holds: item.holds ?? stack.holds,
    value: stack.shownAs ? stack.value : (item.value ?? stack.value),
    notes: stack.notes ?? item.notes,
    hidden: isHidden(draft.baseState, stack.id) && stack.parent !== locationId ? true : stack.hidden,
  })
  const order =
    stack.parent === locationId ? stack.order : generateSortKey(draft.state.getChildren(locationId))
  const updatedStack = { id: stack.id, ...fields, quantity, parent: locationId, order }
  if (!draft.put('items', updatedStack)) return
  const quantityDelta = quantity - stack.quantity
  const locationRef = draft.toLocationRef(locationId)
  const itemRef = draft.toItemRef(updatedStack, Math.abs(quantityDelta) || quantity)
  if (quantityDelta > 0) draft.emit({ type: 'gained', how: 'imported', thing: itemRef, place: locationRef })
  else if (quantityDelta < 0) draft.emit({ type: 'lost', how: 'deleted', thing: itemRef, place: locationRef })
  else draft.emit({ type: 'item', what: 'edited', thing: itemRef, place: locationRef })
}

/** A player's file does not list hidden items or items owned by someone else, so these are never removed. */
const isUnknownToPlayer = (state: CampaignState, stack: Item, holderId: string) =>
  isHidden(state, stack.id) || getOwnerId(state, stack.id) !== holderId

export const importCommands: CommandHandlers<'importItems' | 'updateCharacter'> = {
  importItems(draft, { groups, partyId }) {
    const createdIds = new Map<string, string>()
    for (const { to, create } of groups) {
      if (create)
        createdIds.set(
          to,
          addHolderWithEvent(
            draft,
            create.kind,
            create.profile,
            create.kind === 'stash' ? undefined : partyId,
          ).id,
        )
    }
    const resolveId = (id: string) => createdIds.get(id) ?? id
    const resolveOwners = (item: NewItem): NewItem => ({
      ...item,
      owner: item.owner && resolveId(item.owner),
      contents: item.contents?.map(resolveOwners),
    })
    for (const { to, items } of groups)
      insertItems(draft, resolveId(to), items.map(resolveOwners), 'imported')
  },

  updateCharacter(draft, { holderId, set, items, restToLoot }) {
    const holder = draft.require('holders', holderId)
    if (holder.kind !== 'character') throwDomainError('notCharacter', `${holder.name} is not a character.`)
    holderCommands.editHolder(draft, { type: 'editHolder', holderId, set })
    const { takeMatch, unmatchedStacks } = createStackMatcher(getDescendants(draft.state, holderId))

    // Pre-order traversal, so that a container exists before its contents are inserted.
    function syncItems(importedItems: NewItem[], locationId: string) {
      for (const { contents = [], ...item } of importedItems) {
        const singleItem = isContainer(item) ? { ...item, quantity: 1 } : item
        for (
          let remainingCount = isContainer(item) ? item.quantity : 1;
          remainingCount > 0;
          remainingCount--
        ) {
          const stack = takeMatch(singleItem, locationId)
          if (stack) updateStack(draft, stack, singleItem, locationId)
          const syncedStack = stack ?? insertItems(draft, locationId, [singleItem], 'imported')[0]
          if (syncedStack) syncItems(contents, syncedStack.id)
        }
      }
    }
    syncItems(items, holderId)

    const obsoleteStacks = [...unmatchedStacks].filter(
      (stack) => !isUnknownToPlayer(draft.baseState, stack, holderId),
    )
    for (const { id } of sortForRemoval(draft, obsoleteStacks)) {
      const item = draft.require('items', id)
      // A container moves to the loot pile empty, because its remaining contents stay with the character.
      if (restToLoot && !isContainer(item)) moveItems(draft, [{ item }], draft.state.settings.loot)
      else removeQuantity(draft, item, item.quantity, 'deleted')
      if (restToLoot && isContainer(item))
        insertItems(
          draft,
          draft.state.settings.loot,
          [{ ...item, equipped: undefined, setDown: undefined }],
          'added',
        )
    }
  },
}
