import {
  createRemoveRulesCommand,
  createAdoptRulesCommand,
  withUniqueIdentity,
  type FileKind,
  cloneAsHouseRule,
  decodeUtf8,
  parseRuleFile,
  type RuleSystem,
  toRuleFile,
} from '#shared'
import { invoke } from '../api'
import { useCampaignStore } from '../stores/campaign'
import { useLayoutStore } from '../stores/layout'
import { useOverlayStore } from '../stores/overlays'
import { useToastStore } from '../stores/toast'

const RULE_FILE_KIND: FileKind = { name: 'Haversack rules', extensions: ['json'] }

export const editHouseRule = (rules: RuleSystem) =>
  useOverlayStore().openDialog(() => import('./HouseRuleDialog.vue'), { rules })

export function createHouseRule() {
  const { state, rules } = useCampaignStore()
  return editHouseRule(cloneAsHouseRule(state, rules))
}

export function removeHouseRule(rules: RuleSystem) {
  const { state, runCommand } = useCampaignStore()
  return runCommand(createRemoveRulesCommand(state, rules))
}

export async function exportRules(rules: RuleSystem) {
  const { value, error } = await invoke('saveFile', `${rules.name}.json`, RULE_FILE_KIND, toRuleFile(rules))
  if (error) useToastStore().showWarning(error.message)
  else if (value) useToastStore().showInfo(`Saved ${value}.`)
}

export async function importRules() {
  const campaign = useCampaignStore()
  const pickResult = await invoke('pickFile', [RULE_FILE_KIND])
  if (pickResult.value === null) return
  const text = pickResult.error ? pickResult : decodeUtf8(pickResult.value.bytes)
  const { value, error } = text.error ? text : parseRuleFile(text.value)
  if (error) useToastStore().showWarning(error.message)
  else if (await campaign.runCommand(createAdoptRulesCommand(withUniqueIdentity(campaign.state, value))))
    useLayoutStore().page = 'rules'
}
