import { throwDomainError } from '../../util/result'
import type { RuleSystem } from '../../model/rule-schema'
import { validateRuleSystem } from '../../rules/validation'
import { SYSTEMS } from '../../rule-systems'
import { convertSpeed } from '../../rules/convert-speed'
import { getUnitName } from '../../rules/units'
import type { Draft, CommandHandlers } from '../draft'

function checkMeasure(draft: Draft, rules: RuleSystem) {
  const currentRules = draft.state.rules
  if (rules.measure === currentRules.measure) return
  throwDomainError(
    'measure',
    `${rules.name} weighs things in ${getUnitName(rules)}, and this campaign in ${getUnitName(currentRules)}.`,
  )
}

/** Converts each holder's explicit `speed` from the units of `previousRules` to those of the active rules. */
function convertHolderSpeeds(draft: Draft, previousRules: RuleSystem) {
  for (const holder of draft.state.getAll('holders')) {
    if (holder.speed === undefined) continue
    draft.put('holders', {
      ...holder,
      speed: convertSpeed(holder.speed, previousRules.speed, draft.state.rules.speed),
    })
  }
}

export const rulesCommands: CommandHandlers<'saveRuleSet' | 'switchRules' | 'removeRuleSet'> = {
  saveRuleSet(draft, { ruleSet }) {
    if (SYSTEMS.some(({ id }) => id === ruleSet.id))
      throwDomainError('builtIn', 'A built-in system is copied, not changed.')
    checkMeasure(draft, ruleSet)
    const sameNameRules = [...SYSTEMS, ...draft.state.getAll('ruleSets')].find(
      ({ id, name }) => id !== ruleSet.id && name.toLowerCase() === ruleSet.name.toLowerCase(),
    )
    if (sameNameRules)
      throwDomainError('nameTaken', `There are already rules called ${sameNameRules.name}.`, {
        field: 'name',
      })
    const error = validateRuleSystem(ruleSet)
    if (error) throwDomainError(error.code, error.message, { field: error.field })
    if (draft.put('ruleSets', ruleSet))
      draft.emit({ type: 'campaign', what: 'ruleSetSaved', name: ruleSet.name })
  },

  switchRules(draft, { rulesId }) {
    const rules =
      draft.state.getRuleSet(rulesId) ?? throwDomainError('missing', 'Those rules are not in the campaign.')
    checkMeasure(draft, rules)
    const previousRules = draft.state.rules
    if (draft.put('settings', { ...draft.state.settings, rules: rulesId })) {
      convertHolderSpeeds(draft, previousRules)
      draft.emit({ type: 'campaign', what: 'rulesSwitched', name: rules.name })
    }
  },

  removeRuleSet(draft, { rulesId }) {
    const { name } = draft.require('ruleSets', rulesId)
    if (rulesId === draft.state.settings.rules)
      throwDomainError('inUse', `${name} is in use. Switch to other rules first.`)
    draft.remove('ruleSets', rulesId)
    draft.emit({ type: 'campaign', what: 'ruleSetRemoved', name })
  },
}
