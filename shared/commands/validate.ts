import type * as z from 'zod'
import type { RecordDiff } from '../model/change'
import { TABLES } from '../model/schema'
import { throwDomainError } from '../util/result'
import { type Command, commandSchema } from './schemas'

function throwSchemaError({ issues: [issue] }: z.ZodError): never {
  const field = issue?.path.findLast((key) => typeof key === 'string')
  throwDomainError('invalid', issue?.message ?? 'That is not valid.', { field })
}

export function parseCommand(message: unknown): Command {
  const { data, error } = commandSchema.safeParse(message)
  return error ? throwSchemaError(error) : data
}

function areChangedFieldsValid(
  shape: Record<string, z.ZodType>,
  before: Record<string, unknown>,
  after: Record<string, unknown>,
): boolean {
  const isValid = (key: string) => before[key] === after[key] || shape[key]?.safeParse(after[key]).success
  return Object.keys(after).every(isValid) && Object.keys(before).every((key) => key in after || isValid(key))
}

/** Rejects `diffs` if they write a record that a campaign file could not contain. */
export function checkRecordDiffs(diffs: readonly RecordDiff[]) {
  for (const { table, before, after } of diffs) {
    if (!after) continue
    const { schema } = TABLES[table]
    // `before` is already valid, so an update parses only the changed fields. A drag previews once per carrier.
    if (before && areChangedFieldsValid(schema.shape, before, after)) continue
    const { error } = schema.safeParse(after)
    if (error) throwSchemaError(error)
  }
}
