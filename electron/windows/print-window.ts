import { BrowserWindow, type WebContents } from 'electron'
import { type PrintDocument, throwDomainError } from '#shared'
import { saveThroughDialog } from './file-dialogs'
import { ORIGIN } from '../app/protocol'
import { SANDBOX_PREFERENCES } from '../app/security'

/** Renders `document` in a hidden window with no preload, so that layout does not block the main window. */
async function withPrintWindow<T>(
  document: PrintDocument,
  callback: (webContents: WebContents) => Promise<T>,
): Promise<T> {
  const window = new BrowserWindow({ show: false, webPreferences: SANDBOX_PREFERENCES })
  try {
    await window.loadURL(`${ORIGIN}/print.html`)
    await window.webContents.executeJavaScript(`renderPrintDocument(${JSON.stringify(document)})`)
    return await callback(window.webContents)
  } finally {
    window.destroy()
  }
}

export const savePdf = (document: PrintDocument) =>
  saveThroughDialog(document.title, { name: 'PDF', extensions: ['pdf'] }, async () => [
    await withPrintWindow(document, (webContents) =>
      webContents
        .printToPDF({ pageSize: document.size, printBackground: true, generateTaggedPDF: true })
        // A Chromium printing failure has no errno, but is not a programming error.
        .catch((error: Error) => throwDomainError('printer', error.message)),
    ),
  ])

export const printWithDialog = (document: PrintDocument) =>
  withPrintWindow(document, async (webContents) => {
    const failureReason = await new Promise<string | undefined>((resolve) =>
      webContents.print({ pageSize: document.size, printBackground: true }, (success, reason) =>
        resolve(success ? undefined : reason),
      ),
    )
    if (failureReason === undefined || /cancel/i.test(failureReason)) return failureReason === undefined
    throwDomainError(
      'printer',
      `It could not be printed (${failureReason}). Check the printer, or save a PDF instead.`,
    )
  })
