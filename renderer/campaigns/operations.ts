import type { Backup } from '#shared'
import { invoke } from '../api'
import { useToastStore } from '../stores/toast'
import { formatDateTime } from '../ui/dates'
import { unwrapOrToast } from './unwrap-or-toast'

export const SAMPLES = [
  {
    id: 'barrow',
    name: 'The Ashen Barrow',
    description: '5e: six adventurers, a mule, a cart and a king’s hoard.',
  },
  {
    id: 'keep',
    name: 'The Sunken Keep',
    description: 'Three adventurers, and more loot than they can take at full speed.',
  },
  { id: 'derelict', name: 'The Derelict', description: 'Kaylia has salvaged more than her Physique allows.' },
] as const

let pendingSample: Promise<unknown> | undefined

/** Ignores calls while a sample is being created. */
export const openSample = (id: (typeof SAMPLES)[number]['id']) =>
  (pendingSample ??= unwrapOrToast(invoke('createSampleCampaign', id)).finally(
    () => (pendingSample = undefined),
  ))

export const openCampaign = (id: string) => unwrapOrToast(invoke('openCampaign', id))

export const openCampaignFile = () => invoke('openCampaignFile')

export async function duplicateCampaign(id: string) {
  const copyId = await unwrapOrToast(invoke('duplicateCampaign', id))
  if (copyId)
    useToastStore().showInfo('Made a copy of the campaign', {
      label: 'Open it',
      run: () => openCampaign(copyId),
    })
}

export async function trashOpenCampaign(id: string, name: string) {
  if ((await unwrapOrToast(invoke('trashCampaign', id))) === undefined) return
  const restoreAndOpen = async () =>
    (await unwrapOrToast(invoke('restoreFromTrash', id))) === null && openCampaign(id)
  useToastStore().showInfo(`Moved ${name} to the trash`, { label: 'Undo', run: restoreAndOpen })
}

export async function restoreBackup(id: string, backup: Backup) {
  if ((await unwrapOrToast(invoke('restoreBackup', id, backup.id))) === undefined) return
  useToastStore().showInfo(`Restored the backup from ${formatDateTime(backup.at)}`)
}
