import { app } from 'electron'
import type { IpcRequests } from '#shared'
import { requestHandlers } from '../ipc/handlers'
import { CampaignManager } from '../session/campaign-manager'
import type { Client } from '../session/events'
import { logInternalError } from '../storage/fs-errors'
import { getMainWindow, sendEvent } from '../windows/main-window'
import { blankPlayerWindow, refreshPlayerWindow } from '../windows/player-window'
import { setWindowIcons } from '../windows/window-icon'
import { registerTextContextMenu } from './menu'
import { preferences, savePreferences } from './preferences'
import { quitAfterSaving } from './quit'

const MAIN_WINDOW_CLIENT: Client = { id: 'main-window', role: 'gm' }

const manager = new CampaignManager({
  dataDirectory: app.getPath('userData'),
  async onActiveCampaignChange(lastCampaign) {
    if (lastCampaign !== preferences.lastCampaign) await savePreferences({ lastCampaign })
  },
})

function subscribeWindows({ events }: CampaignManager) {
  events.on('campaignOpened', (payload) => sendEvent('campaignOpened', payload))
  events.on('campaignChanged', (payload) => sendEvent('campaignChanged', payload))
  events.on('historyAppended', (payload) => sendEvent('historyAppended', payload))
  events.on('saveStatusChanged', (payload) => sendEvent('saveStatusChanged', payload))
  events.on('storageAlertChanged', (payload) => sendEvent('storageAlertChanged', payload))
  events.on('campaignOpened', blankPlayerWindow)
  events.on('campaignChanged', refreshPlayerWindow)
}

/** Opens the campaign file at `startupPath` if given, and otherwise the last opened campaign. */
export function startServices(startupPath: string | undefined) {
  registerTextContextMenu(getMainWindow().webContents)
  setWindowIcons()
  subscribeWindows(manager)
  manager.openInitialCampaign(startupPath, preferences.lastCampaign).catch(logInternalError)
}

export const openFileArgument = (path: string) => manager.openCampaignFile(path).catch(logInternalError)

export const requestQuit = () => quitAfterSaving(manager).catch(logInternalError)

/** Handles a request from the main window. Rejects if `name` or `args` is invalid, or on a programming error. */
export async function handleRequest(name: unknown, args: unknown) {
  if (typeof name !== 'string' || !Object.hasOwn(requestHandlers, name)) {
    throw new Error(
      `Unknown IPC request name "${typeof name === 'string' ? name.slice(0, 100) : typeof name}".`,
    )
  }
  const response = await requestHandlers[name as keyof IpcRequests](
    { manager, client: MAIN_WINDOW_CLIENT },
    args,
  )
  // The preload parses JSON strings. `pickFile` returns bytes, so it uses structured cloning.
  return name === 'pickFile' ? response : JSON.stringify(response)
}
