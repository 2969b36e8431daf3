import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { projectRoot, runProcess, exitWithError, STDERR_OUTPUT } from '../process.mjs'

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'))

/**
 * Compares installed versions with the lockfile; a stamp file would miss a manual `npm install`.
 * @param {string} projectDirectory
 */
export function matchesLockfile(projectDirectory) {
  // npm writes this file last, so an interrupted install has none.
  if (!existsSync(path.join(projectDirectory, 'node_modules', '.package-lock.json'))) return false
  /** @type {Record<string, { version?: string, optional?: boolean }>} */
  const lockedPackages = readJson(path.join(projectDirectory, 'package-lock.json')).packages
  return Object.entries(lockedPackages).every(([packagePath, { version, optional }]) => {
    if (!packagePath) return true
    const manifest = path.join(projectDirectory, packagePath, 'package.json')
    return existsSync(manifest) ? readJson(manifest).version === version : optional
  })
}

export async function installPackages() {
  if (matchesLockfile(projectRoot)) return
  console.error('Installing the npm packages…')
  // Some packages declare a newer Node than they need, and their warnings would hide real errors.
  const exitCode = await runProcess('npm ci --include=dev --loglevel=error', [], {
    ...STDERR_OUTPUT,
    shell: true,
  })
  if (exitCode) exitWithError('The npm packages could not be installed: see the message from npm above.')
}
