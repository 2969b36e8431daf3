import { throwDomainError } from '../util/result'
import { formatNumber } from '../util/format'

export const IMPORT_LIMITS = {
  fileBytes: 20_000_000,
  unpackedBytes: 60_000_000,
  /** `LIMITS.stacks` item rows, plus a margin for headings and blank rows. */
  rows: 60_000,
  columns: 200,
} as const

/** Rejects the whole file. `message` is user-facing text. */
export function throwImportError(message: string): never {
  throwDomainError('unreadable', message)
}

const formatMegabytes = (bytes: number) => `${formatNumber(bytes / 1_000_000)} MB`

export function checkFileSize(bytes: number) {
  if (bytes === 0) throwImportError('The file is empty.')
  if (bytes > IMPORT_LIMITS.fileBytes)
    throwImportError(
      `The file is too large to import: the limit is ${formatMegabytes(IMPORT_LIMITS.fileBytes)}.`,
    )
}

export function checkUnpackedSize(bytes: number) {
  if (bytes > IMPORT_LIMITS.unpackedBytes)
    throwImportError(
      `The workbook is too large once unpacked: the limit is ${formatMegabytes(IMPORT_LIMITS.unpackedBytes)}. Save the sheet that you need as CSV.`,
    )
}

export function checkDimension(count: number, dimension: 'rows' | 'columns') {
  if (count > IMPORT_LIMITS[dimension])
    throwImportError(
      `The sheet has too many ${dimension} to import: the limit is ${formatNumber(IMPORT_LIMITS[dimension])}.`,
    )
}
