// Runs every check, even after one has failed, so that a single run reports every failure.
import { runTool } from './process.mjs'
import { clearReports, printTestSummary, runPlaywright, runVitest } from './test-reports.mjs'
import { installDisplay } from './setup/display.mjs'
import { setUp } from './setup/index.mjs'

/** @param {string} name */
const createScriptRunner = (name) => () => runTool(['npm', 'run', '--silent', name])

const checks = {
  Lint: createScriptRunner('lint'),
  Format: createScriptRunner('format:check'),
  Types: createScriptRunner('typecheck'),
  'Dead code and import cycles': createScriptRunner('knip'),
  'Unit tests': runVitest,
  'End-to-end tests': async () => (await createScriptRunner('build')()) || runPlaywright('e2e'),
}

clearReports(['unit', 'e2e'])
await setUp()
await installDisplay()

const failedChecks = []
for (const [name, check] of Object.entries(checks)) {
  console.log(`\n── ${name}`)
  if (await check()) failedChecks.push(name)
}

if (failedChecks.length) console.log(`\nThese checks failed: ${failedChecks.join('; ')}.`)
printTestSummary(['unit', 'e2e'])
process.exitCode = failedChecks.length ? 1 : 0
