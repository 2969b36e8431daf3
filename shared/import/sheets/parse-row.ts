import type Fraction from 'fraction.js'
import { LIMITS } from '../../model/limits'
import type { NewItem } from '../../model/schema'
import type { Category } from '../../model/constants'
import { omitEmptyFields } from '../../util/patch'
import { sumFractions, toAmount } from '../../util/fractions'
import { formatNumber } from '../../util/format'
import { getWeightUnits } from '../../rules/units'
import { resolveIncompatibleWeight } from '../incompatible-units'
import { truncateWithWarning } from '../item-tree'
import { quoteText } from '../../util/sanitize-text'
import { parseCategory, inferRowCategory } from './categories'
import { formatMeasure } from './check-totals'
import { parseCoinItem } from './coin-rows'
import { isRoundedFrom } from './subtotal-rows'
import { parseOptionalFields } from './optional-fields'
import {
  type ParsedCell,
  parseCountCell,
  parseNameCell,
  parsePriceCell,
  parseWeightCell,
} from './parse-cells'
import type { ColumnField } from './column-mapping'
import { getCellKey } from './sheet'
import type { MappedSheet } from './mapped-sheet'

/** Markdown emphasis that was pasted into a CSV or workbook cell. */
const EMPHASIS_PATTERN = /(?<!\S)(\*{1,3})(?=[^\s*])([^*]*[^\s*])\1(?!\S)/g

function reportCellProblems(
  table: MappedSheet,
  rowIndex: number,
  columnIndex: number,
  parsedCell: ParsedCell,
): ParsedCell {
  const { incompatibleWeight, reason, ignoredNote } = parsedCell
  if (!reason && !ignoredNote) return parsedCell
  const amount =
    parsedCell.amount ??
    (incompatibleWeight &&
      resolveIncompatibleWeight(
        incompatibleWeight,
        getWeightUnits(table.state),
        rowIndex + 1,
        table.diagnostics,
      ))
  if (!amount && reason)
    table.addCellProblem(
      rowIndex,
      columnIndex,
      `${incompatibleWeight ? `is in ${incompatibleWeight.unit}` : reason}, so it is left blank`,
    )
  if (amount && ignoredNote)
    table.addCellProblem(rowIndex, columnIndex, `is read without its ${quoteText(ignoredNote)}`)
  return { ...parsedCell, amount }
}

function readWeight(table: MappedSheet, rowIndex: number, field: ColumnField): ParsedCell {
  const columnIndex = table.findFilledColumn(rowIndex, field)
  if (columnIndex === undefined) return {}
  return reportCellProblems(
    table,
    rowIndex,
    columnIndex,
    table.parseNumericCell(rowIndex, columnIndex, (input, unit) =>
      parseWeightCell(input, getWeightUnits(table.state), unit),
    ),
  )
}

/** Sums all columns mapped to `field`, because a sheet may have one column per denomination. */
function readPrice(table: MappedSheet, rowIndex: number, field: ColumnField): ParsedCell {
  const { coins } = table.state.settings
  const parsedCells = table
    .getColumnIndexes(field)
    .filter((columnIndex) => table.getCell(rowIndex, columnIndex) !== '')
    .map((columnIndex) =>
      reportCellProblems(
        table,
        rowIndex,
        columnIndex,
        table.parseNumericCell(rowIndex, columnIndex, (input, unit) => parsePriceCell(input, coins, unit)),
      ),
    )
  if (parsedCells.length < 2) return parsedCells[0] ?? {}
  const amounts = parsedCells.flatMap(({ amount }) => amount ?? [])
  return amounts.length > 0 ? { amount: sumFractions(amounts) } : {}
}

function readCount(table: MappedSheet, rowIndex: number, field: ColumnField) {
  const columnIndex = table.findFilledColumn(rowIndex, field)
  if (columnIndex === undefined) return undefined
  const { count, reason } = table.parseNumericCell(rowIndex, columnIndex, parseCountCell)
  if (reason) table.addCellProblem(rowIndex, columnIndex, `${reason}, so 1 is taken`)
  return count
}

/** Returns the unit and total cells, after moving "5 each" out of a total column or "5 total" into it. */
function applyScopes(unit: ParsedCell, total: ParsedCell): [unit: ParsedCell, total: ParsedCell] {
  if (total.scope === 'each') return [total, {}]
  return unit.scope === 'total' ? [{}, unit] : [unit, total]
}

/** Returns `total` / `quantity` if the total takes precedence over `unitAmount`, otherwise undefined. */
function getUnitAmountFromTotal(
  table: MappedSheet,
  rowIndex: number,
  field: 'weight' | 'value',
  { unitAmount, total, quantity }: { unitAmount?: Fraction; total?: Fraction; quantity: number },
) {
  if (!total || !unitAmount) return total?.div(quantity)
  const computedTotal = unitAmount.mul(quantity)
  if (isRoundedFrom(total, computedTotal)) return undefined
  const { state, diagnostics } = table
  const formatAmount = (amount: Fraction) => formatMeasure(amount, field, state)
  const text = `${formatNumber(quantity)} at ${formatAmount(unitAmount)} make ${formatAmount(computedTotal)}, but the total ${field} is ${formatAmount(total)}.`
  const labels = { total: `${formatAmount(total)} in all`, each: `${formatAmount(unitAmount)} each` }
  const orderedLabels = unitAmount.equals(total) ? labels : { each: labels.each, total: labels.total }
  return diagnostics.askQuestion(`${field} ${rowIndex}`, rowIndex + 1, text, orderedLabels) === 'total'
    ? total.div(quantity)
    : undefined
}

/** Returns the row's name, its quantity and the `bundleSize` that its weight and price apply to. */
function readQuantity(table: MappedSheet, rowIndex: number, rawName: string, cellBundleSize?: number) {
  const explicitQuantity = readCount(table, rowIndex, 'quantity')
  // If the sheet has a `per` column, names are literal.
  const parts = table.hasField('per')
    ? { name: rawName }
    : parseNameCell(rawName.replace(EMPHASIS_PATTERN, '$2'), table.hasField('quantity'))
  const hasConflictingCount =
    explicitQuantity !== undefined && parts.count !== undefined && parts.count !== explicitQuantity
  const {
    name,
    count,
    bundleSize = explicitQuantity === undefined ? cellBundleSize : undefined,
  } = hasConflictingCount ? { name: rawName } : parts
  const rowQuantity = explicitQuantity ?? count ?? 1
  if (!bundleSize || bundleSize === 1 || rowQuantity !== bundleSize)
    return { name, quantity: rowQuantity * (bundleSize ?? 1), bundleSize }
  const text = `${quoteText(rawName)} has a quantity of ${rowQuantity} as well.`
  const answer = table.diagnostics.askQuestion(`bundle ${rowIndex}`, rowIndex + 1, text, {
    one: `One bundle of ${bundleSize}`,
    singly: `${rowQuantity} pieces, weighed and priced singly`,
    many: `${rowQuantity} bundles`,
  })
  return {
    name,
    quantity: answer === 'many' ? rowQuantity * bundleSize : rowQuantity,
    bundleSize: answer === 'singly' ? 1 : bundleSize,
  }
}

/**
 * Returns undefined if the row has no name or an out-of-range quantity. `sectionCategory` is the fallback
 * category.
 */
export function parseItemRow(
  table: MappedSheet,
  rowIndex: number,
  sectionCategory?: Category,
): NewItem | undefined {
  const { diagnostics } = table
  const row = rowIndex + 1
  const rawName = truncateWithWarning(table.getText(rowIndex, 'name'), LIMITS.name, row, diagnostics)
  const weightCell = readWeight(table, rowIndex, 'weight')
  const priceCell = readPrice(table, rowIndex, 'value')
  const { name, quantity, bundleSize } = readQuantity(
    table,
    rowIndex,
    rawName,
    weightCell.per ?? priceCell.per,
  )
  const [nameColumnIndex = 0] = table.getColumnIndexes('name')
  if (!name) {
    diagnostics.addProblem(row, 'This row has no name, so it is left out.', {
      key: getCellKey(rowIndex, nameColumnIndex),
      text: '',
    })
    return undefined
  }
  if (quantity === 0 || quantity > LIMITS.pieces) {
    const reason = quantity ? 'is more than a stack holds' : 'is none at all'
    table.addCellProblem(
      rowIndex,
      table.findFilledColumn(rowIndex, 'quantity') ?? nameColumnIndex,
      `${reason}, so ${quoteText(name)} is left out`,
    )
    return undefined
  }

  const per = readCount(table, rowIndex, 'per') || (weightCell.per ?? bundleSize)
  const [weight, totalWeight] = applyScopes(weightCell, readWeight(table, rowIndex, 'totalWeight'))
  const [price, totalPrice] = applyScopes(priceCell, readPrice(table, rowIndex, 'totalValue'))
  const weightFromTotal = getUnitAmountFromTotal(table, rowIndex, 'weight', {
    unitAmount: totalWeight.amount && weight.amount?.div(per ?? 1),
    total: totalWeight.amount,
    quantity,
  })
  const unitPrice = price.amount?.div(price.per ?? bundleSize ?? 1)
  const value =
    getUnitAmountFromTotal(table, rowIndex, 'value', {
      unitAmount: unitPrice,
      total: totalPrice.amount,
      quantity,
    }) ?? unitPrice

  const categoryText = table.getText(rowIndex, 'category')
  const explicitCategory = categoryText ? parseCategory(categoryText) : undefined
  // An export's categories are exact; in other sheets "Gear" and "Treasure" are generic.
  const isGenericCategory =
    !explicitCategory ||
    (!table.hasField('per') && (explicitCategory === 'gear' || explicitCategory === 'treasure'))
  const coins =
    isGenericCategory || explicitCategory === 'coin'
      ? parseCoinItem(table, row, name, quantity, value)
      : undefined
  if (explicitCategory === 'coin' && !coins)
    diagnostics.addProblem(
      row,
      `${quoteText(name)} is not one of this campaign’s coins, so it arrives as treasure.`,
    )
  const inferredCategory =
    (isGenericCategory
      ? inferRowCategory(name, quantity, explicitCategory ?? sectionCategory, table.state.rules)
      : explicitCategory) ?? 'gear'
  const category = inferredCategory === 'coin' ? 'treasure' : inferredCategory
  const optionalFields = parseOptionalFields(
    table,
    rowIndex,
    category === 'weapon',
    explicitCategory ? '' : categoryText,
  )
  if (coins) return omitEmptyFields({ ...optionalFields, ...coins })

  const toOptionalAmount = (fraction?: Fraction) => fraction && toAmount(fraction)
  const readWeightAmount = (field: ColumnField) => toOptionalAmount(readWeight(table, rowIndex, field).amount)
  // If the total does not divide to 4 decimal places, store it with `per` = `quantity`.
  const storesBundleWeight = weightFromTotal && !weightFromTotal.equals(weightFromTotal.round(4))
  const weightFields = weightFromTotal
    ? {
        weight: toOptionalAmount(storesBundleWeight ? totalWeight.amount : weightFromTotal),
        per: storesBundleWeight ? quantity : undefined,
      }
    : { weight: toOptionalAmount(weight.amount), per }
  return omitEmptyFields({
    name,
    category,
    quantity,
    ...weightFields,
    value: toOptionalAmount(value),
    holds: readWeightAmount('holds'),
    bonus: readWeightAmount('bonus'),
    ignores: readWeightAmount('ignores'),
    ...optionalFields,
  })
}
