import type { Bridge } from '#shared'

declare global {
  interface Window {
    /** Exposed by the preload script. Only this module may use it. */
    haversack: Bridge
  }
}

/** Sends the IPC request `name` to the main process and resolves with its response. */
export const invoke: Bridge['invoke'] = (name, ...args) => window.haversack.invoke(name, ...args)

/** Calls `listener` for each IPC event `name`. Returns a function that unsubscribes. */
export const subscribe: Bridge['on'] = (name, listener) => window.haversack.on(name, listener)
