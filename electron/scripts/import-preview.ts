import { readFileSync, statSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { checkFileSize, readImportSource, buildImportReport, SYSTEMS, unwrapResult } from '#shared'

const USAGE = 'Usage: npm run -s import:preview -- FILE [--rules ID]'

async function buildReport() {
  const options = { rules: { type: 'string', default: '5e' } } as const
  const { values, positionals } = parseArgs({ options, allowPositionals: true })
  const [file, extraArgument] = positionals
  if (!file || extraArgument) throw new Error(USAGE)
  const ruleSystemIds = SYSTEMS.map(({ id }) => id)
  if (!ruleSystemIds.includes(values.rules))
    throw new Error(`There are no rules called “${values.rules}”. Choose from ${ruleSystemIds.join(', ')}.`)

  // npm runs scripts in the project directory; resolve `file` from the caller's directory.
  process.chdir(process.env['INIT_CWD'] ?? '.')
  const stats = statSync(file, { throwIfNoEntry: false })
  if (!stats?.isFile()) throw new Error(`There is no file called ${file}.`)
  checkFileSize(stats.size)
  return unwrapResult(
    await buildImportReport(unwrapResult(await readImportSource(readFileSync(file))), values.rules),
  )
}

try {
  console.log(JSON.stringify(await buildReport(), null, 2))
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
}
