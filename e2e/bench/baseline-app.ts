import { mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { buildLaunchArguments } from '../support/launch'

const MAIN_SCRIPT = `
const { app, BrowserWindow, Menu } = require('electron')
Menu.setApplicationMenu(null)
app.whenReady().then(() => new BrowserWindow({ width: 1366, height: 820 }).loadFile('index.html'))
`

/** Writes a minimal Electron app that renders `body`. Returns its launch arguments, with Haversack's switches. */
export function createBaselineApp(
  tempDirectory: string,
  body = '<p elementtiming="row">Blank</p>',
): string[] {
  const appDirectory = mkdtempSync(join(tempDirectory, 'blank-'))
  writeFileSync(join(appDirectory, 'package.json'), JSON.stringify({ name: 'blank', main: 'main.cjs' }))
  writeFileSync(join(appDirectory, 'main.cjs'), MAIN_SCRIPT)
  writeFileSync(join(appDirectory, 'index.html'), `<!doctype html>${body}`)
  return [appDirectory, ...buildLaunchArguments(join(appDirectory, 'data')).slice(1)]
}
