import type { RecordDiff } from '../model/change'
import { getContentTotals } from '../rules/totals'
import type { CampaignState } from '../state/campaign-state'

/** Returns `state` without the effects of hidden and unidentified items, which a meter would disclose. */
export function omitSecretEffects(state: CampaignState): CampaignState {
  return state.memoizeUntilChange('withoutSecretEffects', () => {
    const edits = state
      .getAll('holders')
      .flatMap(({ id }) => getContentTotals(state, id).effectItems)
      .filter(({ hidden, shownAs }) => hidden || shownAs)
      .map((before): RecordDiff => ({
        table: 'items',
        id: before.id,
        before,
        after: { ...before, effect: undefined },
      }))
    return edits.length > 0 ? state.withChange({ edits }) : state
  })
}
