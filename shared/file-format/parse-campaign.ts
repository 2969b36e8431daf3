import type * as z from 'zod'
import { LIST_TABLE_NAMES } from '../model/constants'
import type { HistoryEntry } from '../model/history-entry'
import { historyEntrySchema } from '../model/history-entry-schema'
import { formatCampaignLimit, LIMITS } from '../model/limits'
import { type Campaign, campaignSchema, TABLES } from '../model/schema'
import { validateDenominations, validateRuleSystem } from '../rules/validation'
import type { DomainError, Result } from '../util/result'
import { migrateCampaign } from './apply-migration'
import { createCorruptFileError } from './errors'
import { formatSchemaIssue, getValueAtPath, isObject, type JsonObject, parseJson } from './json'
import { loadDocument } from './load-document'
import { repairCampaign } from './repair'

interface CampaignFileContents {
  campaign: Campaign
  /** One user-facing sentence per repair. */
  repairs: string[]
  /** Empty unless the file is an export. */
  history: HistoryEntry[]
}

/** User-facing singular nouns, by the top-level key of the list. */
const RECORD_NOUNS: Record<PropertyKey, string> = {
  items: 'item',
  holders: 'holder',
  parties: 'party',
  effects: 'enchantment',
  entries: 'catalogue entry',
  ruleSets: 'house rule',
  rollTables: 'roll table',
  history: 'history entry',
} satisfies Record<(typeof LIST_TABLE_NAMES)[number] | 'history', string>

/** Converts the first issue in `error` to a message that names the record and field in `data`. */
function toDomainError(error: z.ZodError, data: unknown, pathPrefix: PropertyKey[] = []): DomainError {
  const [issue] = error.issues
  if (!issue) return createCorruptFileError('The file is not a campaign.')
  const path = [...pathPrefix, ...issue.path]
  const message = formatSchemaIssue(issue, getValueAtPath(data, path))
  const [table, index, ...fieldPath] = path
  if (path.length === 1 && issue.code === 'too_big') return { code: 'limit', message }
  if (typeof index !== 'number') {
    return createCorruptFileError(path.length ? `In “${path.join('.')}”: ${message}` : message)
  }
  const name = getValueAtPath(data, [...path.slice(0, 2), 'name'])
  const nameSuffix = typeof name === 'string' ? ` (${name.slice(0, 40)})` : ''
  const fieldSuffix = fieldPath.length ? `, “${fieldPath.join('.')}”` : ''
  return createCorruptFileError(
    `In ${RECORD_NOUNS[String(table)]} ${index + 1}${nameSuffix}${fieldSuffix}: ${message}`,
  )
}

/** Validates `data.history`, and drops entries after `lastSeq`. */
function validateHistory(data: JsonObject, lastSeq: number): Result<HistoryEntry[]> {
  const { history = [] } = data
  if (!Array.isArray(history)) return { error: createCorruptFileError('In “history”: It must be a list.') }
  const entries: HistoryEntry[] = []
  for (const [index, rawEntry] of history.entries()) {
    const { data: entry, error } = historyEntrySchema.safeParse(rawEntry)
    if (error) return { error: toDomainError(error, data, ['history', index]) }
    if (entry.seq <= (entries.at(-1)?.seq ?? 0)) {
      return { error: createCorruptFileError(`History entry ${index + 1} is out of order.`) }
    }
    entries.push(entry)
  }
  return { value: entries.filter((entry) => entry.seq <= lastSeq) }
}

/** Runs before the schema, so that an oversized table is rejected without validating its records. */
function validateTableSizes(data: JsonObject): DomainError | undefined {
  for (const table of LIST_TABLE_NAMES) {
    const records = data[table]
    const { limit, noun } = TABLES[table]
    if (Array.isArray(records) && records.length > limit)
      return { code: 'limit', message: formatCampaignLimit(limit, noun) }
  }
  return undefined
}

function validateCampaign(data: JsonObject): Result<CampaignFileContents> {
  const sizeError = validateTableSizes(data)
  if (sizeError) return { error: sizeError }

  const { history: _, ...campaignData } = data
  const parsed = campaignSchema.safeParse(campaignData)
  if (parsed.error) return { error: toDomainError(parsed.error, data) }
  const { settings, ruleSets, seq } = parsed.data
  const rulesError = validateDenominations(settings.coins) ?? ruleSets.map(validateRuleSystem).find(Boolean)
  if (rulesError) return { error: createCorruptFileError(rulesError.message) }
  const history = validateHistory(data, seq)
  if (history.error) return history

  const { campaign, repairs, deepest } = repairCampaign(parsed.data)
  if (deepest > LIMITS.depth) {
    return { error: { code: 'limit', message: `Containers nest at most ${LIMITS.depth} deep.` } }
  }
  // A repair can add records and so exceed a limit.
  const errorAfterRepair = repairs.length ? campaignSchema.safeParse(campaign).error : undefined
  if (errorAfterRepair) return { error: toDomainError(errorAfterRepair, campaign) }
  return { value: { campaign, repairs, history: history.value } }
}

/** Parses, migrates, validates and repairs a campaign file or export. `storedVersion` is its version in `text`. */
export function parseCampaignFile(text: string): Result<CampaignFileContents & { storedVersion: number }> {
  const { value: data, error } = parseJson(text, 'a Haversack campaign')
  if (error) return { error }
  if (!isObject(data) || typeof data.formatVersion !== 'number') {
    return {
      error: createCorruptFileError(
        'The file is not a Haversack campaign: it has no “formatVersion” number.',
      ),
    }
  }
  const { formatVersion } = data
  const result = loadDocument(data, formatVersion, { migrate: migrateCampaign, validate: validateCampaign })
  return result.error ? result : { value: { ...result.value, storedVersion: formatVersion } }
}
