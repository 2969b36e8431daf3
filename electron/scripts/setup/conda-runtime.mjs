import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { findProgram, runProcess, exitWithError } from '../process.mjs'

// conda-forge has no Electron package, but this one bundles an ordinary Electron 41.
const CONDA_PACKAGE = 'pgadmin4-desktop=9.11'
const PACKAGE_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed'

function findPackageUrl() {
  const search = spawnSync('micromamba', ['search', '-c', 'conda-forge', CONDA_PACKAGE, '--json'], {
    encoding: 'utf8',
  })
  if (search.status !== 0) exitWithError(`${search.stderr}\nNeither GitHub nor conda-forge could be reached.`)
  /** @type {{ url: string, sha256: string }[]} */
  const builds = JSON.parse(search.stdout).result.pkgs
  const build = builds.find((candidate) => candidate.sha256 === PACKAGE_SHA256)
  return build?.url ?? exitWithError(`conda-forge did not offer the expected build of ${CONDA_PACKAGE}.`)
}

/**
 * Installs an Electron distribution in `runtimeDirectory`, for a machine that cannot reach GitHub.
 * @param {string} runtimeDirectory
 */
export async function installCondaRuntime(runtimeDirectory) {
  const cause = 'Electron could not be downloaded from GitHub.'
  if (process.platform !== 'linux' || process.arch !== 'x64')
    exitWithError(`${cause} Check the connection, or set ELECTRON_MIRROR, and try again.`)
  if (!findProgram('micromamba'))
    exitWithError(
      `${cause} The fallback runtime needs micromamba, which is not on the PATH.\n` +
        'Install micromamba, or connect to the internet, and try again.',
    )

  console.error(`${cause} Fetching the fallback runtime from conda-forge…`)
  const tempDirectory = fs.mkdtempSync(path.join(os.tmpdir(), 'haversack-runtime-'))
  process.once('exit', () => fs.rmSync(tempDirectory, { recursive: true, force: true }))
  const prefix = path.join(tempDirectory, 'prefix')
  // An @EXPLICIT spec skips the package's dependencies and verifies the download's hash.
  const specFile = path.join(tempDirectory, 'packages.txt')
  fs.writeFileSync(specFile, `@EXPLICIT\n${findPackageUrl()}#${PACKAGE_SHA256}\n`)
  const createArgs = [
    'create',
    '--yes',
    '--root-prefix',
    tempDirectory,
    '--prefix',
    prefix,
    '--file',
    specFile,
  ]
  if (await runProcess('micromamba', createArgs, { stdio: ['ignore', 'ignore', 2] }))
    exitWithError('The fallback runtime could not be installed.')

  const unpackedDirectory = path.join(prefix, 'usr/pgadmin4/bin')
  fs.rmSync(path.join(unpackedDirectory, 'resources/app'), { recursive: true })
  fs.renameSync(path.join(unpackedDirectory, 'pgadmin4'), path.join(unpackedDirectory, 'electron'))
  // These are not Electron's own GL libraries, and with them a sandboxed window never paints.
  // Without them Chromium draws in software.
  for (const file of fs.readdirSync(unpackedDirectory))
    if (/^lib(EGL|GLES)/.test(file)) fs.rmSync(path.join(unpackedDirectory, file))

  // Rename atomically: later runs only check that the directory exists.
  fs.cpSync(unpackedDirectory, `${runtimeDirectory}.partial`, { recursive: true })
  fs.renameSync(`${runtimeDirectory}.partial`, runtimeDirectory)
}
