// `npm run bench -- [NAME…]` runs the default export of each NAME.bench.ts, or of all if none is given.
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'

const SUFFIX = '.bench.ts'
/** Short names that are accepted in place of the file names. */
const ALIASES = new Map([
  ['desk', 'search-history'],
  ['exchange', 'import-export'],
  ['many', 'bulk-operations'],
])

const benchmarkNames = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length))

const requestedNames = process.argv.slice(2).map((name) => ALIASES.get(name) ?? name)
const unknownName = requestedNames.find((name) => !benchmarkNames.includes(name))
if (unknownName) {
  console.error(`Unknown benchmark "${unknownName}". Expected one of: ${benchmarkNames.join(', ')}.`)
  process.exit(1)
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, ${process.platform}. Times are medians.`)
for (const name of requestedNames.length > 0 ? requestedNames : benchmarkNames) {
  console.log(`\n${name}`)
  try {
    await (await import(`./${name}${SUFFIX}`)).default()
  } catch (error) {
    console.error(error)
    process.exitCode = 1
  }
}
