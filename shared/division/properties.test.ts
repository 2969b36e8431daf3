import fc from 'fast-check'
import { expect, test } from 'vitest'
import { coinsToItems } from '../coins/denominations'
import { evaluateDivision, getStackSaleValue } from '../coins/division-terms'
import type { Command } from '../commands/schemas'
import { invertDiffs } from '../model/change'
import { SearchBudget } from '../planner'
import { getNetWorth } from '../testing/division-case'
import { createContainer, createItem, TestCampaign } from '../testing/test-campaign'
import { sumFractions, toFraction } from '../util/fractions'
import { computeDivision, type DivisionRequest, getDefaultMembers } from '.'

const countsArbitrary = fc.record({
  pp: fc.nat(3),
  gp: fc.nat(40),
  ep: fc.nat(3),
  sp: fc.nat(15),
  cp: fc.nat(9),
})
const scenarioArbitrary = fc.record({
  members: fc.array(
    fc.record({
      share: fc.constantFrom(1, 1, 0.5, 2, 0),
      purse: countsArbitrary,
      paysIn: fc.boolean(),
      wage: fc.nat(900),
    }),
    { minLength: 1, maxLength: 4 },
  ),
  fundShare: fc.constantFrom(0, 0, 1),
  pool: countsArbitrary,
  loot: fc.array(
    fc.record({
      value: fc.nat(20_000),
      quantity: fc.integer({ min: 1, max: 4 }),
      indivisible: fc.constantFrom(undefined, undefined, true as const),
      type: fc.constantFrom(undefined, undefined, 'claim', 'sell', 'keep'),
      claimantIndex: fc.nat(3),
    }),
    { maxLength: 6 },
  ),
  isCarried: fc.boolean(),
  settleDebts: fc.boolean(),
})

test('a loan, a division and wages conserve value and pieces, give each member its entitlement, and undo exactly', () => {
  const property = fc.property(
    scenarioArbitrary,
    ({ members, fundShare, pool, loot, isCarried, settleDebts }) => {
      const game = new TestCampaign('5e')
      const { state } = game
      const { coins } = state.settings
      const ids = [{ ...members[0]!, share: 1, wage: 0 }, ...members].map(({ share, purse, wage }, index) =>
        game.addHolder(
          'character',
          { name: `M${index}`, share, wage },
          coinsToItems({ ...purse, gp: purse.gp + 1 }, coins),
        ),
      )
      const items = loot.map(({ value, quantity, indivisible }, index) =>
        createItem(`L${index}`, 1, { value, quantity, indivisible }),
      )
      const chest = createContainer('Chest', 1, {
        value: 500,
        contents: [...items, ...coinsToItems(pool, coins)],
      })
      game.addItems(isCarried ? ids[1]! : 'loot', { ...chest, owner: isCarried ? 'party' : undefined })

      const getRecords = () => new Set(Object.values(state.toCampaign(0)).flat())
      const getTotalValue = () =>
        sumFractions(
          state.getAll('items').map(({ value = 0, quantity }) => toFraction(value).mul(quantity)),
        ).valueOf()
      const countPieces = () =>
        state.getAll('items').reduce((count, { coin, quantity }) => count + (coin ? 0 : quantity), 0)
      function executeChecked(command: Command, lostValue = 0, lostPieces = 0) {
        const records = getRecords()
        const value = getTotalValue()
        const pieceCount = countPieces()
        const { edits } = game.execute(command)
        expect([getTotalValue(), countPieces()]).toEqual([value - lostValue, pieceCount - lostPieces])
        state.apply(invertDiffs(edits))
        expect(getRecords()).toEqual(records)
        state.apply(edits)
      }
      const getWorths = () => ids.map((id) => getNetWorth(state, id))

      const initialWorths = getWorths()
      executeChecked({ type: 'giveCoins', purse: ids[0]!, to: ids[1]!, counts: { sp: 7 }, loan: true })
      expect(getWorths()).toEqual(initialWorths)

      const request: DivisionRequest = {
        partyId: 'party',
        sources: isCarried ? undefined : ['loot'],
        members: getDefaultMembers(state, 'party').map(({ id, share }, index) =>
          id === 'party'
            ? { id, share: fundShare }
            : { id, share, paysIn: members[index]?.paysIn || undefined },
        ),
        decisions: Object.fromEntries(
          loot.flatMap(({ type, claimantIndex }, index) =>
            type ? [[game.getId(`L${index}`), { type, claimantId: ids[claimantIndex % ids.length]! }]] : [],
          ),
        ),
        settleDebts,
      }
      const { command, isOptimal } = computeDivision(state, request, new SearchBudget(1e7))
      expect(isOptimal).toBe(true)
      const soldItems = command.soldIds.map((id) => state.get('items', id)!)
      const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)
      const saleLoss = sum(
        soldItems.map(
          (item) => Number(item.value) * item.quantity - getStackSaleValue(state, item).valueOf(),
        ),
      )
      const { total } = evaluateDivision(state, command)
      const shares = request.members.map(({ share }) => Number(share))
      executeChecked(command, saleLoss, sum(soldItems.map(({ quantity }) => quantity)))
      const dividedWorths = getWorths()
      expect(dividedWorths).toEqual(
        initialWorths.map(
          (worth, index) => worth + Math.floor((total.valueOf() * shares[index]!) / sum(shares)),
        ),
      )

      executeChecked({ type: 'endDay', days: 3, provided: ['food', 'water'] })
      expect(getWorths()).toEqual(
        dividedWorths.map((worth, index) => worth + 3 * (members[index - 1]?.wage ?? 0)),
      )
    },
  )
  fc.assert(property, { numRuns: 150, seed: 1 })
}, 60_000)
