import { readFile, stat } from 'node:fs/promises'
import { crc32 } from 'node:zlib'
import { FORMAT_VERSION, LIMITS } from '#shared'
import { getCampaignPaths, ignoreNotFound } from './paths'
import { replayUndoLog } from './undo-stack'

/** The first bytes that `serializeCampaign` writes. */
const CURRENT_VERSION_PREFIX = `{"formatVersion":${FORMAT_VERSION},`

/**
 * Reads campaign.json and undo.jsonl without parsing the campaign, or returns undefined if it exceeds
 * `LIMITS.fileBytes`. Runs before the first paint, so it must not import zod.
 */
export async function readRawCampaign(directory: string) {
  const paths = getCampaignPaths(directory)
  const stats = await stat(paths.campaign)
  if (stats.size > LIMITS.fileBytes) return undefined
  const [bytes, undoLog] = await Promise.all([readFile(paths.campaign), ignoreNotFound(readFile(paths.undo))])
  const checksum = crc32(bytes)
  const undo = undoLog && replayUndoLog(undoLog, checksum)
  const isCurrentVersion = bytes.toString('utf8', 0, CURRENT_VERSION_PREFIX.length) === CURRENT_VERSION_PREFIX
  // A checksum shows only that some Haversack wrote the file, so it replaces validation only at this version.
  const canSkipValidation = isCurrentVersion && undo !== undefined && !undo.isFormat1Checkpoint
  return { bytes, stats, checksum, undo, canSkipValidation }
}
