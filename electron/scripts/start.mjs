// Opens the app: built as for a release, or with hot reload after --dev. Other arguments go to the app.
import { buildApp, isRoot, projectRoot, runProcess, runTool, exitWithError } from './process.mjs'
import { hasDisplay } from './setup/display.mjs'
import { setUp } from './setup/index.mjs'
import { requireSandbox } from './setup/linux.mjs'

const isDev = process.argv[2] === '--dev'
const args = process.argv.slice(isDev ? 3 : 2)
const runtime = await setUp()

if (!hasDisplay)
  exitWithError(
    'There is no display to open a window on. Run this from a desktop, or use a virtual display:\n\n' +
      `  npm run ready -- npm run ${isDev ? 'dev' : 'start'}`,
  )

// Chromium refuses to start its sandbox as root.
if (isRoot) args.push('--no-sandbox')
if (process.platform === 'linux' && !args.includes('--no-sandbox')) requireSandbox(runtime)

if (isDev) {
  process.env.ELECTRON_EXEC_PATH = runtime.executable
  process.exitCode = await runTool(['electron-vite', 'dev', '--watch', '--', ...args])
} else {
  await buildApp()
  // npm sets cwd to the project root; a campaign file argument is relative to INIT_CWD.
  process.exitCode = await runProcess(runtime.executable, [projectRoot, ...args], {
    cwd: process.env.INIT_CWD,
  })
}
