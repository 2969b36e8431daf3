import { join } from 'node:path'
import { BrowserWindow, nativeTheme, screen } from 'electron'
import type { IpcEvents } from '#shared'
import { sendMessage } from '../ipc/message-channel'
import { ORIGIN } from '../app/protocol'
import { preferences } from '../app/preferences'
import { SANDBOX_PREFERENCES } from '../app/security'

const MIN_SIZE = { minWidth: 900, minHeight: 600 }
const CRASH_LOOP_MS = 1000

export const getBackgroundColor = () => (nativeTheme.shouldUseDarkColors ? '#14130f' : '#f4f0e6')

let mainWindow: BrowserWindow | undefined

export function getMainWindow() {
  if (!mainWindow) throw new Error('getMainWindow() was called before openMainWindow().')
  return mainWindow
}

export function sendEvent<Name extends keyof IpcEvents>(name: Name, payload: IpcEvents[Name]) {
  if (mainWindow && !mainWindow.isDestroyed())
    sendMessage(mainWindow.webContents, { event: name, payload: JSON.stringify(payload) })
}

/** Returns `preferences.bounds`, clamped to the work area of a connected display. */
function getInitialBounds() {
  const { bounds } = preferences
  const workArea = (bounds ? screen.getDisplayMatching(bounds) : screen.getPrimaryDisplay()).workArea
  const width = Math.max(MIN_SIZE.minWidth, Math.min(bounds?.width ?? 1366, workArea.width))
  const height = Math.max(MIN_SIZE.minHeight, Math.min(bounds?.height ?? 820, workArea.height))
  if (!bounds) return { width, height }
  const x = Math.max(workArea.x, Math.min(bounds.x, workArea.x + workArea.width - width))
  const y = Math.max(workArea.y, Math.min(bounds.y, workArea.y + workArea.height - height))
  return { x, y, width, height }
}

export function openMainWindow() {
  nativeTheme.themeSource = preferences.theme
  const window = new BrowserWindow({
    ...getInitialBounds(),
    ...MIN_SIZE,
    title: 'Haversack',
    backgroundColor: getBackgroundColor(),
    webPreferences: {
      ...SANDBOX_PREFERENCES,
      preload: join(__dirname, '../preload/index.cjs'),
      v8CacheOptions: 'bypassHeatCheck',
    },
  })
  mainWindow = window
  // `loadURL` rejects if another navigation replaces it or the window closes.
  function loadPage() {
    if (!window.isDestroyed()) window.loadURL(`${ORIGIN}/index.html`).catch(() => undefined)
  }
  loadPage()
  if (preferences.maximised) window.maximize()
  nativeTheme.on('updated', () => {
    if (!window.isDestroyed()) window.setBackgroundColor(getBackgroundColor())
  })

  // Campaign state is in the main process, so a reload fully recovers from a renderer crash.
  let lastCrashTime = 0
  window.webContents.on('render-process-gone', () => {
    setTimeout(loadPage, Date.now() - lastCrashTime < CRASH_LOOP_MS ? CRASH_LOOP_MS : 0)
    lastCrashTime = Date.now()
  })
  return window
}
