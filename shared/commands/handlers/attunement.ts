import type { Holder, Item } from '../../model/schema'
import { getContentTotals } from '../../rules/totals'
import { getRootHolder } from '../../state/queries'
import { formatList } from '../../util/format'
import { throwDomainError } from '../../util/result'
import type { CommandHandlers, Draft } from '../draft'
import { normalizeAttunements } from '../operations/attunement'
import { moveItems } from '../operations/items'

function checkAttunement({ state }: Draft, item: Item, holder: Holder) {
  if (!item.attunement) throwDomainError('notUsable', `${item.name} does not require attunement.`)
  if (holder.kind !== 'character')
    throwDomainError('notUsable', `Give ${item.name} to a character first: only a character can attune.`)
  const names = getContentTotals(state, holder.id).attunedItems.map(({ name }) => name)
  if (names.some((name) => name.toLowerCase() === item.name.toLowerCase()))
    throwDomainError('limit', `${holder.name} is already attuned to another ${item.name}.`)
  const { attunementLimit = Infinity } = state.rules
  if (names.length >= attunementLimit) {
    throwDomainError(
      'limit',
      `${holder.name} can attune to at most ${attunementLimit}, and is attuned to ${formatList(names)}.`,
    )
  }
}

export const attunementCommands: CommandHandlers<'setAttuned'> = {
  setAttuned(draft, { itemId, attuned }) {
    const item = draft.require('items', itemId)
    if (Boolean(item.attuned) === attuned) return
    const holder = getRootHolder(draft.state, item.parent)
    if (attuned) checkAttunement(draft, item, holder)
    const changedItem: Item = { ...item, attuned: attuned || undefined }
    draft.put('items', changedItem)
    normalizeAttunements(draft)
    draft.emit({
      type: 'item',
      what: attuned ? 'attuned' : 'unattuned',
      thing: draft.toItemRef(draft.require('items', itemId)),
      place: draft.toLocationRef(item.parent),
    })
    if (!attuned || !item.effect || item.equipped) return
    // An effect needs the item equipped, so attuning also unpacks and equips it.
    if (item.parent !== holder.id) moveItems(draft, [{ item: draft.require('items', itemId) }], holder.id)
    const equipped = item.category === 'weapon' ? 'wielded' : 'worn'
    draft.put('items', { ...draft.require('items', itemId), equipped, setDown: undefined })
  },
}
