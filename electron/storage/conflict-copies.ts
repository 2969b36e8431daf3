import { readdir, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { LIMITS } from '#shared'
import { parseLogLine, splitLines } from './append-log'
import { getQuarantinePath } from './quarantine'
import type { ExternalChangeHandler } from './external-changes'
import { captureResultAsync } from './fs-errors'
import { parseCampaignBytes } from './load-campaign'
import { ignoreNotFound } from './paths'

/** Matches "campaign (conflicted copy).json", "campaign 2.json" and "campaign.json.conflict1", but no temporary file. */
const isCopyOf = (stem: string, extension: string, name: string) =>
  name.startsWith(stem) &&
  name.includes(extension) &&
  name !== stem + extension &&
  !/\.(tmp|part|partial|swp|!sync)\b/i.test(name)

/** Returns the history copy among `names` that ends at the `seq` of `campaignBytes`, or an empty buffer. */
async function findMatchingHistory(directory: string, names: string[], campaignBytes: Buffer) {
  const { value: parsed } = await captureResultAsync(() => parseCampaignBytes(campaignBytes))
  for (const name of names.filter((candidate) => isCopyOf('history', '.jsonl', candidate))) {
    const bytes = await readFile(join(directory, name))
    const lastLine = splitLines(bytes).at(-1)
    if (parsed && lastLine && parseLogLine(lastLine)?.seq === parsed.campaign.seq) return bytes
  }
  return Buffer.alloc(0)
}

/**
 * Returns a function that passes each new copy of campaign.json in `directory` to `onExternalChange`, unless its
 * checksum is in `ownChecksums`. The copies are never modified.
 */
export function createConflictScanner(directory: string, onExternalChange: ExternalChangeHandler) {
  const scannedSignatures = new Set<string>()
  return async (ownChecksums: Set<number>) => {
    const names = await readdir(directory)
    for (const fileName of names.filter((name) => isCopyOf('campaign', '.json', name))) {
      const stats = await stat(join(directory, fileName))
      const signature = `${fileName} ${stats.size} ${stats.mtimeMs}`
      if (scannedSignatures.has(signature) || !stats.isFile() || stats.size > LIMITS.fileBytes) continue
      const campaignBytes = await readFile(join(directory, fileName))
      const isKnown =
        ownChecksums.has(crc32(campaignBytes)) ||
        (await ignoreNotFound(stat(getQuarantinePath(directory, campaignBytes))))
      if (!isKnown) {
        const historyBytes = await findMatchingHistory(directory, names, campaignBytes)
        await onExternalChange({ cause: 'conflictCopy', fileName, campaignBytes, historyBytes })
      }
      scannedSignatures.add(signature)
    }
  }
}
