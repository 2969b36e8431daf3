import type Fraction from 'fraction.js'
import type { Debt } from '../model/schema'
import { maxFraction, minFraction, sumFractions, toFraction, ZERO } from '../util/fractions'
import { getElement } from '../util/get-element'

interface Shareholder {
  /** A character id, or the party id for the fund. */
  id: string
  share: Fraction
  itemValue: Fraction
  /** The most that it pays in towards its excess. The rest becomes debt. */
  paymentLimit: Fraction
}

export interface Account {
  id: string
  entitlement: Fraction
  /** Rounded up to the smallest coin. */
  itemValue: Fraction
  excess: Fraction
  paidIn: Fraction
  /** The value of the coins received, after `repayments`. */
  payout: Fraction
}

export interface Obligation {
  debtor: string
  creditor: string
  value: Fraction
}

export interface Settlement {
  total: Fraction
  /** The part of `total` that no entitlement includes. It goes to the fund. */
  remainder: Fraction
  accounts: Account[]
  debts: Obligation[]
  /** The parts of earlier debts that are paid out of payouts. */
  repayments: Obligation[]
}

const roundDown = (value: Fraction, unit: Fraction) => value.div(unit).floor().mul(unit)
export const roundUpToUnit = (value: Fraction, unit: Fraction) => value.div(unit).ceil().mul(unit)

/** `shares` must have a positive sum. `unit` is the value of the smallest coin. */
export function getEntitlements(total: Fraction, shares: Fraction[], unit: Fraction): Fraction[] {
  const shareSum = sumFractions(shares)
  return shares.map((share) => roundDown(total.mul(share).div(shareSum), unit))
}

/** Divides `available` in proportion to `dues`, in whole units, and never above a due. */
function prorateDues(dues: Fraction[], available: Fraction, unit: Fraction): Fraction[] {
  if (available.gte(sumFractions(dues))) return dues
  const portions = getEntitlements(available, dues, unit)
  let leftover = available.sub(sumFractions(portions))
  return portions.map((portion, index) => {
    const extra = minFraction(leftover, minFraction(unit, getElement(dues, index).sub(portion)))
    leftover = leftover.sub(extra)
    return portion.add(extra)
  })
}

/** Pairs each unpaid excess with the unpaid dues in order, which needs fewer debts than there are accounts. */
function matchDebts(accounts: Account[], shortfalls: Fraction[]): Obligation[] {
  const unpaidDues = [...shortfalls]
  return accounts.flatMap(({ id: debtor, excess, paidIn }) => {
    let unpaidExcess = excess.sub(paidIn)
    return accounts.flatMap(({ id: creditor }, index) => {
      const value = minFraction(unpaidExcess, getElement(unpaidDues, index))
      unpaidExcess = unpaidExcess.sub(value)
      unpaidDues[index] = getElement(unpaidDues, index).sub(value)
      return value.gt(0) && debtor !== creditor ? { debtor, creditor, value } : []
    })
  })
}

/** Moves payouts from debtors to creditors, for the `debts` that have both ends in `accounts`. */
function repayFromPayouts(accounts: Account[], debts: readonly Debt[], unit: Fraction): Obligation[] {
  return debts.flatMap((debt) => {
    const [debtor, creditor] = [debt.debtor, debt.creditor].map((id) =>
      accounts.find((account) => account.id === id),
    )
    if (!debtor || !creditor) return []
    const value = roundDown(minFraction(toFraction(debt.value), debtor.payout), unit)
    debtor.payout = debtor.payout.sub(value)
    creditor.payout = creditor.payout.add(value)
    return value.gt(0) ? { ...debt, value } : []
  })
}

interface SettlementInput {
  /** Includes the fund, even if its share is 0. */
  shareholders: Shareholder[]
  fundId: string
  coinValue: Fraction
  unit: Fraction
  debtsToSettle: readonly Debt[]
}

/** Computes the coins and debts that bring each shareholder's items to its entitlement. */
export function computeSettlement({
  shareholders,
  fundId,
  coinValue,
  unit,
  debtsToSettle,
}: SettlementInput): Settlement {
  const total = coinValue.add(sumFractions(shareholders.map(({ itemValue }) => itemValue)))
  const entitlements = getEntitlements(
    total,
    shareholders.map(({ share }) => share),
    unit,
  )
  const accounts = shareholders.map(({ id, itemValue: exactValue, paymentLimit }, index): Account => {
    const entitlement = getElement(entitlements, index)
    const itemValue = roundUpToUnit(exactValue, unit)
    const excess = maxFraction(ZERO, itemValue.sub(entitlement))
    return { id, entitlement, itemValue, excess, paidIn: minFraction(excess, paymentLimit), payout: ZERO }
  })
  const dues = accounts.map(({ entitlement, itemValue }) => maxFraction(ZERO, entitlement.sub(itemValue)))
  const remainder = coinValue.add(sumFractions(accounts.map(({ excess }) => excess))).sub(sumFractions(dues))
  const available = coinValue.add(sumFractions(accounts.map(({ paidIn }) => paidIn)))
  // The remainder is paid first, so that nobody owes the fund a few of the smallest coin.
  const paidRemainder = minFraction(remainder, available)
  const payouts = prorateDues(dues, available.sub(paidRemainder), unit)
  const shortfalls = accounts.map((account, index) => {
    const isFund = account.id === fundId
    account.payout = getElement(payouts, index).add(isFund ? paidRemainder : ZERO)
    return getElement(dues, index)
      .add(isFund ? remainder : ZERO)
      .sub(account.payout)
  })
  const debts = matchDebts(accounts, shortfalls)
  return { total, remainder, accounts, debts, repayments: repayFromPayouts(accounts, debtsToSettle, unit) }
}
