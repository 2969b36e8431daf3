import type Fraction from 'fraction.js'
import { countCoins, getCoinsValue, getSmallestCoin } from '../coins/denominations'
import { getStackSaleValue } from '../coins/division-terms'
import { getEntitlements } from '../coins/settlement'
import type { CommandOf } from '../commands/schemas'
import type { Item } from '../model/schema'
import type { SearchBudget } from '../planner'
import type { CampaignState } from '../state/campaign-state'
import { maxFraction, sumFractions, toAmount, toFraction, ZERO } from '../util/fractions'
import { dealPieces } from './deal-pieces'
import { type DivisionRequest, getDivisionStacks, needsAgreedValue } from './request'
import { getElement } from '../util/get-element'

export interface Division {
  /** Omits the items of `unvaluedIds`, so it must not be applied until that list is empty. */
  command: CommandOf<'divideTreasure'>
  /** The items that need an agreed value. */
  unvaluedIds: string[]
  /** The total excess is proved to be the least possible. */
  isOptimal: boolean
}

interface Allocation {
  itemId: string
  quantity: number
  to: string
  value: Fraction
}

/** Returns the value at which one piece counts. The true value of an unidentified item is never read. */
function getPieceValue(state: CampaignState, item: Item, request: DivisionRequest): Fraction | undefined {
  const value = needsAgreedValue(item) ? request.agreedValues?.[item.id] : item.value
  if (value === undefined) return undefined
  return request.useSaleValues && !needsAgreedValue(item)
    ? getStackSaleValue(state, item).div(item.quantity)
    : toFraction(value)
}

/** Applies the GM's decisions to `items`, and returns the lots that remain to be dealt. */
function applyDecisions(state: CampaignState, items: Item[], request: DivisionRequest) {
  const result = {
    allocations: [] as Allocation[],
    lots: [] as { itemId: string; pieceValue: Fraction; count: number; pieceQuantity: number }[],
    soldItems: [] as Item[],
    unvaluedIds: [] as string[],
  }
  function applyDecision(item: Item): unknown {
    const { id: itemId, quantity, indivisible } = item
    const decision = request.decisions?.[itemId]
    if (decision?.type === 'keep')
      return result.allocations.push({ itemId, quantity, to: request.partyId, value: ZERO })
    if (decision?.type === 'sell' && !needsAgreedValue(item)) return result.soldItems.push(item)
    const claim = decision?.type === 'claim' ? decision : undefined
    const claimantId = request.members.find(({ id }) => id === claim?.claimantId)?.id
    const pieceValue = getPieceValue(state, item, request)
    const claimedCount = claimantId
      ? Math.min(quantity, indivisible ? quantity : (claim?.quantity ?? quantity))
      : 0
    const listedValue = request.excludeClaims ? ZERO : pieceValue?.mul(claimedCount)
    const claimedValue = claim?.bid === undefined ? listedValue : toFraction(claim.bid)
    const dealtCount = quantity - claimedCount
    if (!pieceValue && (dealtCount > 0 || !claimedValue)) return result.unvaluedIds.push(itemId)
    if (claimantId && claimedValue)
      result.allocations.push({ itemId, quantity: claimedCount, to: claimantId, value: claimedValue })
    if (!pieceValue || dealtCount === 0) return
    const pieceQuantity = indivisible ? quantity : 1
    return result.lots.push({
      itemId,
      pieceValue: pieceValue.mul(pieceQuantity),
      count: dealtCount / pieceQuantity,
      pieceQuantity,
    })
  }
  items.forEach(applyDecision)
  return result
}

/** Deals the undecided pieces with the least total excess. At least one of `request.members` must have a share. */
export function computeDivision(
  state: CampaignState,
  request: DivisionRequest,
  budget: SearchBudget,
): Division {
  const { coins } = state.settings
  const { partyId, members } = request
  const { stacks } = getDivisionStacks(state, request)
  const coinStacks = stacks.filter(({ coin }) => coin)
  const { allocations, lots, soldItems, unvaluedIds } = applyDecisions(
    state,
    stacks.filter(({ coin }) => !coin),
    request,
  )
  const total = sumFractions([
    getCoinsValue(countCoins(coinStacks), coins),
    ...soldItems.map((item) => getStackSaleValue(state, item)),
    ...allocations.map(({ value }) => value),
    ...lots.map(({ pieceValue, count }) => pieceValue.mul(count)),
  ])
  const recipients = members.filter(({ share }) => toFraction(share).gt(0))
  const shares = recipients.map(({ share }) => toFraction(share))
  const capacities = getEntitlements(total, shares, toFraction(getSmallestCoin(coins).value)).map(
    (entitlement, index) => {
      const claims = allocations.filter(({ to }) => to === getElement(recipients, index).id)
      return maxFraction(ZERO, entitlement.sub(sumFractions(claims.map(({ value }) => value))))
    },
  )
  const { counts, isOptimal } = dealPieces(lots, capacities, budget)
  const dealtAllocations = lots.flatMap(({ itemId, pieceValue, pieceQuantity }, lotIndex) =>
    getElement(counts, lotIndex).flatMap((count, index) =>
      count > 0
        ? {
            itemId,
            quantity: count * pieceQuantity,
            to: getElement(recipients, index).id,
            value: pieceValue.mul(count),
          }
        : [],
    ),
  )
  const command: Division['command'] = {
    type: 'divideTreasure',
    partyId,
    members,
    coinIds: coinStacks.map(({ id }) => id),
    allocations: [...allocations, ...dealtAllocations].map((allocation) => ({
      ...allocation,
      value: toAmount(allocation.value),
    })),
    soldIds: soldItems.map(({ id }) => id),
    settleDebts: request.settleDebts || undefined,
    awardXp: request.awardXp || undefined,
  }
  return { command, isOptimal, unvaluedIds }
}
