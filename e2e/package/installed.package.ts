import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { expect, test, type Page } from '@playwright/test'
import { findPackages, type InstalledPackage } from './formats'
import { getDataDirectory, launchInstalledApp } from './launch'

const getColumn = (page: Page, holder: string) => page.getByRole('region', { name: holder, exact: true })
const getBattleaxeRow = (page: Page, holder: string) =>
  getColumn(page, holder).getByRole('treeitem', { name: /Battleaxe/ })

function readAllFiles(directory: string) {
  const entries = fs.readdirSync(directory, { recursive: true, withFileTypes: true })
  const files = entries
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
  return Object.fromEntries(files.map((file) => [file, fs.readFileSync(file, 'utf8')]))
}

function expectSandboxed(rendererPids: number[]) {
  expect(rendererPids).not.toEqual([])
  const readProcessStatus = (pid: number | 'self') => fs.readFileSync(`/proc/${pid}/status`, 'utf8')
  const countPidNamespaces = (status: string) =>
    status
      .match(/^NSpid:(.*)/m)![1]!
      .trim()
      .split(/\s+/).length
  for (const status of rendererPids.map(readProcessStatus)) {
    expect(status).not.toMatch(/^Uid:\s+0\s/m)
    expect(status).toMatch(/^Seccomp:\s+2$/m)
    expect(countPidNamespaces(status)).toBeGreaterThan(countPidNamespaces(readProcessStatus('self')))
  }
}

for (const { name, install } of findPackages(process.env.HAVERSACK_PACKAGES ?? 'release')) {
  test.describe.serial(name, () => {
    let tempDirectory: string
    let home: string
    let installDirectory: string
    let app: InstalledPackage

    test.beforeAll(() => {
      tempDirectory = fs.mkdtempSync(path.join(os.tmpdir(), 'haversack-package-'))
      fs.chmodSync(tempDirectory, 0o755)
      home = path.join(tempDirectory, 'home')
      installDirectory = path.join(tempDirectory, 'app')
      for (const directory of [home, installDirectory]) fs.mkdirSync(directory)
      app = install(installDirectory)
    })

    test.afterAll(() => {
      if (app && fs.existsSync(app.launcher)) app.uninstall()
      fs.rmSync(tempDirectory, { recursive: true, force: true, maxRetries: 5 })
    })

    test('has the release fuses', async () => {
      const wire = await getCurrentFuseWire(app.binary ?? app.launcher)
      const off = '0'.charCodeAt(0)
      const on = '1'.charCodeAt(0)
      expect(wire).toMatchObject({
        [FuseV1Options.RunAsNode]: off,
        [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
        [FuseV1Options.EnableNodeCliInspectArguments]: off,
        [FuseV1Options.GrantFileProtocolExtraPrivileges]: off,
        [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: on,
        [FuseV1Options.OnlyLoadAppFromAsar]: on,
      })
    })

    if (name.endsWith('.deb')) {
      test('registers its desktop entry, icon and the .haversack MIME type', () => {
        const readSharedFile = (file: string) => fs.readFileSync(`/usr/share/${file}`, 'utf8')
        expect(readSharedFile('mime/globs2')).toContain('application/x-haversack:*.haversack')
        expect(readSharedFile('applications/haversack.desktop')).toContain(
          'MimeType=application/x-haversack;',
        )
        expect(readSharedFile('icons/hicolor/scalable/apps/haversack.svg')).toContain('<svg')
        expect(fs.statSync('/usr/lib/haversack/chrome-sandbox')).toMatchObject({ uid: 0, mode: 0o104755 })
      })

      test('contains only the built app and the licence files', () => {
        const resources = '/usr/lib/haversack/resources'
        expect(fs.readdirSync(resources).sort()).toEqual([
          'LICENSE.txt',
          'THIRD-PARTY-LICENCES.txt',
          'app.asar',
        ])
        const topLevelNames = new Set(
          listPackage(`${resources}/app.asar`, { isPack: false }).map((file) => file.split('/')[1]),
        )
        expect([...topLevelNames].sort()).toEqual(['out', 'package.json'])

        const licences = fs.readFileSync(`${resources}/THIRD-PARTY-LICENCES.txt`, 'utf8')
        for (const packageName of [
          'lowdb',
          'pinia',
          '@fontsource-variable/inter',
          '@fontsource-variable/fraunces',
        ])
          expect(licences).toMatch(new RegExp(`^${packageName} \\d`, 'm'))
        expect(licences).toContain('SIL OPEN FONT LICENSE')
      })
    }

    test('saves a drag and drop as a non-root user with the sandbox enabled', async () => {
      using runningApp = await launchInstalledApp(app.launcher, home)
      const { page } = runningApp
      await page.getByRole('button', { name: 'Sample: The Sunken Keep' }).click()
      await getBattleaxeRow(page, 'Knight').dragTo(getColumn(page, 'Wizard'))
      await expect(getBattleaxeRow(page, 'Wizard')).toBeVisible()
      await expect(page.getByRole('status').filter({ hasText: /^\s*Saved\s*$/ })).toBeVisible()
      if (process.platform === 'linux') expectSandboxed(await runningApp.getRendererPids())
      await runningApp.quit()
    })

    test('keeps the moved item after a reinstall and a restart', async () => {
      app = install(installDirectory)
      using runningApp = await launchInstalledApp(app.launcher, home)
      await expect(getBattleaxeRow(runningApp.page, 'Wizard')).toBeVisible()
      await expect(getBattleaxeRow(runningApp.page, 'Knight')).toHaveCount(0)
      await runningApp.quit()
    })

    test('leaves the campaign files unchanged when uninstalled', async () => {
      const campaigns = path.join(getDataDirectory(home), 'campaigns')
      const before = readAllFiles(campaigns)
      expect(Object.values(before).join()).toContain('The Sunken Keep')
      app.uninstall()
      await expect.poll(() => fs.existsSync(app.launcher)).toBe(false)
      expect(readAllFiles(campaigns)).toEqual(before)
    })
  })
}
