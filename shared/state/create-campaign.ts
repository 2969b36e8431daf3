import { SYSTEMS } from '../rule-systems'
import { FORMAT_VERSION } from '../model/limits'
import type { Campaign } from '../model/schema'
import { DEFAULT_PARTY_NAME } from '../model/constants'

/** Creates a campaign with one empty party and an empty loot pile. */
export function createCampaign(name: string, rulesId: string): Campaign {
  const rules = SYSTEMS.find(({ id }) => id === rulesId)
  if (!rules) throw new Error(`No built-in rule system found for rulesId "${rulesId}".`)
  return {
    formatVersion: FORMAT_VERSION,
    seq: 0,
    settings: { id: 'settings', name, rules: rulesId, day: 1, loot: 'loot', coins: rules.coins },
    ruleSets: [],
    parties: [{ id: 'party', name: DEFAULT_PARTY_NAME, order: 'a0' }],
    holders: [{ id: 'loot', kind: 'stash', name: 'Loot', order: 'a0' }],
    effects: [],
    entries: [],
    rollTables: [],
    items: [],
  }
}
