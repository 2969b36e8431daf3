import * as z from 'zod'
import type { Change } from '../model/change'
import { TABLE_NAMES } from '../model/constants'
import { eventSchema } from '../model/events'
import type { HistoryEntry } from '../model/history-entry'
import { historyEntrySchema } from '../model/history-entry-schema'
import { FORMAT_VERSION } from '../model/limits'
import { TABLES } from '../model/schema'
import { migrateChange, migrateEvents } from './apply-migration'
import { createCorruptFileError } from './errors'
import { isObject, type JsonObject } from './json'
import { type DocumentType, loadDocument } from './load-document'

// Each log record stores its own version, so a log is migrated on read and never has to be rewritten.
// Format 1 records have no `formatVersion`.
const getRecordVersion = (record: JsonObject) => Number(record.formatVersion ?? 1)

function createValidator<T>(schema: z.ZodType<T>): DocumentType<T>['validate'] {
  return (document) => {
    const { data, error } = schema.safeParse(document)
    return error ? { error: createCorruptFileError(z.prettifyError(error)) } : { value: data }
  }
}

const diffSchemas = TABLE_NAMES.map((table) => {
  const recordSchema = TABLES[table].schema.optional()
  return z.object({ table: z.literal(table), id: z.string(), before: recordSchema, after: recordSchema })
})
// The cast restores the pairing of `table` and record type, which `map` loses.
const changeSchema = z.object({
  edits: z.array(z.union(diffSchemas)),
  events: z.array(eventSchema),
}) as z.ZodType<Change>

const HISTORY_ENTRY: DocumentType<HistoryEntry> = {
  migrate: migrateEvents,
  validate: createValidator(historyEntrySchema),
}
const UNDO_CHANGE: DocumentType<Change> = { migrate: migrateChange, validate: createValidator(changeSchema) }

/** Loads a parsed line of history.jsonl. Returns undefined if `record` is invalid or from a newer version. */
export function loadHistoryEntry(record: unknown) {
  return isObject(record) ? loadDocument(record, getRecordVersion(record), HISTORY_ENTRY).value : undefined
}

/** Loads the change in a parsed line of undo.jsonl. Returns undefined if `record` is invalid or from a newer version. */
export function loadUndoChange(record: unknown) {
  if (!isObject(record) || !isObject(record.change)) return undefined
  const version = getRecordVersion(record)
  // A change at the current version was validated when its command ran.
  if (version === FORMAT_VERSION) return record.change as unknown as Change
  return loadDocument(record.change, version, UNDO_CHANGE).value
}
