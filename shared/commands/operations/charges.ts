import { throwDomainError } from '../../util/result'
import type { Item } from '../../model/schema'
import { getUnrevealedPortion } from '../../state/unrevealed'
import type { Draft } from '../draft'
import { checkPortion, getItemFields, findMergeableStacks } from './stack-rules'
import { removeQuantity, insertItems } from './items'

/** Sets `charges.left` on `pieceCount` pieces, which then form a new stack or merge into a matching one. */
export function setCharges(draft: Draft, stackId: string, pieceCount: number, left: number) {
  const stack = draft.state.get('items', stackId)
  if (!stack?.charges || stack.charges.left === left || pieceCount === 0) return
  checkPortion(stack, pieceCount)
  const updatedStack = { ...stack, charges: { ...stack.charges, left } }
  if (pieceCount === stack.quantity && findMergeableStacks(draft.state, updatedStack).length === 0) {
    draft.put('items', updatedStack)
    return
  }
  insertItems(
    draft,
    stack.parent,
    [
      {
        ...getItemFields(updatedStack),
        quantity: pieceCount,
        unrevealed: getUnrevealedPortion(stack, pieceCount) ?? 0,
      },
    ],
    undefined,
    stack.id,
  )
  removeQuantity(draft, stack, pieceCount)
}

/** Spends `count` charges, depleting one piece at a time. Depleted pieces are kept. */
export function spendCharges(draft: Draft, stack: Item, count: number) {
  const chargesPerPiece = stack.charges?.left ?? 0
  if (count > chargesPerPiece * stack.quantity) throwDomainError('empty', `${stack.name} is empty.`)
  setCharges(draft, stack.id, Math.floor(count / chargesPerPiece), 0)
  if (count % chargesPerPiece > 0) setCharges(draft, stack.id, 1, chargesPerPiece - (count % chargesPerPiece))
}

/** Returns false if the stack has no charges or is already full. */
export function refillStack(draft: Draft, stackId: string): boolean {
  const stack = draft.state.get('items', stackId)
  if (!stack?.charges || stack.charges.left === stack.charges.max) return false
  draft.emit({
    type: 'item',
    what: 'refilled',
    thing: draft.toItemRef(stack),
    place: draft.toLocationRef(stack.parent),
  })
  setCharges(draft, stackId, stack.quantity, stack.charges.max)
  return true
}
