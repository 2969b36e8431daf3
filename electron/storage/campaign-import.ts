import { readFile, stat } from 'node:fs/promises'
import { LIMITS, DomainException, FILE_TOO_LARGE_ERROR } from '#shared'
import { computeSha256 } from './quarantine'
import { serializeHistoryEntry } from './history-log'
import type { CampaignRepository } from './campaign-repository'
import { parseCampaignBytes, summarizeCampaign } from './load-campaign'
import { assertExportSize } from './snapshot'

/**
 * Creates a campaign from the file at `path`, or returns an unchanged one imported from identical bytes. If there
 * are only changed ones, returns the latest as `ambiguity`, unless `createIfChanged` is true.
 */
export async function importCampaignFile(
  repository: CampaignRepository,
  path: string,
  createIfChanged = false,
) {
  const stats = await stat(path)
  if (!stats.isFile()) throw new DomainException({ code: 'file', message: 'That is not a file.' })
  assertExportSize(stats.size)
  const bytes = await readFile(path)
  if (bytes.length > LIMITS.fileBytes && !bytes.includes('"history"'))
    throw new DomainException(FILE_TOO_LARGE_ERROR)

  const sourceHash = computeSha256(bytes)
  const { campaign, repairs, history } = parseCampaignBytes(bytes)
  const { identicalId, latestChanged } = await repository.findImports(sourceHash, campaign)
  if (identicalId) return { id: identicalId, repairs: [] }
  if (latestChanged && !createIfChanged)
    return { ambiguity: { file: summarizeCampaign(campaign), existing: latestChanged } }
  return {
    id: await repository.addCampaign(campaign, history.map(serializeHistoryEntry), sourceHash),
    repairs,
  }
}
