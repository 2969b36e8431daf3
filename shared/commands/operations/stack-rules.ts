import { LIMITS, QUANTITY_LIMIT_MESSAGE } from '../../model/limits'
import { type DomainError, throwDomainError } from '../../util/result'
import type { Item, ItemFields } from '../../model/schema'
import { WHOLE_PIECES_MESSAGE } from '../../model/constants'
import type { CampaignState } from '../../state/campaign-state'
import { isContainer, getOwnerId } from '../../state/queries'
import { formatNumber } from '../../util/format'

export function getItemFields(item: ItemFields & Partial<Item> & { contents?: unknown }): ItemFields {
  const { id, parent, order, quantity, unrevealed, appearance, flame, contents, ...fields } = item
  return fields
}

const isMergeable = (fields: ItemFields) => !isContainer(fields) && !fields.indivisible && !fields.attuned

/** A key that is equal for items that differ only in owner, location and quantity. Undefined if not mergeable. */
export function getStackKey(item: ItemFields): string | undefined {
  if (!isMergeable(item) || ('flame' in item && item.flame)) return undefined
  // `rarity` is ignored, so that a stack stored without one merges with the catalogue's item.
  const { owner, charges, effect, rarity, ...rest } = getItemFields(item)
  const entries = Object.entries(rest).filter(([, value]) => value !== undefined)
  return JSON.stringify([
    entries.sort(([a], [b]) => (a < b ? -1 : 1)),
    charges?.left,
    charges?.max,
    charges?.dawn,
    charges?.recharge,
    effect && [effect.on, effect.operation, effect.amount, effect.upTo],
  ])
}

/** A key that is equal for stacks that merge. `locationOwnerId` is the default for a missing `owner`. */
export function getMergeKey(item: ItemFields, locationOwnerId: string): string | undefined {
  const key = getStackKey(item)
  return key && `${item.owner ?? locationOwnerId} ${key}`
}

/** Returns the siblings of `item` that have the same merge key. */
export function findMergeableStacks(state: CampaignState, item: Item): Item[] {
  const locationOwnerId = getOwnerId(state, item.parent)
  const key = getMergeKey(item, locationOwnerId)
  if (!key) return []
  return state
    .getChildren(item.parent)
    .filter(
      (other) =>
        other.name === item.name && other.id !== item.id && getMergeKey(other, locationOwnerId) === key,
    )
}

/** Returns an error if `item` cannot be split, otherwise undefined. */
export function getSplitError(item: Item): DomainError | undefined {
  if (item.quantity === 1) {
    return { code: 'oneItem', message: `One item cannot be shared: ${item.name} goes whole, on one back.` }
  }
  if (item.indivisible) {
    return { code: 'indivisible', message: `${item.name} is indivisible: the whole set stays together.` }
  }
  return undefined
}

export function checkQuantity(quantity: number) {
  const field = 'quantity'
  if (!Number.isInteger(quantity)) throwDomainError('wholePieces', WHOLE_PIECES_MESSAGE, { field })
  if (quantity < 1) throwDomainError('tooFew', 'At least one piece is needed.', { field })
  if (quantity > LIMITS.pieces) {
    throwDomainError('limit', QUANTITY_LIMIT_MESSAGE, { field })
  }
}

/** Validates taking `quantity` pieces from `item`. Every command that takes part of a stack calls this. */
export function checkPortion(item: Item, quantity: number) {
  if (quantity === item.quantity) return
  const splitError = getSplitError(item)
  if (splitError && quantity > 0 && quantity < item.quantity)
    throwDomainError(splitError.code, splitError.message, { field: 'quantity' })
  checkQuantity(quantity)
  if (quantity > item.quantity) {
    throwDomainError('tooMany', `The stack has only ${formatNumber(item.quantity)}.`, { field: 'quantity' })
  }
}
