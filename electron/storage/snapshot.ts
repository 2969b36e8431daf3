import { type Campaign, omitRepeatedEvents, throwDomainError } from '#shared'
import { AppendLog, splitLines } from './append-log'
import { openHistoryLog, parseHistoryLine } from './history-log'
import { rebuildDamagedHistory } from './history-recovery'
import { loadCampaign } from './load-campaign'
import { getCampaignPaths } from './paths'
import { resolveInterruptedRestore } from './restore'
import { getByteLength, serializeCampaign } from './serializer'

/** An export, including its history, must fit in one JavaScript string to be opened. */
const MAX_EXPORT_BYTES = 500_000_000

/** Applies to writing and to reading, so that every export that is written can be opened. */
export function assertExportSize(byteLength: number) {
  if (byteLength <= MAX_EXPORT_BYTES) return
  throwDomainError(
    'limit',
    `An export holds at most ${MAX_EXPORT_BYTES / 1_000_000} MB with its history. The campaign.json in the data folder opens without the history.`,
  )
}

/** A campaign and its history at one `seq`, unaffected by later changes. */
export interface CampaignSnapshot {
  campaign: Campaign
  readHistory(): AsyncIterable<Buffer>
}

export function createSnapshot(campaign: Campaign, historyLog: AppendLog): CampaignSnapshot {
  const { size } = historyLog
  return { campaign, readHistory: () => historyLog.readChunks(size) }
}

export async function readSnapshot(directory: string) {
  await resolveInterruptedRestore(directory)
  const loaded = await loadCampaign(directory)
  const { campaign } = loaded
  const path = getCampaignPaths(directory).history
  const rebuilt = await rebuildDamagedHistory(directory, loaded)
  if (!rebuilt) return createSnapshot(campaign, await openHistoryLog(path, campaign.seq))
  const memoryLog = new AppendLog(path, 0)
  memoryLog.append(rebuilt.committedBytes)
  return createSnapshot(campaign, memoryLog)
}

/** Serialises the campaign and its migrated history as one JSON object. Invalid or out-of-order entries are skipped. */
export async function serializeExport({ campaign, readHistory }: CampaignSnapshot) {
  // The last chunk is the closing brace.
  const chunks = (await serializeCampaign(campaign)).slice(0, -1)
  chunks.push(Buffer.from(',\n"history":[\n'))
  const closingChunk = Buffer.from('\n]}\n')
  let byteLength = getByteLength(chunks) + closingChunk.length
  let partialLine: Buffer = Buffer.alloc(0)
  let lastSeq = 0
  for await (const historyChunk of readHistory()) {
    const bytes = Buffer.concat([partialLine, historyChunk])
    partialLine = bytes.subarray(bytes.lastIndexOf('\n') + 1)
    let text = ''
    for (const line of splitLines(bytes)) {
      const entry = parseHistoryLine(line)
      if (!entry || entry.seq <= lastSeq) continue
      text += (lastSeq ? ',\n' : '') + JSON.stringify(omitRepeatedEvents(entry))
      lastSeq = entry.seq
    }
    assertExportSize((byteLength += Buffer.byteLength(text)))
    chunks.push(Buffer.from(text))
  }
  return [...chunks, closingChunk]
}
