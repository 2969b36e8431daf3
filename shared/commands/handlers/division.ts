import { formatValue } from '../../coins/denominations'
import { evaluateDivision } from '../../coins/division-terms'
import { getPartyTreasureValue } from '../../coins/treasure-xp'
import { isHidden } from '../../state/queries'
import { generateSortKey } from '../../state/sort-keys'
import { getUnrevealedPortion } from '../../state/unrevealed'
import { isZero, sumFractions, toFraction } from '../../util/fractions'
import { omitEmptyFields } from '../../util/patch'
import { throwDomainError } from '../../util/result'
import type { CommandHandlers, Draft } from '../draft'
import { recordDebtChange, requireDebt, roundUpToCoin, transferValue } from '../operations/debts'
import { distributePayouts } from '../operations/division-coins'
import { removeQuantity, sortForRemoval } from '../operations/items'
import { emitMoneyEvent } from '../operations/purses'
import { checkPortion } from '../operations/stack-rules'
import { setXpCountedValue } from '../operations/treasure-xp'
import type { CommandOf } from '../schemas'

type DivisionCommand = CommandOf<'divideTreasure'>

function checkDivision(draft: Draft, { partyId, members, coinIds, allocations, soldIds }: DivisionCommand) {
  const party = draft.require('parties', partyId)
  for (const { id } of members.filter((member) => member.id !== partyId)) {
    const holder = draft.require('holders', id)
    if (holder.kind !== 'character' || holder.party !== partyId)
      throwDomainError('notCharacter', `${holder.name} is not a character of ${party.name}.`)
  }
  if (isZero(sumFractions(members.map(({ share }) => toFraction(share)))))
    throwDomainError('nobody', 'Give someone a share.')
  const memberIds = members.map(({ id }) => id)
  const itemIds = [...coinIds, ...soldIds, ...new Set(allocations.map(({ itemId }) => itemId))]
  if (itemIds.length === 0) throwDomainError('nothing', 'There is nothing to divide.')
  if (new Set([...itemIds, ...memberIds]).size < itemIds.length + memberIds.length)
    throwDomainError('invalid', 'A member or a stack is listed twice.')
  if (allocations.some(({ to }) => to !== partyId && !memberIds.includes(to)))
    throwDomainError('owner', 'Something goes to a character who takes no part in the division.')
  for (const [index, { id, name, coin }] of draft.requireItems(itemIds).entries()) {
    if (Boolean(coin) !== index < coinIds.length)
      throwDomainError('coin', coin ? 'Coins are divided by value.' : `${name} is not a coin.`)
    if (isHidden(draft.state, id)) throwDomainError('invalid', `${name} is hidden from the players.`)
  }
  for (const { name, value, shownAs } of draft.requireItems(soldIds)) {
    if (value === undefined || shownAs)
      throwDomainError('unpriced', `${name} cannot be sold until it is ${shownAs ? 'identified' : 'priced'}.`)
  }
}

function storeShares(draft: Draft, { partyId, members }: DivisionCommand) {
  for (const { id, share } of members) {
    if (id === partyId) draft.put('parties', { ...draft.require('parties', id), share: share || undefined })
    else draft.put('holders', { ...draft.require('holders', id), share: share === 1 ? undefined : share })
  }
}

/** Sets owners in place. Stacks are not merged, so that the command's other item ids stay valid. */
function assignOwners(draft: Draft, allocations: DivisionCommand['allocations']) {
  for (const { itemId, quantity, to } of allocations) {
    const item = draft.require('items', itemId)
    checkPortion(item, quantity)
    const portion = { ...item, quantity, owner: item.parent === to ? undefined : to }
    const place = draft.toLocationRef(item.parent)
    if (quantity < item.quantity) {
      draft.put('items', { ...item, quantity: item.quantity - quantity })
      portion.id = draft.createId()
      portion.order = generateSortKey(draft.state.getChildren(item.parent), item.id)
      portion.unrevealed = getUnrevealedPortion(item, quantity)
      draft.emit({
        type: 'item',
        what: 'split',
        thing: draft.toItemRef(portion),
        place,
        other: draft.toEntityRef(item.id),
      })
    }
    if (draft.put('items', portion))
      draft.emit({ type: 'item', what: 'edited', thing: draft.toItemRef(portion), place, details: ['owner'] })
  }
}

export const divisionCommands: CommandHandlers<'divideTreasure' | 'repayDebt' | 'forgiveDebt'> = {
  divideTreasure(draft, command) {
    const { state } = draft
    const { partyId, members, coinIds, allocations, soldIds } = command
    checkDivision(draft, command)
    const { total, accounts, debts, repayments, proceeds, xp } = evaluateDivision(state, command)
    draft.emit({
      type: 'division',
      amount: formatValue(total, state.settings.coins),
      members: members
        .filter(({ id, share }) => id !== partyId || share !== 0)
        .map(({ id }) => omitEmptyFields({ member: draft.toEntityRef(id), xp: xp?.byMember.get(id) })),
    })
    for (const repayment of repayments) recordDebtChange(draft, 'repaid', repayment)
    for (const debt of debts) recordDebtChange(draft, 'incurred', debt)
    storeShares(draft, command)

    if (soldIds.length > 0) emitMoneyEvent(draft, 'received', partyId, proceeds)
    distributePayouts(draft, partyId, draft.requireItems(coinIds), accounts, proceeds)
    assignOwners(draft, allocations)
    for (const { id } of sortForRemoval(draft, draft.requireItems(soldIds))) {
      const item = draft.require('items', id)
      removeQuantity(draft, item, item.quantity, 'sold')
    }
    if (xp) setXpCountedValue(draft, partyId, getPartyTreasureValue(state, partyId).sub(xp.remainingValue))
  },

  repayDebt(draft, { debtor, creditor, includeOutOfReach }) {
    const debt = requireDebt(draft, debtor, creditor)
    recordDebtChange(draft, 'repaid', debt)
    transferValue(draft, { ...debt, value: roundUpToCoin(draft, debt.value) }, includeOutOfReach)
  },

  forgiveDebt(draft, { debtor, creditor }) {
    recordDebtChange(draft, 'cancelled', requireDebt(draft, debtor, creditor))
  },
}
