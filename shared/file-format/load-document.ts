import { FORMAT_VERSION } from '../model/limits'
import type { Result } from '../util/result'
import { createCorruptFileError, createVersionError } from './errors'
import type { JsonObject } from './json'
import { type Migration, MIGRATIONS } from './migrations'

/** One kind of stored data: a campaign, a history entry, an undo step or a house-rule file. */
export interface DocumentType<T> {
  migrate(document: JsonObject, migration: Migration): JsonObject
  /** Receives the document at `FORMAT_VERSION`. */
  validate(document: JsonObject): Result<T>
}

/** The load path of all stored data once it is parsed: checks `version`, migrates `document`, then validates it. */
export function loadDocument<T>(document: JsonObject, version: number, type: DocumentType<T>): Result<T> {
  if (version > FORMAT_VERSION) return { error: createVersionError(version) }
  if (!Number.isInteger(version) || version < 1) {
    return { error: createCorruptFileError(`In “formatVersion”: There is no format ${version}.`) }
  }
  let migrated = document
  for (const migration of MIGRATIONS) {
    if (migration.version > version) migrated = type.migrate(migrated, migration)
  }
  return type.validate(migrated)
}
