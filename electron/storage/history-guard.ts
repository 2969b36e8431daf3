import { open, readFile, stat } from 'node:fs/promises'
import type { AppendLog, LogGuard } from './append-log'
import { writeFileAtomic } from './atomic-write'
import { listBackups, readBackup } from './backup-files'
import { captureResultAsync } from './fs-errors'
import { getCampaignPaths, ignoreNotFound } from './paths'

/** The start of a history line contains its `seq` and its time in milliseconds, which identify it. */
const LINE_ID_BYTES = 64

/** The last line of a log of `logSize` bytes. */
interface Anchor {
  logSize: number
  offset: number
  bytes: Buffer
}

const createAnchor = (logSize: number, lastLine: Buffer = Buffer.alloc(0)): Anchor => ({
  logSize,
  offset: logSize - lastLine.length,
  bytes: Buffer.from(lastLine.subarray(0, LINE_ID_BYTES)),
})

const containsAnchor = (log: Buffer, { logSize, offset, bytes }: Anchor) =>
  log.length >= logSize && bytes.equals(log.subarray(offset, offset + bytes.length))

const getFileSize = async (path: string) => (await ignoreNotFound(stat(path)))?.size ?? 0

/**
 * Keeps the history of an open campaign if another program replaces or deletes history.jsonl. Lines flushed
 * since opening are in memory; earlier lines come from the replacement or from a backup.
 */
export class HistoryGuard implements LogGuard {
  readonly #directory: string
  readonly #path: string
  readonly #initialAnchor: Anchor
  readonly #flushedLines: Buffer[] = []
  #anchor: Anchor
  /** Undefined while a flush is running or has failed, because the file may then have a partial tail. */
  #expectedFileSize: number | undefined
  #recoveredLog: Buffer | undefined

  private constructor(directory: string, anchor: Anchor, fileSize: number) {
    this.#directory = directory
    this.#path = getCampaignPaths(directory).history
    this.#anchor = this.#initialAnchor = anchor
    this.#expectedFileSize = fileSize
  }

  /** Guards `log`, which must have no pending lines. */
  static async attach(directory: string, log: AppendLog) {
    const { lines } = await log.readLinesBefore(log.size, 4000)
    const fileSize = await getFileSize(getCampaignPaths(directory).history)
    return (log.guard = new HistoryGuard(directory, createAnchor(log.size, lines.at(-1)), fileSize))
  }

  /** Whether the file continues after the log's last line. */
  get hasUncommittedTail() {
    return (this.#expectedFileSize ?? 0) > this.#anchor.logSize
  }

  recordFlush(lines: Buffer[], logSize: number) {
    for (const line of lines) this.#flushedLines.push(line)
    if (lines.length) this.#anchor = createAnchor(logSize, lines.at(-1))
    this.#expectedFileSize = logSize
  }

  async recoverIfReplaced() {
    if (this.#recoveredLog || (await this.#isFileIntact())) return this.#recoveredLog
    return (this.#recoveredLog = Buffer.concat([await this.#findInitialLog(), ...this.#flushedLines]))
  }

  /** Returns the file's contents if another program has changed it, and otherwise undefined. */
  async readExternalVersion() {
    const hasGrown = (await getFileSize(this.#path)) > (this.#expectedFileSize ?? Infinity)
    const isChanged = (await this.recoverIfReplaced()) ?? hasGrown
    return isChanged ? this.readCurrentFile() : undefined
  }

  async readCurrentFile() {
    // A device reports size 0, and reading it may never end.
    return (await getFileSize(this.#path)) > 0 ? readFile(this.#path) : Buffer.alloc(0)
  }

  /** Writes a recovered log back. Call it after the external version is preserved, and before each flush. */
  async prepareFlush() {
    this.#expectedFileSize = undefined
    if (this.#recoveredLog) await writeFileAtomic(this.#path, [this.#recoveredLog])
    this.#recoveredLog = undefined
  }

  async #isFileIntact() {
    const { logSize, offset, bytes } = this.#anchor
    if (logSize === 0) return true
    const stats = await ignoreNotFound(stat(this.#path))
    // If the path is not a regular file, the flush reports the cause.
    if (stats && !stats.isFile()) return true
    if (!stats || stats.size < logSize) return false
    const file = await open(this.#path, 'r')
    const { buffer } = await file
      .read(Buffer.alloc(bytes.length), 0, bytes.length, offset)
      .finally(() => file.close())
    return buffer.equals(bytes)
  }

  async #findInitialLog() {
    const anchor = this.#initialAnchor
    const currentFile = await this.readCurrentFile()
    if (containsAnchor(currentFile, anchor)) return currentFile.subarray(0, anchor.logSize)
    const { value: backups = [] } = await captureResultAsync(() => listBackups(this.#directory))
    for (const { id } of backups) {
      const { value } = await captureResultAsync(() => readBackup(this.#directory, id))
      if (value && containsAnchor(value.historyBytes, anchor))
        return value.historyBytes.subarray(0, anchor.logSize)
    }
    // No copy remains. One blank line keeps the offsets of the later lines valid.
    return Buffer.from(`${' '.repeat(anchor.logSize - 1)}\n`)
  }
}
