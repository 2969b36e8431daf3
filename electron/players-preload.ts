import { contextBridge, ipcRenderer } from 'electron'
import type { PlayerBridge } from '#shared'

// Receive-only: the player window has no channel to the main process.
const bridge: PlayerBridge = {
  watch: (listener) => void ipcRenderer.on('screen', (_, text: string) => listener(JSON.parse(text))),
}

contextBridge.exposeInMainWorld('players', bridge)
