import type Fraction from 'fraction.js'
import { formatValue, getPriceCoins, getSmallestCoin, toCoinCounts } from '../../coins/denominations'
import { type Obligation, roundUpToUnit } from '../../coins/settlement'
import type { CampaignEvent } from '../../model/events'
import type { Debt } from '../../model/schema'
import { isValidOwner } from '../../state/queries'
import { isZero, sumFractions, toAmount, toFraction } from '../../util/fractions'
import { throwDomainError } from '../../util/result'
import type { Draft } from '../draft'
import { depositCoins, withdrawCoins } from './purses'

const toObligation = (debt: Debt): Obligation => ({ ...debt, value: toFraction(debt.value) })

function putDebts(draft: Draft, debts: Debt[]) {
  draft.put('settings', { ...draft.state.settings, debts: debts.length > 0 ? debts : undefined })
}

/** Adds `value`, which may be negative, to the net balance that `debtor` owes `creditor`. */
function adjustBalance(draft: Draft, { debtor, creditor, value }: Obligation) {
  const { debts = [] } = draft.state.settings
  const isOfPair = (debt: Debt) =>
    [debt.debtor, debt.creditor].every((id) => id === debtor || id === creditor)
  const balance = sumFractions(
    debts.filter(isOfPair).map((debt) => toFraction(debt.value).mul(debt.debtor === debtor ? 1 : -1)),
  ).add(value)
  const ends = balance.gt(0) ? { debtor, creditor } : { debtor: creditor, creditor: debtor }
  const pairDebts = isZero(balance) ? [] : [{ ...ends, value: toAmount(balance.abs()) }]
  putDebts(draft, [...debts.filter((debt) => !isOfPair(debt)), ...pairDebts])
}

export function recordDebtChange(
  draft: Draft,
  what: Extract<CampaignEvent, { type: 'debt' }>['what'],
  { debtor, creditor, value }: Obligation,
) {
  if (!isValidOwner(draft.state, debtor) || !isValidOwner(draft.state, creditor))
    throwDomainError('owner', 'Only a character or the party fund can lend or owe.', { field: 'to' })
  adjustBalance(draft, { debtor, creditor, value: what === 'incurred' ? value : value.neg() })
  draft.emit({
    type: 'debt',
    what,
    amount: formatValue(value, draft.state.settings.coins),
    debtor: draft.toEntityRef(debtor),
    creditor: draft.toEntityRef(creditor),
  })
}

export function requireDebt(draft: Draft, debtor: string, creditor: string): Obligation {
  const debt = draft.state.settings.debts?.find(
    (other) => other.debtor === debtor && other.creditor === creditor,
  )
  return toObligation(debt ?? throwDomainError('missing', 'That debt is already settled.'))
}

/** Transfers the debts and credits of `fromId` to `successorId`, or cancels them if there is no successor. */
export function reassignDebts(draft: Draft, fromId: string, successorId?: string) {
  const { debts = [] } = draft.state.settings
  const isAffected = ({ debtor, creditor }: Debt) => debtor === fromId || creditor === fromId
  const affectedDebts = debts.filter(isAffected).map(toObligation)
  if (!successorId) return affectedDebts.forEach((debt) => recordDebtChange(draft, 'cancelled', debt))
  putDebts(
    draft,
    debts.filter((debt) => !isAffected(debt)),
  )
  for (const { value, ...ends } of affectedDebts) {
    const debtor = ends.debtor === fromId ? successorId : ends.debtor
    const creditor = ends.creditor === fromId ? successorId : ends.creditor
    if (debtor !== creditor) adjustBalance(draft, { debtor, creditor, value })
  }
}

export const roundUpToCoin = ({ state }: Draft, value: Fraction) =>
  roundUpToUnit(value, toFraction(getSmallestCoin(state.settings.coins).value))

/** Hands `value` from the purse of `debtor` to that of `creditor`, making change. */
export function transferValue(
  draft: Draft,
  { debtor, creditor, value }: Obligation,
  includeOutOfReach?: boolean,
) {
  withdrawCoins(draft, debtor, value, 'change', { includeOutOfReach })
  depositCoins(draft, creditor, toCoinCounts(value, getPriceCoins(draft.state.settings.coins)), 'change')
}
