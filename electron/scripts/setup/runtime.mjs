import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { projectRoot } from '../process.mjs'
import { installCondaRuntime } from './conda-runtime.mjs'

/**
 * @typedef {object} Runtime
 * @property {string} executable
 * @property {string} directory The Electron distribution.
 * @property {string} version
 * @property {boolean} official Whether it is the release that package.json specifies.
 */

const electronPackage = path.join(projectRoot, 'node_modules', 'electron')
const distDirectory = path.join(electronPackage, 'dist')
const pathFile = path.join(electronPackage, 'path.txt')
// Outside node_modules, so the choice of the fallback outlives `npm ci`.
const fallbackDirectory = path.join(projectRoot, '.cache', 'runtime')

async function installBinary() {
  if (fs.existsSync(pathFile) && fs.existsSync(path.join(distDirectory, 'version'))) return
  fs.rmSync(distDirectory, { recursive: true, force: true })
  if (!fs.existsSync(fallbackDirectory)) {
    console.error('Downloading Electron…')
    const installer = path.join(electronPackage, 'install.js')
    const download = spawnSync(process.execPath, [installer], { encoding: 'utf8' })
    if (download.status === 0) return
    // The first line is the cause; the rest is a stack trace.
    console.error(download.stderr.split('\n')[0])
    await installCondaRuntime(fallbackDirectory)
  }
  // `electron`, electron-vite and Playwright all look for the runtime at this path.
  fs.symlinkSync(path.relative(electronPackage, fallbackDirectory), distDirectory)
  fs.writeFileSync(pathFile, 'electron')
  console.error('Using the fallback runtime. Delete .cache/runtime to try the official download again.')
}

/** @returns {Promise<Runtime>} */
export async function installRuntime() {
  const overrideDirectory = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (!overrideDirectory) await installBinary()
  const directory = fs.realpathSync(overrideDirectory || distDirectory)
  const version = fs.readFileSync(path.join(directory, 'version'), 'utf8').trim()
  const expectedVersion = JSON.parse(
    fs.readFileSync(path.join(electronPackage, 'package.json'), 'utf8'),
  ).version
  // In Node, the electron package exports the path of its executable.
  const executable = String((await import('electron')).default)
  return { executable, directory, version, official: version === expectedVersion }
}
