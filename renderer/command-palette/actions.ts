import { Command } from '@lucide/vue'
import { useOverlayStore } from '../stores/overlays'
import { defineActions, useActionStore } from '../stores/action-registry'

export const actions = defineActions([
  {
    id: 'palette',
    on: 'app',
    menu: 'view',
    group: '2',
    label: 'Commands…',
    icon: Command,
    keys: 'CmdOrCtrl+K',
    run: () =>
      useOverlayStore().openDialog(() => import('./PaletteDialog.vue'), {
        initialActions: useActionStore().paletteActions,
      }),
  },
])
