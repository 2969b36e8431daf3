import type { Item } from '../model/schema'
import { previewCommand } from '../commands/preview'
import { findOverfilledContainer } from '../commands/handlers/moves'
import type { CommandOf } from '../commands/schemas'
import type { CampaignState } from '../state/campaign-state'
import { getRootHolder } from '../state/queries'
import { ZERO } from '../util/fractions'
import { getEncumbrance } from '../rules/encumbrance'
import { type Candidate, computeCandidate, type SearchOptions } from './candidate'
import type { TierLimits } from './tier-limits'
import { addsCapacity } from './marks'
import { type PlanCarrier, getWeightReducingContainers } from './build-bins'
import {
  getLimitedCarriers,
  type Placement,
  getContainerLocations,
  getImplicitLocation,
  type PlanContext,
  createUnloadedState,
} from './context'
import type { SearchBudget } from './solver/budget'
import { packCoins, removeCoinRelays } from './coin-moves'
import { compareLoss, comparePriorityLoss, computeLoss, getLeftParts, type Loss } from './loss'
import { retainEssentials } from './retain-essentials'
import type { StackPart } from './units'

/** A candidate whose `command` has passed `previewCommand`. */
export interface ValidatedCandidate extends Candidate {
  /** The context that was solved, after `retainEssentials`. */
  context: PlanContext
  loss: Loss
  targetLimits: TierLimits
  carriers: PlanCarrier[]
  leftParts: StackPart[]
  command: CommandOf<'applyPlan'>
  nextState: CampaignState
}

/**
 * Returns the locations that can take the container `item` within the tier limits: its current carrier first,
 * then by capacity gain, then by free capacity.
 */
function findContainerLocations(
  context: PlanContext,
  carriers: PlanCarrier[],
  capacityContainers: Placement[],
  item: Item,
): string[] {
  const fixedPlacements = [...context.overrides, ...capacityContainers]
  const baseState = createUnloadedState(context, fixedPlacements)
  const openHolders = carriers.filter((carrier) => carrier.isOpen).map(({ holder }) => holder)
  const scoredHolders = openHolders.flatMap((holder) => {
    const nextState = createUnloadedState(context, [
      ...fixedPlacements,
      { item, pieces: 1, locationId: holder.id },
    ])
    if (carriers.some((carrier) => getEncumbrance(nextState, carrier.holder).tier > carrier.maxTier))
      return []
    const { capacity, load } = getEncumbrance(nextState, holder)
    const capacityGain = capacity.sub(getEncumbrance(baseState, holder).capacity).valueOf()
    const isCurrentCarrier = getRootHolder(context.state, item.id) === holder
    return { id: holder.id, isCurrentCarrier, capacityGain, freeCapacity: capacity.sub(load).valueOf() }
  })
  scoredHolders.sort((a, b) => {
    if (a.isCurrentCarrier !== b.isCurrentCarrier) return a.isCurrentCarrier ? -1 : 1
    return b.capacityGain - a.capacityGain || b.freeCapacity - a.freeCapacity
  })
  const weightlessContainers = openHolders
    .flatMap(({ id }) => getWeightReducingContainers(baseState, id))
    .filter(({ id, weightless }) => {
      const nextState = createUnloadedState(context, [
        ...fixedPlacements,
        { item, pieces: 1, locationId: id },
      ])
      return weightless && !findOverfilledContainer(baseState, nextState, id)
    })
  return [...scoredHolders, ...weightlessContainers].map(({ id }) => id)
}

/**
 * Hill climbing over `SearchOptions`: changes one option at a time, and keeps the change if the loss
 * decreases.
 */
function searchCandidates(
  context: PlanContext,
  carriers: PlanCarrier[],
  usesPackAllowance: boolean,
  budget: SearchBudget,
): Candidate {
  const { state } = context
  const containerItems = context.movableStacks.filter(
    (item) => addsCapacity(item) && !context.overrides.some((placement) => placement.item === item),
  )
  const isExcluded = (item: Item) => context.request.job === 'share' && item.plan === 'junk'
  let options: SearchOptions = { capacityContainers: [], transfersCoins: false, usesPackAllowance }
  for (const item of containerItems) {
    const [locationId] = isExcluded(item)
      ? []
      : findContainerLocations(context, carriers, options.capacityContainers, item)
    options.capacityContainers.push({ item, pieces: 1, locationId })
  }

  let best = computeCandidate(context, carriers, options, budget)
  let loss = computeLoss(context, best.kept)
  let isGapValid = containerItems.length <= 1
  const tryOptions = (otherOptions: SearchOptions) => {
    if (loss.pieces === 0) return
    const candidate = computeCandidate(context, carriers, otherOptions, budget)
    const candidateLoss = computeLoss(context, candidate.kept)
    const comparison = compareLoss(candidateLoss, loss)
    const rejected = comparison < 0 ? best : candidate
    isGapValid &&=
      rejected.gap !== undefined &&
      (comparePriorityLoss(candidateLoss, loss) !== 0 ||
        rejected.gap.lte(candidateLoss.value.sub(loss.value).abs()))
    if (comparison >= 0) return
    options = otherOptions
    best = candidate
    loss = candidateLoss
  }
  if (
    state.rules.coinWeight &&
    context.request.job !== 'share' &&
    context.movableStacks.some(({ coin }) => coin)
  )
    tryOptions({ ...options, transfersCoins: true })
  for (const item of containerItems.filter((container) => !isExcluded(container))) {
    if (loss.pieces === 0 || options.capacityContainers.some(({ locationId }) => locationId === item.id))
      continue
    const otherPlacements = options.capacityContainers.filter((placement) => placement.item !== item)
    const currentLocationId = options.capacityContainers.find(
      (placement) => placement.item === item,
    )?.locationId
    for (const locationId of [
      ...findContainerLocations(context, carriers, otherPlacements, item),
      undefined,
    ]) {
      if (budget.isExhausted) isGapValid = false
      else if (locationId !== currentLocationId)
        tryOptions({ ...options, capacityContainers: [...otherPlacements, { item, pieces: 1, locationId }] })
    }
  }
  const hasNoLoss = !loss.priorityCounts.some(Boolean) && loss.value.equals(ZERO)
  const gap = hasNoLoss ? ZERO : isGapValid ? best.gap : undefined
  return { ...best, gap, isProvedInfeasible: best.isProvedInfeasible && containerItems.length === 0 }
}

/** Returns a candidate with no moves if the current loads are within the tier limits. */
function getUnchangedCandidate(
  { state, request, movableStacks, overrides }: PlanContext,
  carriers: PlanCarrier[],
): Candidate | undefined {
  const meetsLimits = carriers.every(({ holder, maxTier }) => getEncumbrance(state, holder).tier <= maxTier)
  if (request.job === 'share' || overrides.length > 0 || !meetsLimits) return undefined
  const kept = movableStacks.map((item) => ({
    item,
    pieces: item.quantity,
    locationId: getRootHolder(state, item.id).id,
  }))
  return { kept, containerBinIds: new Set(), gap: ZERO, isProvedInfeasible: false, maxFreeCapacity: ZERO }
}

function buildPlanCommand(
  context: PlanContext,
  carriers: PlanCarrier[],
  { kept, containerBinIds }: Candidate,
): CommandOf<'applyPlan'> {
  const leftParts = getLeftParts(context, kept).map((part) => ({ ...part, locationId: undefined }))
  const containerLocations = getContainerLocations([...kept, ...leftParts])
  const moves = new Map<string, CommandOf<'applyPlan'>['moves'][number]>()
  for (const { item, pieces, locationId } of [...kept, ...leftParts]) {
    // An item's `bonus` applies only when its parent is the carrier.
    const isPacked =
      item.bonus && locationId && item.parent !== locationId && containerLocations.has(item.parent)
    if (
      locationId === getImplicitLocation(context.state, item, containerBinIds, containerLocations) &&
      !isPacked
    )
      continue
    const key = `${item.id} ${locationId}`
    const quantity = pieces + (moves.get(key)?.quantity ?? 0)
    moves.set(key, { itemId: item.id, from: item.parent, quantity, ...(locationId && { to: locationId }) })
  }
  const tierLimits = carriers.map(({ holder, maxTier }) => ({ holderId: holder.id, tier: maxTier }))
  return {
    type: 'applyPlan',
    partyId: context.request.partyId,
    moves: [...moves.values()],
    tierLimits,
  }
}

/**
 * Returns the best candidate for `targetLimits`, validated by previewing its command. If the preview fails,
 * solves again without pack allowances.
 */
function findValidatedCandidate(
  context: PlanContext,
  targetLimits: TierLimits,
  budget: SearchBudget,
): ValidatedCandidate {
  const carriers = getLimitedCarriers(context, targetLimits)
  const previewCandidate = (usesPackAllowance: boolean) => {
    const solution =
      getUnchangedCandidate(context, carriers) ??
      searchCandidates(context, carriers, usesPackAllowance, budget)
    const candidate = { ...solution, kept: removeCoinRelays(context, solution) }
    const command = buildPlanCommand(context, carriers, candidate)
    return { candidate, command, ...previewCommand(context.state, command) }
  }
  const firstPreview = previewCandidate(true)
  const { candidate, command, value, error } = firstPreview.error ? previewCandidate(false) : firstPreview
  if (!value)
    throw new Error(`The applyPlan command for job "${context.request.job}" was rejected: ${error?.message}`)
  const packedMoves = packCoins(context.state, value.nextState, command.moves)
  const packedCommand = packedMoves && { ...command, moves: packedMoves }
  // A rejection, such as by the limit on stacks, leaves the coins loose.
  const packedState = packedCommand && previewCommand(context.state, packedCommand).value?.nextState
  return {
    ...candidate,
    context,
    loss: computeLoss(context, candidate.kept),
    targetLimits,
    carriers,
    leftParts: getLeftParts(context, candidate.kept),
    command: packedState ? packedCommand : command,
    nextState: packedState ?? value.nextState,
  }
}

/** Returns the best candidate that leaves the essentials in their locations, unless that loses a 'mustTake' item. */
export function findBestCandidate(
  context: PlanContext,
  targetLimits: TierLimits,
  budget: SearchBudget,
): ValidatedCandidate {
  const candidate = findValidatedCandidate(retainEssentials(context, targetLimits), targetLimits, budget)
  const [mustTakeCount = 0] = candidate.loss.priorityCounts
  if (context.request.job !== 'flee' || mustTakeCount === 0 || candidate.context === context) return candidate
  const alternative = findValidatedCandidate(context, targetLimits, budget)
  return (alternative.loss.priorityCounts[0] ?? 0) < mustTakeCount ? alternative : candidate
}
