import { EventEmitter } from 'node:events'
import type { Campaign, CampaignState, Result } from '#shared'
import { listCheckedBackups } from '../storage/backup-files'
import { CampaignRepository } from '../storage/campaign-repository'
import { captureResultAsync, runInBackground } from '../storage/fs-errors'
import { appendNameSuffix } from '../storage/load-campaign'
import { removeOrphans, removePartialBackups } from '../storage/orphans'
import { readSnapshot } from '../storage/snapshot'
import { AlertQueue } from './alert-queue'
import type { Client, SessionEmitter } from './events'
import { SessionLifecycle } from './session-lifecycle'

/** Keeps the scan of every campaign's backups out of start-up. */
const CLEAN_UP_DELAY_MS = 3000

interface CampaignManagerOptions {
  dataDirectory: string
  /** Awaited before the next operation runs, so that the id is persisted before any change to that campaign. */
  onActiveCampaignChange?(id: string | undefined): Promise<unknown>
}

/**
 * The application service, and the only writer of campaigns. Operations run one at a time, in call order, and
 * resolve to a `Result`. A programming error is logged and rejects that operation only.
 */
export class CampaignManager {
  readonly events: SessionEmitter = new EventEmitter()

  readonly #options: CampaignManagerOptions
  readonly #repository: CampaignRepository
  readonly #alerts = new AlertQueue(this.events)
  readonly #lifecycle: SessionLifecycle
  #queueTail: Promise<unknown> = Promise.resolve()

  constructor(options: CampaignManagerOptions) {
    this.#options = options
    this.#repository = new CampaignRepository(options.dataDirectory)
    this.#lifecycle = new SessionLifecycle(this.#repository, this.events, this.#alerts)
  }

  /** Never call this from inside `operation`: the inner call would wait for the outer one. */
  #enqueue<T>(operation: () => T | Promise<T>): Promise<Result<T>> {
    let previousId: string | undefined
    const result = this.#queueTail.then(() => {
      previousId = this.activeCampaignId
      return captureResultAsync(operation)
    })
    const notifyIfChanged = async () => {
      const id = this.activeCampaignId
      if (id !== previousId) await runInBackground(() => this.#options.onActiveCampaignChange?.(id))
    }
    this.#queueTail = result.then(notifyIfChanged, notifyIfChanged)
    return result
  }

  /** `#enqueue` for an `operation` with no value. The result holds null, because JSON has no undefined. */
  #enqueueVoid(operation: () => unknown) {
    return this.#enqueue(async () => {
      await operation()
      return null
    })
  }

  get activeCampaignId() {
    return this.#lifecycle.activeSession?.id
  }

  /** For synchronous reads only. Use `queryState` to read after the queued operations. */
  get activeState() {
    return this.#lifecycle.activeSession?.state
  }

  get saveStatus() {
    return this.#lifecycle.saveStatus
  }

  /** Opens the file at `path` if given, and otherwise, or if that fails, the campaign `lastCampaignId`. */
  openInitialCampaign(path: string | undefined, lastCampaignId: string | undefined) {
    return this.#enqueueVoid(async () => {
      const { dataDirectory } = this.#options
      await captureResultAsync(() => removeOrphans(dataDirectory))
      setTimeout(() => runInBackground(() => removePartialBackups(dataDirectory)), CLEAN_UP_DELAY_MS).unref()
      if (path) await this.#lifecycle.openCampaignFile(path, { silent: true })
      if (this.activeCampaignId || !lastCampaignId || !(await this.#repository.hasCampaign(lastCampaignId)))
        return
      try {
        await this.#lifecycle.openCampaign(lastCampaignId, { silent: true })
      } finally {
        // The start-up fast path may already have sent this campaign to the window.
        if (!this.activeCampaignId) this.events.emit('campaignOpened', null)
      }
    })
  }

  getCurrentCampaign() {
    return this.#enqueue(() => this.#lifecycle.activeSession?.toPayload() ?? null)
  }

  queryState<T>(id: string, query: (state: CampaignState) => T) {
    return this.#enqueue(() => query(this.#lifecycle.requireSession(id).state))
  }

  executeCommand(client: Client, id: string, command: unknown) {
    return this.#enqueue(() => this.#lifecycle.requireSession(id).execute(client, command))
  }

  undo(client: Client, id: string) {
    return this.#enqueue(() => this.#lifecycle.requireSession(id).applyUndoStep(client, 'undo'))
  }

  redo(client: Client, id: string) {
    return this.#enqueue(() => this.#lifecycle.requireSession(id).applyUndoStep(client, 'redo'))
  }

  /** Reads outside the queue, so that paging through a long history does not delay commands. */
  async getHistoryPage(id: string, cursor: number | null) {
    const { value: session, error } = await this.#enqueue(() => this.#lifecycle.requireSession(id))
    return error ? { error } : captureResultAsync(() => session.readHistoryPage(cursor))
  }

  /** Saves immediately, and repeats a failed backup. The value is the resulting status. */
  retrySave() {
    return this.#enqueue(() => this.#lifecycle.retryWrites())
  }

  /** Backs up and saves the active campaign. The value is the save error if closing now would lose changes. */
  prepareToClose() {
    return this.#enqueue(async () => {
      await this.#lifecycle.backUpOnClose()
      return this.#lifecycle.flushAndGetSaveError()
    })
  }

  listCampaigns() {
    return this.#enqueue(async () => {
      await this.#lifecycle.activeSession?.autosaver.flush()
      return {
        campaigns: await this.#repository.listCampaigns('campaigns'),
        trash: await this.#repository.listCampaigns('trash'),
      }
    })
  }

  createCampaign(campaign: Campaign) {
    return this.#enqueue(() => this.#lifecycle.createCampaign(campaign))
  }

  openCampaign(id: string) {
    return this.#enqueue(() => this.#lifecycle.openCampaign(id))
  }

  openCampaignFile(path: string) {
    return this.#enqueueVoid(() => this.#lifecycle.openCampaignFile(path))
  }

  /** Imports the file of the last dismissed alert as a new campaign, if that alert is of kind `reopened`. */
  importReopenedFile() {
    return this.#enqueueVoid(async () => {
      const alert = this.#alerts.lastDismissed
      if (alert?.kind === 'reopened')
        await this.#lifecycle.openCampaignFile(alert.path, { createIfChanged: true })
    })
  }

  renameCampaign(client: Client, id: string, name: string) {
    return this.#enqueueVoid(() =>
      this.#lifecycle.executeOnCampaign(client, id, { type: 'editSettings', set: { name } }),
    )
  }

  duplicateCampaign(id: string) {
    return this.#enqueue(async () => {
      const { campaign, readHistory } = await this.#takeSnapshot(id)
      return this.#repository.addCampaign(appendNameSuffix(campaign, 'copy'), readHistory())
    })
  }

  trashCampaign(id: string) {
    return this.#enqueueVoid(() => this.#lifecycle.trashCampaign(id))
  }

  restoreFromTrash(id: string) {
    return this.#enqueueVoid(() => this.#repository.moveCampaign(id, 'trash', 'campaigns'))
  }

  /** Permanently deletes campaign `id` from the trash. */
  deleteCampaign(id: string) {
    return this.#enqueueVoid(() => this.#repository.deletePermanently(id))
  }

  /** The snapshot of the active campaign includes unsaved changes. */
  getSnapshot(id: string) {
    return this.#enqueue(() => this.#takeSnapshot(id))
  }

  /** Records that campaign `id` was exported at `seq`, which allows closing it even if saving fails. */
  markExported(id: string, seq: number) {
    return this.#enqueueVoid(() => this.#lifecycle.markExported(id, seq))
  }

  listBackups(id: string) {
    return this.#enqueue(async () => {
      await this.#lifecycle.flushAndGetSaveError()
      return listCheckedBackups(this.#repository.getDirectory(id))
    })
  }

  restoreBackup(id: string, backupId: string) {
    return this.#enqueueVoid(() => this.#lifecycle.restoreBackup(id, backupId))
  }

  getStorageAlert() {
    return this.#enqueue(() => this.#alerts.peek())
  }

  dismissStorageAlert() {
    return this.#enqueueVoid(() => this.#alerts.dismissOldest())
  }

  async #takeSnapshot(id: string) {
    return this.#lifecycle.findSession(id)?.getSnapshot() ?? readSnapshot(this.#repository.getDirectory(id))
  }
}
