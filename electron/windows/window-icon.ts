import { app, BrowserWindow, nativeImage } from 'electron'
import iconFile from '../resources/icon.png?asset'

/** Windows and macOS read the icon from the executable. Linux would otherwise need an installed desktop entry. */
export function setWindowIcons() {
  if (process.platform !== 'linux') return
  // X11 ignores an icon that does not fit in one request.
  const icon = nativeImage.createFromPath(iconFile).resize({ width: 128 })
  for (const window of BrowserWindow.getAllWindows()) window.setIcon(icon)
  app.on('browser-window-created', (_, window) => window.setIcon(icon))
}
