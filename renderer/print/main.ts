import '@fontsource-variable/inter'
import '@fontsource-variable/fraunces'
import './page.css'
import { createApp } from 'vue'
import type { PrintDocument } from '#shared'
import PrintPages from './PrintPages.vue'

/** Called by the main process, which prints after the returned promise resolves. */
async function renderPrintDocument(printDocument: PrintDocument) {
  document.title = printDocument.title
  createApp(PrintPages, { printDocument }).mount('#document')
  // Fonts begin to load only when a layout needs them.
  document.body.getBoundingClientRect()
  await document.fonts.ready
}

Object.assign(window, { renderPrintDocument })
