import fs from 'node:fs'
import path from 'node:path'
import { buildApp, findProgram, projectRoot } from '../process.mjs'
import { installSystemPackages } from '../setup/linux.mjs'
import { buildDeb } from './deb.mjs'
import { collectLicences } from './licences.mjs'

/** @typedef {(options: import('electron-builder').CliOptions) => Promise<unknown>} BuilderRunner */

/**
 * Builds each format separately, so that one missing tool does not fail the others. Returns the failed formats.
 * @param {import('../setup/runtime.mjs').Runtime} runtime
 * @param {string} outputDirectory
 * @param {BuilderRunner} runBuilder
 */
async function buildLinuxPackages(runtime, outputDirectory, runBuilder) {
  // electron-builder would fetch its archiver from GitHub.
  const findArchiver = () => findProgram('7zz') ?? findProgram('7za')
  if (!runtime.official && !findArchiver()) await installSystemPackages('an archiver', ['7zip'])
  const archiver = findArchiver()
  if (archiver) process.env.ELECTRON_BUILDER_7ZIP_PATH ??= archiver
  // The default level 9 is many times slower, for a few per cent of size.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '3'

  await runBuilder({ linux: ['dir'] })
  const appDirectory = path.join(
    outputDirectory,
    process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`,
  )
  // With `electronDist`, electron-builder does not remove Electron's default app.
  fs.rmSync(path.join(appDirectory, 'resources', 'default_app.asar'), { force: true })

  const formats = {
    deb: () => buildDeb(appDirectory, outputDirectory, getNameSuffix(runtime)),
    'tar.gz': () => runBuilder({ linux: ['tar.gz'], prepackaged: appDirectory }),
    // The fallback runtime implies that GitHub is unreachable, and electron-builder would retry it.
    ...(runtime.official && {
      AppImage: () => runBuilder({ linux: ['AppImage'], prepackaged: appDirectory }),
    }),
  }
  const failedFormats = []
  for (const [format, build] of Object.entries(formats)) {
    try {
      await build()
    } catch (error) {
      failedFormats.push(format)
      console.error(`Could not build the ${format}: ${String(error).split('\n')[0]}`)
    }
  }
  return failedFormats
}

/** @param {import('../setup/runtime.mjs').Runtime} runtime */
const getNameSuffix = ({ official }) => (official ? '' : '-for-tests')

/**
 * Builds this system's packages into `outputDirectory`. Returns false if an attempted format failed.
 * @param {import('../setup/runtime.mjs').Runtime} runtime
 * @param {string} outputDirectory
 */
export async function buildPackages(runtime, outputDirectory) {
  await buildApp()
  collectLicences()
  fs.rmSync(outputDirectory, { recursive: true, force: true })

  const { build } = await import('electron-builder')
  const fallbackConfig = {
    electronDist: runtime.directory,
    electronVersion: runtime.version,
    artifactName: '${productName}-${version}-${os}-${arch}' + getNameSuffix(runtime) + '.${ext}',
  }
  /** @type {BuilderRunner} */
  const runBuilder = (options) =>
    build({
      ...options,
      projectDir: projectRoot,
      publish: 'never',
      config: { directories: { output: outputDirectory }, ...(runtime.official ? {} : fallbackConfig) },
    })

  const failedFormats =
    process.platform === 'linux'
      ? await buildLinuxPackages(runtime, outputDirectory, runBuilder)
      : await runBuilder({}).then(() => [])

  console.log(`\nBuilt in ${path.relative(projectRoot, outputDirectory)}:`)
  for (const file of fs.readdirSync(outputDirectory))
    if (file.startsWith('Haversack-')) console.log(`  ${file}`)
  if (failedFormats.length) console.log(`Not built: ${failedFormats.join(', ')}. The causes are above.`)
  if (!runtime.official) {
    console.log('Not built: AppImage, whose tools come from GitHub.')
    console.log(
      `These packages hold the fallback Electron ${runtime.version}: test them, but never release them.`,
    )
  }
  return failedFormats.length === 0
}
