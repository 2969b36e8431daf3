import { EventEmitter } from 'node:events'
import { basename } from 'node:path'
import { type Campaign, DomainException, type SaveStatus, throwDomainError, unwrapResult } from '#shared'
import { importCampaignFile } from '../storage/campaign-import'
import type { CampaignRepository } from '../storage/campaign-repository'
import { preserveExternalChange } from '../storage/external-changes'
import { summarizeCampaign } from '../storage/load-campaign'
import { captureResultAsync, runInBackground } from '../storage/fs-errors'
import { backUpAndRestore, createLoadFailureAlert } from '../storage/recovery'
import type { AlertQueue } from './alert-queue'
import { type BackupScheduler, startBackupScheduler } from './backup-scheduler'
import { CampaignSession } from './campaign-session'
import type { Client, SessionEmitter } from './events'

interface OpenOptions {
  /** Suppresses `campaignOpened`. Used at start-up, when the window requests the campaign itself. */
  silent?: boolean
  /** The files were just replaced by a backup. */
  isRestored?: boolean
  /** See `importCampaignFile`. */
  createIfChanged?: boolean
}

/** Opens, switches and closes the active session. Not re-entrant: `CampaignManager` serialises the calls. */
export class SessionLifecycle {
  readonly #repository: CampaignRepository
  readonly #events: SessionEmitter
  readonly #alerts: AlertQueue
  #session: CampaignSession | undefined
  #backupScheduler: BackupScheduler | undefined
  /** The `seq` of the latest export. The session may close unsaved while this is its current `seq`. */
  #exportedSeq: number | undefined

  constructor(repository: CampaignRepository, events: SessionEmitter, alerts: AlertQueue) {
    this.#repository = repository
    this.#events = events
    this.#alerts = alerts
  }

  get activeSession() {
    return this.#session
  }

  get saveStatus(): SaveStatus {
    return this.#session?.saveStatus ?? { state: 'saved' }
  }

  findSession(id: string) {
    return this.#session?.id === id ? this.#session : undefined
  }

  requireSession(id: string) {
    return this.findSession(id) ?? throwDomainError('closed', 'That campaign is no longer open.')
  }

  /** Flushes pending backups and saves. Returns the save error, or undefined if the current `seq` is saved or exported. */
  async flushAndGetSaveError() {
    await this.#backupScheduler?.flush()
    const status = await this.#session?.autosaver.flush()
    return status?.state === 'failed' && this.#exportedSeq !== this.#session?.seq ? status.cause : undefined
  }

  /** Creates the backup that recovery offers if the file is corrupted or replaced while closed. */
  async backUpOnClose() {
    await this.#backupScheduler?.backUpOnClose()
  }

  markExported(id: string, seq: number) {
    if (this.findSession(id)) this.#exportedSeq = seq
  }

  async openCampaign(id: string, options?: OpenOptions) {
    if (this.findSession(id)) return id
    await this.#assertSaved()
    const { value: session, error } = await captureResultAsync(() =>
      this.#loadSession(id, this.#events, options),
    )
    if (error) {
      this.#alerts.push(await createLoadFailureAlert(id, this.#repository.getDirectory(id), error))
      throw new DomainException({ ...error, code: 'reported' })
    }
    await this.backUpOnClose()
    this.#activateSession(session, options)
    return id
  }

  async createCampaign(campaign: Campaign) {
    await this.#assertSaved()
    return this.openCampaign(await this.#repository.addCampaign(campaign))
  }

  /** Imports and opens the file at `path`. A failure is published as an alert. */
  async openCampaignFile(path: string, options?: OpenOptions) {
    const { error } = await captureResultAsync(async () => {
      await this.#assertSaved()
      const { id, repairs, ambiguity } = await importCampaignFile(
        this.#repository,
        path,
        options?.createIfChanged,
      )
      if (ambiguity) return this.#alerts.push({ kind: 'reopened', name: basename(path), path, ...ambiguity })
      await this.openCampaign(id, options)
      this.#reportRepairs(this.requireSession(id), repairs)
    })
    if (error && error.code !== 'reported') {
      this.#alerts.push({ kind: 'refused', name: basename(path), cause: error.message })
    }
  }

  /** Executes `command` on campaign `id`. If that is not active, it is loaded, saved and closed without events. */
  async executeOnCampaign(client: Client, id: string, command: unknown) {
    const activeSession = this.findSession(id)
    if (activeSession) return void activeSession.execute(client, command)
    const session = await this.#loadSession(id, new EventEmitter())
    const result = await captureResultAsync(() => session.execute(client, command))
    const status = await session.autosaver.flush()
    session.autosaver.cancelTimer()
    unwrapResult(result)
    if (status.state === 'failed') throwDomainError('file', status.cause)
  }

  async trashCampaign(id: string) {
    const session = this.findSession(id)
    if (session) await this.#assertSaved()
    await this.#repository.moveCampaign(id, 'campaigns', 'trash')
    if (session) this.#activateSession(undefined)
  }

  /** If this rejects with a file error, the campaign, its undo stack and the active session are unchanged. */
  async restoreBackup(id: string, backupId: string) {
    await this.#assertSaved()
    const activeSession = this.findSession(id)
    // Loading a closed campaign preserves and reports what other programs did to its files.
    const { value: session, error: loadError } = await captureResultAsync(
      () => activeSession ?? this.#loadSession(id, new EventEmitter()),
    )
    if (loadError?.code === 'tooNew') throw new DomainException(loadError)
    // No save or backup of the replaced state may run during the restore.
    if (activeSession) this.#backupScheduler?.cancelTimers()
    await activeSession?.autosaver.flush()
    session?.autosaver.cancelTimer()
    const { error } = await captureResultAsync(async () => {
      await session?.prepareOverwrite()
      await backUpAndRestore(this.#repository.getDirectory(id), backupId, session?.getSnapshot())
    })
    if (error) {
      if (activeSession) this.#startBackups(activeSession)
      await activeSession?.autosaver.flush()
      throw new DomainException({ ...error, message: `The backup was not restored. ${error.message}` })
    }
    if (activeSession) this.#closeSession()
    await this.openCampaign(id, { isRestored: true }).finally(() => {
      if (!this.#session) this.#activateSession(undefined)
    })
  }

  /** Repeats a failed save or backup. */
  async retryWrites() {
    await this.#session?.autosaver.flush()
    await this.#backupScheduler?.retryIfFailed()
    return this.saveStatus
  }

  async #assertSaved() {
    const cause = await this.flushAndGetSaveError()
    if (!cause) return
    throwDomainError(
      'notSaved',
      `${this.#session?.state.settings.name} is not saved. ${cause} Save a copy of it first.`,
    )
  }

  async #loadSession(id: string, events: SessionEmitter, { isRestored }: OpenOptions = {}) {
    const directory = this.#repository.getDirectory(id)
    const session: CampaignSession = await CampaignSession.load(id, directory, events, async (change) => {
      const preserved = await preserveExternalChange(this.#repository, id, change)
      const current = summarizeCampaign(session.toPayload().campaign)
      const { cause, fileName } = change
      this.#alerts.push({
        kind: 'changedOutside',
        name: current.name,
        cause,
        fileName,
        current,
        ...preserved,
      })
    })
    this.#reportRepairs(session, session.repairs)
    if (session.historyDamage)
      this.#alerts.push({
        kind: 'historyDamaged',
        name: session.state.settings.name,
        ...session.historyDamage,
      })
    await session.preserveOtherVersions(isRestored)
    return session
  }

  #reportRepairs({ state }: CampaignSession, repairs: string[]) {
    if (repairs.length) this.#alerts.push({ kind: 'repaired', name: state.settings.name, repairs })
  }

  #startBackups(session: CampaignSession) {
    this.#backupScheduler = startBackupScheduler(
      this.#repository.getDirectory(session.id),
      () => session.getSnapshot(),
      (cause) => this.#session === session && session.setBackupFailure(cause),
    )
  }

  #closeSession() {
    this.#backupScheduler?.cancelTimers()
    this.#session?.autosaver.cancelTimer()
    this.#session = undefined
    this.#backupScheduler = undefined
    this.#exportedSeq = undefined
  }

  #activateSession(session: CampaignSession | undefined, { silent }: OpenOptions = {}) {
    this.#closeSession()
    this.#session = session
    if (session) {
      this.#startBackups(session)
      void runInBackground(() => session.warmCaches())
    }
    if (!silent) this.#events.emit('campaignOpened', session?.toPayload() ?? null)
    this.#events.emit('saveStatusChanged', this.saveStatus)
  }
}
