import type { Item } from '../../model/schema'
import { DAY_SECONDS } from '../../model/time'
import { findOil, getBurnTime, getLitItems, isLantern } from '../../rules/light'
import { getRootHolder } from '../../state/queries'
import { generateSortKeys } from '../../state/sort-keys'
import { getUnrevealedPortion } from '../../state/unrevealed'
import { throwDomainError } from '../../util/result'
import type { Draft } from '../draft'
import { removeQuantity } from './items'

function emitLightEvent(draft: Draft, what: 'lit' | 'extinguished' | 'burnedOut', item: Item) {
  draft.emit({ type: 'item', what, thing: draft.toItemRef(item), place: draft.toLocationRef(item.parent) })
}

/** Returns `stack` if it has one piece. Otherwise moves one piece to a new stack, and returns that. */
function separatePiece(draft: Draft, stack: Item): Item {
  if (stack.quantity === 1 || stack.indivisible) return stack
  const [order = ''] = generateSortKeys(draft.state.getChildren(stack.parent), 1, stack.id)
  removeQuantity(draft, stack, 1)
  return { ...stack, id: draft.createId(), order, quantity: 1, unrevealed: getUnrevealedPortion(stack, 1) }
}

/** Removes one flask of oil from the holder of `lantern`. */
function consumeOil(draft: Draft, lantern: Item) {
  const oil = findOil(draft.state, lantern)
  const holderName = getRootHolder(draft.state, lantern.id).name
  if (!oil) throwDomainError('empty', `${lantern.name} is empty, and ${holderName} has no oil.`)
  removeQuantity(draft, oil, 1, 'used')
}

/** Extinguishes `item` if it is lit, and otherwise lights one piece of it. */
export function toggleLight(draft: Draft, item: Item) {
  if (item.flame?.lit) {
    draft.put('items', { ...item, flame: { left: item.flame.left } })
    emitLightEvent(draft, 'extinguished', item)
    return
  }
  const left = item.flame?.left ?? getBurnTime(item, draft.state.rules)
  if (!left) throwDomainError('notUsable', `${item.name} has no burn time.`)
  if (!item.flame && isLantern(item)) consumeOil(draft, item)
  const litItem: Item = { ...separatePiece(draft, item), flame: { left, lit: true } }
  draft.put('items', litItem)
  emitLightEvent(draft, 'lit', litItem)
  draft.put('settings', { ...draft.state.settings, tracksLight: true })
}

/** Subtracts `seconds` from every lit item. At 0 a lantern is empty, and any other item is removed. */
export function burnLights(draft: Draft, seconds: number) {
  for (const item of getLitItems(draft.state)) {
    const left = item.flame.left - seconds
    if (left > 0) draft.put('items', { ...item, flame: { left, lit: true } })
    else if (!isLantern(item)) removeQuantity(draft, item, item.quantity, 'consumed')
    else {
      draft.put('items', { ...item, flame: undefined })
      emitLightEvent(draft, 'burnedOut', item)
    }
  }
}

/** Burns lights for the rest of the current day and `dayCount - 1` more, and resets the time of day. */
export function burnLightsForDays(draft: Draft, dayCount: number) {
  const { settings } = draft.state
  burnLights(draft, dayCount * DAY_SECONDS - (settings.time ?? 0))
  const tracksLight = getLitItems(draft.state).length > 0 ? settings.tracksLight : undefined
  draft.put('settings', { ...settings, time: undefined, tracksLight })
}
