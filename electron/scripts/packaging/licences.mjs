import fs from 'node:fs'
import path from 'node:path'
import { projectRoot } from '../process.mjs'

/** @param {string} packageDirectory */
function readLicence(packageDirectory) {
  const { name, version, license } = JSON.parse(
    fs.readFileSync(path.join(packageDirectory, 'package.json'), 'utf8'),
  )
  const texts = fs
    .readdirSync(packageDirectory)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => fs.readFileSync(path.join(packageDirectory, file), 'utf8').trim())
  return {
    fileName: `licences/${name.replace('/', '+')}@${version}.txt`,
    source: [`${name} ${version} (${license})`, ...texts].join('\n\n'),
  }
}

/**
 * Writes the licence of each bundled package beside the bundle. Vite's own list misses fonts and workers.
 * @returns {import('vite').Plugin}
 */
export const createLicencePlugin = () => ({
  name: 'bundled-licences',
  generateBundle(_, bundle) {
    const sources = Object.values(bundle).flatMap((output) =>
      output.type === 'chunk' ? output.moduleIds : output.originalFileNames,
    )
    const packageDirectories = sources
      .flatMap((source) => source.match(/[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [])
      .map((packageDirectory) => path.resolve(this.environment.config.root, packageDirectory))
    for (const packageDirectory of new Set(packageDirectories))
      this.emitFile({ type: 'asset', ...readLicence(packageDirectory) })
  },
})

/** Joins the licences of the last build into the one file that electron-builder.yml ships. */
export function collectLicences() {
  const buildDirectory = path.join(projectRoot, 'out')
  const texts = fs
    .readdirSync(buildDirectory, { recursive: true, encoding: 'utf8' })
    .filter((file) => path.basename(path.dirname(file)) === 'licences')
    .map((file) => fs.readFileSync(path.join(buildDirectory, file), 'utf8'))
  const joined = [...new Set(texts)].sort().join(`\n\n${'-'.repeat(80)}\n\n`)
  fs.mkdirSync(path.join(projectRoot, '.cache'), { recursive: true })
  fs.writeFileSync(path.join(projectRoot, '.cache', 'THIRD-PARTY-LICENCES.txt'), `${joined}\n`)
}
