import { parseQuickAdd, previewQuickAdd } from '../catalogue'
import { LIMITS, QUANTITY_LIMIT_MESSAGE } from '../model/limits'
import {
  checkReferencePath,
  getTableKey,
  indexTablesByKey,
  parseRowText,
} from '../model/roll-table-references'
import type { RollTableInput } from '../model/roll-table-schema'
import type { NewItem } from '../model/schema'
import { createRandom, getDiceRange, parseDice, type Random, rollDice } from '../util/dice'
import { formatNumber } from '../util/format'
import { captureResult, type Result, throwDomainError, unwrapResult } from '../util/result'

export type RollTableContext = Parameters<typeof parseQuickAdd>[1] & {
  /** The tables that rows may reference. */
  tables: readonly RollTableInput[]
  seed: string
}

/** The most rolls, nested ones included, and the most stacks in one call of `rollTable`. */
const MAX_ROLL_COUNT = 1000
const MAX_STACK_COUNT = 1000

function pickRow({ name, dice, rows }: RollTableInput, random: Random) {
  const formula = dice === undefined ? undefined : unwrapResult(parseDice(dice))
  let offset = formula
    ? rollDice(formula, random) - getDiceRange(formula).min
    : random.nextInteger(0, rows.reduce((total, { weight }) => total + weight, 0) - 1)
  for (const row of rows) if ((offset -= row.weight) < 0) return row
  return throwDomainError('invalid', `${name} does not have a row for every result of ${dice}.`)
}

/** Merges equal stacks. A container is never merged, since it does not stack. */
function mergeEqualItems(items: NewItem[]): NewItem[] {
  const stacks = new Map<string | number, NewItem>()
  for (const [index, item] of items.entries()) {
    const key = item.category === 'container' ? index : JSON.stringify({ ...item, quantity: 0 })
    stacks.set(key, { ...item, quantity: item.quantity + (stacks.get(key)?.quantity ?? 0) })
  }
  return [...stacks.values()]
}

/** Rolls `rollCount` times on `table` and the tables that it references. Equal inputs give equal items. */
export function rollTable(
  table: RollTableInput,
  context: RollTableContext,
  rollCount = 1,
): Result<NewItem[]> {
  const tablesByKey = indexTablesByKey([...context.tables, table])
  const random = createRandom(context.seed)
  const items: NewItem[] = []
  let totalRollCount = 0

  function countRolls(count: number, path: RollTableInput[]) {
    totalRollCount += count
    if (totalRollCount <= MAX_ROLL_COUNT) return
    const names = path.map(({ name }) => name).join(' → ')
    throwDomainError('tooMany', `${names} takes more than ${formatNumber(MAX_ROLL_COUNT)} rolls.`)
  }

  /** With `isReroll`, a row that rerolls is ignored, so that rerolls do not multiply. */
  function rollRepeatedly(current: RollTableInput, count: number, path: RollTableInput[], isReroll = false) {
    checkReferencePath(path, current)
    countRolls(count, [...path, current])
    for (let index = 0; index < count; index++) {
      let row = pickRow(current, random)
      while (isReroll && parseRowText(row.text).rerollCount) {
        countRolls(1, [...path, current])
        row = pickRow(current, random)
      }
      const throwRowError = (message: string) =>
        throwDomainError('invalid', `In ${current.name}, row ${current.rows.indexOf(row) + 1}: ${message}`)
      const { itemText, references, rerollCount } = parseRowText(row.text)
      const lineContext = { ...context, seed: String(random.nextFloat()) }
      const { value = [], error } = itemText ? parseQuickAdd(itemText, lineContext) : {}
      // Dice that roll 0 leave the row empty.
      if (error && error.code !== 'nothing') throwRowError(error.message)
      if (items.length + value.length > MAX_STACK_COUNT)
        throwRowError(`The result has more than ${formatNumber(MAX_STACK_COUNT)} stacks.`)
      items.push(...value)
      const rollCountDice = (text: string) => {
        const formula = parseDice(text)
        return rollDice(formula.value ?? throwRowError(formula.error.message), random)
      }
      for (const reference of references) {
        const target =
          tablesByKey.get(getTableKey(reference.name)) ??
          throwRowError(`There is no table called ${reference.name}.`)
        rollRepeatedly(target, rollCountDice(reference.rollCount), [...path, current])
      }
      if (rerollCount) rollRepeatedly(current, rollCountDice(rerollCount), path, true)
    }
  }

  return captureResult(() => {
    rollRepeatedly(table, rollCount, [])
    const stacks = mergeEqualItems(items)
    const oversized = stacks.find(({ quantity }) => quantity > LIMITS.pieces)
    if (oversized)
      throwDomainError(
        'tooLarge',
        `${table.name} gave too many of ${oversized.name}. ${QUANTITY_LIMIT_MESSAGE}`,
      )
    return stacks
  })
}

/** Returns the problem, if any, that a roll of the row `text` would have. Does not follow its references. */
export function findRowProblem(text: string, context: RollTableContext): string | undefined {
  const { itemText, references } = parseRowText(text)
  const tablesByKey = indexTablesByKey(context.tables)
  const missing = references.find(({ name }) => !tablesByKey.has(getTableKey(name)))
  if (missing) return `There is no table called ${missing.name} yet.`
  if (!itemText) return undefined
  const { value: preview, error } = previewQuickAdd(itemText, context)
  if (error) return error.message
  const rowError = preview.rows.find((row) => row.error)?.error
  return (
    rowError?.message ??
    (preview.unusedPhrases.length > 0 ? `Not used: ${preview.unusedPhrases.join(' … ')}` : undefined)
  )
}
