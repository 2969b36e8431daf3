import type { CampaignState } from '../../state/campaign-state'
import type { ImportDiagnostics } from '../diagnostics'
import { type ParsedItem, nestParsedItems } from '../item-tree'
import { HOLDER_KINDS, PATH_SEPARATOR } from '../identifiers'
import { normalizeKey, quoteText } from '../../util/sanitize-text'
import { parseCategory } from './categories'
import { checkTotals } from './check-totals'
import { resolveNonCharacterHolders } from './container-holders'
import { markSubtotalHeadings } from './subtotal-rows'
import { parseEnumCell } from './optional-fields'
import { reportUncertainColumns } from './column-warnings'
import { parseItemRow } from './parse-row'
import { getRowHolderNames, getCellPersonName } from './row-holders'
import type { ColumnMapping } from './column-mapping'
import { type RowType, classifyRows } from './row-types'
import type { Sheet } from './sheet'
import { MappedSheet } from './mapped-sheet'

const NO_CONTAINER_PATTERN =
  /^(?:[-–—]*|none|n\/a|worn|wielded|equipped|carried|held|hands?|body|belt|(?:on )?(?:person|self))$/

/**
 * Resolves each container path to the nearest preceding match, else the first following match, else a new
 * container.
 */
function resolveContainers(
  parsedItems: ParsedItem[],
  containerPaths: Map<ParsedItem, string>,
  table: MappedSheet,
): ParsedItem[] {
  const getContainerKey = ({ holder = '' }: ParsedItem, name: string) =>
    `${normalizeKey(holder)}\n${name.toLowerCase()}`
  const byPath = new Map<string, ParsedItem>()
  const byName = new Map<string, ParsedItem>()
  for (const parsedItem of parsedItems.toReversed())
    byName.set(getContainerKey(parsedItem, parsedItem.item.name), parsedItem)

  const pairs: [ParsedItem, ParsedItem][] = []
  const resolvedItems = parsedItems.flatMap((parsedItem) => {
    const path = containerPaths.get(parsedItem)
    const key = getContainerKey(parsedItem, path ?? '')
    let container = path ? (byPath.get(key) ?? byName.get(key)) : undefined
    const createdContainers: ParsedItem[] = []
    if (path && !container && (table.hasField('per') || !NO_CONTAINER_PATTERN.test(normalizeKey(path)))) {
      const name = path.slice(-200).trim()
      table.diagnostics.addProblem(
        parsedItem.row,
        `No row is ${quoteText(path)}, so a container of that name is added, with no weight.`,
      )
      container = {
        row: parsedItem.row,
        holder: parsedItem.holder,
        item: { name, category: 'container', quantity: 1 },
      }
      createdContainers.push(container)
      byName.set(key, container)
    }
    if (container) pairs.push([parsedItem, container])
    const itemKey = getContainerKey(
      parsedItem,
      path && container ? path + PATH_SEPARATOR + parsedItem.item.name : parsedItem.item.name,
    )
    if (parsedItem.item.category === 'container') byPath.set(itemKey, parsedItem)
    else if (!byName.has(itemKey)) byName.set(itemKey, parsedItem)
    if (!table.hasField('per') && parsedItem.item.category === 'container')
      byName.set(getContainerKey(parsedItem, parsedItem.item.name), parsedItem)
    return [...createdContainers, parsedItem]
  })
  nestParsedItems(pairs, table.diagnostics)
  return resolvedItems
}

export function parseSheet(
  sheet: Sheet,
  mapping: ColumnMapping,
  state: CampaignState,
  diagnostics: ImportDiagnostics,
) {
  const table = new MappedSheet(sheet, mapping, state, diagnostics)
  const rowTypes: RowType[] = classifyRows(table)
  markSubtotalHeadings(table, rowTypes)
  if (sheet.isHidden)
    diagnostics.addProblem(0, `The sheet ${quoteText(sheet.name)} is hidden in its workbook.`)
  reportUncertainColumns(table, rowTypes)
  const holderNames = getRowHolderNames(table, rowTypes)
  const headerCount = table.headers.length || Infinity
  const parsedItems: ParsedItem[] = []
  const containerPaths = new Map<ParsedItem, string>()
  const [nameColumnIndex = 0] = table.getColumnIndexes('name')
  // The name column's header cell is often the heading of the first section.
  let sectionCategory = parseCategory(String(sheet.rows[mapping.headerIndex]?.[nameColumnIndex] ?? ''))

  rowTypes.forEach((rowType, rowIndex) => {
    if (rowType === 'heading') sectionCategory = parseCategory(table.getText(rowIndex, 'name'))
    const item = rowType === 'item' && parseItemRow(table, rowIndex, sectionCategory)
    if (!item) return
    const row = rowIndex + 1
    const extraCellIndex = sheet.rows[rowIndex]?.findIndex(
      (cell, columnIndex) => columnIndex >= headerCount && cell !== '' && !mapping.columns[columnIndex],
    )
    if (sheet.separator === ',' && extraCellIndex !== undefined && extraCellIndex >= 0)
      diagnostics.addProblem(
        row,
        'This row has more cells than the header: a comma in a name or a number may have split one.',
      )
    const parsedItem: ParsedItem = {
      row,
      item,
      holder: holderNames[rowIndex],
      owner: getCellPersonName(table, rowIndex, 'owner'),
      holderKind: parseEnumCell(table, rowIndex, 'holderKind', HOLDER_KINDS),
    }
    parsedItems.push(parsedItem)
    const containerPath = table.getText(rowIndex, 'container')
    if (containerPath) containerPaths.set(parsedItem, containerPath)
  })
  resolveNonCharacterHolders(parsedItems, containerPaths, table)
  return {
    rowTypes,
    mismatchCounts: checkTotals(table, rowTypes, parsedItems),
    parsedItems:
      containerPaths.size > 0 ? resolveContainers(parsedItems, containerPaths, table) : parsedItems,
  }
}
