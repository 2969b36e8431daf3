import { createHash } from 'node:crypto'
import { join, parse } from 'node:path'
import { writeFileAtomic } from './atomic-write'
import { getCampaignPaths } from './paths'

export const computeSha256 = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex')

/** `fileName` is the original name, to which the hash of `bytes` is added. */
export function getQuarantinePath(directory: string, bytes: Buffer, fileName = 'campaign.json') {
  const { name, ext } = parse(fileName)
  return join(getCampaignPaths(directory).setAside, `${name}-${computeSha256(bytes).slice(0, 12)}${ext}`)
}

/** Writes `bytes` to set-aside/, which is never pruned. Returns the path. */
export async function quarantineFile(directory: string, bytes: Buffer, fileName?: string) {
  const path = getQuarantinePath(directory, bytes, fileName)
  await writeFileAtomic(path, [bytes])
  return path
}
