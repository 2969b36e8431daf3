import { Info, Keyboard, Redo2, Undo2 } from '@lucide/vue'
import { type Action, defineActions } from '../stores/action-registry'
import { useCampaignStore } from '../stores/campaign'
import { useLayoutStore } from '../stores/layout'
import { useOverlayStore } from '../stores/overlays'
import { PAGES } from './pages'

export const actions = defineActions([
  {
    id: 'undo',
    on: 'campaign',
    menu: 'edit',
    group: '1',
    label: 'Undo',
    icon: Undo2,
    keys: 'CmdOrCtrl+Z',
    run: () => useCampaignStore().stepHistory('undo'),
  },
  {
    id: 'redo',
    on: 'campaign',
    menu: 'edit',
    group: '1',
    label: 'Redo',
    icon: Redo2,
    keys: 'CmdOrCtrl+Shift+Z',
    alternateKeys: 'CmdOrCtrl+Y',
    run: () => useCampaignStore().stepHistory('redo'),
  },
  ...PAGES.map(({ id, label }, index): Action => ({
    id: `page.${id}`,
    paletteOnly: true,
    on: 'campaign',
    menu: 'view',
    group: '1',
    label,
    keys: `CmdOrCtrl+${index + 1}`,
    run: () => (useLayoutStore().page = id),
  })),
  {
    id: 'shortcuts',
    on: 'app',
    menu: 'help',
    group: '1',
    label: 'Keyboard shortcuts',
    icon: Keyboard,
    keys: '?',
    run: () => useOverlayStore().openDialog(() => import('./ShortcutsDialog.vue')),
  },
  {
    id: 'about',
    on: 'app',
    menu: 'help',
    group: '9',
    label: 'About Haversack',
    icon: Info,
    run: () => useOverlayStore().openDialog(() => import('./AboutDialog.vue')),
  },
])
