import { writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { createLargeCampaign, LIMITS, parseNumber } from '#shared'

function exitWithUsage(message: string): never {
  console.error(`${message}\nUsage: npm run -s sample:large -- COUNT FILE`)
  process.exit(1)
}

const [countArgument, file] = process.argv.slice(2)
if (!countArgument || !file) exitWithUsage('A count of stacks and a file are needed.')
const { value: count, error } = parseNumber(countArgument, { max: LIMITS.stacks, integer: true })
if (error) exitWithUsage(`COUNT: ${error.message}`)

const text = JSON.stringify(createLargeCampaign(count.valueOf()))
try {
  // npm sets cwd to the project root; `file` is relative to INIT_CWD.
  writeFileSync(resolve(process.env.INIT_CWD ?? '', file), text)
} catch (error) {
  exitWithUsage(`${file} could not be written: ${(error as Error).message}`)
}
