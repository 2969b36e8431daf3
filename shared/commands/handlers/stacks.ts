import type Fraction from 'fraction.js'
import { throwDomainError } from '../../util/result'
import type { Holder, Item } from '../../model/schema'
import type { CampaignState } from '../../state/campaign-state'
import { generateSortKey, generateSortKeys } from '../../state/sort-keys'
import {
  getContainerChain,
  getDescendants,
  getRootHolder,
  isPresent,
  getPartyMembers,
  getOwnerId,
} from '../../state/queries'
import { getUnrevealedPortion, sumUnrevealed } from '../../state/unrevealed'
import { formatNumber } from '../../util/format'
import { getItemValue, getItemWeight } from '../../rules/totals'
import type { Draft, CommandHandlers } from '../draft'
import { getSortingState } from '../operations/appearances'
import { diffItemEvents } from '../operations/item-events'
import { checkFit } from './moves'
import type { CommandOf } from '../schemas'
import {
  checkPortion,
  checkQuantity,
  getStackKey,
  getItemFields,
  findMergeableStacks,
  getSplitError,
} from '../operations/stack-rules'
import { moveItems, checkLocation, removeQuantity, insertItems } from '../operations/items'

export type ItemSortKey = CommandOf<'sortItems'>['by']

/** Infinity for a positive `value` with zero `weight`. Undefined if either argument is undefined. */
export function getValuePerWeight(
  value: Fraction | undefined,
  weight: Fraction | undefined,
): number | undefined {
  return value && weight && (value.valueOf() / weight.valueOf() || 0)
}

/** Sorts ascending by name, or descending by any other key. Items without a sort value go last. */
function sortItemsBy(state: CampaignState, items: readonly Item[], by: ItemSortKey): Item[] {
  if (by === 'name') {
    const { compare } = new Intl.Collator('en', { numeric: true, sensitivity: 'base' })
    return items.toSorted((a, b) => compare(a.name, b.name))
  }
  const getSortValue = (item: Item) => {
    const value = getItemValue(state, item)
    const weight = getItemWeight(state, item)
    return {
      value: value?.valueOf(),
      weight: weight?.valueOf(),
      valuePerWeight: getValuePerWeight(value, weight),
    }[by]
  }
  return items
    .map((item) => ({ item, sortValue: getSortValue(item) ?? -1 }))
    .sort((a, b) => b.sortValue - a.sortValue || 0)
    .map(({ item }) => item)
}

function checkSplittable(item: Item) {
  const error = getSplitError(item)
  if (error) throwDomainError(error.code, error.message)
}

/** Sets `owner` on `quantity` pieces of `item` without moving them. */
function setOwnerInPlace(draft: Draft, item: Item, quantity: number, owner: string) {
  const itemRef = draft.toItemRef(item, quantity)
  const locationRef = draft.toLocationRef(item.parent)
  for (const eventFields of diffItemEvents(item, { ...item, owner }))
    draft.emit({ type: 'item', ...eventFields, thing: itemRef, place: locationRef })
  removeQuantity(draft, item, quantity)
  insertItems(draft, item.parent, [
    { ...getItemFields(item), owner, quantity, unrevealed: getUnrevealedPortion(item, quantity) ?? 0 },
  ])
}

const isSetDownOrHidden = (container: Item) => container.setDown ?? container.hidden

export const stackCommands: CommandHandlers<
  'splitStack' | 'mergeStacks' | 'gatherStacks' | 'distributeStack' | 'sortItems'
> = {
  splitStack(draft, { itemId, quantity }) {
    const item = draft.require('items', itemId)
    checkSplittable(item)
    checkPortion(item, quantity)
    if (quantity === item.quantity)
      throwDomainError('tooMany', 'That is the whole stack.', { field: 'quantity' })
    const siblings = draft.state.getChildren(item.parent)
    const nextSibling = siblings.find(({ order }) => order > item.order)
    const newStack = {
      ...item,
      id: draft.createId(),
      quantity,
      unrevealed: getUnrevealedPortion(item, quantity),
      order: generateSortKey(siblings, nextSibling?.id),
    }
    draft.put('items', { ...item, quantity: item.quantity - quantity })
    draft.put('items', newStack)
    draft.emit({
      type: 'item',
      what: 'split',
      thing: draft.toItemRef(newStack),
      place: draft.toLocationRef(item.parent),
      other: draft.toEntityRef(item.id),
    })
  },

  mergeStacks(draft, { itemId, sourceIds }) {
    const item = draft.require('items', itemId)
    const matchingStacks = new Set(findMergeableStacks(draft.state, item))
    const mergeableStacks = sourceIds
      ? draft.requireItems(sourceIds).filter(({ id }) => id !== itemId)
      : [...matchingStacks]
    const mismatch = mergeableStacks.find((stack) => !matchingStacks.has(stack))
    if (mismatch) throwDomainError('noTwin', `${mismatch.name} is not a matching stack beside ${item.name}.`)
    if (mergeableStacks.length === 0)
      throwDomainError('noTwin', `Nothing beside ${item.name} is the same as it.`)
    const quantity = mergeableStacks.reduce((total, stack) => total + stack.quantity, item.quantity)
    checkQuantity(quantity)
    const locationRef = draft.toLocationRef(item.parent)
    const targetRef = draft.toEntityRef(item.id)
    for (const stack of mergeableStacks) {
      draft.emit({
        type: 'item',
        what: 'merged',
        thing: draft.toItemRef(stack),
        place: locationRef,
        other: targetRef,
      })
      draft.remove('items', stack.id)
    }
    draft.put('items', { ...item, quantity, unrevealed: sumUnrevealed([item, ...mergeableStacks]) })
  },

  /** Gathers from the holder's party. `partyId` applies to an unclaimed stash, and defaults to the first party. */
  gatherStacks(draft, { itemId, partyId, ignoreCapacity }) {
    const { state } = draft
    const item = draft.require('items', itemId)
    const holder = getRootHolder(state, itemId)
    const sourcePartyId = holder.party ?? partyId ?? state.getSorted('parties')[0]?.id ?? ''
    const key = getStackKey({ ...item, equipped: undefined })
    const matchingStacks = getPartyMembers(state, sourcePartyId)
      .filter(isPresent)
      .flatMap(({ id }) => getDescendants(state, id))
      .filter(
        (other) =>
          other.name === item.name && other.parent !== item.parent && key && getStackKey(other) === key,
      )
      .filter((other) => !getContainerChain(state, other.parent).some(isSetDownOrHidden))
    if (matchingStacks.length === 0) throwDomainError('noTwin', `Nobody else has any ${item.name} to hand.`)
    const transfers = matchingStacks.map((other) => ({ item: other }))
    if (!ignoreCapacity) checkFit(state, transfers, item.parent)
    moveItems(draft, transfers, item.parent)
  },

  /** Gives each recipient an equal quantity and leaves the remainder. A character owns its share of a party item. */
  distributeStack(draft, { itemId, among }) {
    const item = draft.require('items', itemId)
    checkSplittable(item)
    const recipients = [...new Set(among)].map((id) => draft.require('holders', id))
    if (recipients.length === 0) throwDomainError('nobody', 'Choose who gets a share.')
    const quantity = Math.floor(item.quantity / recipients.length)
    if (quantity === 0) {
      throwDomainError(
        'tooFew',
        `${formatNumber(item.quantity)} will not go round ${recipients.length}, and one item cannot be shared.`,
      )
    }
    const sourceHolder = getRootHolder(draft.state, itemId)
    const isPartyOwned = draft.state.get('parties', getOwnerId(draft.state, itemId)) !== undefined
    const getNewOwnerId = ({ id, kind }: Holder) => (isPartyOwned && kind === 'character' ? id : undefined)
    if (recipients.length === 1 && recipients[0] === sourceHolder && !getNewOwnerId(sourceHolder))
      throwDomainError('nobody', `${sourceHolder.name} has them all already. Dealing needs someone else.`)
    for (const recipient of recipients) {
      if (recipient === sourceHolder) continue
      moveItems(
        draft,
        [{ item: draft.require('items', itemId), quantity, owner: getNewOwnerId(recipient) }],
        recipient.id,
      )
    }
    if (recipients.includes(sourceHolder) && getNewOwnerId(sourceHolder))
      setOwnerInPlace(draft, draft.require('items', itemId), quantity, sourceHolder.id)
  },

  sortItems(draft, { locationId, by }) {
    checkLocation(draft, locationId)
    const currentItems = draft.state.getChildren(locationId)
    const sortingState = getSortingState(draft.state, locationId)
    const sortedItems = sortItemsBy(sortingState, sortingState.getChildren(locationId), by).map(({ id }) =>
      draft.require('items', id),
    )
    if (sortedItems.every((item, index) => item === currentItems[index])) return
    const sortKeys = generateSortKeys([], sortedItems.length)
    sortedItems.forEach((item, index) =>
      draft.put('items', { ...item, order: sortKeys[index] ?? item.order }),
    )
    draft.emit({ type: 'holder', what: 'sorted', holder: draft.toEntityRef(locationId) })
  },
}
