export { exportCsv } from './csv'
export { formatHolderMarkdown, getViewHolders, formatItemViewRemarks } from './markdown'
export { type PrintDocument, PAPER_SIZES, buildPrintDocument, type PrintJob } from './print-document'
