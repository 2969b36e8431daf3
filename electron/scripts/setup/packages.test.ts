import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { matchesLockfile } from './packages.mjs'

const lockfile = {
  packages: {
    '': { version: '1.0.0' },
    'node_modules/vue': { version: '3.5.0' },
    'node_modules/fsevents': { version: '2.3.3', optional: true },
  },
}
const completedInstall = { 'node_modules/.package-lock.json': {} }
const createManifest = (name: string, version: string) => ({
  [`node_modules/${name}/package.json`]: { version },
})

test.each([
  ['a fresh clone', {}, false],
  ['an interrupted install', createManifest('vue', '3.5.0'), false],
  ['a package added to the lockfile', completedInstall, false],
  ['a version changed in the lockfile', { ...completedInstall, ...createManifest('vue', '3.4.0') }, false],
  [
    "an install without another system's package",
    { ...completedInstall, ...createManifest('vue', '3.5.0') },
    true,
  ],
  [
    'an outdated optional package',
    { ...completedInstall, ...createManifest('vue', '3.5.0'), ...createManifest('fsevents', '2.0.0') },
    false,
  ],
])('matchesLockfile handles %s', (_, files, expected) => {
  const projectDirectory = fs.mkdtempSync(path.join(os.tmpdir(), 'haversack clone '))
  onTestFinished(() => fs.rmSync(projectDirectory, { recursive: true }))
  for (const [name, content] of Object.entries({ 'package-lock.json': lockfile, ...files })) {
    fs.mkdirSync(path.dirname(path.join(projectDirectory, name)), { recursive: true })
    fs.writeFileSync(path.join(projectDirectory, name), JSON.stringify(content))
  }
  expect(matchesLockfile(projectDirectory)).toBe(expected)
})
