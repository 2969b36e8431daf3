import { LIMITS } from '../../model/limits'
import { throwDomainError } from '../../util/result'
import type { Holder } from '../../model/schema'
import { type Need, NEEDS } from '../../model/constants'
import { SupplySimulation, getTravellingGroups } from '../../supplies/consumption'
import { refillStack, spendCharges } from '../operations/charges'
import type { Draft, CommandHandlers } from '../draft'
import { expireTimedEffects, removeEffectWithEvent } from './effects'
import { burnLightsForDays } from '../operations/light'
import { rechargeAtDawn } from '../operations/recharge'
import { removeQuantity } from '../operations/items'
import { payWages } from '../operations/wages'

function consumeSupplies(draft: Draft, simulation: SupplySimulation, need: Need, days: number) {
  const missedDaysByHolder = new Map<Holder, number>()
  for (let day = 0; day < days; day++) {
    for (const holder of simulation.simulateDay())
      missedDaysByHolder.set(holder, (missedDaysByHolder.get(holder) ?? 0) + 1)
  }
  for (const { stack, used } of simulation.sources) {
    if (used === 0) continue
    if (!stack.charges) {
      removeQuantity(draft, stack, used, 'consumed')
      continue
    }
    draft.emit({
      type: 'item',
      what: 'rationed',
      thing: draft.toItemRef(stack, used),
      place: draft.toLocationRef(stack.parent),
    })
    // Re-read the stack: a partly used piece may have merged into it since the simulation counted it.
    if (!stack.charges.dawn) spendCharges(draft, draft.require('items', stack.id), used)
  }
  missedDaysByHolder.forEach((count, { id }) =>
    draft.emit({ type: 'wentWithout', holder: draft.toEntityRef(id), need, days: count }),
  )
}

export const dayCommands: CommandHandlers<'endDay'> = {
  endDay(draft, { days, provided = [], sharing, oweWages }) {
    const { state } = draft
    const from = state.settings.day
    const to = from + days
    if (to > LIMITS.day) throwDomainError('limit', 'The calendar ends before that.', { field: 'days' })
    draft.put('settings', { ...state.settings, day: to })
    draft.emit({ type: 'day', from, to })
    burnLightsForDays(draft, days)
    expireTimedEffects(draft)

    for (const party of state.getSorted('parties')) {
      for (const group of getTravellingGroups(state, party.id)) {
        for (const need of NEEDS) {
          if (!provided.includes(need))
            consumeSupplies(draft, new SupplySimulation(state, group, need, sharing), need, days)
          else if (need === 'water')
            for (const { stack } of new SupplySimulation(state, group, need).sources)
              refillStack(draft, stack.id)
        }
      }
      payWages(draft, party.id, days, oweWages)
      draft.put('parties', { ...party, watcher: undefined, combat: undefined })
      if (party.watcher) draft.emit({ type: 'party', what: 'watchEnded', party: draft.toEntityRef(party.id) })
    }
    rechargeAtDawn(draft, from, to)
    for (const effect of state.getSorted('effects')) {
      if (effect.lastDay !== undefined && effect.lastDay < to) removeEffectWithEvent(draft, effect, 'expired')
    }
  },
}
