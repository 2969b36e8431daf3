import { DAY_SECONDS } from '../../model/time'
import { isLightSource } from '../../rules/light'
import { throwDomainError } from '../../util/result'
import type { CommandHandlers } from '../draft'
import { burnLights } from '../operations/light'
import { dayCommands } from './days'
import { expireTimedEffects } from './effects'

export const timeCommands: CommandHandlers<'advanceTime' | 'setTimeLeft'> = {
  advanceTime(draft, { seconds }) {
    const { state } = draft
    const total = (state.settings.time ?? 0) + seconds
    const days = Math.floor(total / DAY_SECONDS)
    const time = total % DAY_SECONDS
    draft.emit({ type: 'time', seconds })
    if (days > 0) dayCommands.endDay(draft, { type: 'endDay', days })
    burnLights(draft, days > 0 ? time : seconds)
    draft.put('settings', { ...state.settings, time: time || undefined })
    expireTimedEffects(draft)
  },

  setTimeLeft(draft, { itemId, seconds }) {
    const item = draft.require('items', itemId)
    if (!isLightSource(item, draft.state.rules))
      throwDomainError('notUsable', `${item.name} has no burn time.`)
    draft.put('items', { ...item, flame: { ...item.flame, left: seconds } })
    draft.emit({
      type: 'item',
      what: 'edited',
      details: ['time left'],
      thing: draft.toItemRef(item),
      place: draft.toLocationRef(item.parent),
    })
  },
}
