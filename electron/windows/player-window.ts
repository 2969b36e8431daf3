import { join } from 'node:path'
import { BrowserWindow, screen, session, type Session } from 'electron'
import { type CampaignState, buildPlayerScreen, type PlayerWindowStatus } from '#shared'
import { ORIGIN, serveBundle } from '../app/protocol'
import { restrictSession, SANDBOX_PREFERENCES } from '../app/security'
import { getBackgroundColor, getMainWindow, sendEvent } from './main-window'

/** Lets the main window paint first, and coalesces a burst of changes into one update. */
const UPDATE_DELAY_MS = 60
const RELOAD_DELAY_MS = 1000

let playerWindow: { window: BrowserWindow; sendScreen(): void } | undefined
/** Undefined while the window is blank. */
let getShownState: (() => CampaignState | undefined) | undefined
let updateTimer: NodeJS.Timeout | undefined
let playerSession: Session | undefined

/** A separate partition shares no storage, broadcast channel or zoom level with the main window. */
function getPlayerSession() {
  if (!playerSession) {
    playerSession = session.fromPartition('players')
    serveBundle(playerSession)
    restrictSession(playerSession)
  }
  return playerSession
}

/** Fills a display other than the main window's, if one is connected. */
function getInitialBounds() {
  const mainDisplay = screen.getDisplayMatching(getMainWindow().getBounds())
  const otherDisplay = screen.getAllDisplays().find(({ id }) => id !== mainDisplay.id)
  return (
    otherDisplay?.workArea ?? {
      width: Math.min(1280, mainDisplay.workArea.width),
      height: Math.min(720, mainDisplay.workArea.height),
    }
  )
}

export function getPlayerWindowStatus(): PlayerWindowStatus {
  if (!playerWindow) return 'closed'
  return getShownState ? 'live' : 'blank'
}

function publishStatus() {
  playerWindow?.sendScreen()
  sendEvent('playerWindowStatusChanged', getPlayerWindowStatus())
}

export function showPlayerWindow(getState: () => CampaignState | undefined) {
  getShownState = getState
  if (playerWindow) playerWindow.window.show()
  else createPlayerWindow()
  publishStatus()
}

/** Called when a campaign or backup is opened, which the GM has not yet chosen to show. */
export function blankPlayerWindow() {
  getShownState = undefined
  if (playerWindow) publishStatus()
}

function createPlayerWindow() {
  const window = new BrowserWindow({
    ...getInitialBounds(),
    minWidth: 480,
    minHeight: 360,
    title: 'Player view',
    backgroundColor: getBackgroundColor(),
    webPreferences: {
      ...SANDBOX_PREFERENCES,
      session: getPlayerSession(),
      preload: join(__dirname, '../preload/players.cjs'),
      // The window may be screen-shared while the main window covers it.
      backgroundThrottling: false,
    },
  })
  window.removeMenu()
  const webContents = window.webContents
  let lastPayload: string | undefined

  function sendScreen() {
    const state = getShownState?.()
    const payload = JSON.stringify(state ? buildPlayerScreen(state) : null)
    // A change to hidden data must not be observable as a message.
    if (payload === lastPayload) return
    lastPayload = payload
    webContents.send('screen', payload)
  }
  function loadPage() {
    if (!window.isDestroyed()) window.loadURL(`${ORIGIN}/players.html`).catch(() => undefined)
  }

  webContents.on('did-finish-load', () => {
    lastPayload = undefined
    sendScreen()
  })
  webContents.on('render-process-gone', () => setTimeout(loadPage, RELOAD_DELAY_MS))
  webContents.on('before-input-event', (_, { type, key, control }) => {
    if (type !== 'keyDown') return
    if (key === 'F11' || key === 'Escape') window.setFullScreen(key === 'F11' && !window.isFullScreen())
    if (key === 'w' && control) window.close()
  })
  window.on('closed', () => {
    playerWindow = undefined
    publishStatus()
  })
  playerWindow = { window, sendScreen }
  loadPage()
}

export function refreshPlayerWindow() {
  if (!playerWindow) return
  updateTimer ??= setTimeout(() => {
    updateTimer = undefined
    playerWindow?.sendScreen()
  }, UPDATE_DELAY_MS)
}

/** `Menu.setApplicationMenu` applies to every window, and the player window must not offer the GM's commands. */
export const removePlayerWindowMenu = () => playerWindow?.window.removeMenu()
