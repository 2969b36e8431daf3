import { expect } from 'vitest'
import type * as z from 'zod'
import { coinsToItems, getMainCoin } from '../coins/denominations'
import { getOwnerWealth } from '../coins/purses'
import { computeDivision, type DivisionRequest, getDefaultMembers } from '../division'
import { SearchBudget } from '../planner'
import type { CampaignState } from '../state/campaign-state'
import { getOwnerId } from '../state/queries'
import { sumFractions, toFraction } from '../util/fractions'
import type { divisionCaseSchema } from './case-format'
import { setUpCase, toNewItem } from './case-setup'

const DIVISION_STEPS = 50_000_000

/** Returns what `ownerId` owns, minus its debts, plus its credits. */
export function getNetWorth(state: CampaignState, ownerId: string): number {
  const balances = (state.settings.debts ?? []).map(({ debtor, creditor, value }) =>
    toFraction(value).mul(Number(creditor === ownerId) - Number(debtor === ownerId)),
  )
  return sumFractions([getOwnerWealth(state, ownerId), ...balances]).valueOf()
}

export function checkDivisionCase(testCase: z.infer<typeof divisionCaseSchema>) {
  const { game, getId } = setUpCase(testCase)
  const { state } = game
  const { loot, coins } = state.settings
  const decisions: DivisionRequest['decisions'] = {}
  for (const { claimedBy, ...item } of testCase.loot) {
    // The tag keeps equal entries from merging, since their claims may differ.
    const tags = [`entry ${state.getCount('items')}`]
    const { edits } = game.addItems(loot, { ...toNewItem(item), tags })
    if (claimedBy) for (const { id } of edits) decisions[id] = { type: 'claim', claimantId: getId(claimedBy) }
  }
  game.addItems(loot, ...coinsToItems({ [getMainCoin(coins).id]: testCase.coins }, coins))
  const memberIds = testCase.members.map(({ name }) => getId(name))
  const getItemValue = (ownerId: string) =>
    sumFractions(
      state
        .getAll('items')
        .filter(({ id, coin }) => !coin && getOwnerId(state, id) === ownerId)
        .map(({ value = 0, quantity }) => toFraction(value).mul(quantity)),
    ).valueOf()
  const initialWorths = memberIds.map((id) => getNetWorth(state, id))
  const initialItemValues = memberIds.map(getItemValue)

  const partyId = getId('party')
  const request = { partyId, sources: [loot], members: getDefaultMembers(state, partyId), decisions }
  const { command, unvaluedIds } = computeDivision(state, request, new SearchBudget(DIVISION_STEPS))
  expect(unvaluedIds, 'loot without a value').toEqual([])
  game.execute(command)

  const { entitlements, excess } = testCase.expect
  expect(memberIds.map((id, index) => getNetWorth(state, id) - initialWorths[index]!)).toEqual(entitlements)
  const excesses = memberIds.map((id, index) =>
    Math.max(0, getItemValue(id) - initialItemValues[index]! - entitlements[index]!),
  )
  expect(excesses.reduce((total, value) => total + value, 0)).toBe(excess)
}
