import type { CommandOf } from '../commands/schemas'
import type { CampaignState } from '../state/campaign-state'
import { getPartyCharacters } from '../state/queries'

interface Picker {
  state: CampaignState
  pick<const T>(choices: readonly T[]): T
  pickPartyId(): string
  pickOwnerId(): string
  pickItemIds(): string[]
}

function pickDebt(random: Picker) {
  const fallback = { debtor: random.pickOwnerId(), creditor: random.pickOwnerId() }
  const { debtor, creditor } = random.pick(random.state.settings.debts ?? [fallback])
  return { debtor, creditor }
}

/** Sales are covered by `division/properties.test.ts`. */
function generateDivision(random: Picker): Omit<CommandOf<'divideTreasure'>, 'type'> {
  const { state } = random
  const partyId = random.pickPartyId()
  const memberIds = [...getPartyCharacters(state, partyId).map(({ id }) => id), partyId]
  const items = [...new Set(random.pickItemIds())].flatMap((id) => state.get('items', id) ?? [])
  return {
    partyId,
    members: memberIds.map((id) => ({
      id,
      share: random.pick([1, 1, 0.5, 0]),
      paysIn: random.pick([true, undefined]),
    })),
    coinIds: items.filter(({ coin }) => coin).map(({ id }) => id),
    allocations: items
      .filter(({ coin }) => !coin)
      .map(({ id, quantity, value = 0 }) => ({
        itemId: id,
        quantity: random.pick([1, quantity]),
        to: random.pick(memberIds),
        value,
      })),
    soldIds: [],
    settleDebts: random.pick([true, undefined]),
    awardXp: true,
  }
}

export const DIVISION_COMMAND_GENERATORS = {
  divideTreasure: generateDivision,
  repayDebt: pickDebt,
  forgiveDebt: pickDebt,
}
