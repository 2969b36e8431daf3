import type Fraction from 'fraction.js'
import type { Item, NewItem } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import {
  getPartyCharacters,
  getContainerChain,
  getRootHolder,
  getDefaultOwnerId,
  getOwnerId,
} from '../state/queries'
import { type Amount, toFraction, roundFraction, sumFractions, ZERO } from '../util/fractions'
import { getContentTotals, getDefaultOwnerValue } from '../rules/totals'
import { formatList } from '../util/format'
import { countCoins, formatCoins, getSmallestCoin } from './denominations'
import { isOutOfReach } from './reach'

/**
 * For a character or party, returns the coin stacks that it owns in any location, reachable stacks first. For any
 * other holder, returns the coin stacks that it holds and no character owns.
 */
function getOwnedCoinStacks(state: CampaignState, purseId: string): Item[] {
  const holder = state.get('holders', purseId)
  if (holder && holder.kind !== 'character') {
    return getContentTotals(state, purseId).coinStacks.filter(
      ({ id }) => state.get('holders', getOwnerId(state, id))?.kind !== 'character',
    )
  }
  const getSpendingRank = (stack: Item) =>
    (isOutOfReach(state, purseId, stack) ? 2 : 0) + (getRootHolder(state, stack.id).id === purseId ? 0 : 1)
  return state
    .getSorted('holders')
    .flatMap(({ id }) => getContentTotals(state, id).coinStacks)
    .filter(({ id }) => getOwnerId(state, id) === purseId)
    .sort((a, b) => getSpendingRank(a) - getSpendingRank(b))
}

/** Whether `stack` is hidden and therefore unspendable by `purseId`. A hidden stash can still spend its own coins. */
export function isHiddenFromPurse(state: CampaignState, purseId: string, stack: Item): boolean {
  const holder = getRootHolder(state, stack.id)
  const isHiddenItem = getContainerChain(state, stack.id).some(({ hidden }) => hidden)
  return isHiddenItem || (holder.hidden === true && holder.id !== purseId)
}

/** Returns the count of coins in `stack` that are hidden or, if `purseId` is a party, unrevealed. */
function getSecretCoinCount(state: CampaignState, purseId: string, stack: Item): number {
  if (isHiddenFromPurse(state, purseId, stack)) return stack.quantity
  return state.get('parties', purseId) ? (stack.unrevealed ?? 0) : 0
}

/**
 * Returns the spendable coin stacks of `purseId`. With `includeOutOfReach`, the unreachable stacks are included.
 * A partly unrevealed stack is a copy whose `quantity` is the revealed count: re-read it before writing to it.
 */
export const getPurseStacks = (state: CampaignState, purseId: string, includeOutOfReach = false) =>
  getOwnedCoinStacks(state, purseId).flatMap((stack): Item | [] => {
    const quantity = stack.quantity - getSecretCoinCount(state, purseId, stack)
    if (quantity === 0 || (!includeOutOfReach && isOutOfReach(state, purseId, stack))) return []
    return quantity === stack.quantity ? stack : { ...stack, quantity, unrevealed: undefined }
  })

/** Formats the unreachable coins of `purseId` as "60 gp in Inn and with Thief", or '' if there are none. */
export function formatOutOfReachCoins(state: CampaignState, purseId: string): string {
  const stacks = getPurseStacks(state, purseId, true).filter((stack) => isOutOfReach(state, purseId, stack))
  if (stacks.length === 0) return ''
  const locations = stacks.map(({ id }) => {
    const { name, kind } = getRootHolder(state, id)
    if (kind === 'stash') return `in ${name}`
    const container = getContainerChain(state, id).find(({ setDown }) => setDown)
    return container ? `in ${name}’s dropped ${container.name}` : `with ${name}`
  })
  return `${formatCoins(countCoins(stacks), state.settings.coins)} ${formatList([...new Set(locations)])}`
}

/** A party's fund and a beast's or vehicle's coins are split without moving. Other purses hand the shares over. */
export function isSplitInPlaceByDefault(state: CampaignState, purseId: string): boolean {
  const kind = state.get('holders', purseId)?.kind
  return kind !== 'character' && kind !== 'stash'
}

export const getHiddenPurseStacks = (state: CampaignState, purseId: string) =>
  getOwnedCoinStacks(state, purseId)
    .map((stack) => ({ ...stack, quantity: getSecretCoinCount(state, purseId, stack) }))
    .filter(({ quantity }) => quantity > 0)

/** Returns the value of all items and coins that `ownerId` owns directly. An abandoned stash's contents count only for that stash. */
export function getOwnerWealth(state: CampaignState, ownerId: string): Fraction {
  return sumFractions(
    state.getSorted('holders').flatMap((holder) => {
      const totals = getContentTotals(state, holder.id)
      if (holder.droppedOnDay !== undefined) return holder.id === ownerId ? [totals.value] : []
      return [
        totals.valueByOwner.get(ownerId) ?? ZERO,
        getDefaultOwnerId(holder) === ownerId ? getDefaultOwnerValue(totals) : ZERO,
      ]
    }),
  )
}

/** Returns the combined wealth of a party and its characters. */
export const getPartyWealth = (state: CampaignState, partyId: string) =>
  sumFractions(
    [partyId, ...getPartyCharacters(state, partyId).map(({ id }) => id)].map((id) =>
      getOwnerWealth(state, id),
    ),
  )

const getListPrice = (item: NewItem): Fraction =>
  sumFractions([toFraction(item.value ?? 0), ...(item.contents ?? []).map(getListPrice)]).mul(item.quantity)

function roundToSmallestCoin(state: CampaignState, value: Fraction, rounding: 'up' | 'down') {
  const smallest = toFraction(getSmallestCoin(state.settings.coins).value)
  return roundFraction(value.div(smallest), rounding).mul(smallest)
}

/** Returns the price of `item` with its contents, rounded up to the smallest coin. */
export const getPurchaseCost = (state: CampaignState, item: NewItem) =>
  roundToSmallestCoin(state, getListPrice(item), 'up')

/** Returns `percent` of `value`, rounded down to the smallest coin. */
export const getSaleProceeds = (state: CampaignState, value: Fraction, percent: Amount) =>
  roundToSmallestCoin(state, value.mul(toFraction(percent)).div(100), 'down')
