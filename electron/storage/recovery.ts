import { readFile } from 'node:fs/promises'
import { basename } from 'node:path'
import type { DomainError, StorageAlert } from '#shared'
import { findLatestValidBackup } from './backup-files'
import { restoreBackupFiles } from './restore'
import { quarantineFile } from './quarantine'
import { createBackup } from './backups'
import { captureResultAsync } from './fs-errors'
import { getCampaignPaths, ignoreNotFound } from './paths'
import { findLastKnownName } from './campaign-repository'
import type { CampaignSnapshot } from './snapshot'

async function quarantinePath(directory: string, path: string) {
  const bytes = await ignoreNotFound(readFile(path))
  return bytes && quarantineFile(directory, bytes, basename(path))
}

/** Builds the alert for a load error. A corrupt file is quarantined; one from a newer version is not touched. */
export async function createLoadFailureAlert(
  id: string,
  directory: string,
  { code, message: cause }: DomainError,
): Promise<StorageAlert> {
  const name = (await captureResultAsync(() => findLastKnownName(directory))).value ?? 'The campaign'
  if (code === 'tooNew') return { kind: 'refused', name, cause }
  const { value: keptAs } = await captureResultAsync(() =>
    quarantinePath(directory, getCampaignPaths(directory).campaign),
  )
  const { value: backup } = await captureResultAsync(() => findLatestValidBackup(directory))
  return { kind: 'damaged', campaignId: id, name, cause, keptAs, backup }
}

/** Restores `backupId` after backing up `snapshot`. Without one, the campaign does not load, and its files are quarantined. */
export const backUpAndRestore = (
  directory: string,
  backupId: string,
  snapshot: CampaignSnapshot | undefined,
) =>
  restoreBackupFiles(directory, backupId, async () => {
    if (snapshot) return createBackup(directory, snapshot, 'beforeRestore')
    const { campaign, history, undo } = getCampaignPaths(directory)
    // The logs may hold changes that are in no backup.
    for (const path of [campaign, history, undo]) await quarantinePath(directory, path)
  })
