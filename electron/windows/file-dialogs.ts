import { readFile, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { app, dialog } from 'electron'
import { FILE_SIZE_LIMIT_TEXT, type FileKind, LIMITS, DomainException } from '#shared'
import { toSafeFileName } from '../storage/file-name'
import { writeExportFile } from '../storage/orphans'
import { getMainWindow } from './main-window'

/** Shows a save dialog and writes `getContent()` to the chosen path. Returns the file name, or null if cancelled. */
export async function saveThroughDialog(
  name: string,
  filter: FileKind,
  getContent: () => Promise<(string | Uint8Array)[]>,
) {
  const { canceled, filePath } = await dialog.showSaveDialog(getMainWindow(), {
    defaultPath: join(app.getPath('documents'), toSafeFileName(name, filter.extensions[0] ?? '')),
    filters: [filter],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  if (canceled || !filePath) return null
  await writeExportFile(app.getPath('userData'), filePath, await getContent())
  return basename(filePath)
}

export async function pickPath(filters: FileKind[]) {
  const { canceled, filePaths } = await dialog.showOpenDialog(getMainWindow(), {
    filters: [...filters, { name: 'All files', extensions: ['*'] }],
    properties: ['openFile'],
  })
  return canceled ? undefined : filePaths[0]
}

export async function pickFile(filters: FileKind[]) {
  const path = await pickPath(filters)
  if (!path) return null
  const name = basename(path)
  if ((await stat(path)).size > LIMITS.fileBytes) {
    throw new DomainException({
      code: 'limit',
      message: `${name} is too large: the limit is ${FILE_SIZE_LIMIT_TEXT} a file.`,
    })
  }
  return { name, bytes: await readFile(path) }
}
