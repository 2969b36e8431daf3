import { getMainCoin, parsePrice } from '../../coins/denominations'
import { getUnitName, getWeightUnits, getWeightLabel } from '../../rules/units'
import { normalizeKey, quoteText } from '../../util/sanitize-text'
import { parseCategory } from './categories'
import { findHeaderQualifier, parseHeaderCell } from './headers'
import { isRowNumberColumn, isUnitlessNumber, isMajority, isWeight } from './cell-predicates'
import { COLUMN_FIELDS } from './column-mapping'
import type { RowType } from './row-types'
import { type Cell, getColumnLetter, getNonEmptyCells } from './sheet'
import type { MappedSheet } from './mapped-sheet'

const SAMPLE_ROW_COUNT = 200
const ESSENTIAL_FIELDS = ['quantity', 'weight', 'value'] as const

/** Reports each column whose mapping, or absence of one, was inferred without a recognised header. */
export function reportUncertainColumns(table: MappedSheet, rowTypes: RowType[]) {
  const { sheet, mapping, diagnostics, state, headers } = table
  const units = getWeightUnits(state)
  const itemRows = sheet.rows.filter((_, index) => rowTypes[index] === 'item').slice(0, SAMPLE_ROW_COUNT)
  const secondTableIndex = headers.findIndex(
    (headerText, columnIndex) =>
      headerText && !mapping.columns[columnIndex] && headerText === headers[mapping.columns.indexOf('name')],
  )
  if (secondTableIndex >= 0)
    diagnostics.addProblem(
      mapping.headerIndex + 1,
      `Column ${getColumnLetter(secondTableIndex)} begins a second table, which is not read.`,
    )

  const isFigure = (cell: Cell) =>
    isUnitlessNumber(cell) || isWeight(cell) || !parsePrice(String(cell), state.settings.coins).error
  const unreadLabels: string[] = []

  mapping.columns
    .slice(0, secondTableIndex < 0 ? undefined : secondTableIndex)
    .forEach((field, columnIndex) => {
      const headerText = String(headers[columnIndex] ?? '')
      const columnLabel = `column ${getColumnLetter(columnIndex)}`
      const cells = getNonEmptyCells(itemRows.map((row) => row[columnIndex] ?? ''))
      const isKnown =
        !!parseHeaderCell(headerText) || normalizeKey(headerText) === normalizeKey(getWeightLabel(units))

      if (field === 'name' && headerText && !isKnown && !parseCategory(headerText))
        diagnostics.addProblem(
          0,
          `No header says which column has the names. Check that it is ${columnLabel}.`,
        )
      const filledCells = cells.filter((cell) => /[\p{L}\p{N}]/u.test(String(cell)))
      const isIndex =
        isRowNumberColumn(cells) ||
        (columnIndex === 0 && cells.every((cell, index) => Number(cell) === index + 1))
      if (!field && isMajority(filledCells, isFigure) && !isIndex)
        unreadLabels.push(
          headerText ? `under ${quoteText(headerText)}, in ${columnLabel}` : `in ${columnLabel}`,
        )
      const hasUnknownHeader = !!headerText && !isKnown
      if (!hasUnknownHeader && !isMajority(cells, isUnitlessNumber)) return
      if (field && !isKnown && ESSENTIAL_FIELDS.some((essentialField) => essentialField === field))
        diagnostics.addProblem(
          0,
          `No header says what ${columnLabel} is. Check that it is “${COLUMN_FIELDS[field]}”.`,
        )
      const qualifier = findHeaderQualifier(headerText)
      if (qualifier && !table.units[columnIndex] && /^(?:total)?(?:weight|value)$/i.test(field ?? '')) {
        const defaultUnit = /value/i.test(field ?? '')
          ? getMainCoin(state.settings.coins).code
          : getUnitName(units)
        diagnostics.addProblem(
          mapping.headerIndex + 1,
          `${quoteText(qualifier)} is not a unit here, so ${columnLabel} is read in ${defaultUnit}.`,
        )
      }
    })
  if (unreadLabels.length > 0)
    diagnostics.addProblem(
      0,
      `The figures ${unreadLabels.join('; ')}${unreadLabels.at(-1)?.includes(',') ? ',' : ''} are not read. Choose their meaning if they matter.`,
    )
}
