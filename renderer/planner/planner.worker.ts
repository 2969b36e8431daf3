import { expose } from 'comlink'
import {
  SearchBudget,
  type Campaign,
  CampaignState,
  type PlanRequest,
  computePlans,
  computeDivision,
  type DivisionRequest,
  summarizeDivision,
} from '#shared'

const TIMEOUT_MS = 2000
/** Leaves time to summarise and display the division within `TIMEOUT_MS`. */
const DIVISION_TIMEOUT_MS = 0.85 * TIMEOUT_MS

/**
 * Each search but the last may use 60% of the remaining time, since two tiers are rarely both hard to solve.
 */
function computePlansWithTimeout(campaign: Campaign, request: PlanRequest) {
  const overallDeadline = performance.now() + TIMEOUT_MS
  return computePlans(new CampaignState(campaign), request, (isLast) => {
    const deadline = performance.now() + (overallDeadline - performance.now()) * (isLast ? 1 : 0.6)
    return new SearchBudget(Infinity, () => performance.now() >= deadline)
  })
}

function computeDivisionWithTimeout(campaign: Campaign, request: DivisionRequest) {
  const deadline = performance.now() + DIVISION_TIMEOUT_MS
  const state = new CampaignState(campaign)
  const division = computeDivision(
    state,
    request,
    new SearchBudget(Infinity, () => performance.now() >= deadline),
  )
  return { ...division, summary: summarizeDivision(state, division.command) }
}

const api = { computePlans: computePlansWithTimeout, computeDivision: computeDivisionWithTimeout }
export type PlannerWorkerApi = typeof api
expose(api)
