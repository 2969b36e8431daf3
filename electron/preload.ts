import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge } from '#shared'
import type { IpcMessage } from './ipc/message-channel'

/** Passes responses and events as JSON strings, which cross the context bridge much faster than objects. */
interface JsonTransport {
  invoke(name: string, args: unknown[]): Promise<unknown>
  on(name: string, listener: (payload: string) => void): () => void
}

const eventTarget = new EventTarget()
const pendingRequests = new Map<unknown, { resolve(value: unknown): void; reject(error: Error): void }>()

function sendRequest(name: string, args: unknown[]) {
  // Random, because a counter would restart on reload and collide with responses still in flight.
  const requestId = Math.random()
  return new Promise((resolve, reject) => {
    ipcRenderer.send('request', requestId, name, args)
    pendingRequests.set(requestId, { resolve, reject })
  })
}

// Prefetched while the renderer's script loads. Any event invalidates it.
let prefetchedCampaign: Promise<unknown> | undefined = sendRequest('getCurrentCampaign', [])

ipcRenderer.on('messages', (_, messages: IpcMessage[]) => {
  for (const message of messages) {
    if ('event' in message) {
      prefetchedCampaign = undefined
      eventTarget.dispatchEvent(new CustomEvent(message.event, { detail: message.payload }))
      continue
    }
    const request = pendingRequests.get(message.requestId)
    pendingRequests.delete(message.requestId)
    if (message.error === undefined) request?.resolve(message.value)
    else request?.reject(new Error(message.error))
  }
})

const transport: JsonTransport = {
  invoke(name, args) {
    // Only a user-supplied `File` has a path, so the renderer cannot request an arbitrary one.
    if (name === 'openDroppedFile') args = [webUtils.getPathForFile(args[0] as File)]
    if (name !== 'getCurrentCampaign' || !prefetchedCampaign) return sendRequest(name, args)
    const response = prefetchedCampaign
    prefetchedCampaign = undefined
    return response
  },
  on(name, listener) {
    const handleEvent = (event: Event) => listener((event as CustomEvent<string>).detail)
    eventTarget.addEventListener(name, handleEvent)
    return () => eventTarget.removeEventListener(name, handleEvent)
  },
}

contextBridge.executeInMainWorld({
  args: [transport],
  func: ({ invoke, on }: JsonTransport) => {
    const bridge: Bridge = {
      invoke: (name, ...args) =>
        invoke(name, args).then((response) =>
          typeof response === 'string' ? JSON.parse(response) : response,
        ),
      on: (name, listener) => on(name, (payload) => listener(JSON.parse(payload))),
    }
    Object.defineProperty(globalThis, 'haversack', { value: Object.freeze(bridge) })
  },
})
