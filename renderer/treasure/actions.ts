import { Dices, TableProperties } from '@lucide/vue'
import { defineActions } from '../stores/action-registry'
import { useCampaignStore } from '../stores/campaign'
import { useOverlayStore } from '../stores/overlays'
import { useSelectionStore } from '../stores/selection'

/** Resolves with `dialogModule` once the magic list has loaded, so that the first roll includes it. */
async function waitForCatalogue<Module>(dialogModule: Promise<Module>) {
  await (await import('../stores/catalogue')).useCatalogueStore().waitUntilLoaded()
  return dialogModule
}

const openTreasureDialog = (holderId: string) =>
  useOverlayStore().openDialog(() => waitForCatalogue(import('./TreasureDialog.vue')), { holderId })

export const actions = defineActions([
  {
    id: 'treasure.rollForStash',
    on: 'holder',
    group: '2 plan',
    label: 'Roll treasure…',
    icon: Dices,
    when: ({ holder }) => holder.kind === 'stash',
    run: ({ holder }) => openTreasureDialog(holder.id),
  },
  {
    id: 'treasure.rollForLoot',
    paletteOnly: true,
    on: 'campaign',
    group: '3',
    label: 'Roll treasure for the loot pile…',
    icon: Dices,
    when: () => useSelectionStore().holder?.kind !== 'stash',
    run: () => openTreasureDialog(useCampaignStore().settings.loot),
  },
  {
    id: 'treasure.tables',
    paletteOnly: true,
    on: 'campaign',
    group: '3',
    label: 'Roll tables…',
    icon: TableProperties,
    run: () => useOverlayStore().openDialog(() => waitForCatalogue(import('./RollTablesDialog.vue'))),
  },
])
