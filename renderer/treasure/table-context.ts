import type { RollTableContext } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useCatalogueStore } from '../stores/catalogue'

export const getSortedTables = () =>
  useCampaignStore()
    .state.getAll('rollTables')
    .sort((a, b) => a.name.localeCompare(b.name))

export function getTableContext(seed: string): RollTableContext {
  const { rules, settings } = useCampaignStore()
  const { entries } = useCatalogueStore()
  return { entries, rules, coins: settings.coins, metric: settings.metric, tables: getSortedTables(), seed }
}
