import { exportCsv, formatHolderMarkdown, getViewHolders, getEntityName, buildPlayerView } from '#shared'
import { invoke } from '../api'
import { useCampaignStore } from '../stores/campaign'
import { useOverlayStore } from '../stores/overlays'
import { useToastStore } from '../stores/toast'

async function writeCsv(name: string, csv: string) {
  const { value, error } = await invoke('saveFile', name, { name: 'CSV', extensions: ['csv'] }, csv)
  if (error) useToastStore().showWarning(error.message)
  if (value) useToastStore().showInfo(`Saved ${value}`)
}

/** Saves the holders or items in `ids` as CSV. Defaults to all holders. Asks about secrets only if there are any. */
export async function saveCsv(name: string, ids?: string[]) {
  const { state } = useCampaignStore()
  const playerCsv = exportCsv(state, ids)
  const fullCsv = exportCsv(state, ids, { secrets: true })
  if (playerCsv === fullCsv) return writeCsv(name, playerCsv)
  return useOverlayStore().openDialog(() => import('./CsvExportDialog.vue'), {
    omitsUnrevealed: !ids,
    onConfirm: (secrets: boolean) => writeCsv(name, secrets ? fullCsv : playerCsv),
  })
}

export async function copyMarkdown(holderId: string) {
  const { state } = useCampaignStore()
  const view = buildPlayerView(state, { chosenIds: [holderId] })
  const holder = getViewHolders(view).find(({ id }) => id === holderId)
  if (!holder)
    return useToastStore().showWarning(
      `${getEntityName(state, holderId)} is hidden from the players, so it was not copied.`,
    )
  await invoke('copyText', formatHolderMarkdown(holder, view.unit))
  useToastStore().showInfo(`Copied ${holder.name} as Markdown, without secrets`)
}
