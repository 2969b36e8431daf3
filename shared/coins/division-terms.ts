import type { Item } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import { type Amount, sumFractions, toFraction, ZERO } from '../util/fractions'
import { countCoins, getCoinsValue, getSmallestCoin } from './denominations'
import { getPurseStacks, getSaleProceeds } from './purses'
import { getSaleRate } from './sale-rate'
import { computeSettlement } from './settlement'
import { divideXp, getUncountedTreasure } from './treasure-xp'

/** The part of the `divideTreasure` command that determines its figures. */
export interface DivisionTerms {
  partyId: string
  members: { id: string; share: Amount; paysIn?: true }[]
  coinIds: string[]
  allocations: { itemId: string; quantity: number; to: string; value: Amount }[]
  soldIds: string[]
  settleDebts?: true
  awardXp?: true
}

/** Returns the value of the reachable coins of `purseId`, without the stacks in `excludedIds`. */
export function getPurseValue(state: CampaignState, purseId: string, excludedIds?: ReadonlySet<string>) {
  const stacks = getPurseStacks(state, purseId).filter(({ id }) => !excludedIds?.has(id))
  return getCoinsValue(countCoins(stacks), state.settings.coins)
}

export const getStackSaleValue = (state: CampaignState, item: Item) =>
  getSaleProceeds(state, toFraction(item.value ?? 0).mul(item.quantity), getSaleRate(item, state.rules))

/** Computes the figures of a division. Every id in `terms` must exist, and the shares must have a positive sum. */
export function evaluateDivision(state: CampaignState, terms: DivisionTerms) {
  const { partyId, members, coinIds, allocations, soldIds } = terms
  const { coins, debts = [] } = state.settings
  const getItems = (ids: string[]) => ids.flatMap((id) => state.get('items', id) ?? [])
  const coinStacks = getItems(coinIds)
  const soldItems = getItems(soldIds)
  const proceeds = sumFractions(soldItems.map((item) => getStackSaleValue(state, item)))
  const dividedCoinIds = new Set(coinIds)
  const fund: DivisionTerms['members'] = members.some(({ id }) => id === partyId)
    ? []
    : [{ id: partyId, share: 0 }]
  const settlement = computeSettlement({
    shareholders: [...members, ...fund].map(({ id, share, paysIn }) => ({
      id,
      share: toFraction(share),
      itemValue: sumFractions(
        allocations.filter(({ to }) => to === id).map(({ value }) => toFraction(value)),
      ),
      paymentLimit: paysIn ? getPurseValue(state, id, dividedCoinIds) : ZERO,
    })),
    fundId: partyId,
    coinValue: getCoinsValue(countCoins(coinStacks), coins).add(proceeds),
    unit: toFraction(getSmallestCoin(coins).value),
    debtsToSettle: terms.settleDebts ? debts : [],
  })
  if (!terms.awardXp || !state.rules.treasureXp) return { ...settlement, proceeds, xp: undefined }

  const { value, remainingValue } = getUncountedTreasure(state, partyId, [
    ...[...coinStacks, ...soldItems].map((item) => ({ item, quantity: item.quantity })),
    ...allocations.flatMap(({ itemId, quantity }) => getItems([itemId]).map((item) => ({ item, quantity }))),
  ])
  const characters = members.flatMap(({ id }) => state.get('holders', id) ?? [])
  return { ...settlement, proceeds, xp: { byMember: divideXp(state, value, characters), remainingValue } }
}
