import type Fraction from 'fraction.js'
import { formatValue } from '../../coins/denominations'
import type { NewItem } from '../../model/schema'
import { formatWeightWithUnit, getWeightUnits } from '../../rules/units'
import { getRawCoinWeight } from '../../rules/weight'
import type { CampaignState } from '../../state/campaign-state'
import { toFraction, ZERO } from '../../util/fractions'
import type { ParsedItem } from '../item-tree'
import { TOTAL_FIELDS } from './column-arithmetic'
import type { MappedSheet } from './mapped-sheet'
import type { RowType } from './row-types'
import { getAmountColumnIndexes, isRoundedFrom, readAmount } from './subtotal-rows'

export type Measure = keyof typeof TOTAL_FIELDS

const NON_SUM_LABEL_PATTERN = /capacity|remaining|limit|max|encumbered|left|spare|free/i

export const formatMeasure = (amount: Fraction, measure: Measure, state: CampaignState) =>
  measure === 'weight'
    ? formatWeightWithUnit(amount, getWeightUnits(state))
    : formatValue(amount, state.settings.coins)

/** Returns the weight or value of one piece of `item`, if it states one. */
export function getUnitAmount(item: NewItem, measure: Measure) {
  const amount = item[measure]
  return amount === undefined ? undefined : toFraction(amount).div(measure === 'weight' ? (item.per ?? 1) : 1)
}

/** Reports each total and subtotal that differs from its rows. Returns the mismatch count per measure. */
export function checkTotals(table: MappedSheet, rowTypes: RowType[], parsedItems: ParsedItem[]) {
  const { state, mapping, diagnostics } = table
  const mismatchCounts = { weight: 0, value: 0 }
  const boundaryIndexes = rowTypes.flatMap((type, index) =>
    type === 'total' || type === 'heading' ? [index] : [],
  )
  if (boundaryIndexes.length === 0) return mismatchCounts
  const itemsByIndex = new Map(parsedItems.map(({ row, item }) => [row - 1, item]))
  function buildPrefixSums(getAmount: (item: NewItem, rowIndex: number) => Fraction | undefined) {
    let sum = ZERO
    const sums = rowTypes.map((_, rowIndex) => {
      const item = itemsByIndex.get(rowIndex)
      return (sum = item ? sum.add(getAmount(item, rowIndex) ?? 0) : sum)
    })
    return [ZERO, ...sums]
  }

  for (const columnIndex of getAmountColumnIndexes(table)) {
    const field = mapping.columns[columnIndex] ?? 'weight'
    const measure = /value/i.test(field) ? 'value' : 'weight'
    const readCell = (rowIndex: number) => readAmount(table, rowIndex, columnIndex)
    if (!boundaryIndexes.some(readCell)) continue
    const getStackAmount = (item: NewItem) => getUnitAmount(item, measure)?.mul(item.quantity)
    const prefixSums = [buildPrefixSums(getStackAmount)]
    // The sheet may or may not count the weight of coins.
    if (measure === 'weight')
      prefixSums.push(
        buildPrefixSums((item) =>
          item.coin ? getRawCoinWeight(item.quantity, state.rules) : getStackAmount(item),
        ),
      )
    // A plain column sum is also valid beside a total column, or in one of several coin columns.
    if (table.hasField(TOTAL_FIELDS[measure]) || table.getColumnIndexes(field).length > 1)
      prefixSums.push(buildPrefixSums((_, rowIndex) => readCell(rowIndex)))

    let previousTotalIndex = 0
    boundaryIndexes.forEach((rowIndex, offset) => {
      const isHeading = rowTypes[rowIndex] === 'heading'
      const ranges: [start: number, end: number][] = isHeading
        ? [[rowIndex, boundaryIndexes[offset + 1] ?? rowTypes.length]]
        : [
            [previousTotalIndex, rowIndex],
            [boundaryIndexes[offset - 1] ?? 0, rowIndex],
            [0, rowIndex],
            [0, rowTypes.length],
          ]
      if (!isHeading) previousTotalIndex = rowIndex
      const stated = readCell(rowIndex)
      if (!stated?.n || NON_SUM_LABEL_PATTERN.test(table.getText(rowIndex, 'name'))) return
      const sums = prefixSums.flatMap((sums) =>
        ranges.map(([start, end]) => (sums[end] ?? ZERO).sub(sums[start] ?? ZERO)),
      )
      if (sums.some((sum) => isRoundedFrom(stated, sum))) return
      mismatchCounts[measure]++
      const computed = sums.find((sum) => sum.n) ?? ZERO
      diagnostics.addProblem(
        rowIndex + 1,
        `The sheet’s total ${measure} is ${formatMeasure(stated, measure, state)}, but its rows come to ${formatMeasure(computed, measure, state)}.`,
      )
    })
  }
  return mismatchCounts
}
