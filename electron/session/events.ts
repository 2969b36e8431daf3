import type { EventEmitter } from 'node:events'
import type { IpcEvents } from '#shared'

/** The sender of a request. */
export interface Client {
  id: string
  role: 'gm'
}

/** Listener arguments by event name. `client` sent the request that caused the change. */
interface SessionEvents {
  campaignOpened: [payload: IpcEvents['campaignOpened']]
  campaignChanged: [payload: IpcEvents['campaignChanged'], client: Client]
  historyAppended: [payload: IpcEvents['historyAppended'], client: Client]
  saveStatusChanged: [payload: IpcEvents['saveStatusChanged']]
  storageAlertChanged: [payload: IpcEvents['storageAlertChanged']]
}

export type SessionEmitter = EventEmitter<SessionEvents>
