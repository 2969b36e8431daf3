import { getPurseValue } from '../../coins/division-terms'
import { getPartyCharacters, isPresent } from '../../state/queries'
import { minFraction, toFraction, ZERO } from '../../util/fractions'
import type { Draft } from '../draft'
import { recordDebtChange, roundUpToCoin, transferValue } from './debts'
import { emitMoneyEvent } from './purses'

/** Pays each wage for as many of `days` as the fund can afford, and records the rest as owed. */
export function payWages(draft: Draft, partyId: string, days: number, shouldOweAll = false) {
  const characters = getPartyCharacters(draft.state, partyId)
  // Hirelings who left their employers form a party with nobody to pay them.
  if (characters.every(({ wage }) => wage)) return
  for (const character of characters) {
    if (!character.wage || character.presence === 'away') continue
    const wage = roundUpToCoin(draft, toFraction(character.wage))
    const due = wage.mul(days)
    const isPayable = !shouldOweAll && isPresent(character)
    const paid = isPayable
      ? minFraction(due, getPurseValue(draft.state, partyId).div(wage).floor().mul(wage))
      : ZERO
    const ends = { debtor: partyId, creditor: character.id }
    if (paid.gt(0)) {
      emitMoneyEvent(draft, 'paid', partyId, paid, character.id, 'wages')
      transferValue(draft, { ...ends, value: paid })
    }
    if (paid.lt(due)) recordDebtChange(draft, 'incurred', { ...ends, value: due.sub(paid) })
  }
}
