import type { Holder, Item } from '../model/schema'
import type { CampaignState } from './campaign-state'
import { getDescendants, getRootHolder } from './queries'

/** The name that players see for an unrevealed stash that holds items they know. */
export const UNREVEALED_STASH_NAME = 'Elsewhere'

/** Whether new items in `holder` start unrevealed: true for the loot pile and unclaimed stashes. */
export const startsUnrevealed = (state: CampaignState, { id, kind, party }: Holder) =>
  kind === 'stash' && (party === undefined || id === state.settings.loot)

export const getRevealedQuantity = ({ quantity, unrevealed = 0 }: Item) => Math.max(0, quantity - unrevealed)

/** Returns the unrevealed count among `quantity` pieces taken from `item`. Revealed pieces are taken first. */
export const getUnrevealedPortion = (item: Item, quantity: number) =>
  item.unrevealed ? Math.max(0, quantity - getRevealedQuantity(item)) || undefined : undefined

/** Returns the sum of `unrevealed` over `stacks`, or undefined if it is 0. */
export const sumUnrevealed = (stacks: readonly Pick<Item, 'unrevealed'>[]) =>
  stacks.reduce((total, { unrevealed = 0 }) => total + unrevealed, 0) || undefined

/** Returns `item` with `quantity`. Added pieces are unrevealed like any new item, and unrevealed pieces are removed first. */
export function withCorrectedQuantity(state: CampaignState, item: Item, quantity: number): Item {
  const isTracked = item.unrevealed ?? startsUnrevealed(state, getRootHolder(state, item.parent))
  const unrevealed = isTracked ? (item.unrevealed ?? 0) + quantity - item.quantity : 0
  return { ...item, quantity, unrevealed: unrevealed > 0 ? unrevealed : undefined }
}

export const getUnrevealedStacks = (state: CampaignState, locationId: string) =>
  getDescendants(state, locationId).filter(({ unrevealed }) => unrevealed)
