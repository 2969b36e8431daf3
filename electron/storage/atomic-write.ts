import { mkdir, open, readdir, rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { Readable } from 'node:stream'
import { writeFile } from 'atomically'

/** A created or renamed file is durable only after an fsync of its `directory`. Windows does not support this. */
export async function syncDirectory(directory: string) {
  if (process.platform === 'win32') return
  const handle = await open(directory, 'r')
  try {
    await handle.sync()
  } catch (error) {
    // Some network drives do not support fsync on a directory.
    if (!['EINVAL', 'ENOTSUP'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error
  } finally {
    await handle.close()
  }
}

/** Atomically replaces the file at `path` with `chunks`, and resolves after fsync. */
export async function writeFileAtomic(
  path: string,
  chunks: (string | Uint8Array)[],
  onTempFile?: (tempPath: string) => void,
) {
  // With a buffer, `atomically` treats a short write on a nearly full disk as success; with a stream it fails.
  await writeFile(path, Readable.from(chunks), { timeout: 1000, chown: false, tmpCreated: onTempFile })
  await syncDirectory(dirname(path))
}

export const PARTIAL_SUFFIX = '.partial'

/** Creates the directory `path` with the files that `writeFiles` puts in `partialPath`, or leaves nothing. */
export async function writeDirectoryAtomic(path: string, writeFiles: (partialPath: string) => Promise<void>) {
  const partialPath = path + PARTIAL_SUFFIX
  try {
    await mkdir(partialPath, { recursive: true })
    await writeFiles(partialPath)
    await rename(partialPath, path)
  } catch (error) {
    // The original error is the one to report. A later clean-up retries the deletion.
    await rm(partialPath, { recursive: true, force: true }).catch(() => undefined)
    throw error
  }
  await syncDirectory(dirname(path))
}

export const isTempFileName = (name: string) => /\.tmp-\w+$/.test(name)

/** Deletes the temporary files of interrupted atomic writes. */
export async function removeTempFiles(directory: string) {
  for (const name of await readdir(directory)) if (isTempFileName(name)) await rm(join(directory, name))
}
