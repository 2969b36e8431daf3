import { shallowRef, watch } from 'vue'
import type { StorageAlert } from '#shared'
import { invoke, subscribe } from '../api'
import { useCampaignStore } from '../stores/campaign'
import { useOverlayStore } from '../stores/overlays'

/** Shows each of the main process's storage alerts until the GM has dismissed it. */
export async function watchStorageAlerts() {
  const campaign = useCampaignStore()
  const pendingAlert = shallowRef<StorageAlert | null>(null)
  subscribe('storageAlertChanged', (alert) => (pendingAlert.value = alert))
  // Opening a campaign closes every dialog, so the alert is reopened afterwards.
  watch(
    [pendingAlert, () => campaign.id],
    ([alert]) => alert && useOverlayStore().openDialog(() => import('./StorageAlertDialog.vue'), { alert }),
    { flush: 'post' },
  )
  pendingAlert.value = await invoke('getStorageAlert')
}
