import { app, type Session, type WebPreferences } from 'electron'
import { isAppUrl, ORIGIN } from './protocol'

/** Base `webPreferences` of every window. */
export const SANDBOX_PREFERENCES = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  // The spell checker would download its dictionary.
  spellcheck: false,
  devTools: !app.isPackaged,
} satisfies WebPreferences

export function restrictWebContents() {
  // Proxy auto-discovery would make a network request.
  app.commandLine.appendSwitch('no-proxy-server')
  app.on('web-contents-created', (_, webContents) => {
    webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
    webContents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
    webContents.on('will-attach-webview', (event) => event.preventDefault())
    webContents.on('will-frame-navigate', (event) => {
      const isReload = event.isMainFrame && event.url === webContents.getURL()
      if (!isReload) event.preventDefault()
    })
  })
}

export function restrictSession(session: Session) {
  session.setSpellCheckerEnabled(false)
  session.setSpellCheckerLanguages([])
  session.setPermissionRequestHandler((_webContents, _permission, callback) => callback(false))
  session.setPermissionCheckHandler(() => false)
  session.on('will-download', (event) => event.preventDefault())
  const hotReloadUrl = `${ORIGIN.replace('http', 'ws')}/`
  session.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'] },
    ({ url }, callback) => callback({ cancel: !isAppUrl(url) && !url.startsWith(hotReloadUrl) }),
  )
}
