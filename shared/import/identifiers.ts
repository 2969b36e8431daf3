import type { CampaignState } from '../state/campaign-state'
import { normalizeKey, sanitizeText } from '../util/sanitize-text'

/** Separates the names in a nested container path. */
export const PATH_SEPARATOR = ' > '

export const HOLDER_KINDS = ['character', 'beast', 'vehicle', 'stash', 'hidden stash'] as const
export type HolderKind = (typeof HOLDER_KINDS)[number]

/** Maps each holder and party id to a unique name. Duplicate names get a numeric suffix. */
export function getCsvNames(state: CampaignState): Map<string, string> {
  const usedKeys = new Set<string>()
  const entities = [
    ...state.getSorted('holders'),
    ...state.getSorted('parties').map(({ id, name }) => ({ id, name: `${name} (party)` })),
  ]
  return new Map(
    entities.map(({ id, name }) => {
      let uniqueName = sanitizeText(name)
      for (let suffix = 2; usedKeys.has(normalizeKey(uniqueName)); suffix++)
        uniqueName = `${sanitizeText(name)} (${suffix})`
      usedKeys.add(normalizeKey(uniqueName))
      return [id, uniqueName]
    }),
  )
}

// These sentinels contain a space, so they cannot collide with an id.
export const CATALOGUE_TARGET = 'the catalogue'
export const getNewHolderOption = (kind: HolderKind) => `new ${kind}`

export const getRowKey = (row: number) => `row ${row}`
