import { type CommandOf, type Item, getPinReason } from '#shared'
import { useCampaignStore } from '../stores/campaign'

export const PLAN_MARK_OPTIONS = [
  { mark: 'pinned', label: 'Pinned to its carrier' },
  { mark: 'mustTake', label: 'Must take' },
  { mark: 'junk', label: 'Junk' },
] as const
type PlanMark = (typeof PLAN_MARK_OPTIONS)[number]['mark']

/** Uses job 'flee', in which supplies are not pinned by default, so that they can be pinned explicitly. */
const isPinned = (item: Item) => getPinReason(useCampaignStore().state, item, 'flee') !== undefined

export const hasMark = (items: Item[], mark: PlanMark) =>
  items.every((item) => (mark === 'pinned' ? isPinned(item) : item.plan === mark))

/** Unpinning an item that is pinned by default, such as worn armour, sets the mark 'movable'. */
export function toggleMark(items: Item[], mark: PlanMark) {
  const isMarked = hasMark(items, mark)
  const commands = items.map((item): CommandOf<'editItems'> => {
    const clearedMark = mark === 'pinned' && isPinned({ ...item, plan: undefined }) ? 'movable' : null
    return { type: 'editItems', itemIds: [item.id], set: { plan: isMarked ? clearedMark : mark } }
  })
  return useCampaignStore().runCommand({ type: 'batch', commands })
}
