import type { TableName } from '../model/change'
import { TABLE_NAMES } from '../model/constants'
import { isObject, type JsonObject } from './json'
import type { Migration } from './migrations'

/** Applies `transform` to an object, or to each object in an array. Other values are left for validation. */
function transformObjects(value: unknown, transform: ((data: JsonObject) => JsonObject) | undefined) {
  if (!transform) return value
  const transformOne = (element: unknown) => (isObject(element) ? transform(element) : element)
  return Array.isArray(value) ? value.map(transformOne) : transformOne(value)
}

export const migrateRecords = (table: TableName, records: unknown, migration: Migration) =>
  transformObjects(records, migration.records?.[table])

/** Migrates the `events` of a history entry or a change. */
export const migrateEvents = (parent: JsonObject, migration: Migration): JsonObject =>
  migration.event ? { ...parent, events: transformObjects(parent.events, migration.event) } : parent

/** Migrates a campaign, including the `history` of an export. */
export function migrateCampaign(campaign: JsonObject, migration: Migration): JsonObject {
  const migrated: JsonObject = { ...campaign, formatVersion: migration.version }
  for (const table of TABLE_NAMES) {
    if (table in campaign) migrated[table] = migrateRecords(table, campaign[table], migration)
  }
  if ('history' in campaign) {
    migrated.history = transformObjects(campaign.history, (entry) => migrateEvents(entry, migration))
  }
  return migration.campaign?.(migrated) ?? migrated
}

/** Migrates the change of an undo step: both sides of each record diff, and the events. */
export function migrateChange(change: JsonObject, migration: Migration): JsonObject {
  const edits = transformObjects(change.edits, (diff) => {
    const table = TABLE_NAMES.find((name) => name === diff.table)
    if (!table) return diff
    return {
      ...diff,
      before: migrateRecords(table, diff.before, migration),
      after: migrateRecords(table, diff.after, migration),
    }
  })
  return migrateEvents({ ...change, edits }, migration)
}
