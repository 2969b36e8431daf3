import type { SaveStatus } from '#shared'
import { captureResultAsync } from '../storage/fs-errors'

/** Lets the window paint a change before the write starts. */
const SAVE_DELAY_MS = 25
const RETRY_DELAY_MS = 2000
const INTERNAL_ERROR_MESSAGE = 'Haversack had an internal error.'

/** Debounces `write`, runs one call at a time, and retries after a failure. */
export class Autosaver {
  status: SaveStatus = { state: 'saved' }

  readonly #write: () => Promise<void>
  readonly #onStatusChange: (status: SaveStatus) => void
  #isDirty = false
  #timer: NodeJS.Timeout | undefined
  #pendingWrite: Promise<void> | undefined

  constructor(write: () => Promise<void>, onStatusChange: (status: SaveStatus) => void) {
    this.#write = write
    this.#onStatusChange = onStatusChange
  }

  markDirty() {
    this.#isDirty = true
    this.#scheduleFlush(SAVE_DELAY_MS)
    // A `failed` status persists until a write succeeds.
    if (this.status.state === 'saved') this.#setStatus({ state: 'saving' })
  }

  /** Writes immediately. Resolves to the status once all changes are saved or a write has failed. */
  async flush() {
    this.cancelTimer()
    this.#pendingWrite ??= this.#writeUntilClean().finally(() => (this.#pendingWrite = undefined))
    await this.#pendingWrite
    return this.status
  }

  cancelTimer() {
    clearTimeout(this.#timer)
    this.#timer = undefined
  }

  #scheduleFlush(delayMs: number) {
    this.#timer ??= setTimeout(() => void this.flush(), delayMs)
  }

  async #writeUntilClean() {
    while (this.#isDirty) {
      this.#isDirty = false
      // A programming error has been logged by now, but must still show as a failed save.
      const cause = await captureResultAsync(this.#write).then(
        ({ error }) => error?.message,
        () => INTERNAL_ERROR_MESSAGE,
      )
      if (cause === undefined) continue
      this.#isDirty = true
      this.#scheduleFlush(RETRY_DELAY_MS)
      this.#setStatus({ state: 'failed', cause })
      return
    }
    if (this.status.state !== 'saved') this.#setStatus({ state: 'saved' })
  }

  #setStatus(status: SaveStatus) {
    this.status = status
    this.#onStatusChange(status)
  }
}
