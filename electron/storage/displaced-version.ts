import { readFile } from 'node:fs/promises'
import { type Campaign, CampaignState, invertDiffs, loadUndoChange, matchesCurrentState } from '#shared'
import { parseLogLine, splitLines } from './append-log'
import { listBackups, readBackup } from './backup-files'
import type { ExternalChange } from './external-changes'
import { captureResultAsync } from './fs-errors'
import { hasSameContent, type loadCampaign, parseCampaignBytes } from './load-campaign'
import { getCampaignPaths, ignoreNotFound } from './paths'
import { serializeCampaign } from './serializer'

type LoadedCampaign = Awaited<ReturnType<typeof loadCampaign>>

/** The fields of a history entry that replay needs. */
interface EntryHeader {
  seq: number
  at: number
  kind: string
  of?: number
}

const parseEntryHeaders = (historyBytes: Buffer) =>
  splitLines(historyBytes).flatMap((line) => parseLogLine<EntryHeader>(line) ?? [])

/** Applies the `entries` after `base.seq` with the diffs in `undoBytes`, up to the first that does not apply. */
function replayEntries(base: Campaign, entries: EntryHeader[], undoBytes: Buffer) {
  const records = splitLines(undoBytes).flatMap((line) => parseLogLine<EntryHeader>(line) ?? [])
  const stepsBySeq = new Map(records.filter(({ kind }) => kind === 'do').map((step) => [step.seq, step]))
  const state = new CampaignState(base)
  let { seq } = base
  for (const entry of entries.filter((candidate) => candidate.seq > base.seq)) {
    const change = loadUndoChange(stepsBySeq.get(entry.of ?? entry.seq))
    const edits = change && (entry.kind === 'undo' ? invertDiffs(change.edits) : change.edits)
    if (!edits || entry.seq !== seq + 1 || !matchesCurrentState(state, invertDiffs(edits))) break
    state.apply(edits)
    seq = entry.seq
  }
  return state.toCampaign(seq)
}

/** Returns the latest backup, unless it has `checksum`, does not load, or holds a state that the GM replaced. */
async function readDifferingBackup(directory: string, checksum: number) {
  const { value } = await captureResultAsync(async () => {
    const [latest] = await listBackups(directory)
    if (!latest || latest.checksum === checksum || latest.reason === 'beforeRestore') return undefined
    const { campaignBytes, historyBytes } = await readBackup(directory, latest.id)
    return { campaign: parseCampaignBytes(campaignBytes).campaign, historyBytes }
  })
  return value
}

/**
 * Returns the version that Haversack last had, if another program replaced it with `loaded` while the campaign was
 * closed. It is rebuilt from the latest backup and the logs. `hasLaterEntries` means history continues after `loaded`.
 */
export async function findDisplacedVersion(
  directory: string,
  { campaign, checksum, undo, repairs }: LoadedCampaign,
  hasLaterEntries: boolean,
): Promise<ExternalChange | undefined> {
  // An interrupted save leaves the logs one checkpoint ahead of the file.
  const isBehindLogs = hasLaterEntries && (!undo || undo.laterCheckpointCount > 1)
  const backup = await readDifferingBackup(directory, checksum)
  if (!backup && !isBehindLogs) return undefined

  const paths = getCampaignPaths(directory)
  const historyBytes = (await ignoreNotFound(readFile(paths.history))) ?? Buffer.alloc(0)
  const undoBytes = (await ignoreNotFound(readFile(paths.undo))) ?? Buffer.alloc(0)
  const entries = parseEntryHeaders(historyBytes)
  const lastBackupEntry = backup && parseEntryHeaders(backup.historyBytes).at(-1)
  const matchingEntry = entries.find(({ seq }) => seq === lastBackupEntry?.seq)
  const hasDiverged = matchingEntry !== undefined && matchingEntry.at !== lastBackupEntry?.at
  // A restore deletes the undo log. Without one, only the history can account for a file that differs from the backup.
  const isExplainedByHistory =
    undoBytes.length === 0 &&
    campaign.seq !== backup?.campaign.seq &&
    entries.some(({ seq }) => seq === campaign.seq)
  // A repair has its own alert and backup.
  const isEditedExternally = !undo && !isExplainedByHistory && repairs.length === 0
  const isBackupDisplaced =
    backup && (backup.campaign.seq > campaign.seq || hasDiverged || isEditedExternally)
  if (!isBackupDisplaced && !isBehindLogs) return undefined

  const base = isBackupDisplaced ? backup.campaign : campaign
  const displaced = hasDiverged ? base : replayEntries(base, entries, undoBytes)
  const cause = !hasDiverged && (isBehindLogs || displaced.seq > campaign.seq) ? 'olderFile' : 'whileClosed'
  if (hasSameContent(displaced, campaign)) return cause === 'olderFile' ? { cause, historyBytes } : undefined
  return {
    cause,
    campaignBytes: Buffer.concat(await serializeCampaign(displaced)),
    historyBytes: isBackupDisplaced && displaced.seq === base.seq ? backup.historyBytes : historyBytes,
  }
}
