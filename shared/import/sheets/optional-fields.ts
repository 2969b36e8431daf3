import { LIMITS } from '../../model/limits'
import type { ItemFields } from '../../model/schema'
import { ICONS, NEEDS, PLAN_MARKS } from '../../model/constants'
import { truncateWithWarning } from '../item-tree'
import { normalizeKey } from '../../util/sanitize-text'
import type { ColumnField } from './column-mapping'
import { parseDuration } from '../../rules/clock'
import { parseDice } from '../../util/dice'
import { parseMagicFields } from './magic-fields'
import type { MappedSheet } from './mapped-sheet'

const TRUE_PATTERN = /^(?:y|yes|x|true|1|✓|✔|equipped)$/
const FALSE_PATTERN = /^(?:n|no|false|0|[-–—]|carried|stowed)$/
const MAX_TAG_LENGTH = 40

function readBurnTime(table: MappedSheet, rowIndex: number) {
  const columnIndex = table.findFilledColumn(rowIndex, 'burnTime')
  if (columnIndex === undefined) return undefined
  const { value, error } = parseDuration(table.getText(rowIndex, 'burnTime'))
  if (error) table.addCellProblem(rowIndex, columnIndex, 'is not a time, such as “6 turns” or “1 h”')
  return value
}

export function parseEnumCell<Option extends string>(
  table: MappedSheet,
  rowIndex: number,
  field: ColumnField,
  options: readonly Option[],
) {
  const columnIndex = table.findFilledColumn(rowIndex, field)
  if (columnIndex === undefined) return undefined
  const text = normalizeKey(table.getText(rowIndex, field))
  const option = options.find((candidate) => candidate.toLowerCase() === text)
  if (!option && !FALSE_PATTERN.test(text))
    table.addCellProblem(
      rowIndex,
      columnIndex,
      `is not a known ${field === 'icon' ? 'icon' : `choice (${options.join(', ')})`}`,
    )
  return option
}

/** Parses the row's non-numeric optional fields and its charges. */
export function parseOptionalFields(
  table: MappedSheet,
  rowIndex: number,
  isWeapon: boolean,
  extraTag: string,
): Partial<ItemFields> {
  const truncateText = (text: string, limit: number) =>
    truncateWithWarning(text, limit, rowIndex + 1, table.diagnostics)
  const isTrue = (field: ColumnField) =>
    table.hasField(field) && TRUE_PATTERN.test(normalizeKey(table.getText(rowIndex, field)))
  const readFlag = (field: ColumnField) =>
    isTrue(field) || (parseEnumCell(table, rowIndex, field, ['yes']) && true)
  const readMultilineText = (field: ColumnField) => {
    if (!table.hasField(field)) return undefined
    const cells = table
      .getColumnIndexes(field)
      .map((columnIndex) => String(table.getCell(rowIndex, columnIndex)))
    return truncateText(cells.filter(Boolean).join('\n'), LIMITS.notes)
  }

  const rawTags = table.getText(rowIndex, 'tags').match(/"(?:[^"]|"")*"|[^,;\s][^,;]*/g) ?? []
  const tags = [
    ...rawTags.map((tag) =>
      tag
        .trim()
        .replace(/^"(.*)"$/, '$1')
        .replaceAll('""', '"'),
    ),
    extraTag,
  ]
    .filter((tag) => tag.trim())
    .map((tag) => truncateText(tag.toLowerCase(), MAX_TAG_LENGTH))
  if (tags.length > LIMITS.tags)
    table.diagnostics.addProblem(rowIndex + 1, `Only the first ${LIMITS.tags} tags are kept.`)

  return {
    equipped: isTrue('equipped')
      ? isWeapon
        ? 'wielded'
        : 'worn'
      : parseEnumCell(table, rowIndex, 'equipped', ['worn', 'wielded']),
    tags: tags.length > 0 ? tags.slice(0, LIMITS.tags) : undefined,
    notes: readMultilineText('notes'),
    gmNotes: readMultilineText('gmNotes'),
    shownAs: truncateText(table.getText(rowIndex, 'shownAs'), LIMITS.name),
    hidden: readFlag('hidden'),
    burnTime: readBurnTime(table, rowIndex),
    weightless: readFlag('weightless'),
    setDown: readFlag('setDown'),
    indivisible: readFlag('indivisible'),
    supply: parseEnumCell(table, rowIndex, 'supply', NEEDS),
    plan: parseEnumCell(table, rowIndex, 'plan', PLAN_MARKS),
    icon: parseEnumCell(table, rowIndex, 'icon', ICONS),
    charges: readCharges(table, rowIndex),
    ...parseMagicFields(table, rowIndex),
    attuned: readFlag('attuned'),
  }
}

function readCharges(table: MappedSheet, rowIndex: number): ItemFields['charges'] {
  const columnIndex = table.findFilledColumn(rowIndex, 'charges')
  if (columnIndex === undefined) return undefined
  const text = table.getText(rowIndex, 'charges')
  const [, left, max = left, recharge, dawn] =
    /^(\d+)(?: ?(?:of|\/) ?(\d+))?(?:(?:, (.{1,40}?))?(,? at dawn))?$/i.exec(text) ?? []
  const remainingCharges = Number(left)
  const maxCharges = Number(max)
  if (
    remainingCharges <= maxCharges &&
    maxCharges >= 1 &&
    maxCharges <= 10_000 &&
    !(recharge && parseDice(recharge).error)
  )
    return {
      left: remainingCharges,
      max: maxCharges,
      ...(dawn && { dawn: true }),
      ...(recharge && { recharge }),
    }
  if (!FALSE_PATTERN.test(text))
    table.addCellProblem(rowIndex, columnIndex, 'is not a number of charges, such as “3 of 7”')
  return undefined
}
