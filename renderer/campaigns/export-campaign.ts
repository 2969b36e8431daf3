import { invoke } from '../api'
import { useToastStore } from '../stores/toast'
import { unwrapOrToast } from './unwrap-or-toast'

/** Part of the first-paint bundle, so it is kept out of operations.ts, whose date formatters are slow to construct. */
export async function exportCampaign(id: string) {
  const fileName = await unwrapOrToast(invoke('exportCampaign', id))
  if (fileName) useToastStore().showInfo(`Saved a copy as ${fileName}`)
}
