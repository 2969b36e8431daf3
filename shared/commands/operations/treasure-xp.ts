import type Fraction from 'fraction.js'
import { getOwnerWealth } from '../../coins/purses'
import { getPartyTreasureValue } from '../../coins/treasure-xp'
import { minFraction, toAmount, toFraction } from '../../util/fractions'
import type { Draft } from '../draft'

export function setXpCountedValue(draft: Draft, partyId: string, value: Fraction) {
  const xpCountedValue = value.gt(0) ? toAmount(value) : undefined
  draft.put('parties', { ...draft.require('parties', partyId), xpCountedValue })
}

/** Limits each `xpCountedValue` to what the party still owns, so that spent treasure does not offset a new haul. */
export function clampXpCountedValues(draft: Draft) {
  const { state, baseState } = draft
  for (const { id, xpCountedValue } of state.getSorted('parties')) {
    if (!xpCountedValue || getOwnerWealth(state, id).gte(getOwnerWealth(baseState, id))) continue
    setXpCountedValue(draft, id, minFraction(toFraction(xpCountedValue), getPartyTreasureValue(state, id)))
  }
}
