import type Fraction from 'fraction.js'
import { getWeightUnits } from '../../rules/units'
import { sumFractions } from '../../util/fractions'
import { quoteText } from '../../util/sanitize-text'
import { getRowKey } from '../identifiers'
import type { MappedSheet } from './mapped-sheet'
import { parseCountCell, parsePriceCell, parseWeightCell } from './parse-cells'
import { isGroupHeading, type RowType } from './row-types'

export const getAmountColumnIndexes = ({ mapping }: MappedSheet) =>
  mapping.columns.flatMap((field, index) =>
    /^(?:total)?(?:weight|value)$/i.test(field ?? '') ? [index] : [],
  )

/** Parses a cell of a weight or value column without reporting a problem. */
export function readAmount(table: MappedSheet, rowIndex: number, columnIndex: number) {
  if (table.getCell(rowIndex, columnIndex) === '') return undefined
  const { state, mapping } = table
  return table.parseNumericCell(rowIndex, columnIndex, (input, unit) =>
    /value/i.test(mapping.columns[columnIndex] ?? '')
      ? parsePriceCell(input, state.settings.coins, unit)
      : parseWeightCell(input, getWeightUnits(state), unit),
  ).amount
}

/** Whether `stated` equals `computed`, allowing for rounding to at most 2 decimal places. */
export const isRoundedFrom = (stated: Fraction, computed: Fraction) =>
  stated.equals(computed) || [0, 1, 2].some((decimalPlaces) => computed.round(decimalPlaces).equals(stated))

/** Reclassifies as headings the item rows of `rowTypes` that hold the subtotal of the rows below them. */
export function markSubtotalHeadings(table: MappedSheet, rowTypes: RowType[]) {
  if (table.hasField('per')) return
  const { sheet, diagnostics } = table
  const columnIndexes = getAmountColumnIndexes(table)
  const itemIndexes = rowTypes.flatMap((rowType, index) => (rowType === 'item' ? [index] : []))
  const getName = (rowIndex: number) => table.getText(rowIndex, 'name')
  const hasQuantity = (rowIndex: number) => table.findFilledColumn(rowIndex, 'quantity') !== undefined
  function getQuantity(rowIndex: number) {
    const columnIndex = table.findFilledColumn(rowIndex, 'quantity')
    return columnIndex === undefined
      ? 1
      : (table.parseNumericCell(rowIndex, columnIndex, parseCountCell).count ?? 1)
  }
  const isSubtotalOf = (rowIndex: number, memberIndexes: number[]) =>
    columnIndexes.some((columnIndex) => {
      const stated = readAmount(table, rowIndex, columnIndex)
      if (!stated?.n) return false
      return [() => 1, getQuantity].some((getFactor) =>
        isRoundedFrom(
          stated,
          sumFractions(
            memberIndexes.flatMap(
              (index) => readAmount(table, index, columnIndex)?.mul(getFactor(index)) ?? [],
            ),
          ),
        ),
      )
    })

  const isBold = (rowIndex: number) => !!sheet.boldRowIndexes?.has(rowIndex)
  const isUpperCase = (rowIndex: number) => /^\P{Ll}*\p{Lu}{3}\P{Ll}*$/u.test(getName(rowIndex))
  const isNamedAsGroup = (rowIndex: number) =>
    isGroupHeading(getName(rowIndex)) || /:$|^\*\*/.test(getName(rowIndex))
  const lacksQuantity = (rowIndex: number) => table.hasField('quantity') && !hasQuantity(rowIndex)
  // A style marks a heading only if some rows lack it.
  const candidateIndexes = new Set(
    [isBold, isUpperCase, isNamedAsGroup, lacksQuantity].flatMap((isMarked) => {
      const markedIndexes = itemIndexes.filter((index) => !hasQuantity(index) && isMarked(index))
      return markedIndexes.length < itemIndexes.length ? markedIndexes : []
    }),
  )
  const sections = [...candidateIndexes].map((rowIndex) => {
    const memberIndexes: number[] = []
    for (let index = rowIndex + 1; index < rowTypes.length && !candidateIndexes.has(index); index++) {
      if (rowTypes[index] === 'item') memberIndexes.push(index)
      else if (rowTypes[index] !== 'blank') break
    }
    return { rowIndex, memberCount: memberIndexes.length, isSubtotal: isSubtotalOf(rowIndex, memberIndexes) }
  })
  const hasBoldSubtotals = sections.some(({ rowIndex, isSubtotal }) => isSubtotal && isBold(rowIndex))

  for (const { rowIndex, memberCount, isSubtotal } of sections) {
    const key = getRowKey(rowIndex + 1)
    if (diagnostics.answers[key] === 'item') continue
    const isBoldHeading = isBold(rowIndex) && (hasBoldSubtotals || isNamedAsGroup(rowIndex))
    const hasAmount = columnIndexes.some((columnIndex) => readAmount(table, rowIndex, columnIndex)?.n)
    if ((isBoldHeading && (memberCount > 0 || !hasAmount)) || (isSubtotal && isNamedAsGroup(rowIndex)))
      rowTypes[rowIndex] = 'heading'
    else if (isSubtotal && (memberCount > 1 || isBold(rowIndex)))
      rowTypes[rowIndex] = diagnostics.askQuestion(
        key,
        rowIndex + 1,
        `${quoteText(getName(rowIndex))} has the sum of the rows beneath it.`,
        { heading: 'A heading', item: 'An item' },
      )
  }
}
