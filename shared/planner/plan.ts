import type { CommandOf } from '../commands/schemas'
import type { CampaignState } from '../state/campaign-state'
import { getEncumbrance } from '../rules/encumbrance'
import { getLimitsForTier, getLimitsByPace } from './tier-limits'
import { type PlanStepGroup, buildStepGroups, getPlanWarnings } from './steps'
import { findBestCandidate, type ValidatedCandidate } from './best-candidate'
import { compareLoss, type Loss } from './loss'
import type { PlanRequest } from './request'
import { getPaceCarriers, type PlanContext, createPlanContext } from './context'
import type { SearchBudget } from './solver/budget'
import { type PlanSummary, summarizePlan } from './summary'

/** Structured-cloneable, so that a worker can return it. */
export interface Plan extends PlanSummary {
  /** The target tier index. */
  tier: number
  /** "limit: Burdened". Set only if another plan has the same `title`. */
  limit?: string
  command: CommandOf<'applyPlan'>
  stepGroups: PlanStepGroup[]
  warnings: string[]
}

/** Creates the budget for one search. `isLast` is true if no search follows it. */
type BudgetFactory = (isLast: boolean) => SearchBudget

const toPlan = (candidate: ValidatedCandidate, tier: number): Plan => ({
  ...summarizePlan(candidate.context, candidate),
  tier,
  command: candidate.command,
  stepGroups: buildStepGroups(candidate.context, candidate),
  warnings: getPlanWarnings(candidate.context, candidate),
})

const findCandidateForTier = (context: PlanContext, tier: number, budget: SearchBudget) =>
  findBestCandidate(context, getLimitsForTier(context.state, context.carrierHolders, tier), budget)

/** Computes the plan that keeps the most value with no carrier above `tier`. */
export function computePlanForTier(
  state: CampaignState,
  request: PlanRequest,
  tier: number,
  budget: SearchBudget,
): Plan {
  const context = createPlanContext(state, request)
  return toPlan(findCandidateForTier(context, tier, budget), tier)
}

/** Returns the plan for the first tier limits that every carrier meets with nothing dropped. */
function computeRebalancePlan(context: PlanContext, createBudget: BudgetFactory): Plan {
  const { state, carrierHolders, request } = context
  const includedCarriers = carrierHolders.filter(({ id }) => !request.excludedHolderIds?.includes(id))
  const limitsByPace = getLimitsByPace(state, includedCarriers)
  const unprovedCandidates: ValidatedCandidate[] = []
  const withValidGap = (candidate: ValidatedCandidate) => ({
    ...candidate,
    gap: unprovedCandidates.length === 0 ? candidate.gap : undefined,
  })
  for (const [index, targetLimits] of limitsByPace.entries()) {
    const candidate = findBestCandidate(
      context,
      targetLimits,
      createBudget(index === limitsByPace.length - 1),
    )
    const meetsLimits = candidate.carriers.every(
      ({ holder, maxTier }) => maxTier <= (targetLimits.get(holder.id) ?? maxTier),
    )
    if (meetsLimits && candidate.leftParts.length === 0) return toPlan(withValidGap(candidate), 0)
    if (meetsLimits && !candidate.isProvedInfeasible) unprovedCandidates.push(candidate)
  }
  const currentLimits = new Map(
    carrierHolders.map((holder) => [holder.id, getEncumbrance(state, holder).tier]),
  )
  return toPlan(withValidGap(findBestCandidate(context, currentLimits, createBudget(true))), 0)
}

/** Computes the alternative plans, fastest first. Each has a smaller loss than the previous one. */
export function computePlans(
  state: CampaignState,
  request: PlanRequest,
  createBudget: BudgetFactory,
): Plan[] {
  const context = createPlanContext(state, request)
  if (request.job === 'rebalance') return [computeRebalancePlan(context, createBudget)]

  // The last tier has no upper limit, so it is not a target. For 'flee', neither is the current tier.
  const maxCurrentTier = Math.max(
    1,
    ...getPaceCarriers(context).map((holder) => getEncumbrance(context.state, holder).tier),
  )
  const tierCount = Math.min(state.rules.tiers.length - 1, request.job === 'flee' ? maxCurrentTier : Infinity)
  const plans: Plan[] = []
  let previousLoss: Loss | undefined
  for (let tier = 0; tier < tierCount && previousLoss?.pieces !== 0; tier++) {
    const candidate = findCandidateForTier(context, tier, createBudget(tier === tierCount - 1))
    const { loss } = candidate
    if (previousLoss && (compareLoss(loss, previousLoss) || loss.pieces - previousLoss.pieces) >= 0) continue
    plans.push(toPlan(candidate, tier))
    previousLoss = loss
  }
  return plans.map((plan) =>
    plans.some((other) => other !== plan && other.title === plan.title)
      ? { ...plan, limit: `limit: ${state.rules.tiers[plan.tier]?.name}` }
      : plan,
  )
}

/** Returns the plan to preselect: the smallest loss at the speed of the fastest plan that has a move. */
export function getDefaultPlan(plans: Plan[]): Plan | undefined {
  const hasMoves = ({ command }: Plan) => command.moves.length > 0
  const fastestPlan = plans.find(hasMoves)
  return fastestPlan ? plans.findLast((plan) => hasMoves(plan) && plan.speed >= fastestPlan.speed) : plans[0]
}
