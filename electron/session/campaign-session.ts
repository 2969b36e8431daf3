import { randomBytes } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import { Low } from 'lowdb'
import {
  type Campaign,
  type CampaignPayload,
  CampaignState,
  type Change,
  type ChangeEvent,
  DomainException,
  executeCommand,
  FILE_TOO_LARGE_ERROR,
  formatChange,
  getContentTotals,
  getPartyWealth,
  type HistoryEntry,
  invertDiffs,
  isChangeEmpty,
  LIMITS,
  loadUndoChange,
  matchesCurrentState,
  type SaveStatus,
  throwDomainError,
  unwrapResult,
} from '#shared'
import { parseLogLine } from '../storage/append-log'
import { removeTempFiles } from '../storage/atomic-write'
import { resolveInterruptedRestore, resumeFormat1Restore } from '../storage/restore'
import { CampaignAdapter } from '../storage/campaign-adapter'
import type { ExternalChangeHandler } from '../storage/external-changes'
import { captureResultAsync } from '../storage/fs-errors'
import { readHistoryPage, serializeHistoryEntry } from '../storage/history-log'
import { getSerializedSize } from '../storage/serializer'
import { createSnapshot } from '../storage/snapshot'
import { createUndoStep, serializeUndoRecord, type UndoDirection, type UndoStep } from '../storage/undo-stack'
import { Autosaver } from './autosaver'
import type { Client, SessionEmitter } from './events'

const CACHE_WARMING_DELAY_MS = 200

const parseStepChange = (step: UndoStep) => loadUndoChange(parseLogLine(step.line))

/** One loaded campaign. Every change goes through `#commit`, which applies, logs, saves and publishes it. */
export class CampaignSession {
  readonly id: string
  readonly state: CampaignState
  readonly autosaver: Autosaver

  readonly #adapter: CampaignAdapter
  readonly #events: SessionEmitter
  #seq: number
  #backupFailure: string | undefined
  /** An upper bound on the serialised size, so that most changes need no exact measurement. */
  #maxByteLength: number

  private constructor(id: string, db: Low<Campaign>, adapter: CampaignAdapter, events: SessionEmitter) {
    this.id = id
    this.state = new CampaignState(db.data)
    this.#adapter = adapter
    this.#events = events
    this.#seq = db.data.seq
    // The factor covers what serialising or migrating adds to a minified file.
    this.#maxByteLength = adapter.byteLength * 2
    this.autosaver = new Autosaver(
      () => {
        db.data = this.state.toCampaign(this.#seq)
        return db.write()
      },
      () => events.emit('saveStatusChanged', this.saveStatus),
    )
  }

  static async load(
    id: string,
    directory: string,
    events: SessionEmitter,
    onExternalChange: ExternalChangeHandler,
  ) {
    await resolveInterruptedRestore(directory)
    await resumeFormat1Restore(directory)
    const adapter = new CampaignAdapter(directory, onExternalChange)
    // lowdb requires default data, but never uses it here: `adapter.read` returns a campaign or throws.
    const db = new Low(adapter, {} as Campaign)
    await db.read()
    // After `read`, so that a directory from a newer version is not modified.
    await captureResultAsync(() => removeTempFiles(directory))
    await captureResultAsync(() => removeTempFiles(adapter.paths.setAside))
    const session = new CampaignSession(id, db, adapter, events)
    if (adapter.needsBackup) {
      // On a full or read-only disk the campaign still opens, and the first save retries the backup.
      const { error } = await captureResultAsync(() => adapter.backUpOriginal())
      if (!error) session.autosaver.markDirty()
    }
    return session
  }

  /** Reports the versions found on loading. After a restore (`isRestored`), the replaced version is not one of them. */
  async preserveOtherVersions(isRestored = false) {
    if (isRestored) this.#adapter.displacedVersion = undefined
    const isDisplaced = this.#adapter.displacedVersion !== undefined
    await captureResultAsync(() => this.#adapter.preserveOtherVersions())
    // The save retries after a failure, and makes the logs match the file.
    if (isDisplaced) this.autosaver.markDirty()
  }

  get seq() {
    return this.#seq
  }

  get saveStatus(): SaveStatus {
    const { status } = this.autosaver
    return this.#backupFailure ? { ...status, backupFailure: this.#backupFailure } : status
  }

  setBackupFailure(cause: string | undefined) {
    if (cause === this.#backupFailure) return
    this.#backupFailure = cause
    this.#events.emit('saveStatusChanged', this.saveStatus)
  }

  prepareOverwrite() {
    return this.#adapter.prepareOverwrite()
  }

  get historyDamage() {
    return this.#adapter.historyDamage
  }

  get repairs() {
    return this.#adapter.repairs
  }

  /** Computes cached totals one holder per tick, then dry-runs a command, so that the first real command is fast. */
  async warmCaches() {
    const { state } = this
    await setTimeout(CACHE_WARMING_DELAY_MS)
    for (const { id } of state.getAll('holders')) {
      // A command may delete a holder between ticks.
      if (state.get('holders', id)) getContentTotals(state, id)
      await setTimeout()
    }
    const itemIds = state
      .getAll('items')
      .slice(0, 1)
      .map(({ id }) => id)
    executeCommand(state, { type: 'moveItems', itemIds, to: state.settings.loot }, 'warmup')
  }

  toPayload(): CampaignPayload {
    return {
      campaignId: this.id,
      campaign: this.state.toCampaign(this.#seq),
      ...this.#adapter.undoStack.labels,
    }
  }

  getSnapshot() {
    return createSnapshot(this.state.toCampaign(this.#seq), this.#adapter.historyLog)
  }

  readHistoryPage(cursor: number | null) {
    return readHistoryPage(this.#adapter.historyLog, cursor)
  }

  /** Returns the new `seq`, or null if `command` changes nothing. */
  execute(client: Client, command: unknown) {
    const change = unwrapResult(executeCommand(this.state, command, randomBytes(6).toString('hex')))
    if (isChangeEmpty(change)) return null
    const step = createUndoStep(this.#seq + 1, formatChange(change.events), change)
    // The JSON round trip makes the records in memory equal to those on disk, in the window and in the undo log.
    return this.#commit(client, 'do', parseStepChange(step) ?? change, step)
  }

  /** Undoes or redoes one step, and returns the new `seq`. */
  applyUndoStep(client: Client, direction: UndoDirection) {
    const step = this.#adapter.undoStack.peek(direction)
    const change = step && parseStepChange(step)
    if (!step || !change) throwDomainError('nothing', `There is nothing to ${direction}.`)
    const edits = direction === 'undo' ? invertDiffs(change.edits) : change.edits
    if (!matchesCurrentState(this.state, invertDiffs(edits))) {
      throwDomainError('stale', `The campaign has changed too much to ${direction} that.`)
    }
    return this.#commit(client, direction, { edits, events: change.events }, step)
  }

  #applyWithinSizeLimit({ edits }: Change, step: UndoStep) {
    this.state.apply(edits)
    // `step.line` contains every record that the change adds.
    let byteLength = this.#maxByteLength + step.line.length
    if (byteLength > LIMITS.fileBytes) byteLength = getSerializedSize(this.state.toCampaign(this.#seq + 1))
    if (byteLength > LIMITS.fileBytes) {
      this.state.apply(invertDiffs(edits))
      throw new DomainException(FILE_TOO_LARGE_ERROR)
    }
    this.#maxByteLength = byteLength
  }

  #commit(client: Client, kind: ChangeEvent['kind'], change: Change, step: UndoStep) {
    this.#applyWithinSizeLimit(change, step)
    const seq = ++this.#seq
    const { state } = this
    const { undoStack, historyLog } = this.#adapter
    if (kind === 'do') undoStack.push(step)
    else undoStack.moveTop(kind)
    this.#adapter.appendUndoRecord(kind === 'do' ? step.line : serializeUndoRecord({ seq, kind }))
    // Emits `saving` before `campaignChanged`, so that a change is never displayed with a stale `saved` status.
    this.autosaver.markDirty()

    const entry: HistoryEntry = {
      seq,
      at: Date.now(),
      day: state.settings.day,
      kind,
      of: kind === 'do' ? undefined : step.seq,
      events: change.events,
      wealth: Object.fromEntries(
        state.getAll('parties').map(({ id }) => [id, getPartyWealth(state, id).valueOf()]),
      ),
    }
    historyLog.append(serializeHistoryEntry(entry))
    this.#events.emit(
      'campaignChanged',
      { campaignId: this.id, seq, kind, change, ...undoStack.labels },
      client,
    )
    this.#events.emit('historyAppended', { campaignId: this.id, entry }, client)
    return seq
  }
}
