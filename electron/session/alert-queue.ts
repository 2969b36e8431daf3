import type { StorageAlert } from '#shared'
import type { SessionEmitter } from './events'

/** Storage alerts that the GM has not dismissed, oldest first. */
export class AlertQueue {
  /** The alert that the GM has just answered. */
  lastDismissed: StorageAlert | undefined

  readonly #alerts: StorageAlert[] = []
  readonly #events: SessionEmitter

  constructor(events: SessionEmitter) {
    this.#events = events
  }

  peek() {
    return this.#alerts[0] ?? null
  }

  push(alert: StorageAlert) {
    this.#alerts.push(alert)
    this.#events.emit('storageAlertChanged', this.peek())
  }

  dismissOldest() {
    this.lastDismissed = this.#alerts.shift()
    this.#events.emit('storageAlertChanged', this.peek())
  }
}
