import type { WebContents } from 'electron'

/** An event with its JSON `payload`, or the response to the request with `requestId`. */
export type IpcMessage =
  { event: string; payload: string } | { requestId: unknown; value?: unknown; error?: string }

const pendingMessages = new Map<WebContents, IpcMessage[]>()

function flushMessages() {
  for (const [webContents, messages] of pendingMessages) {
    if (!webContents.isDestroyed()) webContents.send('messages', messages)
  }
  pendingMessages.clear()
}

/**
 * Events and responses share one channel, because Electron does not order `send` relative to `invoke` replies.
 * They are batched, so that the renderer renders a change and its related events once.
 */
export function sendMessage(webContents: WebContents, message: IpcMessage) {
  const messages = pendingMessages.get(webContents) ?? []
  pendingMessages.set(webContents, [...messages, message])
  if ('requestId' in message) flushMessages()
  else if (messages.length === 0) setImmediate(flushMessages)
}
