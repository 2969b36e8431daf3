import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'

interface DiskFault {
  /** `full` fails the calls that need space. `killed` also fails renames and deletions, so no clean-up runs. */
  kind: 'full' | 'killed'
  /** How many affected calls succeed first. */
  successCount?: number
  /** Limits the fault to matching paths. */
  pathPattern?: RegExp
}

/** Runs `operation` while file system writes fail as `fault` describes. */
export async function withDiskFault<T>(fault: DiskFault, operation: () => Promise<T>) {
  let remainingCount = fault.successCount ?? 0
  function throwIfFaulty(path: unknown) {
    if (fault.pathPattern?.test(String(path)) === false || remainingCount-- > 0) return
    throw Object.assign(new Error(`Injected fault "${fault.kind}" at ${path}.`), {
      errno: -28,
      code: 'ENOSPC',
    })
  }
  const { createWriteStream } = fs
  const { open, rename, rm } = fs.promises
  fs.createWriteStream = (path, options) => {
    throwIfFaulty(path)
    return createWriteStream(path, options)
  }
  fs.promises.open = async (path, flags) => {
    if (flags !== 'r') throwIfFaulty(path)
    return open(path, flags)
  }
  if (fault.kind === 'killed') {
    fs.promises.rename = async (source, target) => {
      throwIfFaulty(source)
      return rename(source, target)
    }
    fs.promises.rm = async (path, options) => {
      throwIfFaulty(path)
      return rm(path, options)
    }
  }
  syncBuiltinESMExports()
  try {
    return await operation()
  } finally {
    Object.assign(fs, { createWriteStream })
    Object.assign(fs.promises, { open, rename, rm })
    syncBuiltinESMExports()
  }
}
