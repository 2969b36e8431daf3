import type { Item } from '../../model/schema'
import { getContainerChain, getRootHolder, isHidden } from '../../state/queries'
import { getUnrevealedStacks } from '../../state/unrevealed'
import type { CommandHandlers, Draft } from '../draft'

/** Clears `unrevealed` on `stacks` and on the holder `holderId`. Returns whether any record changed. */
function clearUnrevealed(draft: Draft, holderId: string, stacks: Item[]): boolean {
  const results = stacks.map((stack) => draft.put('items', { ...stack, unrevealed: undefined }))
  const holder = draft.require('holders', holderId)
  return draft.put('holders', { ...holder, unrevealed: undefined }) || results.includes(true)
}

const emitStashRevealed = (draft: Draft, holderId: string) =>
  draft.emit({ type: 'holder', what: 'revealedContents', holder: draft.toEntityRef(holderId) })

/** Neither command changes `hidden`. */
export const revealCommands: CommandHandlers<'revealStash' | 'revealItems'> = {
  revealStash(draft, { holderId }) {
    if (clearUnrevealed(draft, holderId, getUnrevealedStacks(draft.state, holderId)))
      emitStashRevealed(draft, holderId)
  },

  /** Also reveals each item's contents, and the containers and stash that it is in, without their other contents. */
  revealItems(draft, { itemIds }) {
    const { state } = draft
    for (const item of draft.requireItems(itemIds)) {
      const holderId = getRootHolder(state, item.id).id
      const stacks = [...getContainerChain(state, item.id), ...getUnrevealedStacks(state, item.id)]
      if (!clearUnrevealed(draft, holderId, stacks)) continue
      const thing = draft.toItemRef(draft.require('items', item.id), item.unrevealed)
      if (isHidden(state, item.id)) emitStashRevealed(draft, holderId)
      else draft.emit({ type: 'item', what: 'revealed', thing, place: draft.toLocationRef(item.parent) })
    }
  },
}
