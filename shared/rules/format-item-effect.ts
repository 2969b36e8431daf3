import type { ItemEffect } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import { formatNumber } from '../util/format'
import { toFraction } from '../util/fractions'
import { formatWeightWithUnit, getWeightUnits } from './units'

/** Returns "Strength 19", "capacity +50 lb" or "load × 0.5". */
export function formatItemEffect(state: CampaignState, { on, operation, amount }: ItemEffect): string {
  const subject = on === 'score' ? (state.rules.score?.label ?? on) : on
  const value = toFraction(amount)
  if (operation !== 'add') return `${subject} ${operation === 'times' ? '× ' : ''}${formatNumber(value)}`
  const magnitude =
    on === 'score' ? formatNumber(value.abs()) : formatWeightWithUnit(value.abs(), getWeightUnits(state))
  return `${subject} ${value.lt(0) ? '−' : '+'}${magnitude}`
}
