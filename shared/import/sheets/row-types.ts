import { parseCoins } from '../../coins/denominations'
import { getRowKey } from '../identifiers'
import { normalizeKey, quoteText } from '../../util/sanitize-text'
import { scoreHeaderRow, parseHeaderCell } from './headers'
import type { Cell } from './sheet'
import type { MappedSheet } from './mapped-sheet'

/** The classification of a sheet row. Only `item` rows are imported. */
export type RowType = 'item' | 'blank' | 'title' | 'header' | 'heading' | 'total' | 'note' | 'excluded'

const TOTAL_PATTERN =
  /^\W*(?:(?:grand|party|sub|sous|zwischen|gesamt|ins)[ -]?)?(?:total[es]?|sum(?! of)|suma|summe|gesamt(?:gewicht|wert)?)(?: (?:weight|wt|value|cost|load|carried|bulk|gold|coins|items|général|general|for|of)\b.*| ?\(.*\))?\W*(?:\d.*)?$|\S (?:sub)?total$/
const SUBTOTAL_PATTERN = /\b(?:sub|sous|zwischen)/
/** Labels of summary rows below a table, such as "Carrying capacity". */
const SUMMARY_LABEL_PATTERN =
  /^(?:(?:max(?:imum)?\.?|carry(?:ing)?|current|remaining|free|spare) )*(?:capacity|load|weight|encumbrance|remaining)(?: (?:limit|left|carried|remaining))?(?: ?\(.*\))?$|^(?:heavily )?encumbered\b/
const GROUP_HEADING_PATTERN =
  /\b(?:weapons|armou?rs|gear|equipment|tools|items|supplies|consumables|potions|scrolls|treasures?|valuables|ammunition|containers|clothing|misc|miscellaneous|other|loot|melee|ranged)$|^(?:coins|currency|money)$|^(?:(?:light|medium|heavy) )?(?:armou?r|melee|ranged)(?:$|,| (?:and|&) )/
/** Item names that also match `GROUP_HEADING_PATTERN`, such as "Thieves' tools". */
const KIT_NAME_PATTERN = /'s? (?:tools|supplies|gear)$|\b(?:climbing|fishing|bag of|box of)\b/
const NUMERIC_FIELD_PATTERN = /^(?:weight|value|quantity)$/
const DECORATED_HEADING_PATTERN = /:$|^[-=*_#[]{1,5} ?\p{L}.*[-=*_#\]]$|^#+ /u

export const isGroupHeading = (name: string) =>
  GROUP_HEADING_PATTERN.test(normalizeKey(name)) && !KIT_NAME_PATTERN.test(normalizeKey(name))

/** Counts the non-empty cells per row, excluding zero totals and constant unmapped or notes columns. */
function countSignificantCells({ sheet, mapping }: MappedSheet): number[] {
  const body = sheet.rows.slice(mapping.headerIndex + 1).filter((row) => row.length > 0)
  const isFiller = mapping.columns.map(
    (field, columnIndex) =>
      (!field || field === 'notes') &&
      body.length > 3 &&
      body.every((row) => row[columnIndex] === body[0]?.[columnIndex]),
  )
  const isZeroTotal = (cell: Cell, columnIndex: number) =>
    mapping.columns[columnIndex]?.startsWith('total') && Number(cell) === 0
  return sheet.rows.map(
    (row) =>
      row.filter(
        (cell, columnIndex) => cell !== '' && !isFiller[columnIndex] && !isZeroTotal(cell, columnIndex),
      ).length,
  )
}

export function classifyRows(table: MappedSheet): RowType[] {
  const { sheet, mapping, diagnostics, state } = table
  const cellCounts = countSignificantCells(table)
  const body = cellCounts.slice(mapping.headerIndex + 1).filter(Boolean)
  const multiCellCounts = body.filter((cellCount) => cellCount > 1).sort((a, b) => a - b)
  const medianCellCount = multiCellCounts[Math.floor(multiCellCounts.length / 2)] ?? 1
  const isList = multiCellCounts.length * 3 < body.length
  const lastMultiCellIndex = cellCounts.findLastIndex((cellCount) => cellCount > 1)
  const firstMultiCellIndex = cellCounts.findIndex((cellCount) => cellCount > 1)

  const holderNames = new Set(state.getAll('holders').map(({ name }) => normalizeKey(name)))
  const isBlockStart = (rowIndex: number) =>
    cellCounts[rowIndex] === 1 &&
    (rowIndex === mapping.headerIndex + 1 || cellCounts[rowIndex - 1] === 0) &&
    (cellCounts[rowIndex + 1] ?? 0) > 1
  const blockCount = cellCounts.filter(
    (_, rowIndex) => rowIndex > mapping.headerIndex && isBlockStart(rowIndex),
  ).length
  // In a Haversack export, every row with a category is an item.
  const isExportedItem = (rowIndex: number) =>
    table.hasField('per') && table.findFilledColumn(rowIndex, 'category') !== undefined

  const numericColumnIndexes = mapping.columns.flatMap((field, columnIndex) =>
    NUMERIC_FIELD_PATTERN.test(field ?? '') ? [columnIndex] : [],
  )

  /** Whether the row repeats the header or is the header of another table. */
  function isHeader(rowIndex: number) {
    const row = sheet.rows[rowIndex] ?? []
    if ((cellCounts[rowIndex] ?? 0) < 2 || row.some((cell) => /\d/.test(String(cell)))) return false
    const hasNumericHeader = numericColumnIndexes.some((columnIndex) =>
      NUMERIC_FIELD_PATTERN.test(parseHeaderCell(row[columnIndex] ?? '')?.field ?? ''),
    )
    return scoreHeaderRow(row) >= 2 || (hasNumericHeader && (cellCounts[rowIndex - 1] ?? 0) <= 1)
  }

  const conflictsWithMapping = (cell: Cell, columnIndex: number) => {
    const field = parseHeaderCell(cell)?.field ?? ''
    const unit = table.findColumnUnit(cell, columnIndex)
    return (
      NUMERIC_FIELD_PATTERN.test(field) &&
      (mapping.columns[columnIndex] !== field || (!!unit && unit !== (table.units[columnIndex] ?? unit)))
    )
  }

  /** A section heading may include a subtotal. */
  const hasOnlyTotals = (rowIndex: number) =>
    table.hasField('quantity') &&
    (table.hasField('weight') || table.hasField('value')) &&
    (sheet.rows[rowIndex] ?? []).every(
      (cell, columnIndex) => cell === '' || /^(?:name|total)/.test(mapping.columns[columnIndex] ?? ''),
    )

  function classifySingleCellRow(rowIndex: number, name: string): RowType {
    const nameKey = normalizeKey(name)
    if (/^[\d.,]+$/.test(name)) {
      diagnostics.addProblem(rowIndex + 1, `${quoteText(name)} is a number with no name, so it is left out.`)
      return 'note'
    }
    if (holderNames.has(nameKey) || DECORATED_HEADING_PATTERN.test(name) || isGroupHeading(name))
      return 'heading'
    if (isHeader(rowIndex + 1)) return 'heading'
    if (
      name &&
      !isList &&
      sheet.boldRowIndexes?.has(rowIndex) &&
      sheet.boldRowIndexes.size < body.length &&
      sheet.separator
    )
      return 'heading'
    if (parseCoins(name, state.settings.coins).value) return 'item'
    if (isList || !name) return name ? 'item' : 'note'
    if (mapping.headerIndex < 0 && rowIndex < firstMultiCellIndex) return 'title'
    if ((cellCounts[rowIndex - 1] ?? 0) <= 1 && nameKey.split(' ').length > 7) return 'note'
    if (isBlockStart(rowIndex) && blockCount > 1) return 'heading'
    const options = { item: 'An item', heading: 'A heading' }
    const isLikelyHeading =
      /^[^\p{Ll}]*\p{Lu}{3}[^\p{Ll}]*$/u.test(name) || (medianCellCount > 3 && isBlockStart(rowIndex))
    const text = `${quoteText(name)} stands alone in its row.`
    return diagnostics.askQuestion(
      getRowKey(rowIndex + 1),
      rowIndex + 1,
      text,
      isLikelyHeading ? { heading: options.heading, item: options.item } : options,
    )
  }

  /** True below a later header whose columns conflict with `mapping`. */
  let isInOtherTable = false

  function inferRowType(rowIndex: number): RowType {
    const row = sheet.rows[rowIndex] ?? []
    if (rowIndex === mapping.headerIndex || rowIndex === table.unitsRowIndex) return 'header'
    if (cellCounts[rowIndex] === 0) return 'blank'
    if (rowIndex < mapping.headerIndex) return 'title'
    if (isExportedItem(rowIndex)) return 'item'
    if (!row.some((cell) => /[\p{L}\p{N}\p{So}]/u.test(String(cell)))) return 'blank'
    const name = table.getText(rowIndex, 'name')
    const label = name || String(row.find((cell) => typeof cell === 'string' && /\p{L}/u.test(cell)) ?? '')
    if (TOTAL_PATTERN.test(normalizeKey(label))) return 'total'
    if (cellCounts[rowIndex] === 1 && table.findFilledColumn(rowIndex, 'holder') !== undefined)
      return 'heading'
    if (cellCounts[rowIndex] === 1 || (name && hasOnlyTotals(rowIndex)))
      return !name && /\d/.test(row.join('')) && rowIndex >= lastMultiCellIndex
        ? 'total'
        : classifySingleCellRow(rowIndex, name)
    if (!name && rowIndex === lastMultiCellIndex && !/\p{L}{4}/u.test(row.join(' '))) return 'total'
    if (!isHeader(rowIndex))
      return SUMMARY_LABEL_PATTERN.test(normalizeKey(name)) && cellCounts[rowIndex] === 2 ? 'total' : 'item'
    isInOtherTable = row.some(conflictsWithMapping)
    if (isInOtherTable)
      diagnostics.addProblem(
        rowIndex + 1,
        'A table with other columns or units begins here, and is left out. Import it on its own.',
      )
    return 'heading'
  }

  const rowTypes = sheet.rows.map((_, rowIndex) => {
    const rowType = inferRowType(rowIndex)
    return rowType === 'item' && isInOtherTable ? 'excluded' : rowType
  })

  // If most items have a quantity, a row without one below the last total defaults to a note.
  const lastTotalIndex = rowTypes.findLastIndex(
    (rowType, rowIndex) =>
      rowType === 'total' &&
      [SUMMARY_LABEL_PATTERN, SUBTOTAL_PATTERN].every(
        (pattern) => !pattern.test(normalizeKey(table.getText(rowIndex, 'name'))),
      ),
  )
  const lacksQuantity = (rowType: RowType, rowIndex: number) =>
    rowType === 'item' && table.findFilledColumn(rowIndex, 'quantity') === undefined
  const typesAboveTotal = rowTypes.slice(0, Math.max(0, lastTotalIndex))
  const mostRowsHaveQuantity =
    typesAboveTotal.filter(lacksQuantity).length * 2 <
    typesAboveTotal.filter((rowType) => rowType === 'item').length

  function resolveRowBelowTotal(rowType: RowType, rowIndex: number): RowType {
    if (
      !mostRowsHaveQuantity ||
      rowIndex < lastTotalIndex ||
      cellCounts[rowIndex] !== 2 ||
      !lacksQuantity(rowType, rowIndex)
    )
      return rowType
    const text = `${quoteText(table.getText(rowIndex, 'name'))} lies beneath the total, and has no quantity.`
    return diagnostics.askQuestion(getRowKey(rowIndex + 1), rowIndex + 1, text, {
      note: 'A note',
      item: 'An item',
    })
  }

  return rowTypes.map((inferredType, rowIndex) => {
    const rowType = resolveRowBelowTotal(inferredType, rowIndex)
    const answer = diagnostics.answers[getRowKey(rowIndex + 1)]
    if (answer === 'item' && rowType !== 'header') return answer
    if (rowType !== 'item' || answer === 'excluded') return rowType === 'item' ? 'excluded' : rowType
    const name = table.getText(rowIndex, 'name')
    if (sheet.hiddenRowIndexes?.has(rowIndex))
      diagnostics.addProblem(
        rowIndex + 1,
        `${quoteText(name)} is in a hidden row. Untick it to leave it out.`,
      )
    if (sheet.separator !== '|' || !/^~~.*~~$/.test(name)) return rowType
    diagnostics.addProblem(rowIndex + 1, `${quoteText(name.slice(2, -2))} is struck out, so it is left out.`)
    return 'excluded'
  })
}
