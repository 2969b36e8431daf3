import type Fraction from 'fraction.js'
import { formatValue } from '../coins/denominations'
import { type DivisionTerms, evaluateDivision } from '../coins/division-terms'
import type { Obligation } from '../coins/settlement'
import { formatItemRef } from '../messages/format-events'
import type { CampaignState } from '../state/campaign-state'
import { getEntityName } from '../state/queries'
import { formatList, formatNumber } from '../util/format'
import { isZero, sumFractions, toFraction } from '../util/fractions'

export const getAccountName = (state: CampaignState, id: string) =>
  state.get('parties', id)
    ? state.getCount('parties') > 1
      ? `${getEntityName(state, id)}: fund`
      : 'Party fund'
    : getEntityName(state, id)

/** Formats a division for display. Every text is safe for players: it has no true name or value of an unidentified item. */
export function summarizeDivision(state: CampaignState, terms: DivisionTerms) {
  const { total, accounts, debts, repayments, proceeds, xp } = evaluateDivision(state, terms)
  const formatMoney = (value: Fraction) => formatValue(value, state.settings.coins)
  function formatPortion(itemId: string, quantity?: number) {
    const item = state.get('items', itemId)
    if (!item) throw new Error(`No item with itemId "${itemId}".`)
    return formatItemRef({ name: item.shownAs ?? item.name, quantity: quantity ?? item.quantity })
  }
  function formatObligations(
    obligations: Obligation[],
    id: string,
    outgoingVerb: string,
    incomingVerb: string,
  ) {
    const outgoingTexts = obligations
      .filter(({ debtor }) => debtor === id)
      .map(({ creditor, value }) => `${formatMoney(value)} to ${getAccountName(state, creditor)}`)
    const incomingValue = sumFractions(
      obligations.filter(({ creditor }) => creditor === id).map(({ value }) => value),
    )
    return [
      ...(outgoingTexts.length > 0 ? [`${outgoingVerb} ${formatList(outgoingTexts)}`] : []),
      ...(isZero(incomingValue) ? [] : [`${incomingVerb} ${formatMoney(incomingValue)}`]),
    ]
  }
  return {
    total: formatMoney(total),
    soldItems: terms.soldIds.map((itemId) => ({ itemId, label: formatPortion(itemId) })),
    proceeds: formatMoney(proceeds),
    accounts: accounts.map(({ id, entitlement, excess, paidIn, payout }) => ({
      id,
      name: getAccountName(state, id),
      entitlement: isZero(entitlement) ? undefined : formatMoney(entitlement),
      excess: isZero(excess) ? undefined : formatMoney(excess),
      coins: isZero(payout) ? undefined : formatMoney(payout),
      // Sorted by label, because the stored order may come from sorting by true name or value.
      items: terms.allocations
        .filter(({ to }) => to === id)
        .map(({ itemId, quantity, value }) => ({
          itemId,
          label: formatPortion(itemId, quantity),
          value: value === 0 ? undefined : formatMoney(toFraction(value)),
        }))
        .sort(
          (a, b) =>
            a.label.localeCompare(b.label, 'en') || (a.value ?? '').localeCompare(b.value ?? '', 'en'),
        ),
      notes: [
        ...(isZero(paidIn) ? [] : [`pays in ${formatMoney(paidIn)}`]),
        ...formatObligations(debts, id, 'owes', 'is owed'),
        ...formatObligations(repayments, id, 'repays', 'is repaid'),
        ...(xp?.byMember.has(id) ? [`${formatNumber(xp.byMember.get(id) ?? 0)} XP`] : []),
      ],
    })),
  }
}
export type DivisionSummary = ReturnType<typeof summarizeDivision>

/** Formats `summary` as plain text for a group chat. */
export function formatDivisionText({ total, accounts, soldItems, proceeds }: DivisionSummary): string {
  const accountLines = accounts.flatMap(({ name, entitlement, items, coins, notes }) => {
    const goods = [
      ...items.map(({ label, value }) => (value ? `${label} (${value})` : label)),
      ...(coins ? [`${coins} in coins`] : []),
    ]
    const clauses = [...(goods.length > 0 ? [formatList(goods)] : []), ...notes]
    return clauses.length > 0
      ? `- ${name}${entitlement ? ` (share: ${entitlement})` : ''}: ${clauses.join('; ')}`
      : []
  })
  const saleLines =
    soldItems.length > 0 ? [`Sold ${formatList(soldItems.map(({ label }) => label))} for ${proceeds}`] : []
  return [`Treasure divided: ${total}`, ...saleLines, ...accountLines].join('\n')
}
