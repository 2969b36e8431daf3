import type Fraction from 'fraction.js'
import { formatRoundedValue } from '../coins/denominations'
import { toFraction, isZero, minFraction } from '../util/fractions'
import { formatCount, formatNumber, formatList } from '../util/format'
import { formatSpeed, formatTierPhrase } from '../rules/format-encumbrance'
import { type Encumbrance, getEncumbrance, getDraughtTeam, getTravelSpeed } from '../rules/encumbrance'
import type { ValidatedCandidate } from './best-candidate'
import { getPaceCarriers, type PlanContext } from './context'
import { isUnpriced } from './loss'
import { sumBy } from './solver/integer-math'
import { type StackPart, getPartsValue } from './units'

/** Display text and values that describe the state after a plan is applied. */
export interface PlanSummary {
  /** "Full speed", "Same speed", "Everything: −50% speed". A percentage is relative to the current speed. */
  title: string
  speed: number
  /** "2,140 gp, 6 things left behind". */
  resultText: string
  /** "Speed 15, because of Wizard". */
  pace: string
  /** One sentence per occupied tier with its carriers and effects, highest tier first. */
  penalties: string[]
  /** The tier index to display. `tierCount` is the length of its tier table. */
  maxTier: number
  tierCount: number
  isOptimal: boolean
  optimalityText: string
}

/** A coin stack or an indivisible set counts as one item. */
const countItems = (parts: StackPart[]) =>
  sumBy(parts, ({ item, pieces }) => (item.coin || item.indivisible ? 1 : pieces))

function computePace(context: PlanContext, { nextState }: ValidatedCandidate) {
  const encumbrances = getPaceCarriers(context).map((holder) => getEncumbrance(nextState, holder))
  const getUnloadedSpeed = ({ holder, fullSpeed }: Encumbrance): Fraction => {
    const mount = nextState.get('holders', holder.rides)
    const movers = mount ? [mount] : getDraughtTeam(nextState, holder.id)
    return movers.length > 0
      ? movers.map((mover) => getUnloadedSpeed(getEncumbrance(nextState, mover))).reduce(minFraction)
      : fullSpeed
  }
  const getSpeed = ({ holder }: Encumbrance) => getTravelSpeed(nextState, holder)
  const getMinSpeed = (speeds: Fraction[]) =>
    speeds.length > 0 ? speeds.reduce(minFraction) : toFraction(nextState.rules.speed.usual)
  const speed = getMinSpeed(encumbrances.map(getSpeed))
  const currentSpeed = getMinSpeed(encumbrances.map(({ holder }) => getTravelSpeed(context.state, holder)))
  const unloadedSpeed = getMinSpeed(encumbrances.map(getUnloadedSpeed))
  const slowest = encumbrances.filter(
    (encumbrance) => !encumbrance.holder.rides && encumbrance.tier > 0 && encumbrance.speed.equals(speed),
  )
  const characters = encumbrances.filter(({ holder }) => holder.kind === 'character')
  const [mostEncumbered] = [
    ...(speed.lt(unloadedSpeed) ? slowest : []),
    ...(characters.length > 0 ? characters : encumbrances),
  ].sort((a, b) => b.tier - a.tier)
  return {
    speed,
    currentSpeed,
    unloadedSpeed,
    mostEncumbered,
    slowest: speed.lt(unloadedSpeed) && encumbrances.length > 1 ? slowest : [],
  }
}

const formatCarrierNames = (encumbrances: Encumbrance[]) =>
  encumbrances.length > 3
    ? formatCount(encumbrances.length, 'carrier')
    : formatList(encumbrances.map(({ holder }) => holder.name))

function formatPenalties(context: PlanContext, { nextState }: ValidatedCandidate): string[] {
  const encumbrances = getPaceCarriers(context).map((holder) => getEncumbrance(nextState, holder))
  const burdened = encumbrances.filter(({ tier }) => tier > 0).sort((a, b) => b.tier - a.tier)
  return [...new Set(burdened.flatMap(({ tiers, tier }) => tiers[tier] ?? []))].map((penaltyTier) => {
    const carriersInTier = burdened.filter(({ tiers, tier }) => tiers[tier] === penaltyTier)
    const sentence = `${formatCarrierNames(carriersInTier)} ${carriersInTier.length > 1 ? 'are' : 'is'} ${formatTierPhrase(penaltyTier.name)}`
    return penaltyTier.effects.length > 0 ? `${sentence}: ${penaltyTier.effects.join('; ')}` : sentence
  })
}

function formatResult(
  { state, request }: PlanContext,
  { kept, leftParts, command }: ValidatedCandidate,
): string {
  const formatValue = (parts: StackPart[]) => formatRoundedValue(getPartsValue(parts), state.settings.coins)
  const leftCountText = formatCount(countItems(leftParts), 'thing')
  if (request.job === 'share' && kept.length === 0) return 'Nothing is taken'
  if (request.job === 'share')
    return `${formatValue(kept)}, ${leftParts.length > 0 ? leftCountText : 'nothing'} left behind`
  if (leftParts.length === 0)
    return command.moves.length > 0
      ? `${formatCount(command.moves.length, 'move')}, nothing dropped`
      : 'Nothing to move'
  return isZero(getPartsValue(leftParts))
    ? `Drop ${leftCountText}`
    : `Drop ${leftCountText} worth ${formatValue(leftParts)}`
}

function formatOptimality(
  { state, request }: PlanContext,
  { gap, kept, leftParts }: ValidatedCandidate,
): string {
  const unpricedCount = countItems(leftParts.filter(isUnpriced))
  if (unpricedCount > 0) return `Gives up ${formatCount(unpricedCount, 'thing')} of unknown worth`
  if (!gap) return 'Best found'
  if (isZero(gap)) return request.job === 'rebalance' ? 'The best pace possible' : 'The best possible'
  const percent = gap
    .div(gap.add(getPartsValue(kept)))
    .mul(100)
    .ceil(2)
  return `Best found: within ${formatRoundedValue(gap, state.settings.coins)} (${formatNumber(percent)}%) of the best possible`
}

function formatSpeedChange(currentSpeed: Fraction, speed: Fraction): string {
  if (isZero(speed)) return 'Cannot move'
  if (isZero(currentSpeed)) return 'Moving again'
  if (speed.equals(currentSpeed)) return 'Same speed'
  const percent = speed.sub(currentSpeed).abs().div(currentSpeed).mul(100)
  return `${speed.lt(currentSpeed) ? '−' : '+'}${formatNumber(percent, 0)}% speed`
}

export function summarizePlan(context: PlanContext, candidate: ValidatedCandidate): PlanSummary {
  const { rules } = context.state
  const { speed, currentSpeed, unloadedSpeed, mostEncumbered, slowest } = computePace(context, candidate)
  const { tier = 0, tiers = rules.tiers } = mostEncumbered ?? {}
  const paceTitle =
    speed.lt(unloadedSpeed) || isZero(speed)
      ? formatSpeedChange(currentSpeed, speed)
      : tier > 0
        ? `Full speed, ${tiers[tier]?.name}`
        : 'Full speed'
  const takesAll =
    context.request.job === 'share' && candidate.leftParts.length === 0 && candidate.kept.length > 0
  const slowestNames = formatCarrierNames(slowest)
  return {
    title: takesAll ? `Everything: ${paceTitle.replace(/^./, (first) => first.toLowerCase())}` : paceTitle,
    speed: speed.valueOf(),
    resultText: formatResult(context, candidate),
    pace: `Speed ${formatSpeed(speed, rules)}${slowestNames && `, because of ${slowestNames}`}`,
    penalties: formatPenalties(context, candidate),
    maxTier: tier,
    tierCount: tiers.length,
    isOptimal: candidate.gap?.equals(0) === true && !candidate.leftParts.some(isUnpriced),
    optimalityText: formatOptimality(context, candidate),
  }
}
