import { app, type IpcMainEvent, ipcMain, Menu, session } from 'electron'
import { canWriteDataDirectory, getFileArgument, readInitialResponse } from './app/startup'
import { sendMessage } from './ipc/message-channel'
import { isAppUrl, registerScheme, serveBundle } from './app/protocol'
import { restrictWebContents, restrictSession } from './app/security'
import { getMainWindow, openMainWindow } from './windows/main-window'

/** Delay between `did-finish-load` and loading the bootstrap module, unless a request needs it earlier. */
const BOOTSTRAP_DELAY_MS = 200

let startupPath = getFileArgument()
let initialResponse: Promise<string | undefined> | undefined
let bootstrapPromise: Promise<typeof import('./app/bootstrap')> | undefined

/** Lazily loads schemas, rules and storage, none of which the first paint needs. */
const loadBootstrap = () =>
  (bootstrapPromise ??= app.whenReady().then(async () => {
    const bootstrap = await import('./app/bootstrap')
    initialResponse = undefined
    bootstrap.startServices(startupPath)
    return bootstrap
  }))

function isMainWindowFrame({ sender, senderFrame }: IpcMainEvent) {
  return (
    sender === getMainWindow().webContents && senderFrame === sender.mainFrame && isAppUrl(senderFrame.url)
  )
}

async function dispatchRequest(event: IpcMainEvent, name: unknown, args: unknown) {
  if (!isMainWindowFrame(event))
    throw new Error(
      `IPC request rejected: sender ${event.sender.id} is not the main frame of the main window.`,
    )
  const cachedResponse = name === 'getCurrentCampaign' && !startupPath && (await initialResponse)
  return cachedResponse || (await loadBootstrap()).handleRequest(name, args)
}

async function handleSecondLaunch(requestedPath: unknown) {
  const { openFileArgument } = await loadBootstrap()
  const window = getMainWindow()
  if (window.isMinimized()) window.restore()
  window.focus()
  if (typeof requestedPath === 'string') await openFileArgument(requestedPath)
}

function startApp() {
  registerScheme()
  restrictWebContents()
  // Skips building the default menu; the renderer sends its entries with `setMenu`.
  Menu.setApplicationMenu(null)
  initialResponse = readInitialResponse()

  ipcMain.on('request', (event, requestId: unknown, name: unknown, args: unknown) => {
    dispatchRequest(event, name, args).then(
      (value) => sendMessage(event.sender, { requestId, value }),
      (error: Error) => sendMessage(event.sender, { requestId, error: error.message }),
    )
  })
  app.on(
    'second-instance',
    (_event, _argv, _workingDirectory, data) => void handleSecondLaunch((data as { file?: unknown }).file),
  )
  app.on('open-file', (event, path) => {
    event.preventDefault()
    if (app.isReady()) void handleSecondLaunch(path)
    else startupPath = path
  })

  app.once('ready', () => {
    serveBundle(session.defaultSession)
    restrictSession(session.defaultSession)
    // A placeholder menu bar prevents a layout shift when the real menu is set.
    Menu.setApplicationMenu(Menu.buildFromTemplate([{ role: 'fileMenu' }, { role: 'editMenu' }]))
    const window = openMainWindow()
    if (startupPath) void loadBootstrap()
    window.webContents.once('did-finish-load', () => setTimeout(loadBootstrap, BOOTSTRAP_DELAY_MS))

    let pendingQuit: Promise<unknown> | undefined
    window.on('close', (event) => {
      event.preventDefault()
      pendingQuit ??= loadBootstrap()
        .then(({ requestQuit }) => requestQuit())
        .finally(() => (pendingQuit = undefined))
    })
  })
}

// Two instances would overwrite each other's saves, so a second instance forwards its file argument and quits.
if (app.requestSingleInstanceLock({ file: startupPath }) || !canWriteDataDirectory()) startApp()
else app.quit()
