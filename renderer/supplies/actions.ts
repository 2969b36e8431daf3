import { Moon } from '@lucide/vue'
import { defineActions } from '../stores/action-registry'
import { useOverlayStore } from '../stores/overlays'

export const actions = defineActions([
  {
    id: 'day.end',
    on: 'party',
    group: '3',
    label: 'End day…',
    icon: Moon,
    keys: 'CmdOrCtrl+D',
    run: () => useOverlayStore().openDialog(() => import('./EndDayDialog.vue')),
  },
])
