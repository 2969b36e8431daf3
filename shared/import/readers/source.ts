import { decode } from 'iconv-lite/web'
import { chardet } from 'jschardet'
import { unwrapResult, type Result, captureResult } from '../../util/result'
import type { ImportedCharacter } from '../characters/character'
import { parseCharacterFile } from '../characters/importers'
import { checkFileSize, throwImportError } from '../limits'
import type { Cell, Sheet } from '../sheets/sheet'
import { parseDelimitedText } from './delimited'
import { readWorkbook } from './workbook'

export type ImportSource =
  | { kind: 'sheets'; sheets: Sheet[] }
  | { kind: 'character'; importerName: string; character: ImportedCharacter }

const SUPPORTED_FORMATS_MESSAGE =
  'Haversack imports CSV, TSV, Markdown, .xlsx and .ods sheets, and characters from Foundry VTT and D&D Beyond.'

const UNSUPPORTED_FORMATS: [signature: RegExp, message: string][] = [
  [
    /^ÐÏ.à/,
    'This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV, without a password.',
  ],
  [/^%PDF/, `This is a PDF. ${SUPPORTED_FORMATS_MESSAGE}`],
  [/^(?:.PNG|ÿØÿ|GIF8|RIFF....WEBP)/s, `This is a picture. ${SUPPORTED_FORMATS_MESSAGE}`],
  [/^\{\\rtf/, `This is a word-processor document. ${SUPPORTED_FORMATS_MESSAGE}`],
]

// With all encodings enabled, the detector classifies a single "é" as Greek.
const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'cp1252']

export function decodeText(bytes: Uint8Array) {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length,
    compatNames: true,
  })
  return decode(
    bytes,
    encoding ?? throwImportError(`This is not a text file: it has binary data. ${SUPPORTED_FORMATS_MESSAGE}`),
  )
}

function createSheetSource(allSheets: Sheet[]): ImportSource {
  const sheets = allSheets.filter((sheet) => sheet.width > 0)
  if (sheets.length === 0) throwImportError('There is nothing to import: every cell is empty.')
  return { kind: 'sheets', sheets }
}

function parseText(text: string): ImportSource {
  checkFileSize(text.length)
  const start = text.slice(0, 2000).trimStart()
  if (/^<[!?a-z][^>]*>\s*</i.test(start))
    throwImportError(`This is a web page or an XML file. ${SUPPORTED_FORMATS_MESSAGE}`)
  if (/^(?:```.*\s*|\/\/.*\s*)?(?:\{\s*["}]|\[\s*(?:[[{\]]|"[^"]*"\s*[,\]]|\d+\s*,))/.test(start))
    return { kind: 'character', ...parseCharacterFile(text) }
  const sheet = parseDelimitedText(text)
  const sampleRows = sheet.rows.slice(0, 50).filter((row) => row.length > 0)
  const isSentence = (row: Cell[]) => String(row[0]).split(/ +/).length > 8
  if (sampleRows.filter(isSentence).length * 2 > sampleRows.length)
    throwImportError(`This is prose, not a table. ${SUPPORTED_FORMATS_MESSAGE}`)
  return createSheetSource([sheet])
}

export const parsePastedText = (text: string) => captureResult(() => parseText(text))

/** Detects the format from the content of `bytes`, not from a file name. */
export async function readImportSource(bytes: Uint8Array): Promise<Result<ImportSource>> {
  const { error } = captureResult(() => checkFileSize(bytes.length))
  if (error) return { error }
  const signature = String.fromCharCode(...bytes.subarray(0, 12))
  const workbook = signature.startsWith('PK\x03\x04') ? await readWorkbook(bytes) : undefined
  return captureResult(() => {
    if (workbook) return createSheetSource(unwrapResult(workbook))
    const unsupportedFormat = UNSUPPORTED_FORMATS.find(([pattern]) => pattern.test(signature))
    return unsupportedFormat ? throwImportError(unsupportedFormat[1]) : parseText(decodeText(bytes))
  })
}
