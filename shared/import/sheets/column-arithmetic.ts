import { findDenomination } from '../../coins/denominations'
import type { Denomination } from '../../model/rule-schema'
import { toFraction } from '../../util/fractions'
import type { ColumnField, ColumnMapping } from './column-mapping'
import { findHeaderUnit } from './headers'
import { parseNameCell } from './parse-cells'
import type { Cell } from './sheet'

type Columns = ColumnMapping['columns']

export const TOTAL_FIELDS = { weight: 'totalWeight', value: 'totalValue' } as const

/** Returns the leading number of a cell, ignoring its unit, or NaN. */
const parseCellFloat = (row: Cell[], columnIndex: number) =>
  parseFloat(
    String(row[columnIndex])
      .replace(/^\p{Sc}/u, '')
      .replace(/(?<=[1-9]\d{0,2}),(?=\d{3}(?!\d))/g, '')
      .replace(',', '.'),
  )

const getRowQuantity = (row: Cell[], columns: Columns) =>
  parseCellFloat(row, columns.indexOf('quantity')) ||
  (parseNameCell(String(row[columns.indexOf('name')] ?? '').slice(0, 200), false).count ?? 1)

/** Counts the rows in which the column `unitIndex` times the quantity equals the column `totalIndex`. */
const countMatchingTotals = (rows: Cell[][], columns: Columns, unitIndex: number, totalIndex: number) =>
  rows.filter(
    (row) =>
      Math.abs(
        parseCellFloat(row, unitIndex) * getRowQuantity(row, columns) - parseCellFloat(row, totalIndex),
      ) <= Math.min(0.01, parseCellFloat(row, totalIndex) / 10),
  ).length

/**
 * Among `candidateIndexes`, maps to `field` and its total the pair of columns for which unit × quantity =
 * total holds in the most rows. Leaves `columns` unchanged if no pair holds in a majority.
 */
export function assignUnitAndTotal(
  rows: Cell[][],
  columns: Columns,
  field: keyof typeof TOTAL_FIELDS,
  candidateIndexes: number[],
) {
  const multiQuantityRows = rows.filter((row) => getRowQuantity(row, columns) > 1)
  const indexes = candidateIndexes.slice(0, 8)
  const [bestPair] = indexes
    .flatMap((unitIndex) =>
      indexes.flatMap((totalIndex) => {
        if (totalIndex === unitIndex) return []
        const filledRows = multiQuantityRows.filter((row) => parseCellFloat(row, totalIndex) > 0)
        const matchCount = countMatchingTotals(filledRows, columns, unitIndex, totalIndex)
        return matchCount * 2 > filledRows.length ? [{ unitIndex, totalIndex, matchCount }] : []
      }),
    )
    .sort((a, b) => b.matchCount - a.matchCount)
  if (!bestPair) return
  for (const columnIndex of candidateIndexes) columns[columnIndex] = null
  columns[bestPair.unitIndex] = field
  columns[bestPair.totalIndex] = TOTAL_FIELDS[field]
}

/** Infers the field of a "Total" column from the products that match it, or else from its position. */
export function inferTotalField(rows: Cell[][], columnIndex: number, columns: Columns) {
  const countMatches = (field: ColumnField) =>
    countMatchingTotals(rows, columns, columns.indexOf(field), columnIndex)
  const matchDifference = countMatches('weight') - countMatches('value')
  const precedingField = columns
    .slice(0, columnIndex)
    .findLast((field) => field === 'weight' || field === 'value')
  return matchDifference > 0 || (matchDifference === 0 && precedingField === 'weight')
    ? 'totalWeight'
    : 'totalValue'
}

export const findHeaderCoin = (header: Cell, coins: readonly Denomination[]) =>
  findDenomination(findHeaderUnit(header, (word) => !!findDenomination(word, coins)) ?? '?', coins)

/** If the value columns state one price in several coins, unmaps all but the fullest and most precise. */
export function unmapRestatedPrices(
  rows: Cell[][],
  columns: Columns,
  headers: Cell[],
  coins: readonly Denomination[],
) {
  const [baseColumn, ...otherColumns] = columns
    .flatMap((field, index) => {
      const coin = field === 'value' && findHeaderCoin(headers[index] ?? '', coins)
      if (!coin) return []
      const filledRows = rows.filter((row) => parseCellFloat(row, index) > 0)
      return [{ index, coinValue: toFraction(coin.value).valueOf(), filledRows }]
    })
    .sort((a, b) => b.filledRows.length - a.filledRows.length || a.coinValue - b.coinValue)
  if (!baseColumn) return
  for (const { index, coinValue, filledRows } of otherColumns) {
    const restatedRows = filledRows.filter((row) => {
      const expected = (parseCellFloat(row, baseColumn.index) * baseColumn.coinValue) / coinValue
      // A price in a large coin is often rounded to 2 decimal places.
      return Math.abs(expected - parseCellFloat(row, index)) <= 0.005 + expected / 100
    })
    if (restatedRows.length * 2 > filledRows.length) columns[index] = null
  }
}
