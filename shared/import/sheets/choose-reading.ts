import { findEntryByName } from '../../catalogue/lookup'
import type { CatalogueEntry } from '../../model/schema'
import type { CampaignState } from '../../state/campaign-state'
import { quoteText } from '../../util/sanitize-text'
import { type ImportAnswers, ImportDiagnostics } from '../diagnostics'
import type { ParsedItem } from '../item-tree'
import { formatMeasure, getUnitAmount, type Measure } from './check-totals'
import { TOTAL_FIELDS } from './column-arithmetic'
import type { ColumnMapping } from './column-mapping'
import { getColumnHeaders, isUnitHeader } from './headers'
import { parseSheet } from './parse-sheet'
import { getColumnLetter, type Sheet } from './sheet'

const SAMPLE_ITEM_COUNT = 200

/** Splits multi-piece stacks by whether their unit amount is the catalogue's for one piece or for all. */
function compareWithCatalogue(
  parsedItems: ParsedItem[],
  measure: Measure,
  catalogue: readonly CatalogueEntry[],
) {
  const stackMatches: ParsedItem[] = []
  let unitMatchCount = 0
  for (const parsedItem of parsedItems.filter(({ item }) => item.quantity > 1).slice(0, SAMPLE_ITEM_COUNT)) {
    const { item } = parsedItem
    const amount = getUnitAmount(item, measure)
    const entry = amount?.n && !item.coin ? findEntryByName(item.name, catalogue) : undefined
    const expected = entry && getUnitAmount(entry.item, measure)
    if (!amount || !expected) continue
    if (amount.equals(expected)) unitMatchCount++
    else if (amount.equals(expected.mul(item.quantity))) stackMatches.push(parsedItem)
  }
  return { unitMatchCount, stackMatches }
}

/**
 * Parses `sheet` with `initialMapping`. Unless `isMappingFixed`, a weight or value column is remapped to stack
 * totals if that agrees better with the sheet's totals or, failing those, with `catalogue`.
 */
export function chooseReading(
  sheet: Sheet,
  initialMapping: ColumnMapping,
  state: CampaignState,
  options: { answers: ImportAnswers; catalogue: readonly CatalogueEntry[]; isMappingFixed: boolean },
) {
  function parseWith(mapping: ColumnMapping) {
    const diagnostics = new ImportDiagnostics(options.answers)
    return { mapping, diagnostics, ...parseSheet(sheet, mapping, state, diagnostics) }
  }
  let reading = parseWith(initialMapping)
  const headers = getColumnHeaders(sheet, initialMapping.headerIndex)
  const notices: [row: number, message: string][] = []
  for (const measure of ['weight', 'value'] as const) {
    const { columns } = reading.mapping
    const columnIndex = columns.indexOf(measure)
    const totalField = TOTAL_FIELDS[measure]
    if (columnIndex < 0 || columns.includes(totalField) || columns.includes('per')) continue
    const mismatchCount = reading.mismatchCounts[measure]
    const { unitMatchCount, stackMatches } = compareWithCatalogue(
      reading.parsedItems,
      measure,
      options.catalogue,
    )
    const catalogueMargin = stackMatches.length - unitMatchCount
    const canRemap = !options.isMappingFixed && !isUnitHeader(headers[columnIndex] ?? '')
    if (canRemap && (catalogueMargin > 0 || (mismatchCount > 0 && catalogueMargin === 0))) {
      const alternative = parseWith({
        ...reading.mapping,
        columns: columns.map((field) => (field === measure ? totalField : field)),
      })
      const hasFewerMismatches = alternative.mismatchCounts[measure] < mismatchCount
      // One coincidence with the catalogue is reported below, and does not decide the whole column.
      if (
        hasFewerMismatches ||
        (catalogueMargin > 1 && alternative.mismatchCounts[measure] === mismatchCount)
      ) {
        reading = alternative
        notices.push([
          0,
          `Column ${getColumnLetter(columnIndex)} is read as each stack’s total ${measure}, because that agrees with ${hasFewerMismatches ? 'the sheet’s totals' : 'the catalogue'}.`,
        ])
        continue
      }
    }
    for (const { row, item } of stackMatches) {
      const amount = getUnitAmount(item, measure)
      if (amount)
        notices.push([
          row,
          `${quoteText(item.name)} is read as ${formatMeasure(amount, measure, state)} each, which is the catalogue’s ${measure} for all ${item.quantity}. If the column has totals, choose “Total ${measure}” above it.`,
        ])
    }
  }
  for (const [row, message] of notices) reading.diagnostics.addProblem(row, message)
  return reading
}
