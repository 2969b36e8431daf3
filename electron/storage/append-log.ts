import { constants, open, stat } from 'node:fs/promises'
import { decodeUtf8 } from '#shared'
import { ignoreNotFound } from './paths'

const NEWLINE = 10
const CHUNK_BYTES = 250_000

/** Returns undefined for invalid UTF-8, invalid JSON or a missing `seq`, so that a corrupt line does not affect the others. */
export function parseLogLine<T extends { seq: number }>(line: Uint8Array) {
  try {
    const parsed = JSON.parse(decodeUtf8(line).value ?? 'null') as T | null
    return typeof parsed?.seq === 'number' ? parsed : undefined
  } catch {
    return undefined
  }
}

export function splitLines(bytes: Buffer) {
  const lines: Buffer[] = []
  for (let start = 0, end; (end = bytes.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
    lines.push(bytes.subarray(start, end + 1))
  }
  return lines
}

/** Supplies a log's flushed bytes if another program has replaced its file. */
export interface LogGuard {
  recordFlush(lines: Buffer[], logSize: number): void
  /** Returns undefined if the file is intact. */
  recoverIfReplaced(): Promise<Buffer | undefined>
}

/** An append-only JSONL file. Lines are buffered until `flush` succeeds, and reads include buffered lines. */
export class AppendLog {
  guard: LogGuard | undefined

  readonly #path: string
  /** Bytes on disk beyond this offset are a torn or uncommitted tail, which the next `flush` truncates. */
  #flushedSize: number
  #pendingLines: Buffer[] = []

  constructor(path: string, flushedSize: number) {
    this.#path = path
    this.#flushedSize = flushedSize
  }

  static async open(path: string) {
    return new AppendLog(path, (await ignoreNotFound(stat(path)))?.size ?? 0)
  }

  get size() {
    return this.#pendingLines.reduce((size, line) => size + line.length, this.#flushedSize)
  }

  append(line: Buffer) {
    this.#pendingLines.push(line)
  }

  async flush() {
    const lines = [...this.#pendingLines]
    const bytes = Buffer.concat(lines)
    const file = await open(this.#path, constants.O_WRONLY | constants.O_CREAT)
    let end = this.#flushedSize
    try {
      const { size } = await file.stat()
      if (size > end) await file.truncate(end)
      else end = size
      // On a nearly full disk, a write is short and only the next one fails.
      for (let offset = 0; offset < bytes.length;) {
        offset += (await file.write(bytes, offset, bytes.length - offset, end + offset)).bytesWritten
      }
      await file.sync()
    } finally {
      await file.close()
    }
    this.#flushedSize = end + bytes.length
    this.#pendingLines.splice(0, lines.length)
    this.guard?.recordFlush(lines, this.#flushedSize)
  }

  async read(start: number, end: number) {
    const flushedSize = this.#flushedSize
    const pendingBytes = Buffer.concat(this.#pendingLines).subarray(
      Math.max(0, start - flushedSize),
      Math.max(0, end - flushedSize),
    )
    const length = Math.min(end, flushedSize) - start
    const recoveredLog = length > 0 && (await this.guard?.recoverIfReplaced())
    if (recoveredLog) return Buffer.concat([recoveredLog.subarray(start, start + length), pendingBytes])
    const file = length > 0 && (await ignoreNotFound(open(this.#path, 'r')))
    if (!file) return pendingBytes
    const { buffer, bytesRead } = await file
      .read(Buffer.allocUnsafe(length), 0, length, start)
      .finally(() => file.close())
    return pendingBytes.length
      ? Buffer.concat([buffer.subarray(0, bytesRead), pendingBytes])
      : buffer.subarray(0, bytesRead)
  }

  /** Yields the first `end` bytes in chunks of `CHUNK_BYTES`. */
  async *readChunks(end: number) {
    for (let start = 0; start < end; start += CHUNK_BYTES) {
      yield await this.read(start, Math.min(start + CHUNK_BYTES, end))
    }
  }

  /** Returns the complete lines within about `byteCount` bytes before `end`, and the offset of the first. */
  async readLinesBefore(end: number, byteCount: number): Promise<{ start: number; lines: Buffer[] }> {
    const readStart = Math.max(0, end - byteCount)
    const lines = splitLines(await this.read(readStart, end))
    if (readStart === 0) return { start: 0, lines }
    const partialLine = lines.shift()
    return partialLine && lines.length
      ? { start: readStart + partialLine.length, lines }
      : this.readLinesBefore(end, byteCount * 4)
  }
}
