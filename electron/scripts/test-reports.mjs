import fs from 'node:fs'
import path from 'node:path'
import { projectRoot, runTool } from './process.mjs'
import { runOnDisplay } from './setup/display.mjs'

/** @typedef {'unit' | 'e2e' | 'package'} Suite */

/** @param {Suite} suite */
const getReportPath = (suite) => path.join(projectRoot, '.cache', 'reports', `${suite}.json`)

/**
 * Deletes stale reports, so that a suite that fails to start is not counted as passed.
 * @param {Suite[]} suites
 */
export function clearReports(suites) {
  for (const suite of suites) fs.rmSync(getReportPath(suite), { force: true })
}

export function runVitest() {
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${getReportPath('unit')}`]
  return runTool(['vitest', 'run', ...reporters])
}

/**
 * @param {Suite} suite
 * @param {string[]} args
 */
export function runPlaywright(suite, args = []) {
  process.env.PLAYWRIGHT_JSON_OUTPUT_FILE = getReportPath(suite)
  return runOnDisplay(['playwright', 'test', '--reporter=list,json', ...args])
}

/** @param {Suite} suite */
function readTestCounts(suite) {
  // A missing report counts as one failure.
  if (!fs.existsSync(getReportPath(suite))) return { passed: 0, failed: 1, skipped: 0 }
  const report = JSON.parse(fs.readFileSync(getReportPath(suite), 'utf8'))
  if (suite === 'unit')
    return { passed: report.numPassedTests, failed: report.numFailedTests, skipped: report.numPendingTests }
  const { expected, unexpected, flaky, skipped } = report.stats
  return { passed: expected, failed: unexpected + flaky, skipped }
}

/** @param {Suite[]} suites */
export function printTestSummary(suites) {
  const counts = suites.map(readTestCounts)
  /** @param {'passed' | 'failed' | 'skipped'} outcome */
  const sumOutcome = (outcome) => counts.reduce((sum, count) => sum + count[outcome], 0)
  const skipped = sumOutcome('skipped') ? `, ${sumOutcome('skipped')} skipped` : ''
  console.log(`\n${sumOutcome('passed')} passed, ${sumOutcome('failed')} failed${skipped}`)
}
