import { expose } from 'comlink'
import {
  type Result,
  captureResult,
  type Campaign,
  checkFileSize,
  dryRunImport,
  type ImportPlan,
  type ImportChoices,
  type ImportPreview,
  CampaignState,
  loadCatalogue,
  planImport,
  previewImport,
  type PreviewRow,
  createPreviewRowReader,
  parsePastedText,
  readImportSource,
  type ImportSource,
  enrichFromCatalogue,
} from '#shared'

/** A file, or pasted cells. */
export type ImportInput = Blob | string

let source: ImportSource | undefined
let currentPreview:
  { plan: ImportPlan; state: CampaignState; getRows(start: number, end: number): PreviewRow[] } | undefined
let state: CampaignState | undefined

async function readInput(content: ImportInput): Promise<Result<ImportSource>> {
  if (typeof content === 'string') return parsePastedText(content)
  const { error } = captureResult(() => checkFileSize(content.size))
  if (error) return { error }
  const bytes = await content.arrayBuffer().catch(() => undefined)
  if (bytes) return readImportSource(new Uint8Array(bytes))
  return {
    error: { code: 'file', message: 'It could not be read: it may be a folder, or have been moved.' },
  }
}

/** The parsed source stays in the worker; the window receives only the data that it displays. */
const workerApi = {
  async openInput(content: ImportInput): Promise<Result<ImportSource['kind']>> {
    const { value, error } = await readInput(content)
    source = value
    return error ? { error } : { value: value.kind }
  },

  setCampaign(campaign: Campaign) {
    state = new CampaignState(campaign)
  },

  async buildPreview(choices: ImportChoices): Promise<ImportPreview> {
    if (!source || !state) throw new Error('buildPreview requires a successful openInput and setCampaign.')
    const { entries, carriers } = await loadCatalogue(state.rules, state.settings.edition)
    const catalogue = [...state.getAll('entries'), ...entries]
    const plan = enrichFromCatalogue(planImport(source, state, choices, catalogue), catalogue, carriers)
    currentPreview = { plan, state, getRows: createPreviewRowReader(plan, state) }
    return previewImport(source, plan)
  },

  getRows: (start: number, end: number) => currentPreview?.getRows(start, end) ?? [],
  getDryRun: () => currentPreview && dryRunImport(currentPreview.plan, currentPreview.state),

  buildCommand() {
    if (!currentPreview) throw new Error('buildCommand was called before buildPreview.')
    return currentPreview.plan.command
  },
}

export type ImportWorkerApi = typeof workerApi
expose(workerApi)
