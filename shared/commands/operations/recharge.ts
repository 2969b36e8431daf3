import type { Item } from '../../model/schema'
import { createRandom, parseDice, rollDice } from '../../util/dice'
import type { Draft } from '../draft'
import { refillStack, setCharges } from './charges'

/** A larger stack rolls once for all its pieces. */
const MAX_SEPARATE_ROLLS = 20

/**
 * Rolls `recharge` at each dawn after `fromDay`. The seed is the stack's id and the day, so that a preview equals
 * its result, and ending several days equals ending each in turn.
 */
function rollRecharge(draft: Draft, stack: Item, fromDay: number, toDay: number) {
  const { id, charges, quantity, indivisible } = stack
  const formula = parseDice(charges?.recharge ?? '').value
  if (!charges || !formula) return
  const rollCount = indivisible || quantity > MAX_SEPARATE_ROLLS ? 1 : quantity
  const pieceCount = quantity / rollCount
  for (let rollIndex = 0; rollIndex < rollCount; rollIndex++) {
    let { left } = charges
    for (let day = fromDay; day < toDay && left < charges.max; day++)
      left = Math.min(charges.max, left + rollDice(formula, createRandom(`${id} ${rollIndex} ${day}`)))
    if (left === charges.left) continue
    draft.emit({
      type: 'item',
      what: 'recharged',
      thing: draft.toItemRef(stack, pieceCount),
      place: draft.toLocationRef(stack.parent),
      recharge: { formula: charges.recharge ?? '', from: charges.left, to: left, max: charges.max },
    })
    setCharges(draft, id, pieceCount, left)
  }
}

export function rechargeAtDawn(draft: Draft, fromDay: number, toDay: number) {
  // These records predate any merge, so a piece that joins a later stack is not rolled twice.
  for (const stack of draft.state.getAll('items').filter(({ charges }) => charges?.dawn)) {
    if (stack.charges?.recharge) rollRecharge(draft, stack, fromDay, toDay)
    else refillStack(draft, stack.id)
  }
}
