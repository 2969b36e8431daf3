import type { CampaignEvent, EntityRef } from '../model/events'
import { formatList, formatNumber } from '../util/format'

type EntityFormatter = (entity: EntityRef) => string

export function formatDebtEvent(
  { what, amount, debtor, creditor }: Extract<CampaignEvent, { type: 'debt' }>,
  formatEntity: EntityFormatter,
): string {
  const verb = { incurred: 'owes', repaid: 'repaid', cancelled: 'no longer owes' }[what]
  return `${formatEntity(debtor)} ${verb} ${formatEntity(creditor)} ${amount}`
}

export function formatDivisionEvent(
  { amount, members }: Extract<CampaignEvent, { type: 'division' }>,
  formatEntity: EntityFormatter,
): string {
  const names = members.map(
    ({ member, xp }) => formatEntity(member) + (xp ? ` (${formatNumber(xp)} XP)` : ''),
  )
  return `divided ${amount} of treasure among ${formatList(names)}`
}
