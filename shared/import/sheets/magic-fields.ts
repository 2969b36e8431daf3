import { RARITIES } from '../../model/constants'
import { LIMITS } from '../../model/limits'
import { parseNumber } from '../../model/parse-number'
import { RARITY_LABELS } from '../../model/rarity'
import type { ItemEffect, ItemFields } from '../../model/schema'
import { formatExactly } from '../../util/format'
import { toAmount, toFraction } from '../../util/fractions'
import { normalizeKey } from '../../util/sanitize-text'
import type { MappedSheet } from './mapped-sheet'

const EFFECT_PATTERN = /^(score|capacity|load) (add|times|at least) (.+?)(?: up to (.+))?$/

/** The inverse of `readEffect`. Amounts are in the rule system's own unit. */
export const formatEffectCell = ({ on, operation, amount, upTo }: ItemEffect) =>
  `${on} ${operation === 'atLeast' ? 'at least' : operation} ${formatExactly(toFraction(amount))}` +
  (upTo === undefined ? '' : ` up to ${formatExactly(toFraction(upTo))}`)

function readEffect(table: MappedSheet, rowIndex: number): ItemEffect | undefined {
  const columnIndex = table.findFilledColumn(rowIndex, 'effect')
  if (columnIndex === undefined) return undefined
  const [, on, operation, amountText = '', upToText = ''] =
    EFFECT_PATTERN.exec(table.getText(rowIndex, 'effect').toLowerCase()) ?? []
  const amount = parseNumber(amountText, {
    min: operation === 'add' ? -LIMITS.amount : 0,
    max: LIMITS.amount,
  })
  const upTo = parseNumber(upToText, { min: 0, max: LIMITS.amount }).value
  if (amount.value && (upTo || !upToText) && (on === 'score' || operation !== 'at least')) {
    return {
      on: on as ItemEffect['on'],
      operation: operation === 'at least' ? 'atLeast' : (operation as ItemEffect['operation']),
      amount: toAmount(amount.value),
      ...(upTo && { upTo: toAmount(upTo) }),
    }
  }
  table.addCellProblem(
    rowIndex,
    columnIndex,
    'is not an effect, such as “score at least 19” or “load times 0.5”',
  )
  return undefined
}

/** Other games' rarities and "none" are ignored. An attunement cell may name a condition: "by a wizard". */
export function parseMagicFields(
  table: MappedSheet,
  rowIndex: number,
): Pick<ItemFields, 'rarity' | 'attunement' | 'effect'> {
  const rarityText = normalizeKey(table.getText(rowIndex, 'rarity'))
  return {
    rarity: RARITIES.find((rarity) => RARITY_LABELS[rarity] === rarityText),
    attunement:
      /^(?:y|yes|x|true|1|✓|✔|required|requires|by)(?:$|[ ,(])/i.test(
        table.getText(rowIndex, 'attunement'),
      ) || undefined,
    effect: readEffect(table, rowIndex),
  }
}
