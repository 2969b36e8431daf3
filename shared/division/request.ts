import type { Item } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import { getDescendants, getOwnerId, getPartyCharacters, isHidden } from '../state/queries'
import type { Amount } from '../util/fractions'

export type ItemDecision =
  | { type: 'sell' | 'keep' }
  /** A `bid` replaces the claimed pieces' value. Absent `quantity`: all. */
  | { type: 'claim'; claimantId: string; bid?: Amount; quantity?: number }

export interface DivisionRequest {
  partyId: string
  /** Item ids, and stash ids for their contents. Absent: all that the party itself owns. */
  sources?: string[]
  members: { id: string; share: Amount; paysIn?: true }[]
  /** By item id. An item without a decision is dealt. */
  decisions?: Record<string, ItemDecision>
  /** By item id: the unit value that the table agreed for an unpriced or unidentified item. */
  agreedValues?: Record<string, Amount>
  useSaleValues?: boolean
  /** Claimed items count as 0, unless they were won by a bid. */
  excludeClaims?: boolean
  settleDebts?: boolean
  awardXp?: boolean
}

/** Returns the characters who are not away, then the fund, with their stored shares. */
export const getDefaultMembers = (state: CampaignState, partyId: string): DivisionRequest['members'] => [
  ...getPartyCharacters(state, partyId)
    .filter(({ presence }) => presence !== 'away')
    .map(({ id, share = 1 }) => ({ id, share })),
  { id: partyId, share: state.get('parties', partyId)?.share ?? 0 },
]

/** Returns the stacks to divide. What a character or another party owns is included only if it is a source itself. */
export function getDivisionStacks(
  state: CampaignState,
  { partyId, sources }: Pick<DivisionRequest, 'partyId' | 'sources'>,
) {
  function isUndivided({ id }: Item) {
    const ownerId = getOwnerId(state, id)
    return ownerId === partyId || (sources !== undefined && state.get('holders', ownerId)?.kind === 'stash')
  }
  const locationIds =
    sources ??
    state.getSorted('holders').flatMap(({ id, droppedOnDay }) => (droppedOnDay === undefined ? id : []))
  const candidates = new Set(
    locationIds.flatMap((id) => [
      ...[state.get('items', id) ?? []].flat(),
      ...getDescendants(state, id).filter(isUndivided),
    ]),
  )
  const stacks = [...candidates].filter(({ id }) => !isHidden(state, id))
  return { stacks, hiddenCount: candidates.size - stacks.length }
}

export const needsAgreedValue = ({ value, shownAs }: Item) => value === undefined || shownAs !== undefined
