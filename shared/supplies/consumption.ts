import { LIMITS } from '../model/limits'
import type { Holder, Item } from '../model/schema'
import { type Need, NEEDS } from '../model/constants'
import type { CampaignState } from '../state/campaign-state'
import { isHidden, isPresent, getPartyMembers, getOwnerId } from '../state/queries'
import { getContentTotals } from '../rules/totals'

const DEFAULT_NEEDS: Record<Holder['kind'], Need[]> = {
  character: ['food', 'water'],
  beast: ['feed'],
  vehicle: [],
  stash: [],
}

export const getDailyNeeds = (holder: Pick<Holder, 'kind' | 'needs'>) =>
  holder.needs ?? DEFAULT_NEEDS[holder.kind]

interface SupplySource {
  stack: Item
  carrierId: string
  ownerId: string
  left: number
  used: number
}

function getSupplySources(state: CampaignState, travellers: Holder[], need: Need): SupplySource[] {
  return travellers.flatMap(({ id: carrierId }) =>
    getContentTotals(state, carrierId)
      .supplies.filter((stack) => stack.supply === need && !(stack.indivisible && stack.quantity > 1))
      // Hidden supplies are never consumed.
      .filter((stack) => !isHidden(state, stack.id))
      .map((stack) => {
        const left = stack.quantity * (stack.charges?.left ?? 1)
        return { stack, carrierId, ownerId: getOwnerId(state, stack.id), left, used: 0 }
      })
      // Consume the stacks with the fewest charges left first.
      .sort((a, b) => (a.stack.charges?.left ?? 1) - (b.stack.charges?.left ?? 1)),
  )
}

/** Simulates the daily consumption of one `need` by a travelling group, without changing the state. */
export class SupplySimulation {
  readonly sources: SupplySource[]
  readonly #consumers: { holder: Holder; sourcesByPriority: SupplySource[][] }[]
  readonly #dailyRefillSources: SupplySource[]

  /** If `sharing` is true, a consumer with no other source uses supplies that other members own. */
  constructor(state: CampaignState, travellers: Holder[], need: Need, sharing = false) {
    const stores = getSupplySources(state, travellers, need)
    this.sources = stores
    this.#dailyRefillSources = stores.filter(({ stack }) => stack.charges?.dawn)
    // Supplies are shared if a party owns them or their owner does not have this `need`, e.g. a character's
    // feed.
    const nonConsumerIds = travellers
      .filter((holder) => !getDailyNeeds(holder).includes(need))
      .map(({ id }) => id)
    const sharedSources = stores.filter(
      ({ ownerId }) => state.get('parties', ownerId) !== undefined || nonConsumerIds.includes(ownerId),
    )
    this.#consumers = travellers
      .filter((holder) => getDailyNeeds(holder).includes(need))
      .map((holder) => {
        const ownSources = stores.filter(({ ownerId }) => ownerId === holder.id)
        const isCarriedByHolder = ({ carrierId }: SupplySource) => carrierId === holder.id
        const sourcesByPriority = [
          ownSources.filter(isCarriedByHolder),
          ownSources,
          sharedSources.filter(isCarriedByHolder),
          sharedSources,
          sharing ? stores : [],
        ]
        return { holder, sourcesByPriority }
      })
  }

  get hasConsumers() {
    return this.#consumers.length > 0
  }

  /**
   * Simulates one day and returns the holders left unsupplied. Every consumer tries one priority level before any
   * tries the next.
   */
  simulateDay(): Holder[] {
    let unsupplied = this.#consumers
    for (
      let priority = 0;
      unsupplied.some(({ sourcesByPriority }) => priority < sourcesByPriority.length);
      priority++
    ) {
      unsupplied = unsupplied.filter(({ sourcesByPriority }) => {
        const source = sourcesByPriority[priority]?.find(({ left }) => left > 0)
        if (!source) return true
        source.left--
        source.used++
        return false
      })
    }
    for (const source of this.#dailyRefillSources)
      source.left = source.stack.quantity * (source.stack.charges?.max ?? 0)
    return unsupplied.map(({ holder }) => holder)
  }
}

/** Returns the groups that pool supplies: the present members, and the scouting members. */
export function getTravellingGroups(state: CampaignState, partyId: string): Holder[][] {
  const members = getPartyMembers(state, partyId)
  return [members.filter(isPresent), members.filter(({ presence }) => presence === 'scouting')]
}

/** For each need of the present members, returns the full days until one is unsupplied, up to `LIMITS.daysAtOnce`. */
export function getSupplyDays(
  state: CampaignState,
  partyId: string,
  sharing = false,
): { need: Need; days: number; hasSupplies: boolean }[] {
  const travellers = getPartyMembers(state, partyId).filter(isPresent)
  return NEEDS.flatMap((need) => {
    const simulation = new SupplySimulation(state, travellers, need, sharing)
    if (!simulation.hasConsumers) return []
    let days = 0
    while (days < LIMITS.daysAtOnce && simulation.simulateDay().length === 0) days++
    return { need, days, hasSupplies: simulation.sources.length > 0 }
  })
}
