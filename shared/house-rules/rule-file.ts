import { migrateRecords } from '../file-format/apply-migration'
import { formatSchemaIssue, getValueAtPath, isObject, type JsonObject, parseJson } from '../file-format/json'
import { type DocumentType, loadDocument } from '../file-format/load-document'
import { FORMAT_VERSION } from '../model/limits'
import { type RuleSystem, ruleSystemSchema } from '../model/rule-schema'
import { validateRuleSystem } from '../rules/validation'
import type { DomainError, Result } from '../util/result'

const FILE_KIND = 'haversack-rules'
const MAX_FILE_LENGTH = 500_000

export const toRuleFile = (rules: RuleSystem) =>
  `${JSON.stringify({ kind: FILE_KIND, formatVersion: FORMAT_VERSION, rules }, null, 2)}\n`

const createFieldError = (field: string | undefined, message: string): DomainError => ({
  code: 'unsound',
  message: `That rule file has a fault at “${field || 'rules'}”. ${message}`,
})

function validateRuleFile(file: JsonObject): Result<RuleSystem> {
  const { data: rules, error } = ruleSystemSchema.safeParse(file.rules)
  if (error) {
    const [issue] = error.issues
    const message = issue ? formatSchemaIssue(issue, getValueAtPath(file.rules, issue.path)) : error.message
    return { error: createFieldError(issue?.path.join('.'), message) }
  }
  const rulesError = validateRuleSystem(rules)
  return rulesError ? { error: createFieldError(rulesError.field, rulesError.message) } : { value: rules }
}

const RULE_FILE: DocumentType<RuleSystem> = {
  migrate: (file, migration) => ({ ...file, rules: migrateRecords('ruleSets', file.rules, migration) }),
  validate: validateRuleFile,
}

/** Parses, migrates and validates a house-rule file. Unknown fields in `rules` are rejected. */
export function parseRuleFile(text: string): Result<RuleSystem> {
  if (text.length > MAX_FILE_LENGTH) {
    return { error: { code: 'tooLarge', message: 'That file is too large to be a rule file.' } }
  }
  const { value: file, error } = parseJson(text, 'a Haversack rule file')
  if (error) return { error }
  if (!isObject(file) || file.kind !== FILE_KIND) {
    return { error: { code: 'notRules', message: 'That is not a Haversack rule file.' } }
  }
  // `formatVersion` is optional in format 1.
  const result = loadDocument(file, Number(file.formatVersion) || 1, RULE_FILE)
  if (result.error?.code !== 'tooNew') return result
  return { error: { code: 'tooNew', message: 'That rule file is from a newer version of Haversack.' } }
}
