import { Printer } from '@lucide/vue'
import { useOverlayStore } from '../stores/overlays'
import { defineActions } from '../stores/action-registry'

const openPrintDialog = (holderId?: string) =>
  useOverlayStore().openDialog(() => import('./PrintDialog.vue'), { holderId })

export const actions = defineActions([
  {
    id: 'print',
    on: 'campaign',
    group: '5',
    label: 'Print or save as PDF…',
    icon: Printer,
    keys: 'CmdOrCtrl+P',
    run: () => openPrintDialog(),
  },
  {
    id: 'holder.print',
    paletteOnly: true,
    on: 'holder',
    group: '6',
    submenu: 'exchange',
    label: 'Print a hand-out…',
    icon: Printer,
    run: ({ holder }) => openPrintDialog(holder.id),
  },
])
