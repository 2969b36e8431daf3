import { wrap } from 'comlink'
import { nextTick, onScopeDispose, shallowRef, watch } from 'vue'
import type { ImportChoices, ImportDryRun, ImportPreview } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useSelectionStore } from '../stores/selection'
import type { ImportInput, ImportWorkerApi } from './import.worker'

export type ImportStage = 'reading' | 'checking' | 'importing'

const WORKER_ERROR_MESSAGE =
  'It could not be read, and nothing was imported. It may be damaged, or too large for memory.'

/** Manages one import, from parsing `content` to sending the command. Terminates `worker` on dispose. */
export function useImport(worker: Worker, content: ImportInput, holderId?: string) {
  const campaign = useCampaignStore()

  const workerApi = wrap<ImportWorkerApi>(worker)
  onScopeDispose(() => worker.terminate())

  const choices = shallowRef<ImportChoices>({ partyId: useSelectionStore().party.id })
  const preview = shallowRef<ImportPreview>()
  const dryRun = shallowRef<ImportDryRun>()
  /** The operation in progress; undefined when idle. */
  const stage = shallowRef<ImportStage | undefined>('reading')
  const errorMessage = shallowRef('')
  let pendingPreview: Promise<void> | undefined
  let isStale = false

  function finishWithMessage(message = WORKER_ERROR_MESSAGE) {
    errorMessage.value = message
    stage.value = undefined
  }
  worker.addEventListener('error', () => finishWithMessage())

  /** Changes made while a preview is pending are coalesced into the next request. */
  function refreshPreview() {
    isStale = true
    pendingPreview ??= (async () => {
      stage.value = 'checking'
      while (isStale) {
        isStale = false
        preview.value = await workerApi.buildPreview(choices.value)
        // Let the table request its rows before the dry run, which takes as long as the preview.
        await nextTick()
        if (!isStale) dryRun.value = await workerApi.getDryRun()
      }
      stage.value = pendingPreview = undefined
    })().catch(() => finishWithMessage())
  }

  const sendCampaignToWorker = () => void workerApi.setCampaign(campaign.state.toCampaign(0))

  async function startImport() {
    const openResult = workerApi.openInput(content)
    sendCampaignToWorker()
    const { value: kind, error } = await openResult
    if (error) return finishWithMessage(error.message)
    // A character file is matched by source id or name, so `holderId` applies to sheets only.
    updateChoices(kind === 'sheets' ? { to: holderId } : {})
  }
  startImport().catch(() => finishWithMessage())

  // Undo still works from the menu while the dialog is open.
  watch(
    () => campaign.lastChange,
    () => {
      if (stage.value === 'importing') return
      sendCampaignToWorker()
      if (preview.value) refreshPreview()
    },
  )

  function updateChoices(changes: ImportChoices) {
    choices.value = { ...choices.value, ...changes }
    errorMessage.value = ''
    refreshPreview()
  }

  const setAnswer = (key: string, value: string) =>
    updateChoices({ answers: { ...choices.value.answers, [key]: value } })

  /** Resolves to true if the import command succeeded. */
  async function commitImport(): Promise<boolean> {
    await pendingPreview
    if (stage.value || !dryRun.value || dryRun.value.error) return false
    stage.value = 'importing'
    const error = await workerApi
      .buildCommand()
      .then(campaign.sendCommand)
      .catch(() => ({ message: WORKER_ERROR_MESSAGE }))
    finishWithMessage(error?.message ?? '')
    return !error
  }

  return {
    choices,
    preview,
    dryRun,
    stage,
    errorMessage,
    updateChoices,
    setAnswer,
    commitImport,
    getRows: (start: number, end: number) => workerApi.getRows(start, end),
  }
}
