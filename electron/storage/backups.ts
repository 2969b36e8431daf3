import { readdir, rename, rm } from 'node:fs/promises'
import { basename } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { crc32, createGzip } from 'node:zlib'
import type { Backup } from '#shared'
import { PARTIAL_SUFFIX, writeDirectoryAtomic, writeFileAtomic } from './atomic-write'
import {
  BACKUP_ID_PATTERN,
  type BackupMetadata,
  formatBackupId,
  getBackupPaths,
  isBackupIntact,
  listBackupDirectories,
  listBackups,
  parseBackupId,
  readBackupCampaign,
  type StoredBackup,
} from './backup-files'
import { isRoutineBackup, selectBackupsToKeep } from './backup-retention'
import { captureResultAsync } from './fs-errors'
import { summarizeCampaign } from './load-campaign'
import { computeChecksum, serializeCampaign } from './serializer'
import type { CampaignSnapshot } from './snapshot'

let queueTail: Promise<unknown> = Promise.resolve()

/** Serialises writes to backup directories, so that clean-up never deletes a backup that is being written. */
function runExclusive<T>(operation: () => Promise<T>) {
  const result = queueTail.then(operation)
  queueTail = result.catch(() => undefined)
  return result
}

const writeMetadata = (path: string, metadata: BackupMetadata) =>
  writeFileAtomic(path, [JSON.stringify(metadata)])

/** Handles a backup directory without valid metadata: deletes a partial one, and lists a restorable one again. */
async function resolveUnlistedBackup(directory: string, id: string) {
  const paths = getBackupPaths(directory, id)
  const fileNames = await readdir(paths.directory)
  // Haversack 1.0.0 wrote the campaign, the history and the metadata in place, in that order.
  if (![paths.history, paths.metadata].some((path) => fileNames.includes(basename(path))))
    return rm(paths.directory, { recursive: true })
  const { campaign, campaignBytes } = await readBackupCampaign(directory, id)
  await writeMetadata(paths.metadata, {
    at: parseBackupId(id),
    index: 0,
    // The original reason is unknown, so the backup is exempt from pruning.
    reason: 'found',
    checksum: crc32(campaignBytes),
    ...summarizeCampaign(campaign),
  })
}

/** Deletes what interrupted or failed backups left in `directory`. */
export const cleanUpBackups = (directory: string) =>
  runExclusive(async () => {
    const listedIds = new Set((await listBackups(directory)).map(({ id }) => id))
    for (const name of await listBackupDirectories(directory)) {
      if (name.endsWith(PARTIAL_SUFFIX))
        await rm(getBackupPaths(directory, name).directory, { recursive: true })
      else if (BACKUP_ID_PATTERN.test(name) && !listedIds.has(name))
        await captureResultAsync(() => resolveUnlistedBackup(directory, name))
    }
  })

/** Returns the backup that makes a new one with `reason` and `checksum` redundant, provided that it is intact. */
function findEquivalentBackup(backups: StoredBackup[], reason: Backup['reason'], checksum: number) {
  if (reason === 'beforeRestore') return undefined
  // A routine backup is no substitute for a permanent one, because it may be pruned.
  const candidates = isRoutineBackup({ reason })
    ? backups.slice(0, 1).filter((backup) => backup.reason !== 'beforeRestore')
    : backups.filter((backup) => backup.reason === reason)
  return candidates.find((backup) => backup.checksum === checksum)
}

async function compressHistory(snapshot: CampaignSnapshot) {
  const historyChunks: Buffer[] = []
  let historyChecksum = 0
  async function* readHistory() {
    for await (const chunk of snapshot.readHistory()) {
      historyChecksum = crc32(chunk, historyChecksum)
      yield chunk
    }
  }
  await pipeline(readHistory(), createGzip({ level: 1 }), async (compressed) => {
    for await (const chunk of compressed) historyChunks.push(chunk)
  })
  return { historyChunks, historyChecksum }
}

/** Backs up `snapshot`. If given, `originalBytes` (the file before a migration or repair) is stored as its campaign. */
export const createBackup = (
  directory: string,
  snapshot: CampaignSnapshot,
  reason: Backup['reason'],
  originalBytes?: Buffer,
) =>
  runExclusive(async () => {
    const campaignChunks = originalBytes ? [originalBytes] : await serializeCampaign(snapshot.campaign)
    const checksum = computeChecksum(campaignChunks)
    const backups = await listBackups(directory)
    const equivalent = findEquivalentBackup(backups, reason, checksum)
    if (equivalent && (await isBackupIntact(directory, equivalent))) return

    const usedIds = new Set(await listBackupDirectories(directory))
    let at = Date.now()
    while (usedIds.has(formatBackupId(at))) at++
    const { historyChunks, historyChecksum } = await compressHistory(snapshot)
    await writeDirectoryAtomic(
      getBackupPaths(directory, formatBackupId(at)).directory,
      async (partialPath) => {
        const paths = getBackupPaths(directory, basename(partialPath))
        await writeFileAtomic(paths.campaign, campaignChunks)
        await writeFileAtomic(paths.history, historyChunks)
        await writeMetadata(paths.metadata, {
          at,
          index: (backups[0]?.index ?? 0) + 1,
          reason,
          checksum,
          historyChecksum,
          ...summarizeCampaign(snapshot.campaign),
        })
      },
    )
  })

/** Applies the retention policy to routine backups. One is deleted only if the next later one that is kept is intact. */
export const pruneBackups = (directory: string) =>
  runExclusive(async () => {
    const backups = (await listBackups(directory)).filter(isRoutineBackup)
    const retained = selectBackupsToKeep(backups)
    let successor: StoredBackup | undefined
    for (const backup of backups) {
      if (retained.has(backup) || !successor || !(await isBackupIntact(directory, successor))) {
        successor = backup
        continue
      }
      // Renamed first, so that an interrupted deletion leaves no listed backup without its files.
      const path = getBackupPaths(directory, backup.id).directory
      await rename(path, path + PARTIAL_SUFFIX)
      await rm(path + PARTIAL_SUFFIX, { recursive: true })
    }
  })
