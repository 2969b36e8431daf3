import { defineActions } from '../stores/action-registry'
import { useOverlayStore } from '../stores/overlays'

export const actions = defineActions([
  {
    id: 'coins.denominations',
    paletteOnly: true,
    on: 'campaign',
    group: '6',
    label: 'Edit denominations…',
    run: () => useOverlayStore().openDialog(() => import('./DenominationsDialog.vue')),
  },
])
