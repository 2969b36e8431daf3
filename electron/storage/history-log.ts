import {
  FORMAT_VERSION,
  type HistoryEntry,
  type HistoryPage,
  loadHistoryEntry,
  omitRepeatedEvents,
} from '#shared'
import { AppendLog, parseLogLine } from './append-log'
import { getByteLength } from './serializer'

const TAIL_BYTES = 16_000
const PAGE_BYTES = 200_000

export const serializeHistoryEntry = (entry: HistoryEntry) =>
  Buffer.from(`${JSON.stringify({ ...omitRepeatedEvents(entry), formatVersion: FORMAT_VERSION })}\n`)

export const parseHistoryLine = (line: Buffer) => loadHistoryEntry(parseLogLine(line))

/** Opens the log by reading only its tail. A torn last line and entries after `lastSeq` are excluded. */
export async function openHistoryLog(path: string, lastSeq: number) {
  const fullLog = await AppendLog.open(path)
  for (let end = fullLog.size; end > 0;) {
    const { start, lines } = await fullLog.readLinesBefore(end, TAIL_BYTES)
    const lastIndex = lines.findLastIndex((line) => (parseLogLine(line)?.seq ?? Infinity) <= lastSeq)
    if (lastIndex >= 0) return new AppendLog(path, start + getByteLength(lines.slice(0, lastIndex + 1)))
    end = start
  }
  return new AppendLog(path, 0)
}

/** Reads the entries before the byte offset `cursor`, or the latest entries if it is null. */
export async function readHistoryPage(log: AppendLog, cursor: number | null): Promise<HistoryPage> {
  const { start, lines } = await log.readLinesBefore(Math.min(cursor ?? Infinity, log.size), PAGE_BYTES)
  return { entries: lines.flatMap((line) => parseHistoryLine(line) ?? []), earlier: start || null }
}
