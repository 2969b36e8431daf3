import { useOverlayStore } from '../stores/overlays'

export const openNewCampaignDialog = () =>
  useOverlayStore().openDialog(() => import('./NewCampaignDialog.vue'))

export const openRenameDialog = (id: string, name: string, onRenamed?: () => unknown) =>
  useOverlayStore().openDialog(() => import('./RenameDialog.vue'), { id, name, onRenamed })

export const openBackupsDialog = (id: string, name: string) =>
  useOverlayStore().openDialog(() => import('./BackupsDialog.vue'), { id, name })
