import { formatItemRef } from '../messages/format-events'
import { previewCommand, type CommandPreview } from '../commands/preview'
import type { CampaignState } from '../state/campaign-state'
import { getDescendants, getRootHolder } from '../state/queries'
import { formatLoad, getTierSeverity } from '../rules/format-encumbrance'
import { findEncumbrance } from '../rules/encumbrance'
import { getCarriedWeight } from '../rules/totals'
import { formatWeightWithUnit, getWeightUnits } from '../rules/units'
import { type ImportPlan, getEmptyImportReason } from './plan'

interface HolderLoad {
  name: string
  /** "75 of 300, Unburdened", or a stash's weight. */
  load: string
  severity: number
}

/** The effect of an import on the campaign, computed without applying it. */
export interface ImportDryRun {
  holderLoads: HolderLoad[]
  /** The items of an updated character that are absent from the file. */
  removedItems: string[]
  /** The user-facing reason why the plan cannot be applied. */
  error?: string
}

function getHolderLoads({ nextState, change }: CommandPreview): HolderLoad[] {
  const locationIds = new Set<string>()
  for (const diff of change.edits) {
    if (diff.table === 'holders') locationIds.add(diff.id)
    if (diff.table === 'items')
      for (const item of [diff.before, diff.after]) if (item) locationIds.add(item.parent)
  }
  const locationExists = (id: string) => nextState.get('holders', id) ?? nextState.get('items', id)
  const changedHolderIds = new Set(
    [...locationIds].filter(locationExists).map((id) => getRootHolder(nextState, id).id),
  )
  return nextState
    .getSorted('holders')
    .filter(({ id }) => changedHolderIds.has(id))
    .map(({ id, name }) => {
      const encumbrance = findEncumbrance(nextState, id)
      const units = getWeightUnits(nextState)
      return {
        name,
        load: encumbrance
          ? formatLoad(encumbrance, units).text
          : formatWeightWithUnit(getCarriedWeight(nextState, id), units),
        severity: encumbrance ? getTierSeverity(encumbrance.tier, encumbrance.tiers.length) : 0,
      }
    })
}

function listRemovedItems({ command }: ImportPlan, state: CampaignState, nextState: CampaignState): string[] {
  if (command.type !== 'updateCharacter') return []
  const remainingIds = new Set(getDescendants(nextState, command.holderId).map(({ id }) => id))
  return getDescendants(state, command.holderId)
    .filter(({ id }) => !remainingIds.has(id))
    .map(({ name, quantity }) => formatItemRef({ name, quantity }))
}

export function dryRunImport(plan: ImportPlan, state: CampaignState): ImportDryRun {
  const { value, error } = previewCommand(state, plan.command)
  const noChangeMessage =
    value?.change.edits.length === 0 ? 'Nothing would change: it is all there already.' : undefined
  return {
    holderLoads: value ? getHolderLoads(value) : [],
    removedItems: value ? listRemovedItems(plan, state, value.nextState) : [],
    error: getEmptyImportReason(plan) ?? error?.message ?? noChangeMessage,
  }
}
