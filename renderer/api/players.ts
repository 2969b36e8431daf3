import type { PlayerBridge } from '#shared'

declare global {
  interface Window {
    /** Exposed by the player window's preload script. Only this module may use it. */
    players: PlayerBridge
  }
}

/** Calls `listener` with the current player screen and with each update. */
export const subscribeToPlayerScreen: PlayerBridge['watch'] = (listener) => window.players.watch(listener)
