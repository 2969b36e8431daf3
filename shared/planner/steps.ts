import { LIMITS } from '../model/limits'
import type { Holder, Item } from '../model/schema'
import { formatItemRef } from '../messages/format-events'
import { formatRoundedValue } from '../coins/denominations'
import { getContainerChain, getRootHolder, getEntityName } from '../state/queries'
import { formatCount, formatList } from '../util/format'
import { formatTierPhrase, formatLoad } from '../rules/format-encumbrance'
import { getEncumbrance } from '../rules/encumbrance'
import { formatWeight, getWeightUnits } from '../rules/units'
import { getWeightForQuantity } from '../rules/weight'
import { isUnpriced, splitByMark } from './loss'
import { getPinReason } from './marks'
import type { ValidatedCandidate } from './best-candidate'
import { getPlanStacks } from './request'
import { getPaceCarriers, type PlanContext } from './context'
import { incrementCount } from './solver/integer-math'
import type { UnitMark } from './unit-group'
import { getTransferWeight, type StackPart, getPartsValue } from './units'

export interface PlanStep {
  itemId: string
  /** "3 Torch". */
  label: string
  /** The source and destination of a move, or the value of an item that is left. */
  detail?: string
  /** The reason that the item is left. */
  reason?: string
  isUnpriced?: boolean
}

/** "Knight takes", "Kaylia drops", "Left behind". */
export interface PlanStepGroup {
  /** Separate from `title`, so that the view can truncate a long name without truncating the verb. */
  holderName?: string
  title: string
  isLeftBehind: boolean
  steps: PlanStep[]
}

const MAX_LISTED_NAMES = 4

function formatPart({ state }: PlanContext, { item, pieces }: StackPart): string {
  const coin = state.settings.coins.find(({ id }) => id === item.coin)?.code
  return formatItemRef({ name: item.name, quantity: pieces, coin })
}

function formatTruncatedList(names: string[]): string {
  const omittedCount = names.length - MAX_LISTED_NAMES
  return formatList(
    omittedCount > 1 ? [...names.slice(0, MAX_LISTED_NAMES), formatCount(omittedCount, 'other')] : names,
  )
}

/** Formats `parts` as a list, summing the quantities of items with the same name. */
function formatParts(context: PlanContext, parts: StackPart[]): string {
  const firstItemsByName = new Map<string, Item>()
  const counts = new Map<Item, number>()
  for (const { item, pieces } of parts) {
    if (!firstItemsByName.has(item.name)) firstItemsByName.set(item.name, item)
    incrementCount(counts, firstItemsByName.get(item.name) ?? item, pieces)
  }
  return formatTruncatedList([...counts].map(([item, pieces]) => formatPart(context, { item, pieces })))
}

/** Returns "Bronze brazier, 140: nobody has more than 96 free" if one unit of `item` fits in no bin. */
function getTooHeavyReason(
  { state }: PlanContext,
  { maxFreeCapacity }: ValidatedCandidate,
  item: Item,
): string | undefined {
  const weight = getTransferWeight({ item, pieces: item.indivisible ? item.quantity : 1 }, state.rules)
  if (item.coin || weight.lte(maxFreeCapacity)) return undefined
  const formatAmount = (amount: typeof weight) => formatWeight(amount, getWeightUnits(state))
  const capacityText = maxFreeCapacity.equals(0)
    ? 'any room'
    : `more than ${formatAmount(maxFreeCapacity)} free`
  return `${item.name}, ${formatAmount(weight)}: nobody has ${capacityText}`
}

function getLeftReason(context: PlanContext, candidate: ValidatedCandidate, item: Item): string {
  if (context.overrides.some((placement) => placement.item === item)) return 'Left by your choice'
  if (item.plan === 'junk') return 'Marked as junk'
  return getTooHeavyReason(context, candidate, item) ?? 'The room is better spent on other things'
}

export function buildStepGroups(context: PlanContext, candidate: ValidatedCandidate): PlanStepGroup[] {
  const { state, carrierHolders, request } = context
  const stepGroups = new Map<string, PlanStepGroup>()
  const getOrCreateGroup = (key: string, title: string, isLeftBehind: boolean, holderName?: string) => {
    if (!stepGroups.has(key)) stepGroups.set(key, { holderName, title, isLeftBehind, steps: [] })
    return stepGroups.get(key) as PlanStepGroup
  }
  const getLeftBehindGroup = () => getOrCreateGroup('left', 'Left behind', true)
  // For 'flee', the drop groups are listed first.
  if (request.job === 'flee')
    for (const { id, name } of carrierHolders) getOrCreateGroup(`from ${id}`, 'drops', true, name)
  for (const { id, name } of carrierHolders) getOrCreateGroup(id, 'takes', false, name)

  for (const { itemId, quantity, to } of candidate.command.moves) {
    const item = state.get('items', itemId)
    if (!item || !to) continue
    const sourceHolder = getRootHolder(state, itemId)
    const targetHolder = getRootHolder(candidate.nextState, to)
    const sourceId = sourceHolder === targetHolder ? item.parent : sourceHolder.id
    const detail = [
      state.getChildren(itemId).length > 0 &&
        candidate.nextState.getChildren(itemId).length > 0 &&
        'with contents',
      sourceId !== targetHolder.id &&
        sourceHolder.kind !== 'stash' &&
        `from ${getEntityName(state, sourceId)}`,
      to !== targetHolder.id && `into ${getEntityName(state, to)}`,
    ]
    const label = formatPart(context, { item, pieces: quantity })
    stepGroups.get(targetHolder.id)?.steps.push({ itemId, label, detail: detail.filter(Boolean).join(' ') })
  }

  const valuedParts = candidate.leftParts.map((part) => ({ part, value: getPartsValue([part]) }))
  for (const { part, value } of valuedParts.sort((a, b) => b.value.compare(a.value))) {
    const { item } = part
    const label = formatPart(context, part)
    const price = item.value === undefined ? 'no price' : formatRoundedValue(value, state.settings.coins)
    const group = stepGroups.get(`from ${getRootHolder(state, item.id).id}`) ?? getLeftBehindGroup()
    group.steps.push({
      itemId: item.id,
      label,
      detail: price === label ? undefined : price,
      reason: getLeftReason(context, candidate, item),
      isUnpriced: isUnpriced(part),
    })
  }
  return [...stepGroups.values()].filter(({ steps }) => steps.length > 0)
}

/** Returns the pinned stacks that `holders` carry. */
const getPinnedParts = ({ state, request }: PlanContext, holders: Holder[]): StackPart[] =>
  getPlanStacks(state, request)
    .filter(
      (item) => holders.includes(getRootHolder(state, item.id)) && getPinReason(state, item, request.job),
    )
    .map((item) => ({ item, pieces: item.quantity }))

/** Returns the essential pieces that `holders` keep. */
const getRetainedParts = ({ state, retainedCounts }: PlanContext, holders: Holder[]): StackPart[] =>
  [...retainedCounts].flatMap(([id, pieces]) => {
    const item = state.get('items', id)
    return item && holders.includes(getRootHolder(state, id)) ? { item, pieces } : []
  })

function getCarrierWarnings(
  context: PlanContext,
  { carriers, targetLimits, nextState }: ValidatedCandidate,
): string[] {
  const { state, request } = context
  const paceCarriers = request.job === 'share' ? [] : getPaceCarriers(context)
  const warnings: string[] = []
  const skippedCarriers: { name: string; tierPhrase: string }[] = []
  for (const { holder, maxTier } of carriers) {
    const { id, name } = holder
    if (maxTier <= (targetLimits.get(id) ?? maxTier) || request.excludedHolderIds?.includes(id)) continue
    const { tier, load } = formatLoad(getEncumbrance(nextState, holder), getWeightUnits(state))
    const tierPhrase = formatTierPhrase(tier)
    if (context.overrides.some(({ locationId }) => locationId === id))
      warnings.push(`${name} is ${tierPhrase} by your choice.`)
    else if (!paceCarriers.includes(holder)) skippedCarriers.push({ name, tierPhrase })
    else {
      const pinnedText = formatParts(context, [
        ...getPinnedParts(context, [holder]),
        ...(request.job === 'rebalance' ? getRetainedParts(context, [holder]) : []),
      ])
      const cause = pinnedText ? `. Pinned: ${pinnedText}` : ': nothing more can be shed'
      warnings.push(`${name} stays ${tierPhrase} at ${load}${cause}.`)
    }
  }
  const [first, second] = skippedCarriers
  if (!first) return warnings
  const tierPhrase = skippedCarriers.every((other) => other.tierPhrase === first.tierPhrase)
    ? first.tierPhrase
    : 'too laden'
  const verb = second ? 'are' : 'is'
  const names = formatTruncatedList(skippedCarriers.map(({ name }) => name))
  return [...warnings, `${names} ${verb} already ${tierPhrase}, and ${verb} given nothing.`]
}

/** Returns the moved stacks that are hidden from the players, which the GM may prefer to leave. */
function getMovedHiddenParts({ state }: PlanContext, { command }: ValidatedCandidate): StackPart[] {
  return command.moves.flatMap(({ itemId, quantity }) => {
    const item = state.get('items', itemId)
    return item && getContainerChain(state, itemId).some(({ hidden }) => hidden)
      ? { item, pieces: quantity }
      : []
  })
}

/** Returns the moved equipment that `retainEssentials` could not retain. */
function getMovedEssentialParts(
  { state, essentialCounts, overrides }: PlanContext,
  { command }: ValidatedCandidate,
): StackPart[] {
  return command.moves.flatMap(({ itemId, quantity, to }) => {
    const item = to && essentialCounts.has(itemId) ? state.get('items', itemId) : undefined
    return item && !item.supply && !overrides.some((placement) => placement.item === item)
      ? { item, pieces: quantity }
      : []
  })
}

/** Returns the warnings to show before the plan is applied, most important first. */
export function getPlanWarnings(context: PlanContext, candidate: ValidatedCandidate): string[] {
  const { state, request, carrierHolders } = context
  if (carrierHolders.length === 0) return ['Nobody is here to carry anything.']
  if (request.job === 'share' && context.movableStacks.length === 0)
    return ['There is nothing here to share out.']

  const formatWarning = (prefix: string, parts: StackPart[]) =>
    parts.length > 0 ? [`${prefix}: ${formatParts(context, parts)}.`] : []
  const leftBySolver = candidate.leftParts.filter(
    ({ item }) => !context.overrides.some((placement) => placement.item === item),
  )
  const nonJunkParts = leftBySolver.filter(({ item }) => item.plan !== 'junk')
  const markedParts = nonJunkParts.flatMap((part) => splitByMark(context, part))
  const getMarkedParts = (mark: UnitMark | undefined) => markedParts.filter((part) => part.mark === mark)
  const dropsIntoLoot =
    request.job === 'flee' &&
    state.getCount('holders') >= LIMITS.holders &&
    candidate.nextState.getChildren(state.settings.loot).length >
      state.getChildren(state.settings.loot).length
  const supplies = request.job === 'flee' ? nonJunkParts.filter(({ item }) => item.supply) : []
  const partsWithoutWeight = candidate.kept.filter(({ item }) => !getWeightForQuantity(item, 1, state.rules))
  const tooHeavyEntries = nonJunkParts
    .toSorted((a, b) => getPartsValue([b]).compare(getPartsValue([a])))
    .flatMap(({ item }) => {
      const reason = getTooHeavyReason(context, candidate, item)
      return reason ? { name: item.name, reason } : []
    })
  const [mostValuable] = tooHeavyEntries
  const nextDistinct = tooHeavyEntries.find(({ name }) => name !== mostValuable?.name)
  const burdened = carrierHolders.filter((holder) => getEncumbrance(state, holder).tier > 0)
  const cannotImprove =
    request.job === 'rebalance' && candidate.command.moves.length === 0 && burdened.length > 0

  return [
    ...formatWarning('Must be taken, but there is no room', getMarkedParts('mustTake')),
    ...formatWarning(
      'Dropped as a last resort',
      getMarkedParts('essential').filter(({ item }) => !item.supply),
    ),
    ...formatWarning('Handed over as a last resort', getMovedEssentialParts(context, candidate)),
    ...formatWarning('May be magic, but there is no room', getMarkedParts('magic')),
    ...formatWarning(
      `No price, so ${request.job === 'share' ? 'left' : 'dropped'} as if worthless`,
      getMarkedParts(undefined).filter(isUnpriced),
    ),
    ...formatWarning('Hidden from the players, but moved', getMovedHiddenParts(context, candidate)),
    ...getCarrierWarnings(context, candidate),
    ...formatWarning('Supplies are dropped', supplies),
    ...[mostValuable, nextDistinct].flatMap((entry) => (entry ? `${entry.reason}.` : [])),
    ...formatWarning('No weight, so counted as nothing', partsWithoutWeight),
    ...(dropsIntoLoot
      ? ['The campaign has no room for another stash, so dropped things go to the loot pile.']
      : []),
    ...(cannotImprove
      ? [
          'Passing things round will not help. “Run for it” says what to drop, and does not pin supplies.',
          ...formatWarning('Pinned', getPinnedParts(context, burdened)),
          ...formatWarning('Kept to hand', getRetainedParts(context, burdened)),
        ]
      : []),
  ]
}
