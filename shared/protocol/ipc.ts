import type { Change } from '../model/change'
import type { SampleId } from '../samples'
import type { Result } from '../util/result'
import type { Campaign } from '../model/schema'
import type { Command } from '../commands/schemas'
import type { PrintJob } from '../export/print-document'
import type { HistoryEntry, HistoryPage } from '../model/history-entry'

/** Labels of the next undo and redo steps; absent if that stack is empty. */
export interface UndoLabels {
  undo?: string
  redo?: string
}

/** A change that the main process has committed. */
export interface ChangeEvent extends UndoLabels {
  campaignId: string
  seq: number
  kind: 'do' | 'undo' | 'redo'
  /** For an undo, `edits` are inverted and `events` are those of the original change. */
  change: Change
}

export interface CampaignPayload extends UndoLabels {
  campaignId: string
  campaign: Campaign
}

export type SaveStatus = ({ state: 'saving' | 'saved' } | { state: 'failed'; cause: string }) & {
  /** The cause, if the latest backup attempt failed. */
  backupFailure?: string
}

/** `blank`: the window is open, but the GM has not shown it the open campaign. */
export type PlayerWindowStatus = 'closed' | 'live' | 'blank'

export interface MenuEntry {
  /** The action id, which is the payload of `menuItemClicked`. */
  id: string
  label: string
  menu: 'file' | 'edit' | 'item' | 'column' | 'party' | 'view' | 'help'
  /** Separators are inserted between groups. */
  group: string
  /** The label of the submenu that contains the entry. */
  submenu?: string
  /** An Electron accelerator. Display only: the renderer handles the shortcut. */
  keys?: string
}

export const THEMES = ['system', 'light', 'dark'] as const
export type Theme = (typeof THEMES)[number]

export const ROW_VALUES = ['weight', 'value', 'both'] as const
/** Which numbers the rows of a carrier's inventory show. */
export type RowValues = (typeof ROW_VALUES)[number]

/** Summary of a campaign or backup. The keys are stored in about.json. */
export interface CampaignSummary {
  name: string
  /** The rule system's name. */
  rules: string
  day: number
  characters: number
  stacks: number
}

export interface CampaignListItem {
  id: string
  name: string
  changedAt: number
  /** Absent if the file cannot be loaded; `problem` is then the error message. */
  contents?: CampaignSummary
  problem?: string
}

export interface Backup extends CampaignSummary {
  id: string
  at: number
  reason: 'opened' | 'play' | 'closed' | 'beforeRestore' | 'beforeRepair' | 'beforeMigration' | 'found'
  /** Its campaign file does not load. */
  isDamaged?: boolean
}

/** The result of rebuilding a damaged history, as counts of entries. */
export interface HistoryDamage {
  recoveredCount: number
  lostCount: number
  keptAs?: string
}

export type ExternalChangeCause = 'whileOpen' | 'whileClosed' | 'olderFile' | 'conflictCopy'

/** A campaign that has changed since it was imported. */
export type ChangedImport = CampaignSummary & { id: string; changedAt: number }

/** A storage problem to display to the GM. */
export type StorageAlert = { name: string } & (
  | { kind: 'refused'; cause: string }
  | { kind: 'damaged'; campaignId: string; cause: string; keptAs?: string; backup?: Backup }
  | { kind: 'repaired'; repairs: string[] }
  | ({ kind: 'historyDamaged' } & HistoryDamage)
  | {
      kind: 'changedOutside'
      cause: ExternalChangeCause
      current: CampaignSummary
      /** The campaign that holds the other version, if that loads. */
      copy?: CampaignSummary & { id: string }
      keptAs?: string
      /** The file name of a conflict copy. */
      fileName?: string
    }
  | { kind: 'reopened'; path: string; file: CampaignSummary; existing: ChangedImport }
)

/** A file dialog's filter: `{ name: 'Spreadsheets', extensions: ['csv', 'xlsx'] }`. */
export interface FileKind {
  name: string
  extensions: string[]
}

export interface PickedFile {
  name: string
  bytes: Uint8Array
}

/** Requests from the main window to the main process. */
export interface IpcRequests {
  /** Returns the open or last opened campaign, or null if there is none. */
  getCurrentCampaign(): (CampaignPayload & { folded?: string[]; rowValues?: RowValues }) | null
  /** Persists the ids of collapsed columns and containers. */
  setCollapsedIds(ids: string[]): null
  setRowValues(rowValues: RowValues): null
  /** `campaignChanged` is emitted before the response. The value is the new `seq`, or null if nothing changed. */
  executeCommand(campaignId: string, command: Command): Result<number | null>
  undo(campaignId: string): Result<number>
  redo(campaignId: string): Result<number>
  setMenu(entries: MenuEntry[]): null
  /** Opens or focuses the player window, and shows the open campaign in it. */
  showPlayerWindow(): null
  getPlayerWindowStatus(): PlayerWindowStatus
  /** Pages backwards through history: pass null for the latest page, then each page's `earlier`. */
  getHistoryPage(campaignId: string, earlier: number | null): Result<HistoryPage>
  getSaveStatus(): SaveStatus
  /** Retries a failed save immediately. */
  retrySave(): SaveStatus

  /** Sorted by `changedAt`, descending. */
  listCampaigns(): Result<{ campaigns: CampaignListItem[]; trash: CampaignListItem[] }>
  /** The next three emit `campaignOpened`, then return the campaign id. */
  createCampaign(name: string, rulesId: string): Result<string>
  createSampleCampaign(sampleId: SampleId): Result<string>
  openCampaign(campaignId: string): Result<string>
  renameCampaign(campaignId: string, name: string): Result<null>
  duplicateCampaign(campaignId: string): Result<string>
  trashCampaign(campaignId: string): Result<null>
  restoreFromTrash(campaignId: string): Result<null>
  /** Permanently deletes a campaign from the trash. */
  deleteCampaign(campaignId: string): Result<null>
  /** Shows an open dialog and imports the file. A failure is published as a storage alert. */
  openCampaignFile(): null
  /** Opens a campaign `File` that was dropped on the window. The preload replaces `file` with its path. */
  openDroppedFile(file: object): null
  /** Imports the file of the `reopened` alert that was just dismissed as a new campaign. */
  importReopenedFile(): null
  /** Exports the current state, including unsaved changes. The value is the file name, or null if cancelled. */
  exportCampaign(campaignId: string): Result<string | null>
  listBackups(campaignId: string): Result<Backup[]>
  restoreBackup(campaignId: string, backupId: string): Result<null>
  /** Returns the oldest alert that has not been dismissed. */
  getStorageAlert(): StorageAlert | null
  dismissStorageAlert(): null
  showDataDirectory(): null

  /** Writes through a save dialog; `name` is the default file name. The value is the file name, or null if cancelled. */
  saveFile(name: string, kind: FileKind, content: string | Uint8Array): Result<string | null>
  /** Reads through an open dialog, rejecting a file over `LIMITS.fileBytes`. The value is null if cancelled. */
  pickFile(kinds: FileKind[]): Result<PickedFile | null>
  copyText(text: string): null
  /** Shows the system print dialog. The value is false if cancelled. */
  printDocument(campaignId: string, job: PrintJob): Result<boolean>
  /** The value is the file name, or null if cancelled. */
  savePdf(campaignId: string, job: PrintJob): Result<string | null>
  /** Sets `prefers-color-scheme` for every window. */
  setTheme(theme: Theme): null
}

/** Events from the main process to the main window, by name and payload. */
export interface IpcEvents {
  campaignOpened: CampaignPayload | null
  campaignChanged: ChangeEvent
  /** Emitted after each `campaignChanged`. */
  historyAppended: { campaignId: string; entry: HistoryEntry }
  saveStatusChanged: SaveStatus
  storageAlertChanged: StorageAlert | null
  playerWindowStatusChanged: PlayerWindowStatus
  menuItemClicked: string
}

/** The preload exposes this as `window.haversack`. */
export interface Bridge {
  invoke<Name extends keyof IpcRequests>(
    name: Name,
    ...args: Parameters<IpcRequests[Name]>
  ): Promise<ReturnType<IpcRequests[Name]>>
  on<Name extends keyof IpcEvents>(name: Name, listener: (payload: IpcEvents[Name]) => void): () => void
}
