import { BookPlus, Store } from '@lucide/vue'
import { defineActions } from '../stores/action-registry'
import { useCampaignStore } from '../stores/campaign'
import { useLayoutStore } from '../stores/layout'
import { useOverlayStore } from '../stores/overlays'
import { saveAsKit, saveToCatalogue } from './entries'

export const actions = defineActions([
  {
    id: 'catalogue.open',
    paletteOnly: true,
    on: 'campaign',
    menu: 'view',
    group: '3',
    label: 'Catalogue',
    icon: Store,
    keys: 'CmdOrCtrl+B',
    run() {
      useLayoutStore().page = 'board'
      return useOverlayStore().openPanel(() => import('./CataloguePanel.vue'))
    },
  },
  {
    id: 'items.saveEntry',
    paletteOnly: true,
    on: 'items',
    group: '4',
    label: 'Save to catalogue',
    icon: BookPlus,
    when: ({ items }) => items.some(({ coin }) => !coin),
    run: ({ items }) => saveToCatalogue(items),
  },
  {
    id: 'items.saveKit',
    paletteOnly: true,
    on: 'items',
    group: '4',
    label: 'Save as a kit…',
    icon: BookPlus,
    when: ({ items, item }) => items.length === 1 && useCampaignStore().state.getChildren(item.id).length > 0,
    run: ({ item }) => saveAsKit(item),
  },
])
