import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

export const projectRoot = path.resolve(fileURLToPath(new URL('../..', import.meta.url)))
export const isRoot = process.getuid?.() === 0

// Set-up logs to stderr, so that a script's own output can be piped.
/** @type {import('node:child_process').SpawnOptions} */
export const STDERR_OUTPUT = { stdio: ['inherit', 2, 2] }

/**
 * @param {string} message
 * @returns {never}
 */
export function exitWithError(message) {
  console.error(`\n${message}\n`)
  process.exit(1)
}

/**
 * The full path of a Linux program, if it is on the PATH.
 * @param {string} name
 */
export function findProgram(name) {
  const directories = (process.env.PATH ?? '').split(path.delimiter)
  return directories.map((directory) => path.join(directory, name)).find((file) => existsSync(file))
}

/**
 * Resolves to the child's exit code. SIGTERM is forwarded to the child before this process exits.
 * @param {import('node:child_process').ChildProcess} child
 * @returns {Promise<number>}
 */
function waitForExit(child) {
  const killChild = () => child.once('close', () => process.exit(1)).kill()
  process.once('SIGTERM', killChild)
  return new Promise((resolve) => {
    child.once('error', (error) => exitWithError(`Could not run ${child.spawnfile}: ${error.message}`))
    child.once('close', (code) => {
      process.off('SIGTERM', killChild)
      resolve(code ?? 1)
    })
  })
}

/**
 * Runs a program without a shell, so no argument needs quoting.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 */
export function runProcess(program, args, options) {
  return waitForExit(spawn(program, args, { cwd: projectRoot, stdio: 'inherit', ...options }))
}

/**
 * Runs a command from node_modules/.bin or the PATH. The npm packages must already be installed.
 * @param {string[]} command
 */
export async function runTool([tool = '', ...args]) {
  // On Windows such commands are batch files, which Node does not start by itself.
  const { default: crossSpawn } = await import('cross-spawn')
  const binDirectory = path.join(projectRoot, 'node_modules', '.bin')
  if (!process.env.PATH?.startsWith(binDirectory))
    process.env.PATH = binDirectory + path.delimiter + process.env.PATH
  return waitForExit(crossSpawn(tool, args, { cwd: projectRoot, stdio: 'inherit' }))
}

export async function buildApp() {
  if (await runTool(['electron-vite', 'build', '--logLevel', 'warn'])) exitWithError('The app did not build.')
}
