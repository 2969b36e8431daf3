import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from 'vitest'

// A file size limit causes a short write, like a nearly full disk. Windows has no `ulimit`.
test.skipIf(process.platform === 'win32')('writeFileAtomic keeps the old file after a short write', () => {
  const directory = mkdtempSync(join(tmpdir(), 'haversack-'))
  const path = join(directory, 'campaign.json')
  writeFileSync(path, 'old')
  const script = `
    const { writeFileAtomic } = await import(${JSON.stringify(join(import.meta.dirname, 'atomic-write.ts'))})
    process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => {})
    await writeFileAtomic(process.argv[1], [Buffer.alloc(3_000_000)]).catch(({ code }) => console.log(code))`
  const nodeCommand = [process.execPath, '--import', 'tsx', '--input-type=module', '--eval', script, path]
  const { stdout } = spawnSync('sh', ['-c', 'ulimit -f 1000; exec "$@"', 'sh', ...nodeCommand], {
    encoding: 'utf8',
  })
  expect([stdout.trim(), readFileSync(path, 'utf8').slice(0, 10)]).toEqual(['EFBIG', 'old'])
  rmSync(directory, { recursive: true })
})
