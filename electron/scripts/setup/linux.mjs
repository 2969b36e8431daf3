import { spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import path from 'node:path'
import { findProgram, isRoot, runProcess, exitWithError, STDERR_OUTPUT } from '../process.mjs'

/** What Electron links against, in Debian's syntax. Newer releases add "t64" to some names. */
export const SYSTEM_LIBRARIES = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libnss3',
  'libgbm1',
  'libxss1',
  'libxtst6',
]

/**
 * Installs Debian packages when that needs no password, and otherwise exits with the command to run.
 * @param {string} purpose
 * @param {string[]} packages
 */
export async function installSystemPackages(purpose, packages) {
  const packageList = packages.join(', ')
  if (!findProgram('apt-get'))
    exitWithError(
      `Missing: ${purpose}. Install your distribution's equivalent of these Debian packages:\n\n  ${packageList}`,
    )
  if (!isRoot)
    exitWithError(
      `Missing: ${purpose}. Run this, then try again:\n\n` +
        `  sudo apt-get update && sudo apt-get satisfy --no-install-recommends '${packageList}'`,
    )

  console.error(`Installing ${purpose}…`)
  const options = { ...STDERR_OUTPUT, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } }
  // One unreachable source fails the update, though the others may hold all that is needed.
  await runProcess('apt-get', ['update', '-qq'], options)
  const satisfyArgs = [
    'satisfy',
    '-qq',
    '-o',
    'DPkg::Lock::Timeout=300',
    '--no-install-recommends',
    packageList,
  ]
  if (await runProcess('apt-get', satisfyArgs, options))
    exitWithError(`apt-get could not install ${packageList}.`)
}

/** @param {import('./runtime.mjs').Runtime} runtime */
export async function installLibraries({ executable }) {
  const hasUnresolvedLibrary = spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout?.includes(
    'not found',
  )
  const hasFont = Boolean(spawnSync('fc-list', [':lang=en', 'family']).stdout?.length)
  const missing = [
    ...(hasUnresolvedLibrary ? SYSTEM_LIBRARIES : []),
    ...(hasFont ? [] : ['fontconfig', 'fonts-dejavu-core']),
  ]
  if (missing.length) await installSystemPackages('the system libraries for Electron', missing)
}

/**
 * Chromium's sandbox needs user namespaces, which Ubuntu restricts, or a setuid root helper.
 * @param {import('./runtime.mjs').Runtime} runtime
 */
export function requireSandbox({ directory }) {
  const sandboxPath = path.join(directory, 'chrome-sandbox')
  const { uid, mode } = statSync(sandboxPath)
  if (uid === 0 && mode & 0o4000) return
  if (!spawnSync('unshare', ['--user', '--map-root-user', 'true']).status) return
  exitWithError(
    "This system does not let Electron's sandbox start. Run this once, then try again:\n\n" +
      `  sudo chown root "${sandboxPath}" && sudo chmod 4755 "${sandboxPath}"`,
  )
}
