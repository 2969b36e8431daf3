import { findDenomination, parsePrice } from '../../coins/denominations'
import type { CampaignState } from '../../state/campaign-state'
import { getUnitName, getWeightUnits, getWeightLabel } from '../../rules/units'
import { normalizeKey } from '../../util/sanitize-text'
import {
  isMajority,
  isRowNumberColumn,
  isText,
  isUnitlessNumber,
  isWeight,
  startsWithNumber,
} from './cell-predicates'
import { assignUnitAndTotal, findHeaderCoin, inferTotalField, unmapRestatedPrices } from './column-arithmetic'
import { findHeaderIndex } from './find-header'
import { getColumnHeaders, isUnitHeader, isWeightUnit, parseHeaderCell, findHeaderUnit } from './headers'
import type { ColumnMapping, ColumnField } from './column-mapping'
import { type Cell, getColumnCells, getNonEmptyCells, type Sheet } from './sheet'

const SAMPLE_ROW_COUNT = 200

/** Infers the field of each column, first from its header and then from its cells. */
export function inferColumnMapping(
  sheet: Sheet,
  state: CampaignState,
  headerIndex = findHeaderIndex(sheet),
): ColumnMapping {
  const { coins } = state.settings
  const headers = getColumnHeaders(sheet, headerIndex)
  const rows = sheet.rows.slice(headerIndex + 1, headerIndex + 1 + SAMPLE_ROW_COUNT)
  const multiCellRows = rows.filter((row) => getNonEmptyCells(row).length > 1)
  const cells = Array.from({ length: sheet.width }, (_, columnIndex) =>
    getNonEmptyCells(getColumnCells(multiCellRows.length ? multiCellRows : rows, columnIndex)),
  )
  const columns: ColumnMapping['columns'] = cells.map(() => null)
  const assignField = (columnIndex: number, field: ColumnField) => {
    if (columnIndex >= 0 && !columns[columnIndex] && !columns.includes(field)) columns[columnIndex] = field
  }
  const isCoin = (cell: Cell = '') => findDenomination(normalizeKey(String(cell)), coins) !== undefined
  const isPrice = (cell: Cell) =>
    !isUnitlessNumber(cell) && parsePrice(String(cell), coins).value !== undefined

  /** Whether two headers are "GP" and "SP", or "Cost (gp)" and "Cost (sp)". */
  function differsOnlyInCoin(first: Cell = '', second: Cell = '') {
    const removeCoin = (header: Cell) =>
      String(header).replace(/\p{L}+/gu, (word) => (isCoin(word) ? '' : word))
    const [firstCoin, secondCoin] = [first, second].map((header) => findHeaderCoin(header, coins))
    const hasSameLabel = (isCoin(first) && isCoin(second)) || removeCoin(first) === removeCoin(second)
    return !!firstCoin && !!secondCoin && firstCoin !== secondCoin && hasSameLabel
  }

  const parsedHeaders = headers.map(parseHeaderCell)
  const campaignUnit = getUnitName(getWeightUnits(state)).toLowerCase()
  // Among weight columns, prefer numeric cells to text ("Slot: Head"), then the campaign's unit.
  function scoreWeightColumn(columnIndex: number) {
    const hasNumbers = cells[columnIndex]?.some((cell) => startsWithNumber(cell) || isWeight(cell))
    const hasCampaignUnit = findHeaderUnit(
      headers[columnIndex] ?? '',
      (word) => word === campaignUnit || word === `${campaignUnit}s`,
    )
    return (hasNumbers ? 2 : 0) + (hasCampaignUnit ? 1 : 0) + scoreUnitHeader(columnIndex)
  }
  const scoreUnitHeader = (columnIndex: number) => (isUnitHeader(headers[columnIndex] ?? '') ? 0.5 : 0)
  const rankedHeaders = parsedHeaders
    .flatMap((parsedHeader, columnIndex) => (parsedHeader ? [{ ...parsedHeader, columnIndex }] : []))
    .sort(
      (a, b) =>
        a.rank - b.rank ||
        (a.field === 'value' ? scoreUnitHeader(b.columnIndex) - scoreUnitHeader(a.columnIndex) : 0) ||
        (a.field === 'weight' ? scoreWeightColumn(b.columnIndex) - scoreWeightColumn(a.columnIndex) : 0),
    )

  /** Detects a side table: separated by an empty column, with text labels or one row of coins. */
  function isSideTableColumn(columnIndex: number) {
    const columnCells = cells[columnIndex] ?? []
    const nameColumnIndex = columns.indexOf('name')
    const isSeparated =
      nameColumnIndex >= 0 &&
      cells
        .slice(nameColumnIndex, columnIndex)
        .some((betweenCells, offset) => !betweenCells.length && !headers[nameColumnIndex + offset])
    const isPurse =
      isCoin(headers[columnIndex]) &&
      columnCells.length === 1 &&
      multiCellRows.length > 2 &&
      multiCellRows[0]?.[columnIndex] === columnCells[0]
    return (
      isSeparated && (isPurse || isMajority(columnCells, (cell) => isText(cell) && !startsWithNumber(cell)))
    )
  }
  for (const { field, columnIndex } of rankedHeaders) {
    const columnCells = cells[columnIndex] ?? []
    if (field === 'total' || field === 'location') continue
    if (
      field === 'name' &&
      columnCells.length > 0 &&
      columnCells.every(isUnitlessNumber) &&
      sheet.width > 1
    ) {
      // "Nombre" means name in Spanish and quantity in French.
      if (normalizeKey(String(headers[columnIndex])) === 'nombre') assignField(columnIndex, 'quantity')
      continue
    }
    if (/weight|value/i.test(field) && isSideTableColumn(columnIndex)) continue
    const isLeading = columnIndex < columns.indexOf('name') || !columns.includes('name')
    if (/^slot$/i.test(String(headers[columnIndex])) && isLeading && isRowNumberColumn(columnCells)) continue
    // An "Amount" column can hold prices or quantities.
    if (field === 'quantity' && isMajority(columnCells, isPrice)) assignField(columnIndex, 'value')
    else if (field === 'number')
      assignField(isLeading && isRowNumberColumn(columnCells) ? -1 : columnIndex, 'quantity')
    else if (field === 'value' && differsOnlyInCoin(headers[columnIndex], headers[columns.indexOf('value')]))
      columns[columnIndex] = 'value'
    else assignField(columnIndex, field)
  }
  unmapRestatedPrices(multiCellRows, columns, headers, coins)
  for (const [field, totalField] of [
    ['weight', 'totalWeight'],
    ['value', 'totalValue'],
  ] as const) {
    if (columns.includes('per') || columns.indexOf(field) !== columns.lastIndexOf(field)) continue
    const candidateIndexes = rankedHeaders
      .filter((header) => header.field === field || header.field === totalField)
      .map(({ columnIndex }) => columnIndex)
    assignUnitAndTotal(multiCellRows, columns, field, candidateIndexes)
  }
  assignField(
    headers.findIndex(
      (headerText) =>
        normalizeKey(String(headerText)) === normalizeKey(getWeightLabel(getWeightUnits(state))),
    ),
    'weight',
  )
  // Without a holder column, use the owner column as the holder.
  const ownerIndex = columns.indexOf('owner')
  if (ownerIndex >= 0 && !columns.includes('holder')) columns[ownerIndex] = 'holder'

  const findUnmappedColumn = (predicate: (columnCells: Cell[]) => boolean) =>
    cells.findIndex(
      (columnCells, columnIndex) =>
        !columns[columnIndex] &&
        !parsedHeaders[columnIndex] &&
        columnCells.length > 0 &&
        predicate(columnCells),
    )
  const isNameColumn = (columnCells: Cell[]) =>
    isMajority(columnCells, (cell) => isText(cell) && !isWeight(cell) && !isPrice(cell))
  if (!columns.includes('name')) {
    const descriptionIndex = columns.findIndex(
      (field, columnIndex) => field === 'notes' && /desc/i.test(String(headers[columnIndex])),
    )
    const countDistinctValues = (columnIndex: number) => new Set(cells[columnIndex]).size
    const candidateIndexes = cells.flatMap((columnCells, columnIndex) =>
      !columns[columnIndex] && isNameColumn(columnCells) ? [columnIndex] : [],
    )
    const maxDistinctCount = Math.max(...candidateIndexes.map(countDistinctValues))
    const variedIndexes = candidateIndexes.filter(
      (columnIndex) => countDistinctValues(columnIndex) >= maxDistinctCount * 0.8,
    )
    const bestIndex =
      variedIndexes.find((columnIndex) => !headers[columnIndex]) ??
      variedIndexes.find((columnIndex) => columnIndex === 0) ??
      variedIndexes[0]
    if (descriptionIndex >= 0) columns[descriptionIndex] = 'name'
    else assignField(bestIndex ?? -1, 'name')
  }
  assignField(
    findUnmappedColumn((columnCells) => isMajority(columnCells, isWeight)),
    'weight',
  )
  assignField(
    findUnmappedColumn((columnCells) => isMajority(columnCells, isPrice)),
    'value',
  )

  const holderNames = new Set(state.getAll('holders').map(({ name }) => normalizeKey(name)))
  const createNameMatcher = (names: Set<string>) => (cell: Cell) => names.has(normalizeKey(String(cell)))
  const itemNames = new Set(cells[columns.indexOf('name')]?.map((cell) => normalizeKey(String(cell))))
  for (const { field, columnIndex } of rankedHeaders) {
    const columnCells = cells[columnIndex] ?? []
    if (field === 'total')
      assignField(
        columnIndex,
        isMajority(columnCells, isWeight)
          ? 'totalWeight'
          : isMajority(columnCells, isPrice)
            ? 'totalValue'
            : inferTotalField(multiCellRows, columnIndex, columns),
      )
    if (field === 'location' && columnCells.some(createNameMatcher(itemNames)))
      assignField(columnIndex, 'container')
    if (field === 'location' && columnCells.some(createNameMatcher(holderNames)))
      assignField(columnIndex, 'holder')
  }
  cells.forEach((columnCells, columnIndex) => {
    const isUnit = (cell: Cell) => isCoin(cell) || isWeightUnit(normalizeKey(String(cell)))
    // Numbers that precede a column of coin codes are prices.
    if (
      !columns[columnIndex] &&
      isMajority(columnCells, isCoin) &&
      isMajority(cells[columnIndex - 1] ?? [], isUnitlessNumber)
    )
      assignField(columnIndex - 1, 'value')
    if (
      /weight|value/i.test(columns[columnIndex - 1] ?? '') &&
      !columns[columnIndex] &&
      isMajority(columnCells, isUnit)
    )
      columns[columnIndex] = 'unit'
  })
  if (parsedHeaders.some(Boolean)) return { headerIndex, columns }

  assignField(
    findUnmappedColumn((columnCells) => isMajority(columnCells, createNameMatcher(holderNames))),
    'holder',
  )
  const numericIndexes = cells.flatMap((columnCells, columnIndex) =>
    !columns[columnIndex] && isMajority(columnCells, isUnitlessNumber) && !isRowNumberColumn(columnCells)
      ? [columnIndex]
      : [],
  )
  const [firstIndex = -1] = numericIndexes
  const isIntegerColumn = cells[firstIndex]?.every((cell) => /^[1-9]\d*$/.test(String(cell)))
  const nameIndex = columns.indexOf('name')
  const isBesideName =
    firstIndex === nameIndex + 1 && (numericIndexes.length > 1 || !columns.includes('value'))
  if (isIntegerColumn && (isBesideName || columns.includes('weight') || firstIndex < nameIndex))
    assignField(firstIndex, 'quantity')
  for (const columnIndex of numericIndexes)
    for (const field of ['weight', 'value'] as const) assignField(columnIndex, field)
  return { headerIndex, columns }
}

/** Returns the index of the first visible sheet with a name column and a numeric column, or 0. */
export const findDefaultSheetIndex = (sheets: Sheet[], state: CampaignState) =>
  Math.max(
    0,
    sheets.findIndex((sheet) => {
      if (sheet.isHidden) return false
      const { columns } = inferColumnMapping(sheet, state)
      return columns.includes('name') && columns.some((field) => /weight|value|quantity/i.test(field ?? ''))
    }),
  )
