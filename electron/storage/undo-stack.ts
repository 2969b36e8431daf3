import { type Change, FORMAT_VERSION, type UndoLabels } from '#shared'
import { parseLogLine, splitLines } from './append-log'

const MAX_STEPS = 1000
const MAX_LOG_BYTES = 16_000_000
const CHANGE_KEY = ',"change":'

export type UndoDirection = 'undo' | 'redo'

/** An undoable change. `line` is its record in undo.jsonl, which is parsed only on undo or redo. */
export interface UndoStep {
  seq: number
  label: string
  line: Buffer
}

/** Records the CRC-32 of the campaign file that is written next. */
interface Checkpoint {
  kind: 'saved'
  crc32?: number
  /** Format 1 only. Haversack 1.0.0 skips its version check when this key matches, so it must never be written. */
  checksum?: number
}

/** A line of undo.jsonl, without its `change`. */
type UndoRecord = { seq: number } & (
  { kind: 'do'; label: string; formatVersion?: number } | { kind: UndoDirection } | Checkpoint
)

export const serializeUndoRecord = (record: UndoRecord & { change?: Change }) =>
  Buffer.from(`${JSON.stringify(record)}\n`)

export const serializeCheckpoint = (seq: number, crc32: number) =>
  serializeUndoRecord({ seq, kind: 'saved', crc32 })

export const createUndoStep = (seq: number, label: string, change: Change): UndoStep => ({
  seq,
  label,
  // `change` must be the last key: see `parseRecordHeader`.
  line: serializeUndoRecord({ seq, kind: 'do', label, formatVersion: FORMAT_VERSION, change }),
})

/** Parses `line` up to its `change`, which can be large. */
function parseRecordHeader(line: Buffer) {
  const changeIndex = line.indexOf(CHANGE_KEY)
  return parseLogLine<UndoRecord>(
    changeIndex < 0 ? line : Buffer.concat([line.subarray(0, changeIndex), Buffer.from('}')]),
  )
}

/**
 * Replays `log` up to the latest checkpoint of the campaign file with `checksum`. Returns undefined if there is
 * none: another program wrote that file, and undo never crosses an external edit.
 */
export function replayUndoLog(log: Buffer, checksum: number) {
  const entries = splitLines(log).map((line) => ({ line, record: parseRecordHeader(line) }))
  const checkpoint = entries.findLast(
    ({ record }) => record?.kind === 'saved' && (record.crc32 ?? record.checksum) === checksum,
  )
  if (!checkpoint?.record) return undefined
  const stack = new UndoStack()
  for (const { line, record } of entries) {
    if (!record || record.seq > checkpoint.record.seq) continue
    if (record.kind === 'do') stack.push({ seq: record.seq, label: record.label, line })
    else if (record.kind !== 'saved') stack.moveTop(record.kind)
  }
  const checkpointSeq = checkpoint.record.seq
  const laterCheckpointCount = entries.filter(
    ({ record }) => record?.kind === 'saved' && record.seq > checkpointSeq,
  ).length
  return {
    stack,
    laterCheckpointCount,
    checkpointLine: checkpoint.line,
    isFormat1Checkpoint: !('crc32' in checkpoint.record),
  }
}

export class UndoStack {
  readonly #steps: Record<UndoDirection, UndoStep[]> = { undo: [], redo: [] }

  get labels(): UndoLabels {
    return { undo: this.peek('undo')?.label, redo: this.peek('redo')?.label }
  }

  peek(direction: UndoDirection) {
    return this.#steps[direction].at(-1)
  }

  /** Adds a new step, and clears the redo stack. */
  push(step: UndoStep) {
    this.#steps.redo = []
    this.#steps.undo.push(step)
    if (this.#steps.undo.length > MAX_STEPS) this.#steps.undo.shift()
  }

  /** Moves the top step of the `direction` stack to the opposite stack. */
  moveTop(direction: UndoDirection) {
    const step = this.#steps[direction].pop()
    if (step) this.#steps[direction === 'undo' ? 'redo' : 'undo'].push(step)
  }

  /** Returns the shortest log that replays to these stacks at `seq`, without the oldest steps beyond `MAX_LOG_BYTES`. */
  toCompactLog(seq: number) {
    const { undo, redo } = this.#steps
    let byteCount = 0
    const lastDroppedIndex = undo
      .slice(0, -1)
      .findLastIndex((step) => (byteCount += step.line.length) > MAX_LOG_BYTES)
    const steps = [...undo.slice(lastDroppedIndex + 1), ...redo.toReversed()]
    return [...steps.map((step) => step.line), ...redo.map(() => serializeUndoRecord({ seq, kind: 'undo' }))]
  }
}
