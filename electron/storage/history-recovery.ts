import { readFile, stat } from 'node:fs/promises'
import { crc32 } from 'node:zlib'
import type { HistoryDamage } from '#shared'
import { AppendLog, parseLogLine, splitLines } from './append-log'
import { writeFileAtomic } from './atomic-write'
import { listBackups, readBackupHistory, readBackupMetadata } from './backup-files'
import { captureResultAsync } from './fs-errors'
import { openHistoryLog } from './history-log'
import type { loadCampaign } from './load-campaign'
import { getCampaignPaths, ignoreNotFound } from './paths'
import { quarantineFile } from './quarantine'

type LoadedCampaign = Awaited<ReturnType<typeof loadCampaign>>

/** How much of each end of the log is searched for zeroed blocks, which bounds the cost of opening. */
const SCAN_BYTES = 2_000_000

interface LogEntry {
  seq: number
  /** Undefined in a gap marker. */
  at: number | undefined
  line: Buffer
}

const parseEntries = (bytes: Buffer): LogEntry[] =>
  splitLines(bytes).flatMap((line) => {
    const record = parseLogLine<{ seq: number; at?: number }>(line)
    return record ? [{ seq: record.seq, at: record.at, line }] : []
  })

const joinLines = (entries: LogEntry[]) => Buffer.concat(entries.map(({ line }) => line))

/** Records that the entries up to `seq` are lost, so that the loss is reported once. It is not a valid entry. */
const createGapMarker = (seq: number): LogEntry => ({
  seq,
  at: undefined,
  line: Buffer.from(`${JSON.stringify({ seq, kind: 'gap' })}\n`),
})

const readFileOrEmpty = async (path: string) => (await ignoreNotFound(readFile(path))) ?? Buffer.alloc(0)

/** Returns the full history of a backup with a damaged archive, if history.jsonl or another backup starts with it. */
export async function findHistoryOfBackup(
  directory: string,
  backupId: string,
  { campaign, historyBytes }: { campaign: { seq: number }; historyBytes: Buffer },
) {
  const metadata = await readBackupMetadata(directory, backupId)
  if (!metadata) return undefined
  const sources = [
    () => readFileOrEmpty(getCampaignPaths(directory).history),
    ...(await listBackups(directory)).map(
      ({ id }) =>
        async () =>
          (await readBackupHistory(directory, id)).historyBytes,
    ),
  ]
  for (const readSource of sources) {
    const entries = parseEntries(await readSource()).filter(({ seq }) => seq <= campaign.seq)
    const lastEntry = entries.at(-1)
    if (lastEntry?.seq !== campaign.seq) continue
    const bytes = joinLines(entries)
    // Entries made after a restore reuse `seq` numbers. Without a checksum, their later times exclude them.
    const isMatch =
      metadata.historyChecksum === undefined
        ? (lastEntry.at ?? Infinity) <= metadata.at &&
          historyBytes.equals(bytes.subarray(0, historyBytes.length))
        : crc32(bytes) === metadata.historyChecksum
    if (isMatch) return bytes
  }
  return undefined
}

async function inspectLog(path: string, campaignSeq: number) {
  const log = await openHistoryLog(path, campaignSeq)
  const lastLine = (await log.readLinesBefore(log.size, 4000)).lines.at(-1)
  const lastSeq = (lastLine && parseLogLine(lastLine)?.seq) ?? 0
  // Bytes after a complete log are an uncommitted tail, which a power failure may leave zeroed.
  const scannedLog = lastSeq < campaignSeq ? await AppendLog.open(path) : log
  const { size } = scannedLog
  const hasZeroedBytes =
    (await scannedLog.read(0, Math.min(size, SCAN_BYTES))).includes(0) ||
    (await scannedLog.read(Math.max(SCAN_BYTES, size - SCAN_BYTES), size)).includes(0)
  return { lastSeq, hasZeroedBytes }
}

/** Lists the backups that can share the history of the file with `checksum`, best first. */
async function listRelatedBackups(directory: string, checksum: number) {
  const { value: backups = [] } = await captureResultAsync(() => listBackups(directory))
  const restoreIndex = backups.findIndex(({ reason }) => reason === 'beforeRestore')
  return new Set([
    ...backups.filter((backup) => backup.checksum === checksum),
    ...(restoreIndex < 0 ? backups : backups.slice(0, restoreIndex)),
  ])
}

/**
 * Returns the history of `loaded` with lost entries taken from backups, or undefined if none was lost.
 * Reads only.
 */
export async function rebuildDamagedHistory(directory: string, { campaign, checksum }: LoadedCampaign) {
  const paths = getCampaignPaths(directory)
  const { lastSeq, hasZeroedBytes } = await inspectLog(paths.history, campaign.seq)
  if (lastSeq >= campaign.seq && !hasZeroedBytes) return undefined

  const damagedBytes = await readFileOrEmpty(paths.history)
  const entriesBySeq = new Map(parseEntries(damagedBytes).map((entry) => [entry.seq, entry]))
  let recoveredCount = 0
  let hasDamagedArchive = false
  // An imported campaign may have no early entries. An intact archive shows where its history starts.
  let firstSeq = 1
  for (const { id } of await listRelatedBackups(directory, checksum)) {
    const { historyBytes, isHistoryComplete } = await readBackupHistory(directory, id)
    const entries = parseEntries(historyBytes).filter(
      ({ seq, at }) => seq <= campaign.seq && at !== undefined,
    )
    if (entries.some(({ seq, at }) => (entriesBySeq.get(seq)?.at ?? at) !== at)) continue
    for (const entry of entries) {
      if (entriesBySeq.get(entry.seq)?.at === undefined) recoveredCount++
      entriesBySeq.set(entry.seq, entry)
    }
    hasDamagedArchive ||= !isHistoryComplete
    if (!isHistoryComplete) continue
    firstSeq = entries[0]?.seq ?? firstSeq
    break
  }

  // A campaign imported without its history also has a short log, but no sign of the missing entries.
  const wasLogged = splitLines(await readFileOrEmpty(paths.undo)).some((line) => {
    const record = parseLogLine<{ seq: number; kind: string }>(line)
    return record && record.kind !== 'saved' && record.seq > lastSeq && record.seq <= campaign.seq
  })
  const isMissing = !(await ignoreNotFound(stat(paths.history)))
  if (!(recoveredCount || hasZeroedBytes || hasDamagedArchive || wasLogged || isMissing)) return undefined

  const presentCount = [...entriesBySeq.values()].filter(
    ({ seq, at }) => at !== undefined && seq >= firstSeq && seq <= campaign.seq,
  ).length
  if (!entriesBySeq.has(campaign.seq)) entriesBySeq.set(campaign.seq, createGapMarker(campaign.seq))
  const entries = [...entriesBySeq.values()].sort((a, b) => a.seq - b.seq)
  return {
    damagedBytes,
    historyBytes: joinLines(entries),
    committedBytes: joinLines(entries.filter(({ seq }) => seq <= campaign.seq)),
    missingTail: entries.filter(({ seq }) => seq > lastSeq && seq <= campaign.seq).map(({ line }) => line),
    damage: { recoveredCount, lostCount: campaign.seq - firstSeq + 1 - presentCount },
  }
}

/** Rewrites a damaged history.jsonl. If that fails, the caller must append `unwrittenLines` to the log. */
export async function recoverHistory(
  directory: string,
  loaded: LoadedCampaign,
): Promise<{ damage?: HistoryDamage; unwrittenLines: Buffer[] }> {
  const rebuilt = await rebuildDamagedHistory(directory, loaded)
  if (!rebuilt) return { unwrittenLines: [] }
  const { damagedBytes, historyBytes, missingTail, damage } = rebuilt
  const { value: keptAs, error } = await captureResultAsync(async () => {
    const path = damagedBytes.length
      ? await quarantineFile(directory, damagedBytes, 'history.jsonl')
      : undefined
    await writeFileAtomic(getCampaignPaths(directory).history, [historyBytes])
    return path
  })
  return { damage: { ...damage, keptAs }, unwrittenLines: error ? missingTail : [] }
}
