import { getRecoverableAmmunition } from '../../state/ammunition'
import { getRootHolder, isContainer, isValidOwner } from '../../state/queries'
import { withCorrectedQuantity } from '../../state/unrevealed'
import { throwDomainError } from '../../util/result'
import type { CommandHandlers } from '../draft'
import { trackSpentAmmunition } from '../operations/ammunition'
import { insertItems, removeQuantity } from '../operations/items'
import { checkQuantity } from '../operations/stack-rules'

export const quantityCommands: CommandHandlers<'adjustQuantity' | 'recoverAmmunition'> = {
  adjustQuantity(draft, { itemId, delta }) {
    const item = draft.require('items', itemId)
    if (isContainer(item)) throwDomainError('notUsable', `${item.name} is a container, and has no count.`)
    checkQuantity(Math.abs(delta))
    const eventFields = {
      thing: { ...draft.toItemRef(item, Math.abs(delta)), counted: true as const },
      place: draft.toLocationRef(item.parent),
    }
    // An increment offsets the spent count, so that correcting a decrement creates no recoverable pieces.
    trackSpentAmmunition(draft, item, -delta)
    if (delta > 0) {
      checkQuantity(item.quantity + delta)
      draft.put('items', withCorrectedQuantity(draft.state, item, item.quantity + delta))
      draft.emit({ type: 'gained', how: 'added', ...eventFields })
      return
    }
    const isConsumed = !item.coin && item.category !== 'treasure' && !eventFields.place.stash
    draft.emit({ type: 'lost', how: isConsumed ? 'used' : 'deleted', ...eventFields })
    removeQuantity(draft, item, -delta)
  },

  recoverAmmunition(draft, { holderIds }) {
    const { state } = draft
    const holders = [...new Set(holderIds)].map((id) => draft.require('holders', id))
    if (holders.flatMap(getRecoverableAmmunition).length === 0)
      throwDomainError('nothing', 'Too little ammunition has been spent to recover any.')
    for (const holder of holders) {
      draft.put('holders', { ...holder, spentAmmunition: undefined })
      for (const { item, parent, quantity, hidden } of getRecoverableAmmunition(holder)) {
        const container = state.get('items', parent)
        const isContainerHeld =
          container && isContainer(container) && getRootHolder(state, parent).id === holder.id
        const owner = item.owner && isValidOwner(state, item.owner) ? item.owner : undefined
        const recoveredItem = {
          ...item,
          owner,
          quantity,
          hidden: item.hidden ?? (isContainerHeld ? undefined : hidden),
        }
        insertItems(draft, isContainerHeld ? parent : holder.id, [recoveredItem], 'recovered')
      }
    }
  },
}
