import type { Holder } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import { maxFraction, toFraction, ZERO } from '../util/fractions'
import type { Modifier } from './modifiers'
import { getContentTotals } from './totals'
import { GEAR_ALLOWANCE_NAME } from './weight'

/** Returns `rules.gearAllowance` for a character, less the weight of any items that already represent it. */
const getAllowanceWeight = (state: CampaignState, { id, kind }: Holder) =>
  kind === 'character'
    ? maxFraction(
        ZERO,
        toFraction(state.rules.gearAllowance ?? 0).sub(getContentTotals(state, id).allowanceItemWeight),
      )
    : ZERO

/** Returns the load additions that depend on a carrier's items as a whole. */
export function getGearLoadModifiers(state: CampaignState, holder: Holder): Modifier[] {
  const { coveredStackCount, backpackCount } = getContentTotals(state, holder.id)
  const modifiers: Modifier[] = [
    {
      name: GEAR_ALLOWANCE_NAME,
      operation: 'add',
      amount: coveredStackCount > 0 ? getAllowanceWeight(state, holder) : ZERO,
    },
    {
      name: 'Backpacks after the first',
      operation: 'add',
      amount: toFraction(state.rules.extraBackpackWeight ?? 0).mul(backpackCount - 1),
    },
  ]
  return modifiers.filter(({ amount }) => amount.gt(0))
}
