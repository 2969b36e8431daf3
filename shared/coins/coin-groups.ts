import type { Item } from '../model/schema'
import { DEFAULT_PARTY_NAME } from '../model/constants'
import type { CampaignState } from '../state/campaign-state'
import { getEntityName, getOwnerId, getRootHolder } from '../state/queries'
import { countCoins, formatCoins } from './denominations'
import { isInSetDownContainer } from './reach'

/** Coin stacks with the same owner and `setDown` status. */
export interface CoinGroup {
  /** Undefined for the coins of the location's own character or unclaimed stash. */
  ownerId: string | undefined
  isSetDown: boolean
  stacks: Item[]
}

/** Groups `stacks`, which are under `locationId`. Carried groups are first, then those without `ownerId`. */
export function groupCoinStacks(state: CampaignState, locationId: string, stacks: readonly Item[]) {
  const holder = getRootHolder(state, locationId)
  // A container's own row shows its owner and whether it is set down.
  const isContainerLocation = holder.id !== locationId
  const impliedOwnerId = isContainerLocation ? getOwnerId(state, locationId) : holder.id
  const groups = new Map<string, CoinGroup>()
  for (const stack of stacks) {
    if (!stack.coin) continue
    const ownerId = getOwnerId(state, stack.id)
    const isSetDown = !isContainerLocation && holder.kind !== 'stash' && isInSetDownContainer(state, stack)
    const key = `${isSetDown} ${ownerId}`
    const group = groups.get(key) ?? {
      ownerId: ownerId === impliedOwnerId ? undefined : ownerId,
      isSetDown,
      stacks: [],
    }
    group.stacks.push(stack)
    groups.set(key, group)
  }
  const getRank = ({ isSetDown, ownerId }: CoinGroup) => (isSetDown ? 2 : 0) + (ownerId ? 1 : 0)
  return [...groups.values()].sort((a, b) => getRank(a) - getRank(b))
}

/** "the party’s", "Wizard’s". An owner that `state` omits, as a redacted state may, is not named. */
export function formatOwnerPossessive(state: CampaignState, ownerId: string): string {
  const name = getEntityName(state, ownerId) || 'someone else'
  return `${name === DEFAULT_PARTY_NAME ? name.toLowerCase() : name}’s`
}

/** "42 gp; 2,100 gp (the party’s); 5 gp (set down)", or '' if `stacks` has no coins. */
export function formatCoinsByOwner(state: CampaignState, locationId: string, stacks: readonly Item[]) {
  return groupCoinStacks(state, locationId, stacks)
    .map(({ ownerId, isSetDown, stacks: groupStacks }) => {
      const labels = [ownerId && formatOwnerPossessive(state, ownerId), isSetDown && 'set down'].filter(
        Boolean,
      )
      const coinsText = formatCoins(countCoins(groupStacks), state.settings.coins)
      return labels.length > 0 ? `${coinsText} (${labels.join(', ')})` : coinsText
    })
    .join('; ')
}
