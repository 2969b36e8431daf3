import {
  getContainerChain,
  getDescendants,
  getRootHolder,
  getSortedHolders,
  isContainer,
  type Item,
  type CampaignState,
} from '#shared'
import { sendMoveCommand } from './move-items'
import type { CommandChoice } from '../components/choice'

/** Lists the move targets for `items`: all holders, then all containers, those of the source holder first. */
export function getMoveChoices(state: CampaignState, items: Item[]): CommandChoice[] {
  const itemIds = items.map(({ id }) => id)
  const movingIds = new Set(itemIds)
  const sourceHolderId = items[0] && getRootHolder(state, items[0].id).id
  const createChoice = (to: string, label: string, holderId: string, detail?: string): CommandChoice => {
    const command = { type: 'moveItems', itemIds, to } as const
    return { label, detail, holderId, command, run: () => sendMoveCommand(command) }
  }
  const holders = getSortedHolders(state)
  const sourceFirstHolders = [
    ...holders.filter(({ id }) => id === sourceHolderId),
    ...holders.filter(({ id }) => id !== sourceHolderId),
  ]
  const containers = sourceFirstHolders.flatMap((holder) =>
    getDescendants(state, holder.id)
      .filter(
        (item) => isContainer(item) && !getContainerChain(state, item.id).some(({ id }) => movingIds.has(id)),
      )
      .map(({ id, name }) => ({ id, choice: createChoice(id, name, holder.id, `with ${holder.name}`) })),
  )
  return [
    ...holders.map(({ id, name, putAway }) => ({
      id,
      choice: createChoice(id, name, id, putAway && 'put away'),
    })),
    ...containers,
  ]
    .filter(({ id }) => items.some(({ parent }) => parent !== id))
    .map(({ choice }) => choice)
}
