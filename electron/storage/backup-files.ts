import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { finished } from 'node:stream/promises'
import { crc32, createGunzip } from 'node:zlib'
import * as z from 'zod'
import { decodeUtf8, parseJson } from '#shared'
import { captureResultAsync } from './fs-errors'
import { parseCampaignBytes } from './load-campaign'
import { getCampaignPaths, ignoreNotFound } from './paths'

/** An ISO timestamp with `:` and `.` replaced, so that it is a valid directory name on every platform. */
export const BACKUP_ID_PATTERN = /^\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-\d{3}Z$/
export const formatBackupId = (at: number) => new Date(at).toISOString().replace(/[:.]/g, '-')
export const parseBackupId = (id: string) => Date.parse(id.replace(/-(\d\d)-(\d\d)-(\d{3})Z/, ':$1:$2.$3Z'))

const metadataSchema = z.object({
  at: z.number(),
  /** The creation order, which does not depend on the clock. Absent in format 1. */
  index: z.number().default(0),
  reason: z.enum(['opened', 'play', 'closed', 'beforeRestore', 'beforeRepair', 'beforeMigration', 'found']),
  checksum: z.number(),
  /** The CRC-32 of the uncompressed history. Absent in format 1. */
  historyChecksum: z.number().optional(),
  name: z.string(),
  rules: z.string(),
  day: z.number(),
  characters: z.number(),
  stacks: z.number(),
})
export type BackupMetadata = z.infer<typeof metadataSchema>
export type StoredBackup = BackupMetadata & { id: string }

export function getBackupPaths(campaignDirectory: string, backupId: string) {
  const directory = join(getCampaignPaths(campaignDirectory).backups, backupId)
  return {
    directory,
    campaign: join(directory, 'campaign.json'),
    history: join(directory, 'history.jsonl.gz'),
    metadata: join(directory, 'about.json'),
  }
}

export async function readBackupMetadata(directory: string, backupId: string) {
  const { value: bytes } = await captureResultAsync(() =>
    readFile(getBackupPaths(directory, backupId).metadata),
  )
  const text = (bytes && decodeUtf8(bytes).value) ?? ''
  return metadataSchema.safeParse(parseJson(text, 'backup metadata').value).data
}

export const listBackupDirectories = async (directory: string) =>
  (await ignoreNotFound(readdir(getCampaignPaths(directory).backups))) ?? []

/** Lists the backups that have valid metadata, most recently created first. */
export async function listBackups(directory: string): Promise<StoredBackup[]> {
  const backups = await Promise.all(
    (await listBackupDirectories(directory))
      .filter((name) => BACKUP_ID_PATTERN.test(name))
      .map(async (id) => {
        const metadata = await readBackupMetadata(directory, id)
        return metadata ? [{ id, ...metadata }] : []
      }),
  )
  return backups.flat().sort((a, b) => b.index - a.index || b.at - a.at)
}

/** Passes each decompressed chunk to `onChunk`. Returns false if the archive is missing, truncated or corrupt. */
async function readArchive(path: string, onChunk?: (chunk: Buffer) => void) {
  const { error } = await captureResultAsync(async () => {
    const gunzip = createGunzip().on('data', (chunk: Buffer) => onChunk?.(chunk))
    await finished(gunzip.end(await readFile(path)))
  })
  return !error
}

/** Returns the complete lines before any damage in the backup's history archive. */
export async function readBackupHistory(directory: string, backupId: string) {
  const chunks: Buffer[] = []
  const path = getBackupPaths(directory, backupId).history
  const isHistoryComplete = await readArchive(path, (chunk) => chunks.push(chunk))
  const bytes = Buffer.concat(chunks)
  return { historyBytes: bytes.subarray(0, bytes.lastIndexOf('\n') + 1), isHistoryComplete }
}

/** Throws if the backup's campaign does not load. */
export async function readBackupCampaign(directory: string, backupId: string) {
  const campaignBytes = await readFile(getBackupPaths(directory, backupId).campaign)
  return { campaignBytes, campaign: parseCampaignBytes(campaignBytes).campaign }
}

export const readBackup = async (directory: string, backupId: string) => ({
  ...(await readBackupCampaign(directory, backupId)),
  ...(await readBackupHistory(directory, backupId)),
})

async function matchesChecksum(directory: string, { id, checksum }: StoredBackup) {
  const { value: bytes } = await captureResultAsync(() => readFile(getBackupPaths(directory, id).campaign))
  return bytes !== undefined && crc32(bytes) === checksum
}

/** Whether both of the backup's files are as they were written. */
export const isBackupIntact = async (directory: string, backup: StoredBackup) =>
  (await matchesChecksum(directory, backup)) && readArchive(getBackupPaths(directory, backup.id).history)

const canRestoreBackup = async (directory: string, backup: StoredBackup) =>
  (await matchesChecksum(directory, backup)) ||
  !(await captureResultAsync(() => readBackupCampaign(directory, backup.id))).error

/** `listBackups`, with `isDamaged` set on those whose campaign does not load. */
export async function listCheckedBackups(directory: string) {
  const backups = []
  for (const backup of await listBackups(directory)) {
    backups.push({ ...backup, isDamaged: !(await canRestoreBackup(directory, backup)) })
  }
  return backups
}

export async function findLatestValidBackup(directory: string) {
  for (const backup of await listBackups(directory)) {
    if (await canRestoreBackup(directory, backup)) return backup
  }
  return undefined
}
