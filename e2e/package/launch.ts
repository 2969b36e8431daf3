import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { chromium, expect } from '@playwright/test'

const isLinux = process.platform === 'linux'
// Chromium's sandbox does not run as root, so root launches the app as "nobody".
const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined

/** On Linux the app derives this directory from HOME. */
export const getDataDirectory = (home: string) => path.join(home, '.config', 'Haversack')

function prepareEnvironment(home: string) {
  if (!isLinux) return process.env
  const { PATH, DISPLAY, XAUTHORITY } = process.env
  // Copy the X authority file, which only its owner can read.
  if (XAUTHORITY) fs.copyFileSync(XAUTHORITY, path.join(home, '.Xauthority'))
  if (user) execFileSync('chown', ['-R', `${user.uid}:${user.gid}`, home])
  return { PATH, DISPLAY, HOME: home }
}

/** Starts an installed app. Playwright's own launch needs the inspector, which the fuses forbid. */
export async function launchInstalledApp(launcher: string, home: string) {
  const portFile = path.join(getDataDirectory(home), 'DevToolsActivePort')
  fs.rmSync(portFile, { force: true })
  const args = ['--remote-debugging-port=0', '--disable-background-networking']
  if (!isLinux) args.push(`--user-data-dir=${getDataDirectory(home)}`)

  const child = spawn(launcher, args, { ...user, cwd: home, env: prepareEnvironment(home) })
  const exited = once(child, 'exit')
  let stderr = ''
  child.stderr.on('data', (text) => (stderr += text))

  try {
    const readPort = () => (fs.existsSync(portFile) ? parseInt(fs.readFileSync(portFile, 'utf8')) : 0)
    await expect(() =>
      expect(readPort(), `No DevTools port in ${portFile}. stderr:\n${stderr}`).toBeGreaterThan(0),
    ).toPass({
      timeout: 60_000,
    })
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${readPort()}`)
    const context = browser.contexts()[0]!
    context.setDefaultTimeout(30_000)
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    const session = await browser.newBrowserCDPSession()
    return {
      page,
      async getRendererPids() {
        const { processInfo } = await session.send('SystemInfo.getProcessInfo')
        return processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id)
      },
      async quit() {
        // The app exits before it responds, so this request rejects.
        session.send('Browser.close').catch(() => {})
        expect(await exited, stderr).toEqual([0, null])
      },
      [Symbol.dispose]: () => child.kill('SIGKILL'),
    }
  } catch (error) {
    child.kill('SIGKILL')
    throw error
  }
}
