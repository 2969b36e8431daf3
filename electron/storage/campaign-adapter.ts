import type { Stats } from 'node:fs'
import { mkdir, readFile, stat } from 'node:fs/promises'
import { crc32 } from 'node:zlib'
import type { Adapter } from 'lowdb'
import { type Campaign, FORMAT_VERSION, type HistoryDamage } from '#shared'
import { AppendLog } from './append-log'
import { writeFileAtomic } from './atomic-write'
import { createBackup } from './backups'
import { createConflictScanner } from './conflict-copies'
import { findDisplacedVersion } from './displaced-version'
import type { ExternalChange, ExternalChangeHandler } from './external-changes'
import { captureResultAsync } from './fs-errors'
import { HistoryGuard } from './history-guard'
import { openHistoryLog } from './history-log'
import { recoverHistory } from './history-recovery'
import { loadCampaign } from './load-campaign'
import { getCampaignPaths, ignoreNotFound } from './paths'
import { computeChecksum, getByteLength, serializeCampaign } from './serializer'
import { createSnapshot } from './snapshot'
import { serializeCheckpoint, UndoStack } from './undo-stack'

const UNDO_COMPACTION_BYTES = 500_000

const getStatSignature = ({ size, mtimeMs, ino }: Stats) => `${size} ${mtimeMs} ${ino}`

/** The lowdb adapter for one campaign directory. `write` flushes the history and undo logs, then the campaign. */
export class CampaignAdapter implements Adapter<Campaign> {
  readonly paths
  historyLog: AppendLog
  undoStack = new UndoStack()
  /** The repairs that `read` made. */
  repairs: string[] = []
  /** Set if `read` found entries missing from the history. */
  historyDamage: HistoryDamage | undefined
  /** The size of campaign.json as last read or written. */
  byteLength = 0
  /** The version that another program replaced before `read`. Set until it has been preserved. */
  displacedVersion: ExternalChange | undefined

  readonly #directory: string
  readonly #onExternalChange: ExternalChangeHandler
  readonly #scanConflictCopies
  #historyGuard: HistoryGuard | undefined
  /** The last history that another program wrote. A sync service may deliver its campaign.json later. */
  #externalHistory: Buffer | undefined
  /** Undefined unless the last write succeeded. */
  #undoSignature: string | undefined
  #undoLog: AppendLog
  /** The compacted undo log, until it has replaced the file on disk. */
  #pendingUndoLog: Buffer[] | undefined
  #undoBytesSinceCompaction = 0
  /** Backs up the file as it was before `read` migrated or repaired it. Set until it has succeeded. */
  #pendingBackup: (() => Promise<void>) | undefined
  /** Checksums that are not an external change. A failed write may or may not have replaced the file. */
  #ownChecksums = new Set<number>()
  #statSignature = ''
  #loggedChecksum: number | undefined

  constructor(directory: string, onExternalChange: ExternalChangeHandler) {
    this.#directory = directory
    this.#onExternalChange = onExternalChange
    this.#scanConflictCopies = createConflictScanner(directory, onExternalChange)
    this.paths = getCampaignPaths(directory)
    this.historyLog = new AppendLog(this.paths.history, 0)
    this.#undoLog = new AppendLog(this.paths.undo, 0)
  }

  async read() {
    const loaded = await loadCampaign(this.#directory)
    const { campaign, repairs, storedVersion, bytes, checksum, stats, undo } = loaded
    this.repairs = repairs
    this.byteLength = bytes.length
    const { damage, unwrittenLines } = await recoverHistory(this.#directory, loaded)
    this.historyDamage = damage
    this.historyLog = await openHistoryLog(this.paths.history, campaign.seq)
    this.#historyGuard = await HistoryGuard.attach(this.#directory, this.historyLog)
    for (const line of unwrittenLines) this.historyLog.append(line)
    this.displacedVersion = await findDisplacedVersion(
      this.#directory,
      loaded,
      this.#historyGuard.hasUncommittedTail,
    )
    this.#ownChecksums.add(checksum)
    this.#statSignature = getStatSignature(stats)
    // Undo steps are migrated like the campaign, but a repair invalidates them.
    if (undo && repairs.length === 0) {
      this.undoStack = undo.stack
      this.#compactUndoLog(campaign.seq, undo.checkpointLine)
    }
    const isMigrated = storedVersion < FORMAT_VERSION
    if (isMigrated || repairs.length > 0) {
      const snapshot = createSnapshot(campaign, this.historyLog)
      const reason = isMigrated ? 'beforeMigration' : 'beforeRepair'
      this.#pendingBackup = () => createBackup(this.#directory, snapshot, reason, bytes)
    }
    return campaign
  }

  /** Whether `read` migrated or repaired the campaign, and the original file has no backup yet. */
  get needsBackup() {
    return this.#pendingBackup !== undefined
  }

  async backUpOriginal() {
    await this.#pendingBackup?.()
    this.#pendingBackup = undefined
  }

  appendUndoRecord(line: Buffer) {
    this.#undoBytesSinceCompaction += line.length
    this.#undoLog.append(line)
  }

  /** Preserves everything on disk that replacing the campaign's files would destroy. */
  async prepareOverwrite() {
    await this.backUpOriginal()
    await this.preserveOtherVersions()
    await this.#detectExternalChange()
  }

  async write(campaign: Campaign) {
    const undoBytesAtStart = this.#undoBytesSinceCompaction
    const chunks = await serializeCampaign(campaign)
    const checksum = computeChecksum(chunks)
    const checkpointLine = serializeCheckpoint(campaign.seq, checksum)
    await mkdir(this.#directory, { recursive: true })
    await this.prepareOverwrite()
    await this.#historyGuard?.prepareFlush()
    // `undoStack` is the authority, so an undo log that another program changed is written again.
    if (this.#undoSignature && this.#undoSignature !== (await this.#readUndoSignature()))
      this.#compactUndoLog(campaign.seq, checkpointLine)
    this.#undoSignature = undefined
    await this.#writePendingUndoLog()
    if (checksum !== this.#loggedChecksum) this.#undoLog.append(checkpointLine)
    this.#loggedChecksum = checksum
    // Both flushes must settle before a retry can start.
    for (const outcome of await Promise.allSettled([this.historyLog.flush(), this.#undoLog.flush()])) {
      if (outcome.status === 'rejected') throw outcome.reason
    }
    this.#ownChecksums.add(checksum)
    await writeFileAtomic(this.paths.campaign, chunks)
    this.#ownChecksums = new Set([checksum])
    this.#statSignature = getStatSignature(await stat(this.paths.campaign))
    this.byteLength = getByteLength(chunks)

    // Start-up reads the whole undo log. It can be compacted only while `undoStack` matches `campaign`.
    if (undoBytesAtStart > UNDO_COMPACTION_BYTES && undoBytesAtStart === this.#undoBytesSinceCompaction) {
      this.#compactUndoLog(campaign.seq, checkpointLine)
      await this.#writePendingUndoLog()
    }
    this.#undoSignature = await this.#readUndoSignature()
  }

  /** Passes `displacedVersion` and any new conflict copy to the external change handler. */
  async preserveOtherVersions() {
    if (this.displacedVersion) await this.#onExternalChange(this.displacedVersion)
    this.displacedVersion = undefined
    // A conflict copy is never overwritten, so a failure does not block the save. The next save scans again.
    await captureResultAsync(() => this.#scanConflictCopies(this.#ownChecksums))
  }

  async #readUndoSignature() {
    const stats = await ignoreNotFound(stat(this.paths.undo))
    return stats ? getStatSignature(stats) : 'missing'
  }

  #compactUndoLog(seq: number, checkpointLine: Buffer) {
    this.#pendingUndoLog = [...this.undoStack.toCompactLog(seq), checkpointLine]
    this.#undoLog = new AppendLog(this.paths.undo, getByteLength(this.#pendingUndoLog))
    this.#undoBytesSinceCompaction = 0
  }

  async #writePendingUndoLog() {
    if (this.#pendingUndoLog) await writeFileAtomic(this.paths.undo, this.#pendingUndoLog)
    this.#pendingUndoLog = undefined
  }

  async #readExternalCampaign() {
    const stats = await ignoreNotFound(stat(this.paths.campaign))
    if (!stats || getStatSignature(stats) === this.#statSignature) return undefined
    const bytes = await readFile(this.paths.campaign)
    return this.#ownChecksums.has(crc32(bytes)) ? undefined : bytes
  }

  async #detectExternalChange() {
    const campaignBytes = await this.#readExternalCampaign()
    const externalHistory = await this.#historyGuard?.readExternalVersion()
    if (!campaignBytes && (!externalHistory || this.#externalHistory?.equals(externalHistory))) return
    const historyBytes =
      externalHistory ??
      this.#externalHistory ??
      (await this.#historyGuard?.readCurrentFile()) ??
      Buffer.alloc(0)
    await this.#onExternalChange({ cause: 'whileOpen', campaignBytes, historyBytes })
    this.#externalHistory = campaignBytes ? undefined : externalHistory
    if (campaignBytes) this.#ownChecksums.add(crc32(campaignBytes))
  }
}
