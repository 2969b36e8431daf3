import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { crc32 } from 'node:zlib'
import type { Campaign } from '#shared'

const CHUNK_RECORD_COUNT = 512
const TIME_SLICE_MS = 3

/** Serialised chunks, keyed by their first record. Records are immutable, so identity implies equal text. */
const chunkCache = new WeakMap<object, { records: object[]; text: Buffer }>()

function findCachedChunk(records: object[], start: number) {
  const firstRecord = records[start]
  const chunk = firstRecord && chunkCache.get(firstRecord)
  return chunk?.records.every((record, offset) => record === records[start + offset]) ? chunk : undefined
}

function* serializeTable(records: object[]) {
  for (let start = 0; start < records.length;) {
    let chunk = findCachedChunk(records, start)
    if (!chunk) {
      // A short remainder is merged with the next chunk, so that insertions and deletions do not fragment the cache.
      let end = Math.min(start + CHUNK_RECORD_COUNT / 4, records.length)
      while (end < records.length && end - start < CHUNK_RECORD_COUNT && !findCachedChunk(records, end)) end++
      const chunkRecords = records.slice(start, end)
      chunk = {
        records: chunkRecords,
        text: Buffer.from(chunkRecords.map((record) => `,\n${JSON.stringify(record)}`).join('')),
      }
      if (chunkRecords[0] && chunkRecords.length >= CHUNK_RECORD_COUNT / 4)
        chunkCache.set(chunkRecords[0], chunk)
    }
    yield start === 0 ? chunk.text.subarray(1) : chunk.text
    start += chunk.records.length
  }
}

/** Yields the campaign as JSON, one record per line. Only chunks with a changed record are serialised again. */
function* generateChunks({ formatVersion, seq, settings, ...tables }: Campaign) {
  yield Buffer.from(`{"formatVersion":${formatVersion},"seq":${seq},\n"settings":${JSON.stringify(settings)}`)
  for (const [name, records] of Object.entries(tables)) {
    yield Buffer.from(`,\n"${name}":[`)
    yield* serializeTable(records)
    yield Buffer.from('\n]')
  }
  yield Buffer.from('}\n')
}

/** Yields to the event loop every `TIME_SLICE_MS`, because the main process also routes input events. */
export async function serializeCampaign(campaign: Campaign) {
  const chunks: Buffer[] = []
  let sliceEnd = performance.now() + TIME_SLICE_MS
  for (const chunk of generateChunks(campaign)) {
    chunks.push(chunk)
    if (performance.now() > sliceEnd) {
      await yieldToEventLoop()
      sliceEnd = performance.now() + TIME_SLICE_MS
    }
  }
  return chunks
}

export const getByteLength = (chunks: Buffer[]) => chunks.reduce((bytes, chunk) => bytes + chunk.length, 0)
export const getSerializedSize = (campaign: Campaign) => getByteLength([...generateChunks(campaign)])
export const computeChecksum = (chunks: Buffer[]) => chunks.reduce((sum, chunk) => crc32(chunk, sum), 0)
