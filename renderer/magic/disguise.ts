import { getDisguiseName, type Item } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useCatalogueStore } from '../stores/catalogue'

export async function disguiseItems(items: Item[]) {
  const catalogue = useCatalogueStore()
  await catalogue.waitUntilLoaded()
  return useCampaignStore().runCommand({
    type: 'batch',
    commands: items.map((item) => ({
      type: 'editItems',
      itemIds: [item.id],
      set: { shownAs: getDisguiseName(item, catalogue.entries) },
    })),
  })
}
