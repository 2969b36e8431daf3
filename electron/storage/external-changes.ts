import type { ExternalChangeCause } from '#shared'
import { parseLogLine, splitLines } from './append-log'
import { computeSha256, quarantineFile } from './quarantine'
import type { CampaignRepository } from './campaign-repository'
import { captureResultAsync } from './fs-errors'
import { appendNameSuffix, parseCampaignBytes, summarizeCampaign } from './load-campaign'

/** A version of a campaign other than the one in memory. */
export interface ExternalChange {
  cause: ExternalChangeCause
  /** Undefined if only the history of that version exists. */
  campaignBytes?: Buffer
  historyBytes: Buffer
  /** The file name of a conflict copy. */
  fileName?: string
}

/** Must preserve `change`. Nothing is overwritten until it resolves. */
export type ExternalChangeHandler = (change: ExternalChange) => Promise<unknown>

const NAME_SUFFIXES: Record<ExternalChangeCause, string> = {
  whileOpen: 'changed elsewhere',
  whileClosed: 'as last played here',
  olderFile: 'later version',
  conflictCopy: 'conflict copy',
}

/** Adds the version in `change` as a campaign if it loads, and quarantines its bytes in campaign `id`. */
export async function preserveExternalChange(
  repository: CampaignRepository,
  id: string,
  { cause, campaignBytes, historyBytes }: ExternalChange,
) {
  const directory = repository.getDirectory(id)
  const historyPath = historyBytes.length
    ? await quarantineFile(directory, historyBytes, 'history.jsonl')
    : undefined
  if (!campaignBytes) return { keptAs: historyPath }
  const { value: parsed } = await captureResultAsync(() => parseCampaignBytes(campaignBytes))
  const campaign = parsed && appendNameSuffix(parsed.campaign, NAME_SUFFIXES[cause])
  let copy
  if (campaign) {
    const sourceHash = computeSha256(campaignBytes)
    const historyLines = splitLines(historyBytes).filter(
      (line) => (parseLogLine(line)?.seq ?? Infinity) <= campaign.seq,
    )
    // A retry after a failed write, or a repeated replacement, reuses the copy.
    const { identicalId } = await repository.findImports(sourceHash, campaign)
    copy = {
      id: identicalId ?? (await repository.addCampaign(campaign, historyLines, sourceHash)),
      ...summarizeCampaign(campaign),
    }
  }
  // Last, because a quarantined conflict copy is not reported again.
  return { copy, keptAs: await quarantineFile(directory, campaignBytes) }
}
