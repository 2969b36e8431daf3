import type { TableName } from './constants'
import type { CampaignEvent } from './events'
import type { RecordTypes } from './schema'

export type { RecordTypes, TableName }

/** One record before and after a change. An insert has no `before`; a delete has no `after`. */
export type RecordDiff = {
  [T in TableName]: { table: T; id: string; before?: RecordTypes[T]; after?: RecordTypes[T] }
}[TableName]

/** The output of a command. An empty change creates no undo step. */
export interface Change {
  edits: RecordDiff[]
  events: CampaignEvent[]
}

export const isChangeEmpty = (change: Change) => change.edits.length === 0 && change.events.length === 0

export const invertDiffs = (diffs: RecordDiff[]): RecordDiff[] =>
  diffs.map(
    (diff) => ({ table: diff.table, id: diff.id, before: diff.after, after: diff.before }) as RecordDiff,
  )
