import { LIMITS } from '../model/limits'
import type { Item } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import { getRootHolder } from '../state/queries'
import { getContentTotals } from '../rules/totals'
import { getCarriedCoinWeight } from '../rules/weight'
import type { PlanCarrier } from './build-bins'
import type { Placement } from './context'
import { findLargestPassing } from './solver/integer-math'
import type { StackPart } from './units'

/**
 * Assigns the coins that add no weight: a free allowance, or the remainder of a partly used step. Each
 * carrier's own coins come first. Mutates `coins`, subtracting the assigned pieces.
 */
export function assignWeightlessCoins(
  state: CampaignState,
  carriers: PlanCarrier[],
  coins: StackPart[],
  getCurrentLocation: (item: Item) => string | undefined,
  transfersCoins: boolean,
): Placement[] {
  const { rules } = state
  if (!rules.coinWeight || coins.length === 0) return []
  const purses = carriers
    .filter(({ isOpen }) => isOpen)
    .map(({ holder: { id } }) => {
      const coinCount = getContentTotals(state, id).coins
      const weight = getCarriedCoinWeight(coinCount, rules)
      return {
        id,
        freeCount: findLargestPassing(LIMITS.pieces, (extraCount) =>
          getCarriedCoinWeight(coinCount.add(extraCount), rules).equals(weight),
        ),
      }
    })

  const placements: Placement[] = []
  const assignCoins = (part: StackPart, purse: (typeof purses)[number], locationId: string) => {
    const pieces = Math.min(part.pieces, purse.freeCount)
    if (pieces > 0) placements.push({ item: part.item, pieces, locationId })
    part.pieces -= pieces
    purse.freeCount -= pieces
  }
  for (const part of coins) {
    const locationId = getCurrentLocation(part.item)
    if (!locationId || state.get('items', locationId)?.weightless) continue
    for (const purse of purses)
      if (purse.id === getRootHolder(state, locationId).id) assignCoins(part, purse, locationId)
  }
  for (const part of coins)
    if (transfersCoins || !getCurrentLocation(part.item))
      for (const purse of purses) assignCoins(part, purse, purse.id)
  return placements
}
