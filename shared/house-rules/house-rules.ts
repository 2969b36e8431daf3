import { LIMITS } from '../model/limits'
import type { Command } from '../commands/schemas'
import type { CampaignState } from '../state/campaign-state'
import type { RuleSystem } from '../model/rule-schema'
import { SYSTEMS } from '../rule-systems'

export const isHouseRule = (state: CampaignState, rules: RuleSystem) =>
  state.get('ruleSets', rules.id) !== undefined

/** Returns the built-in systems with the campaign's `measure`, followed by its house rules. */
export const getAvailableRuleSets = (state: CampaignState) => [
  ...SYSTEMS.filter(({ measure }) => measure === state.rules.measure),
  ...state.getAll('ruleSets').sort((a, b) => a.name.localeCompare(b.name)),
]

/** Returns a copy of `rules` whose `id` and `name` are unique in the campaign. */
export function withUniqueIdentity(state: CampaignState, rules: RuleSystem): RuleSystem {
  const usedNames = new Set([...SYSTEMS, ...state.getAll('ruleSets')].map(({ name }) => name.toLowerCase()))
  let name = rules.name
  for (let suffix = 2; usedNames.has(name.toLowerCase()); suffix++)
    name = `${rules.name.slice(0, LIMITS.name - 3)} ${suffix}`
  let idNumber = 1
  while (state.getRuleSet(`house-${idNumber}`)) idNumber++
  return { ...rules, id: `house-${idNumber}`, name }
}

/**
 * Copies `rules` as a new house rule. A built-in system's `rulings` are omitted, since edits may contradict
 * them.
 */
export function cloneAsHouseRule(state: CampaignState, rules: RuleSystem): RuleSystem {
  if (isHouseRule(state, rules)) return withUniqueIdentity(state, rules)
  const summary = `Our own rules, based on ${rules.name}.`
  return withUniqueIdentity(state, {
    ...rules,
    name: 'House rules',
    summary,
    basedOn: rules.id,
    rulings: [],
  })
}

/** Creates one batch command that saves `ruleSet` and makes it active. */
export const createAdoptRulesCommand = (ruleSet: RuleSystem): Command => ({
  type: 'batch',
  commands: [
    { type: 'saveRuleSet', ruleSet },
    { type: 'switchRules', rulesId: ruleSet.id },
  ],
})

/** Creates a command that removes a house rule. If it is active, the campaign switches to `basedOn`. */
export function createRemoveRulesCommand(state: CampaignState, { id, basedOn }: RuleSystem): Command {
  const otherRuleSets = getAvailableRuleSets(state).filter((other) => other.id !== id)
  const fallback =
    state.rules.id === id
      ? (otherRuleSets.find((other) => other.id === basedOn) ?? otherRuleSets[0])
      : undefined
  return {
    type: 'batch',
    commands: [
      { type: 'switchRules', rulesId: (fallback ?? state.rules).id },
      { type: 'removeRuleSet', rulesId: id },
    ],
  }
}
