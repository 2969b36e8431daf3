import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { projectRoot } from '../process.mjs'
import { SYSTEM_LIBRARIES } from '../setup/linux.mjs'

const manifest = JSON.parse(fs.readFileSync(path.join(projectRoot, 'package.json'), 'utf8'))

// dpkg's triggers refresh the menu, icon and file-type caches, so the package needs no scripts.
const desktopFiles = {
  'usr/share/applications/haversack.desktop': 'electron/resources/linux/haversack.desktop',
  'usr/share/mime/packages/haversack.xml': 'electron/resources/linux/haversack.xml',
  'usr/share/icons/hicolor/512x512/apps/haversack.png': 'electron/resources/icon.png',
  'usr/share/icons/hicolor/scalable/apps/haversack.svg': 'electron/resources/icon.svg',
  'usr/share/doc/haversack/copyright': 'LICENSE',
}

/** @param {string} kilobytes */
const formatControlFile = (kilobytes) => `Package: haversack
Version: ${manifest.version.replace('-', '~')}
Architecture: ${process.arch === 'x64' ? 'amd64' : process.arch}
Maintainer: ${manifest.author}
Installed-Size: ${kilobytes}
Depends: ${SYSTEM_LIBRARIES.join(', ')}
Section: games
Priority: optional
Description: ${manifest.description}
 An offline board on which a game master moves gear and loot between
 characters and sees at once who is slowed by the weight.
`

/**
 * @param {string} appDirectory The unpacked app.
 * @param {string} outputDirectory
 * @param {string} nameSuffix Appended to the package's file name.
 */
export function buildDeb(appDirectory, outputDirectory, nameSuffix) {
  const file = path.join(
    outputDirectory,
    `Haversack-${manifest.version}-linux-${process.arch}${nameSuffix}.deb`,
  )
  const stagingDirectory = fs.mkdtempSync(path.join(os.tmpdir(), 'haversack-deb-'))
  /** @param {string} name */
  const createStagingPath = (name) => {
    fs.mkdirSync(path.dirname(path.join(stagingDirectory, name)), { recursive: true })
    return path.join(stagingDirectory, name)
  }
  try {
    fs.cpSync(appDirectory, createStagingPath('usr/lib/haversack'), {
      recursive: true,
      verbatimSymlinks: true,
    })
    fs.symlinkSync('../lib/haversack/haversack', createStagingPath('usr/bin/haversack'))
    for (const [to, from] of Object.entries(desktopFiles))
      fs.copyFileSync(path.join(projectRoot, from), createStagingPath(to))
    const [kilobytes = ''] = execFileSync('du', ['-sk', stagingDirectory], { encoding: 'utf8' }).split('\t')
    fs.writeFileSync(createStagingPath('DEBIAN/control'), formatControlFile(kilobytes))

    // Whatever the builder's umask, everyone may read the files and only root may change them.
    execFileSync('chmod', ['-R', 'u=rwX,go=rX', stagingDirectory])
    // Without user namespaces, as on Ubuntu 24.04, the sandbox needs this setuid helper.
    fs.chmodSync(createStagingPath('usr/lib/haversack/chrome-sandbox'), 0o4755)
    execFileSync('dpkg-deb', ['--root-owner-group', '-Zxz', '-z1', '--build', stagingDirectory, file])
  } finally {
    fs.rmSync(stagingDirectory, { recursive: true })
  }
}
