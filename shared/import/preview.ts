import { LIMITS } from '../model/limits'
import { formatValue } from '../coins/denominations'
import type { CampaignState } from '../state/campaign-state'
import { toFraction } from '../util/fractions'
import { capitalizeFirst, formatNumber } from '../util/format'
import { formatWeight, getWeightUnits } from '../rules/units'
import { getRawCoinWeight, getWeightForQuantity } from '../rules/weight'
import type { HolderAssignment } from './resolve-holders'
import type { ImportSource } from './readers/source'
import type { ImportProblem, ImportQuestion } from './diagnostics'
import { getParsedAncestors, sortDepthFirst, type ParsedItem } from './item-tree'
import { PATH_SEPARATOR } from './identifiers'
import type { ImportPlan } from './plan'
import type { ColumnMapping } from './sheets/column-mapping'
import type { RowType } from './sheets/row-types'
import { getCellKey, getColumnLetter, getNonEmptyCells, type Sheet } from './sheets/sheet'

/** A formatted stack. `weight` and `value` are stack totals, and empty when unknown. */
interface PreviewItem {
  name: string
  quantity: string
  weight: string
  value: string
  location: string
}

/** The source cells of one row and the item that they produce. */
export interface PreviewRow {
  row: number
  /** One entry per element of `visibleColumns`. */
  cells: { text: string; isFlagged: boolean }[]
  rowType: RowType
  result?: PreviewItem
}

/** Structured-cloneable, because the import worker posts it to the window. */
export interface ImportPreview {
  to: string
  /** The number of stacks to import. */
  stackCount: number
  rowCount: number
  problems: ImportProblem[]
  questions: ImportQuestion[]
  holderAssignments: HolderAssignment[]
  table?: {
    sheetNames: string[]
    index: number
    mapping: ColumnMapping
    /** The non-empty columns. */
    visibleColumns: { columnIndex: number; letter: string; headerText: string }[]
    /** The rows that the user can select as the header. */
    headerCandidates: { index: number; text: string }[]
  }

  character?: { name: string; details: string[] }
}

function buildPreviewItem(parsedItem: ParsedItem, plan: ImportPlan, state: CampaignState): PreviewItem {
  const { item } = parsedItem
  const { rules, settings } = state
  const weight = item.coin
    ? getRawCoinWeight(item.quantity, rules)
    : getWeightForQuantity(item, item.quantity, rules)
  const ancestors = getParsedAncestors(parsedItem).reverse()
  return {
    name: item.name,
    quantity: formatNumber(item.quantity),
    weight: weight ? formatWeight(weight, getWeightUnits(state)) : '',
    value:
      item.value === undefined ? '' : formatValue(toFraction(item.value).mul(item.quantity), settings.coins),
    location:
      [
        plan.getHolderName(ancestors[0] ?? parsedItem),
        ...ancestors.map((ancestor) => ancestor.item.name),
      ].join(PATH_SEPARATOR) + (item.equipped ? `, ${item.equipped}` : ''),
  }
}

export const sortByRow = <T extends { row: number }>(entries: T[]) =>
  entries.toSorted((a, b) => a.row - b.row)

function describeCharacter({
  character,
  importerName,
}: Extract<ImportSource, { kind: 'character' }>): ImportPreview['character'] {
  const { name, title, strength, size, powerfulBuild } = character
  const details = [
    title.trim(),
    strength !== undefined && `Strength ${strength}`,
    size && capitalizeFirst(size),
    powerfulBuild && 'Powerful Build',
    `from ${importerName}`,
  ]
  return { name, details: details.flatMap((detail) => detail || []) }
}

const HEADER_CANDIDATE_COUNT = 30

/** Columns with an inferred field come first, so that they are visible without scrolling. */
function getNonEmptyColumnIndexes({
  sheet: { rows, width },
  inferredMapping,
}: Required<ImportPlan>['table']) {
  const indexes = Array.from({ length: width }, (_, columnIndex) => columnIndex).filter((columnIndex) =>
    rows.some((row) => (row[columnIndex] ?? '') !== ''),
  )
  return [
    ...indexes.filter((columnIndex) => inferredMapping.columns[columnIndex]),
    ...indexes.filter((columnIndex) => !inferredMapping.columns[columnIndex]),
  ]
}

function describeTable(sheets: Sheet[], table: Required<ImportPlan>['table']) {
  const { index, sheet, mapping } = table
  const visibleColumns = getNonEmptyColumnIndexes(table).map((columnIndex) => {
    return {
      columnIndex,
      letter: getColumnLetter(columnIndex),
      headerText: String(sheet.rows[mapping.headerIndex]?.[columnIndex] ?? ''),
    }
  })
  const headerCandidates = sheet.rows
    .slice(0, Math.max(HEADER_CANDIDATE_COUNT, mapping.headerIndex + 1))
    .map((row, index) => ({ index, text: getNonEmptyCells(row).join(', ').slice(0, 40) }))
    .filter(({ text }) => text)
  return {
    sheetNames: sheets.map(({ name, isHidden }) => (isHidden ? `${name} (hidden)` : name)),
    index,
    mapping,
    visibleColumns,
    headerCandidates,
  }
}

/** Returns a function that formats the rows in [`start`, `end`) on demand, for a virtual list. */
export function createPreviewRowReader(
  plan: ImportPlan,
  state: CampaignState,
): (start: number, end: number) => PreviewRow[] {
  const { table, parsedItems, diagnostics } = plan
  if (!table) {
    const ordered = sortDepthFirst(parsedItems)
    return (start, end) =>
      ordered.slice(start, end).map((parsedItem, offset) => {
        return {
          row: start + offset + 1,
          cells: [],
          rowType: 'item',
          result: buildPreviewItem(parsedItem, plan, state),
        }
      })
  }
  const visibleColumns = getNonEmptyColumnIndexes(table)
  const itemsByRow = new Map(parsedItems.map((parsedItem) => [parsedItem.row, parsedItem]))
  const flaggedKeys = new Set(diagnostics.problems.map(({ cell }) => cell?.key))
  return (start, end) =>
    table.sheet.rows.slice(start, end).map((cells, offset) => {
      const row = start + offset + 1
      const parsedItem = itemsByRow.get(row)
      return {
        row,
        cells: visibleColumns.map((columnIndex) => {
          const key = getCellKey(row - 1, columnIndex)
          return {
            text: String(diagnostics.answers[key] ?? cells[columnIndex] ?? '').slice(0, 200),
            isFlagged: flaggedKeys.has(key),
          }
        }),
        rowType: table.rowTypes[row - 1] ?? 'blank',
        result: parsedItem && buildPreviewItem(parsedItem, plan, state),
      }
    })
}

export function previewImport(source: ImportSource, plan: ImportPlan): ImportPreview {
  const { to, parsedItems, diagnostics, holderAssignments, table } = plan
  return {
    to,
    stackCount: parsedItems.length,
    rowCount: table ? table.sheet.rows.length : parsedItems.length,
    problems: table?.mapping.columns.includes('name') === false ? [] : sortByRow(diagnostics.problems),
    questions: sortByRow(diagnostics.questions),
    // More than `LIMITS.holders` names are rejected, and usually indicate a wrongly mapped column.
    holderAssignments: holderAssignments.slice(0, LIMITS.holders),
    table: table && source.kind === 'sheets' ? describeTable(source.sheets, table) : undefined,
    character: source.kind === 'character' ? describeCharacter(source) : undefined,
  }
}
