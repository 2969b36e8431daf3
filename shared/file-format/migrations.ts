import type { TableName } from '../model/change'
import { LIMITS } from '../model/limits'
import type { JsonObject } from './json'
import { renameFullSpeedEffects } from './migrate-tier-effects'

/** Receives unvalidated data, must not mutate it, and leaves anything unexpected for validation to reject. */
type Transform = (data: JsonObject) => JsonObject

/** Converts stored data from the previous format version to `version`. */
export interface Migration {
  version: number
  /**
   * Applied to each record in campaigns, undo steps and house-rule files. The output must depend only on the
   * record, so that a migrated undo step still matches the migrated campaign.
   */
  records?: Partial<Record<TableName, Transform>>
  /** Applied to each event in history entries and undo steps. */
  event?: Transform
  /** Applied to the whole campaign after `records`, e.g. to add a table. */
  campaign?: Transform
}

/** Format 1 identified the stash of dropped items by its name alone. */
function addDroppedOnDay(holder: JsonObject) {
  if (holder.kind !== 'stash' || typeof holder.name !== 'string') return holder
  const match = /^Dropped on day (0|[1-9]\d*)$/.exec(holder.name)
  if (!match) return holder
  const droppedOnDay = Number(match[1])
  return droppedOnDay <= LIMITS.day ? { ...holder, droppedOnDay } : holder
}

/** In ascending order of `version`, up to `FORMAT_VERSION`. Never change the migration to a released version. */
export const MIGRATIONS: Migration[] = [
  {
    version: 2,
    campaign: (campaign) => ({ ...campaign, rollTables: [] }),
    records: { holders: addDroppedOnDay, ruleSets: renameFullSpeedEffects },
  },
]
