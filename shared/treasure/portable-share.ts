import type Fraction from 'fraction.js'
import { previewCommand } from '../commands/preview'
import type { Holder, NewItem } from '../model/schema'
import { computePlanForTier } from '../planner/plan'
import { getPlanCarriers, type PlanRequest } from '../planner/request'
import { SearchBudget } from '../planner/solver/budget'
import { getEncumbrance } from '../rules/encumbrance'
import { getContentTotals } from '../rules/totals'
import type { CampaignState } from '../state/campaign-state'
import { getItemsValue } from './hoard'

/** A step limit, unlike a deadline, gives the same hoard the same result. */
const SEARCH_STEP_COUNT = 100_000

export interface PortableShare {
  value: Fraction
  isEverything: boolean
  /** The carriers that are already above the first tier, and so take nothing. */
  slowedCarriers: Holder[]
}

/**
 * Returns how much of `items` the planner gives to the party `partyId` with no carrier entering a higher tier, or
 * undefined if the party has no carriers or `items` cannot be added.
 */
export function computePortableShare(
  state: CampaignState,
  partyId: string,
  items: NewItem[],
): PortableShare | undefined {
  // A temporary stash keeps `items` from merging with existing stacks.
  const addition = previewCommand(
    state,
    { type: 'addHolder', kind: 'stash', profile: { name: 'Hoard' }, items },
    'hoard',
  ).value
  const stashId = addition?.change.edits.find(({ table, before }) => table === 'holders' && !before)?.id
  if (!addition || !stashId) return undefined
  const request: PlanRequest = { job: 'share', partyId, sources: [stashId] }
  const carriers = getPlanCarriers(state, request)
  if (carriers.length === 0) return undefined

  const { command } = computePlanForTier(addition.nextState, request, 0, new SearchBudget(SEARCH_STEP_COUNT))
  const { nextState } = previewCommand(addition.nextState, command).value ?? addition
  return {
    value: getItemsValue(items).sub(getContentTotals(nextState, stashId).value),
    isEverything: nextState.getChildren(stashId).length === 0,
    slowedCarriers: carriers.filter((holder) => getEncumbrance(state, holder).tier > 0),
  }
}
