// Installs and tests each package in the directory argument. Without an argument, builds the packages first.
import path from 'node:path'
import { buildPackages } from './packaging/index.mjs'
import { projectRoot, exitWithError } from './process.mjs'
import { clearReports, printTestSummary, runPlaywright } from './test-reports.mjs'
import { setUp } from './setup/index.mjs'

const [directoryArgument] = process.argv.slice(2)
const packageDirectory = path.resolve(projectRoot, directoryArgument ?? '.cache/packages')

clearReports(['package'])
const runtime = await setUp()
if (!directoryArgument && !(await buildPackages(runtime, packageDirectory)))
  exitWithError('The packages did not build.')

process.env.HAVERSACK_PACKAGES = packageDirectory
process.exitCode = await runPlaywright('package', ['--config', 'e2e/package/playwright.config.ts'])
printTestSummary(['package'])
