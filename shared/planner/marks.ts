import type { Item } from '../model/schema'
import { hasActiveEffect } from '../rules/item-effects'
import { isZeroWeightBackpack } from '../rules/weight'
import type { CampaignState } from '../state/campaign-state'
import { getContainerChain, getRootHolder } from '../state/queries'

const isRequired = ({ plan, tags }: Item) =>
  plan === 'mustTake' || (plan !== 'junk' && tags?.includes('quest'))

/** Returns the effective mark. Quest items, and the contents of a required container, are 'mustTake'. */
export function getPlanMark(state: CampaignState, item: Item): 'mustTake' | 'junk' | undefined {
  if (item.plan === 'junk') return 'junk'
  return isRequired(item) || getContainerChain(state, item.parent).some(isRequired) ? 'mustTake' : undefined
}

/** Whether `item` increases the total weight that its carrier can take. */
export const addsCapacity = (item: Item) => item.weightless === true || Boolean(item.bonus)

/** Whether `item` is the one backpack that its carrier has free of `extraBackpackWeight`. */
const isFreeBackpack = (state: CampaignState, item: Item) =>
  state.rules.extraBackpackWeight !== undefined &&
  isZeroWeightBackpack(item) &&
  state.getChildren(getRootHolder(state, item.parent).id).find(isZeroWeightBackpack) === item

/** Returns the user-facing reason that `item` cannot move, or undefined if it can. */
export function getPinReason(
  state: CampaignState,
  item: Item,
  job: 'share' | 'rebalance' | 'flee',
): string | undefined {
  if (item.plan === 'pinned') return 'Pinned'
  const ancestors = getContainerChain(state, item.parent)
  const isCarried = getRootHolder(state, item.parent).kind !== 'stash'
  if (isCarried && [item, ...ancestors].some(({ setDown }) => setDown)) return 'Set down'
  // Every bin's capacity is computed with the active effects, so their items stay whatever their mark.
  if (isCarried && hasActiveEffect(item)) return 'Its effect is in use'
  if (item.plan === 'movable' || item.plan === 'junk') return undefined
  if (ancestors.some(({ plan }) => plan === 'pinned')) return 'In a pinned container'
  if (!isCarried) return undefined
  if (item.equipped) return item.equipped === 'worn' ? 'Worn' : 'Wielded'
  if (item.attuned) return 'Attuned'
  if (addsCapacity(item)) return 'Gives room'
  if (isFreeBackpack(state, item)) return 'Carried free'
  return item.supply && job !== 'flee' ? 'Supplies' : undefined
}
