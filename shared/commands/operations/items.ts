import type { CampaignEvent, LocationRef } from '../../model/events'
import { LIMITS, formatCampaignLimit } from '../../model/limits'
import { throwDomainError } from '../../util/result'
import type { Item, NewItem } from '../../model/schema'
import { generateSortKeys } from '../../state/sort-keys'
import {
  getContainerChain,
  getDescendants,
  getRootHolder,
  isContainer,
  isHidden,
  getOwnerId,
} from '../../state/queries'
import {
  getUnrevealedPortion,
  getUnrevealedStacks,
  startsUnrevealed,
  sumUnrevealed,
} from '../../state/unrevealed'
import { getContentTotals } from '../../rules/totals'
import type { Draft } from '../draft'
import { checkPortion, checkQuantity, getMergeKey, getItemFields } from './stack-rules'
import { canEquipAt, normalizeItemFields } from './normalize-item'

type IncomingStack = Omit<Item, 'parent' | 'order'>
/** `unrevealed` overrides the location's default, for pieces that are not new to the campaign. */
type InsertedItem = NewItem & { unrevealed?: number }
type EventCause<Type> = Extract<CampaignEvent, { type: Type; how: string }>['how']

export function checkLocation(draft: Draft, locationId: string) {
  if (draft.state.get('holders', locationId)) return
  const item = draft.require('items', locationId)
  if (!isContainer(item)) throwDomainError('notContainer', `${item.name} is not a container.`)
}

export function checkDepth(draft: Draft, locationId: string, addedDepth: number) {
  if (getContainerChain(draft.state, locationId).length + addedDepth > LIMITS.depth) {
    throwDomainError('limit', `Containers nest at most ${LIMITS.depth} deep.`)
  }
}

/** Inserts `incomingStacks` at `locationId`, merging where possible. Returns the resulting stack for each. */
function insertStacks(
  draft: Draft,
  locationId: string,
  incomingStacks: IncomingStack[],
  before?: string | null,
): Item[] {
  const siblings = draft.state.getChildren(locationId)
  const locationOwnerId = getOwnerId(draft.state, locationId)
  const carrierId = getRootHolder(draft.state, locationId).id
  // Merge keys are expensive, so compute them only for names that occur more than once.
  const hasDuplicateName = new Map<string, boolean>()
  for (const { name } of incomingStacks) hasDuplicateName.set(name, hasDuplicateName.has(name))
  const stacksByMergeKey = new Map<string | undefined, Item>()
  for (const item of siblings) {
    if (!hasDuplicateName.has(item.name)) continue
    hasDuplicateName.set(item.name, true)
    stacksByMergeKey.set(getMergeKey(item, locationOwnerId), item)
  }

  const sortKeys = generateSortKeys(siblings, incomingStacks.length, before)
  return incomingStacks.map((incoming, index) => {
    // `owner` is redundant on an item that its owner holds. A party `owner` is kept for later moves.
    const isHeldByOwner = incoming.owner === locationOwnerId && locationOwnerId === carrierId
    const owner = isHeldByOwner ? undefined : incoming.owner
    const key = hasDuplicateName.get(incoming.name) ? getMergeKey(incoming, locationOwnerId) : undefined
    const mergeTarget = key ? stacksByMergeKey.get(key) : undefined
    const shouldMerge = mergeTarget && mergeTarget.quantity + incoming.quantity <= LIMITS.pieces
    const stack: Item = shouldMerge
      ? {
          ...mergeTarget,
          owner: mergeTarget.owner ?? owner,
          quantity: mergeTarget.quantity + incoming.quantity,
          unrevealed: sumUnrevealed([mergeTarget, incoming]),
        }
      : { ...incoming, owner, parent: locationId, order: sortKeys[index] ?? '' }
    if (shouldMerge) draft.remove('items', incoming.id)
    draft.put('items', stack)
    stacksByMergeKey.set(key, stack)
    return stack
  })
}

/** Creates `items` and their contents at `locationId`. Emits `gained` events only if `how` is given. */
export function insertItems(
  draft: Draft,
  locationId: string,
  items: InsertedItem[],
  how?: EventCause<'gained'>,
  before?: string | null,
) {
  checkLocation(draft, locationId)
  let containerCount = 0
  for (const item of items) {
    checkQuantity(item.quantity)
    if (isContainer(item)) containerCount += item.quantity
  }
  if (containerCount > 0) checkDepth(draft, locationId, 1)
  checkStackLimit(draft, containerCount)
  // Each container is a separate record with quantity 1, because it has its own contents.
  const expandedItems = items.flatMap((item) =>
    isContainer(item) ? Array.from({ length: item.quantity }, () => ({ ...item, quantity: 1 })) : item,
  )
  const locationRef = draft.toLocationRef(locationId)
  const holder = getRootHolder(draft.state, locationId)
  const countUnrevealed = ({ quantity, unrevealed }: InsertedItem) => {
    const defaultCount = startsUnrevealed(draft.state, holder) ? quantity : 0
    return (holder.kind === 'stash' && Math.min(quantity, unrevealed ?? defaultCount)) || undefined
  }
  const incomingStacks = expandedItems.map((item) => {
    const fields = getItemFields(
      canEquipAt(draft.state, locationId) ? item : { ...item, equipped: undefined },
    )
    return {
      id: draft.createId(),
      ...normalizeItemFields(draft.state, fields),
      quantity: item.quantity,
      unrevealed: countUnrevealed(item),
    }
  })
  const stacks = insertStacks(draft, locationId, incomingStacks, before)
  stacks.forEach((stack, index) => {
    const { quantity, contents } = expandedItems[index] ?? {}
    // `stack` may be a merge target, whose revealed pieces are not the ones gained.
    const gainedStack = {
      ...stack,
      quantity: quantity ?? stack.quantity,
      unrevealed: incomingStacks[index]?.unrevealed,
    }
    if (how) draft.emit({ type: 'gained', how, thing: draft.toItemRef(gainedStack), place: locationRef })
    if (contents?.length) insertItems(draft, stack.id, contents, how)
  })
  return stacks
}

/** Fails early for nested kits. `checkLimits` checks the exact count after the command has run. */
function checkStackLimit(draft: Draft, newStackCount: number) {
  if (draft.state.getCount('items') + newStackCount > LIMITS.stacks) {
    throwDomainError('limit', formatCampaignLimit(LIMITS.stacks, 'stacks'))
  }
}

export interface ItemTransfer {
  item: Item
  /** Defaults to `item.quantity`. */
  quantity?: number
  /** The character or party id to set as `owner`. Defaults to `item.owner`. */
  owner?: string
}

/** Moves whole or partial stacks to `locationId`. Does not check container capacity: see `checkFit`. */
export function moveItems(
  draft: Draft,
  transfers: ItemTransfer[],
  locationId: string,
  before?: string | null,
): Item[] {
  checkLocation(draft, locationId)
  const ancestors = getContainerChain(draft.state, locationId)
  const to = draft.toLocationRef(locationId)
  const locationRefs = new Map<string, LocationRef>()
  // Giving an item to a carrier reveals it and its contents.
  const isToCarrier = !to.stash
  const moves = transfers.map(({ item, quantity = item.quantity, owner = item.owner }) => {
    checkPortion(item, quantity)
    if (isContainer(item)) {
      if (item.id === locationId) throwDomainError('intoItself', `${item.name} cannot go inside itself.`)
      if (ancestors.some(({ id }) => id === item.id)) {
        throwDomainError('intoItself', `${item.name} cannot go inside ${to.inside?.name}, which it holds.`)
      }
      checkDepth(draft, locationId, 1 + getContentTotals(draft.state, item.id).depth)
    }
    const from = locationRefs.get(item.parent) ?? draft.toLocationRef(item.parent)
    locationRefs.set(item.parent, from)
    const isWholeStack = quantity === item.quantity
    if (!isWholeStack) draft.put('items', { ...item, quantity: item.quantity - quantity })
    if (isToCarrier && from.stash) {
      for (const stack of getUnrevealedStacks(draft.state, item.id))
        draft.put('items', { ...stack, unrevealed: undefined })
    }
    const changesHolder = from.id !== to.id
    if (changesHolder && isContainer(item)) {
      for (const stack of getContentTotals(draft.state, item.id).attunedItems)
        draft.put('items', { ...stack, attuned: undefined })
    }
    // A move clears `equipped` and `setDown`.
    const incoming = {
      ...item,
      id: isWholeStack ? item.id : draft.createId(),
      quantity,
      unrevealed: isToCarrier ? undefined : getUnrevealedPortion(item, quantity),
      owner,
      equipped: undefined,
      setDown: undefined,
      attuned: changesHolder ? undefined : item.attuned,
    }
    return {
      incoming,
      from,
      itemRef: draft.toItemRef(incoming),
      splitFrom: isWholeStack ? undefined : item.id,
    }
  })
  const stacks = insertStacks(
    draft,
    locationId,
    moves.map(({ incoming }) => incoming),
    before,
  )
  moves.forEach(({ itemRef, from, splitFrom }, index) => {
    const contents = from.id === to.id ? [] : getDescendants(draft.state, itemRef.id)
    const resultStackId = stacks[index]?.id
    draft.emit({
      type: 'moved',
      thing: itemRef,
      from,
      to,
      splitFrom,
      mergedInto: resultStackId === itemRef.id ? undefined : resultStackId,
      contents: contents.length > 0 ? contents.map((item) => draft.toItemRef(item)) : undefined,
    })
  })
  return stacks
}

/**
 * Removes `quantity` pieces of `item`. Emits a `lost` event only if `how` is given.
 * A container's contents move to its parent, or to the loot pile if a carrier had set it down.
 */
export function removeQuantity(
  draft: Draft,
  item: Item,
  quantity: number,
  how?: EventCause<'lost'>,
  targetId?: string,
) {
  checkPortion(item, quantity)
  if (how) {
    const on = targetId === undefined ? undefined : draft.toEntityRef(targetId)
    draft.emit({
      type: 'lost',
      how,
      thing: draft.toItemRef(item, quantity),
      place: draft.toLocationRef(item.parent),
      on,
    })
  }
  if (quantity < item.quantity) {
    draft.put('items', { ...item, quantity: item.quantity - quantity })
    return
  }
  const contents = isContainer(item) ? draft.state.getChildren(item.id) : []
  if (contents.length > 0) {
    // The contents keep the `owner` and `hidden` that they inherited from the container.
    const isSetDownByCarrier = item.setDown && getRootHolder(draft.state, item.id).kind !== 'stash'
    const owner = isSetDownByCarrier ? getOwnerId(draft.state, item.id) : item.owner
    const hidden = isSetDownByCarrier ? isHidden(draft.state, item.id) || undefined : item.hidden
    const contentTransfers = contents.map((child) => ({
      item: { ...child, hidden: child.hidden ?? hidden },
      owner: child.owner ?? owner,
    }))
    if (isSetDownByCarrier) moveItems(draft, contentTransfers, draft.state.settings.loot)
    else moveItems(draft, contentTransfers, item.parent, item.id)
  }
  draft.remove('items', item.id)
}

/** Sorts containers last, deepest first, so that released contents never merge into a stack about to be removed. */
export const sortForRemoval = (draft: Draft, items: Item[]) =>
  items
    .map((item) => ({
      item,
      rank: isContainer(item) ? getContainerChain(draft.state, item.id).length : Infinity,
    }))
    .sort((a, b) => b.rank - a.rank || 0)
    .map(({ item }) => item)
