import type Fraction from 'fraction.js'
import type { Item } from '../model/schema'
import type { CommandOf } from '../commands/schemas'
import type { CampaignState } from '../state/campaign-state'
import { getContainerChain, getDescendants, isContainer } from '../state/queries'
import { getContentsWeight } from '../rules/totals'
import { getRawCoinWeight } from '../rules/weight'
import { toFraction, ZERO } from '../util/fractions'
import type { Candidate } from './candidate'
import { getContainerLocations, getImplicitLocation, type Placement, type PlanContext } from './context'
import { getLeftParts } from './loss'
import { getPlanMark } from './marks'

type PlanMove = CommandOf<'applyPlan'>['moves'][number]

const SPECIAL_CONTAINER_PATTERN =
  /\b(quiver|case|scabbard|sheath|holster|bottle|flask|vial|jug|waterskin|component)s?\b/i

/**
 * Replaces each pair of coin moves A → B and B → C with A → C, and returns the new `kept`. All coins weigh the
 * same, so no load changes.
 */
export function removeCoinRelays(context: PlanContext, { kept, containerBinIds }: Candidate): Placement[] {
  const { state, request, overrides } = context
  if (request.job === 'share') return kept
  const leftPlacements = getLeftParts(context, kept).map((part) => ({ ...part, locationId: undefined }))
  const containerLocations = getContainerLocations([...kept, ...leftPlacements])
  const isFreeCoin = ({ item }: Placement) => item.coin && !overrides.some((other) => other.item === item)
  const flows = [...kept, ...leftPlacements].filter(isFreeCoin).map((placement) => ({
    ...placement,
    sourceId: getImplicitLocation(state, placement.item, containerBinIds, containerLocations),
  }))
  // The coins that are dropped instead must be the same loss.
  const isEquivalent = (a: Item, b: Item) =>
    a.coin === b.coin && getPlanMark(state, a) === getPlanMark(state, b)

  for (const relayId of new Set(flows.flatMap(({ sourceId }) => sourceId ?? []))) {
    const inflows = flows.filter((flow) => flow.locationId === relayId && flow.sourceId !== relayId)
    const outflows = flows.filter((flow) => flow.sourceId === relayId && flow.locationId !== relayId)
    for (const inflow of inflows)
      for (const outflow of outflows) {
        const pieces = Math.min(inflow.pieces, outflow.pieces)
        if (pieces === 0 || (!outflow.locationId && !isEquivalent(inflow.item, outflow.item))) continue
        inflow.pieces -= pieces
        outflow.pieces -= pieces
        flows.push(
          { ...inflow, pieces, locationId: outflow.locationId },
          { ...outflow, pieces, locationId: relayId },
        )
      }
  }
  return [
    ...kept.filter((placement) => !isFreeCoin(placement)),
    ...flows.filter(({ pieces, locationId }) => pieces > 0 && locationId),
  ]
}

/** Returns the containers of `holderId` that are suitable for coins, sacks and pouches first. */
const getCoinContainers = (state: CampaignState, holderId: string) =>
  getDescendants(state, holderId)
    .filter(
      (item) =>
        isContainer(item) &&
        item.plan !== 'junk' &&
        !SPECIAL_CONTAINER_PATTERN.test(item.name) &&
        !getContainerChain(state, item.id).some(({ setDown, hidden }) => setDown || hidden),
    )
    .sort((a, b) => Number(b.icon === 'sack') - Number(a.icon === 'sack'))

/**
 * Redirects the coins that `moves` hand to a carrier into its containers, while they have free capacity in
 * `nextState`, the result of `moves`. Returns undefined if no move changes.
 */
export function packCoins(state: CampaignState, nextState: CampaignState, moves: PlanMove[]) {
  const weightPerCoin = getRawCoinWeight(1, state.rules)
  const addedWeights = new Map<string, Fraction>()
  const getFreeCount = (container: Item) =>
    Math.min(
      ...getContainerChain(nextState, container.id).map(({ id, holds }) => {
        if (holds === undefined || weightPerCoin.equals(0)) return Infinity
        const usedWeight = getContentsWeight(nextState, id).add(addedWeights.get(id) ?? ZERO)
        return toFraction(holds).sub(usedWeight).div(weightPerCoin).floor().valueOf()
      }),
    )

  const packedMoves = moves.flatMap((move) => {
    if (!move.to || !state.get('holders', move.to) || !state.get('items', move.itemId)?.coin) return move
    // `applyPlan` takes one move per item and destination.
    const containers = getCoinContainers(nextState, move.to).filter(
      ({ id }) => id !== move.from && !moves.some(({ itemId, to }) => itemId === move.itemId && to === id),
    )
    const sufficientContainer = containers.find((container) => getFreeCount(container) >= move.quantity)
    const containerMoves: PlanMove[] = []
    let looseCount = move.quantity
    for (const container of sufficientContainer ? [sufficientContainer] : containers) {
      const quantity = Math.min(looseCount, getFreeCount(container))
      if (quantity <= 0) continue
      for (const { id } of getContainerChain(nextState, container.id))
        addedWeights.set(id, weightPerCoin.mul(quantity).add(addedWeights.get(id) ?? ZERO))
      containerMoves.push({ ...move, quantity, to: container.id })
      looseCount -= quantity
    }
    return looseCount > 0 ? [...containerMoves, { ...move, quantity: looseCount }] : containerMoves
  })
  return addedWeights.size > 0 ? packedMoves : undefined
}
