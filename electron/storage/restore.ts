import { readFile, rename, rm, stat } from 'node:fs/promises'
import { crc32 } from 'node:zlib'
import { syncDirectory, writeFileAtomic } from './atomic-write'
import { BACKUP_ID_PATTERN, readBackup, readBackupMetadata } from './backup-files'
import { isRoutineBackup } from './backup-retention'
import { captureResultAsync } from './fs-errors'
import { findHistoryOfBackup } from './history-recovery'
import { getCampaignPaths, ignoreNotFound } from './paths'
import { serializeCheckpoint } from './undo-stack'

// A restore stages the campaign and then the logs. Renaming the staged campaign commits it, and no later step
// needs disk space. So a staged campaign means "not committed", and a staged history alone means "committed".

const pathExists = async (path: string) => (await ignoreNotFound(stat(path))) !== undefined

async function discardStagedFiles(directory: string) {
  const paths = getCampaignPaths(directory)
  await rm(paths.stagedHistory, { force: true })
  await rm(paths.stagedUndo, { force: true })
  await syncDirectory(directory)
  await rm(paths.stagedCampaign, { force: true })
}

async function completeRestore(directory: string) {
  const paths = getCampaignPaths(directory)
  await syncDirectory(directory)
  await ignoreNotFound(rename(paths.stagedUndo, paths.undo))
  await rm(paths.restoring, { force: true })
  await rename(paths.stagedHistory, paths.history)
  await syncDirectory(directory)
}

/**
 * Without a checkpoint, an interrupted next save looks like an old file put back. A checkpoint also skips
 * validation, so only a file that this format's writer serialised gets one.
 */
async function createUndoLines(directory: string, backupId: string, campaignBytes: Buffer, seq: number) {
  const metadata = await readBackupMetadata(directory, backupId)
  if (metadata?.checksum !== crc32(campaignBytes) || metadata.index === 0) return []
  const isSerializerOutput = isRoutineBackup(metadata) || metadata.reason === 'beforeRestore'
  return isSerializerOutput ? [serializeCheckpoint(seq, metadata.checksum)] : []
}

/**
 * Replaces the campaign and history files with backup `backupId`. `beforeCommit` runs once the replacements are on
 * disk. If this rejects, the campaign is unchanged and stays so.
 */
export async function restoreBackupFiles(
  directory: string,
  backupId: string,
  beforeCommit?: () => Promise<void>,
) {
  const backup = await readBackup(directory, backupId)
  const historyCopy = backup.isHistoryComplete
    ? undefined
    : await findHistoryOfBackup(directory, backupId, backup)
  const undoLines = await createUndoLines(directory, backupId, backup.campaignBytes, backup.campaign.seq)
  const paths = getCampaignPaths(directory)
  try {
    await writeFileAtomic(paths.stagedCampaign, [backup.campaignBytes])
    await writeFileAtomic(paths.stagedHistory, [historyCopy ?? backup.historyBytes])
    await writeFileAtomic(paths.stagedUndo, undoLines)
    await beforeCommit?.()
    await rename(paths.stagedCampaign, paths.campaign)
  } catch (error) {
    await captureResultAsync(() => discardStagedFiles(directory))
    throw error
  }
  // After a failure here, the load that follows completes the restore or reports the error.
  await captureResultAsync(() => completeRestore(directory))
}

/** Discards an interrupted restore that was not committed, and completes one that was. */
export async function resolveInterruptedRestore(directory: string) {
  const paths = getCampaignPaths(directory)
  if (await pathExists(paths.stagedCampaign)) await captureResultAsync(() => discardStagedFiles(directory))
  else if (await pathExists(paths.stagedHistory)) await completeRestore(directory)
}

/** Repeats a restore that Haversack 1.0.0 left unfinished, which may have replaced only one of the files. */
export async function resumeFormat1Restore(directory: string) {
  const backupId = await ignoreNotFound(readFile(getCampaignPaths(directory).restoring, 'utf8'))
  if (backupId && BACKUP_ID_PATTERN.test(backupId)) await restoreBackupFiles(directory, backupId)
}
