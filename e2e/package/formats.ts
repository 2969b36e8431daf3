import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'

export interface InstalledPackage {
  /** Path of the executable that a user runs. */
  launcher: string
  /** Path of the Electron binary, if it differs from `launcher`. */
  binary?: string
  uninstall(): void
}

const runProgram = (program: string, ...args: string[]) => execFileSync(program, args, { encoding: 'utf8' })

const runAsRoot = (...command: string[]) =>
  runProgram(process.getuid!() === 0 ? 'env' : 'sudo', 'DEBIAN_FRONTEND=noninteractive', ...command)

const runApt = (...args: string[]) => runAsRoot('apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=120', ...args)

const createDirectoryRemover = (directory: string) => () =>
  fs.rmSync(directory, { recursive: true, maxRetries: 5 })

/** Installers by file name suffix. `directory` is a temporary directory that the installer may use. */
const installers: Record<string, (file: string, directory: string) => InstalledPackage> = {
  '.deb'(file) {
    runApt('install', '--reinstall', '--allow-downgrades', '--no-install-recommends', file)
    return { launcher: '/usr/bin/haversack', uninstall: () => runApt('purge', 'haversack') }
  },

  '.tar.gz'(file, directory) {
    runProgram('tar', '-xzf', file, '-C', directory, '--strip-components=1')
    runAsRoot('chown', 'root', path.join(directory, 'chrome-sandbox'))
    runAsRoot('chmod', '4755', path.join(directory, 'chrome-sandbox'))
    return { launcher: path.join(directory, 'haversack'), uninstall: createDirectoryRemover(directory) }
  },

  '.AppImage'(file, directory) {
    // Extracting avoids the need for FUSE and exposes the binary.
    execFileSync(file, ['--appimage-extract'], { cwd: directory, stdio: 'ignore' })
    const app = path.join(directory, 'squashfs-root')
    runProgram('chmod', '-R', 'a+rX', app)
    return {
      launcher: path.join(app, 'AppRun'),
      binary: path.join(app, 'haversack'),
      uninstall: createDirectoryRemover(directory),
    }
  },

  '-setup.exe'(file) {
    runProgram(file, '/S')
    const app = path.join(process.env.LOCALAPPDATA!, 'Programs', 'haversack')
    return {
      launcher: path.join(app, 'Haversack.exe'),
      uninstall: () => runProgram(path.join(app, 'Uninstall Haversack.exe'), '/S'),
    }
  },

  '-portable.exe'(file, directory) {
    const launcher = path.join(directory, 'Haversack.exe')
    fs.copyFileSync(file, launcher)
    // The portable build is extracted only while it runs, so read the fuses from win-unpacked.
    const binary = path.join(path.dirname(file), 'win-unpacked', 'Haversack.exe')
    return { launcher, binary, uninstall: createDirectoryRemover(directory) }
  },

  '.dmg'(file, directory) {
    const volume = path.join(directory, 'volume')
    const app = path.join(directory, 'Haversack.app')
    runProgram('hdiutil', 'attach', '-nobrowse', '-mountpoint', volume, file)
    runProgram('ditto', path.join(volume, 'Haversack.app'), app)
    runProgram('hdiutil', 'detach', '-force', volume)
    return {
      launcher: path.join(app, 'Contents', 'MacOS', 'Haversack'),
      uninstall: createDirectoryRemover(directory),
    }
  },
}

/** Returns the name and an install function for each package file in `directory`. */
export function findPackages(directory: string) {
  return fs.readdirSync(directory).flatMap((name) =>
    Object.entries(installers)
      .filter(([suffix]) => name.endsWith(suffix))
      .map(([, install]) => ({
        name,
        install: (installDirectory: string) => install(path.join(directory, name), installDirectory),
      })),
  )
}
