import { getTimestamp } from '../../rules/clock'
import { getTimedEffects } from '../../rules/light'
import { throwDomainError } from '../../util/result'
import type { Effect } from '../../model/schema'
import { generateSortKey } from '../../state/sort-keys'
import { toFraction } from '../../util/fractions'
import type { Draft, CommandHandlers } from '../draft'
import { requireCarrier } from './holders'
import { applyPatch } from '../../util/patch'

const MAX_MULTIPLIER = 1000

function checkEffect(draft: Draft, effect: Effect, before?: Effect) {
  const targetsParty = draft.state.get('parties', effect.target) !== undefined
  if (!targetsParty) requireCarrier(draft, effect.target)
  const amount = toFraction(effect.amount)
  const field = 'amount'
  if (effect.operation === 'times' && amount.lt(0))
    throwDomainError('negative', 'A multiplier cannot be negative.', { field })
  if (effect.operation === 'times' && amount.gt(MAX_MULTIPLIER)) {
    throwDomainError('tooLarge', `A multiplier is at most ${MAX_MULTIPLIER}.`, { field })
  }
  if (effect.operation === 'add' && targetsParty && amount.d !== 1n) {
    throwDomainError('notWhole', 'An amount that the party shares is in whole points.', { field })
  }
  const { lastDay, endsAt } = effect
  if (endsAt !== undefined && endsAt <= getTimestamp(draft.state.settings))
    throwDomainError('past', 'That time has passed.', { field: 'lastDay' })
  if (lastDay !== undefined && lastDay !== before?.lastDay && lastDay < draft.state.settings.day) {
    throwDomainError('past', 'That day has passed.', { field: 'lastDay' })
  }
}

export function removeEffectWithEvent(
  draft: Draft,
  { id, name, target }: Effect,
  what: 'removed' | 'expired',
) {
  draft.emit({ type: 'effect', what, name, target: draft.toEntityRef(target) })
  draft.remove('effects', id)
}

export function expireTimedEffects(draft: Draft) {
  for (const { effect, secondsLeft } of getTimedEffects(draft.state))
    if (secondsLeft <= 0) removeEffectWithEvent(draft, effect, 'expired')
}

export const effectCommands: CommandHandlers<'addEffect' | 'editEffect' | 'removeEffect'> = {
  addEffect(draft, command) {
    const effect = {
      id: draft.createId(),
      ...command.effect,
      order: generateSortKey(draft.state.getSorted('effects')),
    }
    checkEffect(draft, effect)
    draft.put('effects', effect)
    draft.emit({ type: 'effect', what: 'added', name: effect.name, target: draft.toEntityRef(effect.target) })
  },

  editEffect(draft, { effectId, set }) {
    const before = draft.require('effects', effectId)
    const effect = applyPatch(before, set)
    checkEffect(draft, effect, before)
    draft.put('effects', effect)
    const what = effect.off === before.off ? 'edited' : effect.off ? 'off' : 'on'
    draft.emit({ type: 'effect', what, name: effect.name, target: draft.toEntityRef(effect.target) })
  },

  removeEffect(draft, { effectId }) {
    removeEffectWithEvent(draft, draft.require('effects', effectId), 'removed')
  },
}
