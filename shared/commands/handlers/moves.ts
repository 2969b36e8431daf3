import { captureResult, throwDomainError } from '../../util/result'
import type { Item } from '../../model/schema'
import { generateSortKeys } from '../../state/sort-keys'
import { getContainerChain, excludeNestedItems } from '../../state/queries'
import { toFraction, maxFraction, ZERO } from '../../util/fractions'
import { formatNumber } from '../../util/format'
import { hasActiveEffect } from '../../rules/item-effects'
import { getContentsWeight, isOverfull } from '../../rules/totals'
import { formatWeightWithUnit, getWeightUnits } from '../../rules/units'
import type { CampaignState } from '../../state/campaign-state'
import { Draft, type CommandHandlers } from '../draft'
import { checkPortion, getSplitError } from '../operations/stack-rules'
import { moveItems, checkLocation, type ItemTransfer } from '../operations/items'

/** Returns the first container in the chain of `locationId` that is overfull in `after` and heavier than in `before`. */
export function findOverfilledContainer(
  before: CampaignState,
  after: CampaignState,
  locationId: string,
): Item | undefined {
  return getContainerChain(after, locationId).find(
    (container) =>
      isOverfull(after, container) &&
      getContentsWeight(after, container.id).gt(getContentsWeight(before, container.id)),
  )
}

function simulateOverfill(
  state: CampaignState,
  transfers: ItemTransfer[],
  locationId: string,
): Item | undefined {
  const trialDraft = new Draft(state, 'trial')
  moveItems(trialDraft, transfers, locationId)
  return findOverfilledContainer(state, trialDraft.state, locationId)
}

function findMaxFittingQuantity(
  state: CampaignState,
  { item, quantity = item.quantity }: ItemTransfer,
  locationId: string,
): number {
  if (getSplitError(item)) return 0
  let lowerBound = 0
  let upperBound = quantity
  while (upperBound - lowerBound > 1) {
    const midpoint = Math.floor((lowerBound + upperBound) / 2)
    if (captureResult(() => simulateOverfill(state, [{ item, quantity: midpoint }], locationId)).value)
      upperBound = midpoint
    else lowerBound = midpoint
  }
  return lowerBound
}

export function checkFit(state: CampaignState, transfers: ItemTransfer[], locationId: string) {
  if (getContainerChain(state, locationId).every(({ holds }) => holds === undefined)) return
  const container = simulateOverfill(state, transfers, locationId)
  if (!container) return
  const remainingCapacity = maxFraction(
    ZERO,
    toFraction(container.holds ?? 0).sub(getContentsWeight(state, container.id)),
  )
  const [firstTransfer] = transfers
  const fits =
    firstTransfer && transfers.length === 1 ? findMaxFittingQuantity(state, firstTransfer, locationId) : 0
  const capacityText = remainingCapacity.equals(0)
    ? 'is full'
    : `has room for ${formatWeightWithUnit(remainingCapacity, getWeightUnits(state))}`
  const suggestionText = fits > 0 ? `: only ${formatNumber(fits)} would fit` : ''
  throwDomainError('doesNotFit', `${container.name} ${capacityText}${suggestionText}.`, { fits })
}

/** Moves `items` before the sibling `before`. Returns false if they are already in that position. */
function reorderItems(draft: Draft, items: Item[], locationId: string, before: string | null): boolean {
  const siblings = draft.state.getChildren(locationId)
  const movingIds = new Set(items.map(({ id }) => id))
  const beforeIndex = before === null ? -1 : siblings.findIndex(({ id }) => id === before)
  const nextSibling =
    beforeIndex < 0 ? undefined : siblings.slice(beforeIndex).find(({ id }) => !movingIds.has(id))
  const endIndex = nextSibling ? siblings.indexOf(nextSibling) : siblings.length
  if (items.every(({ id }, index) => siblings[endIndex - items.length + index]?.id === id)) return false
  const sortKeys = generateSortKeys(siblings, items.length, nextSibling?.id)
  items.forEach((item, index) => draft.put('items', { ...item, order: sortKeys[index] ?? item.order }))
  return true
}

export const moveCommands: CommandHandlers<'moveItems'> = {
  moveItems(draft, { itemIds, to, before, quantity, ignoreCapacity }) {
    const items = excludeNestedItems(draft.state, draft.requireItems(itemIds))
    checkLocation(draft, to)
    if (quantity !== undefined) {
      if (items.length !== 1)
        throwDomainError('oneStack', 'Only one stack at a time can be split.', { field: 'quantity' })
      items.forEach((item) => checkPortion(item, quantity))
    }

    const itemsAtTarget = items.filter(({ parent }) => parent === to)
    if (before !== undefined && itemsAtTarget.length > 0 && reorderItems(draft, itemsAtTarget, to, before)) {
      const locationRef = draft.toLocationRef(to)
      for (const item of itemsAtTarget)
        draft.emit({ type: 'item', what: 'reordered', thing: draft.toItemRef(item), place: locationRef })
    }
    const transfers = items.filter(({ parent }) => parent !== to).map((item) => ({ item, quantity }))
    if (transfers.length === 0) return
    if (!ignoreCapacity) checkFit(draft.state, transfers, to)
    const stacks = moveItems(draft, transfers, to, before)
    if ((draft.state.get('holders', to)?.kind ?? 'stash') === 'stash') return
    // An active effect that needs no attunement follows its item from one carrier to another.
    transfers.forEach(({ item }, index) => {
      const stack = stacks[index]
      if (stack?.id === item.id && hasActiveEffect(item) && !item.attunement)
        draft.put('items', { ...draft.require('items', stack.id), equipped: item.equipped })
    })
  },
}
