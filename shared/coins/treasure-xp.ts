import type Fraction from 'fraction.js'
import type { Holder, Item } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import { getOwnerId, isHidden } from '../state/queries'
import { maxFraction, minFraction, sumFractions, toFraction, ZERO } from '../util/fractions'
import { getMainCoin } from './denominations'

export interface StackPortion {
  item: Item
  quantity: number
}

/** An unidentified item earns nothing until it is identified, since XP would reveal its value. */
const earnsXp = ({ coin, category, rarity, shownAs }: Item) =>
  (coin !== undefined || category === 'treasure') && !rarity && !shownAs

const sumTreasure = (portions: readonly StackPortion[]) =>
  sumFractions(
    portions.map(({ item, quantity }) => (earnsXp(item) ? toFraction(item.value ?? 0).mul(quantity) : ZERO)),
  )

/** Returns the value of the coins and treasure that `partyId` itself owns. */
export function getPartyTreasureValue(state: CampaignState, partyId: string): Fraction {
  const items = state
    .getAll('items')
    .filter((item) => earnsXp(item) && getOwnerId(state, item.id) === partyId && !isHidden(state, item.id))
  return sumTreasure(items.map((item) => ({ item, quantity: item.quantity })))
}

/**
 * Returns the value of `portions` that has not earned XP, and the party's uncounted treasure that remains.
 * Coins merge and are exchanged, so the party's counted treasure is tracked as one value and not per stack.
 * What a character owns is never counted.
 */
export function getUncountedTreasure(
  state: CampaignState,
  partyId: string,
  portions: readonly StackPortion[],
) {
  const sumOwnedBy = (predicate: (ownerId: string) => boolean) =>
    sumTreasure(portions.filter(({ item }) => predicate(getOwnerId(state, item.id))))
  const countedValue = toFraction(state.get('parties', partyId)?.xpCountedValue ?? 0)
  const uncountedPartyValue = maxFraction(ZERO, getPartyTreasureValue(state, partyId).sub(countedValue))
  const includedPartyValue = minFraction(
    uncountedPartyValue,
    sumOwnedBy((id) => id === partyId),
  )
  return {
    value: includedPartyValue.add(sumOwnedBy((id) => state.get('holders', id)?.kind === 'stash')),
    remainingValue: uncountedPartyValue.sub(includedPartyValue),
  }
}

/** Returns the XP by character id: an even part of `value`, halved for a hireling and rounded down. */
export function divideXp(state: CampaignState, value: Fraction, characters: readonly Holder[]) {
  const totalXp = value.div(toFraction(getMainCoin(state.settings.coins).value))
  return new Map(
    characters.map(({ id, hireling }) => [
      id,
      totalXp
        .div(characters.length * (hireling ? 2 : 1))
        .floor()
        .valueOf(),
    ]),
  )
}
