import type { NewItem } from '../model/schema'
import { buildCatalogue, type CatalogueDefinition } from '../catalogue/definition'
import { coinsToItems, type CoinCounts } from '../coins/denominations'
import { SYSTEMS } from '../rule-systems'

/** Creates items from a rule system's catalogue and coins, so that items added later merge with a sample's. */
export function createItemFactory(rulesId: string, definition: CatalogueDefinition) {
  const catalogueItems = buildCatalogue(definition).entries.map(({ item }) => item)
  const denominations = SYSTEMS.find(({ id }) => id === rulesId)?.coins ?? []
  return {
    catalogueItems,
    createGear(name: string, overrides?: Partial<NewItem>): NewItem {
      const item = catalogueItems.find((candidate) => candidate.name === name)
      if (!item) throw new Error(`The "${rulesId}" catalogue has no entry named "${name}".`)
      return { ...item, ...overrides }
    },
    createCoins: (counts: CoinCounts, owner?: string): NewItem[] =>
      coinsToItems(counts, denominations).map((item) => ({ ...item, owner })),
  }
}

export const createTreasureItem = (name: string, value: number, overrides: Partial<NewItem>): NewItem => ({
  name,
  value,
  category: 'treasure',
  quantity: 1,
  ...overrides,
})
