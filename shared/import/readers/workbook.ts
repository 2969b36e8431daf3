import { unzipSync } from 'fflate'
import type { Cell as CellDetails, Sheet as Worksheet } from 'hucre'
import { readOds } from 'hucre/ods'
import { readXlsx } from 'hucre/xlsx'
import { type Result, captureResult } from '../../util/result'
import { checkDimension, checkUnpackedSize, throwImportError } from '../limits'
import { type Cell, type Sheet, createSheet } from '../sheets/sheet'
import { addOdsVisibility } from './ods-visibility'

const MAX_DEFLATE_RATIO = 1032

const CORRUPT_WORKBOOK_MESSAGE =
  'The workbook is damaged, or has cells far outside its table. Copy the table to a new workbook, or save it as CSV.'

const NOT_WORKBOOK_MESSAGE =
  'This is a zip archive or a document, not an .xlsx or .ods workbook. Save it as one of those, or as CSV.'

/** Reads sizes from the ZIP central directory. The workbook reader inflates no entry beyond its declared size. */
function readEntrySizes(bytes: Uint8Array) {
  const sizes: [name: string, bytes: number][] = []
  try {
    unzipSync(bytes, {
      filter: ({ name, size, originalSize }) => {
        sizes.push([name, originalSize || size * MAX_DEFLATE_RATIO])
        return false
      },
    })
  } catch {
    throwImportError(CORRUPT_WORKBOOK_MESSAGE)
  }
  return sizes
}

/** Checks the unpacked size of the archive `bytes` and returns its workbook format. */
function detectWorkbookFormat(bytes: Uint8Array) {
  const entries = readEntrySizes(bytes)
  const hasEntry = (entryName: string) => entries.some(([name]) => name === entryName)
  if (!hasEntry('xl/workbook.xml') && !hasEntry('content.xml')) throwImportError(NOT_WORKBOOK_MESSAGE)
  checkUnpackedSize(entries.reduce((total, [, size]) => total + size, 0))
  return hasEntry('xl/workbook.xml') ? 'xlsx' : 'ods'
}

const FORMAT_LITERAL_PATTERN = /"([^"]*)"|\\(.)|\[\$([^\]-]*)/g

/** Returns the literal text of a number format: "kg" for `0.0 "kg"`. */
function getNumberFormatUnit(format = '') {
  const [positiveFormat = ''] = format.split(';')
  return [...positiveFormat.matchAll(FORMAT_LITERAL_PATTERN)]
    .map((match) => match.slice(1).join(''))
    .join('')
    .trim()
}

/** Pads 1.125 to 1.1250, so that the point is not parsed as a thousands separator. */
const formatWithUnit = (number: number, unit: string) =>
  `${String(number).replace(/\.\d{3}$/, '$&0')} ${unit}`

function toCell(value: unknown, details?: CellDetails): Cell {
  if (typeof value === 'number') {
    // Round to the 15 digits that spreadsheets display, to remove floating-point error.
    const number = Number(value.toPrecision(15))
    const unit = getNumberFormatUnit(details?.style?.numFmt)
    return /^\p{L}/u.test(unit) ? formatWithUnit(number, unit) : number
  }
  // Some programs save a formula without its result.
  if (value === null && details?.formula) return `=${details.formula}`
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '#DATE!'
  return String(value ?? '')
}

function convertWorksheet({ name, rows, cells: details, hidden, veryHidden, rowDefs }: Worksheet): Sheet {
  const cells: Cell[][] = []
  function setCell(rowIndex: number, columnIndex: number, cell: Cell) {
    if (cell === '') return
    checkDimension(rowIndex + 1, 'rows')
    checkDimension(columnIndex + 1, 'columns')
    const row = (cells[rowIndex] ??= [])
    row[columnIndex] = cell
  }
  // An .ods sheet has its values in `rows`, and a sparse .xlsx sheet has them in `details`.
  rows.forEach((row, rowIndex) =>
    row.forEach((value, columnIndex) => setCell(rowIndex, columnIndex, toCell(value))),
  )
  const boldRowIndexes = new Set<number>()
  for (const [key, cell] of details ?? []) {
    const [rowIndex = 0, columnIndex = 0] = key.split(',').map(Number)
    setCell(rowIndex, columnIndex, toCell(cell.value, cell))
    if (typeof cell.value === 'string' && cell.style?.font?.bold) boldRowIndexes.add(rowIndex)
  }
  const denseRows = Array.from(cells, (row: Cell[] = []) => Array.from(row, (cell: Cell = '') => cell))
  return {
    ...createSheet(name, denseRows),
    isHidden: hidden || veryHidden,
    hiddenRowIndexes: new Set([...(rowDefs ?? [])].flatMap(([index, row]) => (row.hidden ? [index] : []))),
    boldRowIndexes,
  }
}

async function readWorksheets(bytes: Uint8Array, format: 'xlsx' | 'ods') {
  // With `sparse`, an empty styled cell far from the table allocates nothing.
  if (format === 'xlsx') return (await readXlsx(bytes, { readStyles: true, sparse: true })).sheets
  return addOdsVisibility(bytes, (await readOds(bytes, { readStyles: true })).sheets)
}

export async function readWorkbook(bytes: Uint8Array): Promise<Result<Sheet[]>> {
  const { value: format, error } = captureResult(() => detectWorkbookFormat(bytes))
  if (error) return { error }
  const worksheets = await readWorksheets(bytes, format).catch(() => undefined)
  return captureResult(() => {
    if (worksheets?.length === 0) throwImportError(NOT_WORKBOOK_MESSAGE)
    const sheets = (worksheets ?? throwImportError(CORRUPT_WORKBOOK_MESSAGE)).map(convertWorksheet)
    return [...sheets.filter(({ isHidden }) => !isHidden), ...sheets.filter(({ isHidden }) => isHidden)]
  })
}
