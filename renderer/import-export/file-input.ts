import './file-input.css'
import { invoke } from '../api'
import { useCampaignStore } from '../stores/campaign'
import { useOverlayStore } from '../stores/overlays'
import { useSelectionStore } from '../stores/selection'
import { useToastStore } from '../stores/toast'
import type { ImportInput } from './import.worker'

const FILE_FILTERS = [
  { name: 'Spreadsheets and characters', extensions: ['csv', 'tsv', 'txt', 'md', 'xlsx', 'ods', 'json'] },
]

const startImportWorker = () => new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' })

function openImportDialog(name: string, content: ImportInput, holderId?: string, startedWorker?: Worker) {
  if (!useCampaignStore().id)
    return useToastStore().showWarning('Open a campaign first, or start one, to import into.')
  const worker = startedWorker ?? startImportWorker()
  return useOverlayStore().openDialog(() => import('./ImportDialog.vue'), { name, content, holderId, worker })
}

export async function pickAndImport(holderId?: string) {
  // Start the worker first, so that it loads while the file dialog is open.
  const worker = startImportWorker()
  const { value, error } = await invoke('pickFile', FILE_FILTERS)
  if (value)
    return openImportDialog(value.name, new Blob([value.bytes as Uint8Array<ArrayBuffer>]), holderId, worker)
  worker.terminate()
  if (error) useToastStore().showWarning(error.message)
}

const getTargetHolderId = ({ target }: Event) =>
  target instanceof Element ? target.closest<HTMLElement>('[data-holder]')?.dataset['holder'] : undefined

const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files') ?? false
const setDropHintVisible = (isVisible: boolean) => document.body.toggleAttribute('data-file-over', isVisible)

function onDragOver(event: DragEvent) {
  if (!hasFiles(event) || useOverlayStore().isModal) return
  event.preventDefault()
  setDropHintVisible(true)
}

function onDrop(event: DragEvent) {
  setDropHintVisible(false)
  const [file, secondFile] = event.dataTransfer?.files ?? []
  if (!file) return
  event.preventDefault()
  if (secondFile) useToastStore().showWarning('Drop one file at a time, so that each has its preview.')
  else if (/\.haversack$/i.test(file.name)) void invoke('openDroppedFile', file)
  else void openImportDialog(file.name, file, getTargetHolderId(event))
}

/** Imports tab-separated text. Input fields other than quick-add keep the default paste behaviour. */
function onPaste(event: ClipboardEvent) {
  const text = event.clipboardData?.getData('text') ?? ''
  const holderId = getTargetHolderId(event)
  const isField = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement
  if (!/\S *\t+ *\S/.test(text) || useOverlayStore().isModal || (isField && !holderId)) return
  event.preventDefault()
  void openImportDialog('pasted cells', text, holderId ?? useSelectionStore().holder?.id)
}

export function installFileInputListeners() {
  window.addEventListener('dragover', onDragOver)
  window.addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? setDropHintVisible(false))
  window.addEventListener('drop', onDrop)
  window.addEventListener('paste', onPaste, { capture: true })
}
