import { normalizeKey, quoteText } from '../../util/sanitize-text'
import { parseCategory } from './categories'
import { isMajority } from './cell-predicates'
import { isGroupHeading, type RowType } from './row-types'
import { type Cell, getNonEmptyCells } from './sheet'
import type { MappedSheet } from './mapped-sheet'

const NO_HOLDER_PATTERN = /^(?:[-–—?]*|none|n\/a|nobody|unclaimed|unassigned)$/
const INVENTORY_SUFFIX_PATTERN = /(?:['’]s?)? (?:inventory|items|gear|equipment|stuff|pack)$|:$/i

/** Whether `cell` is capitalised and not a plural. */
const isLikelyPersonName = (cell: Cell) =>
  !/(?:^| )\p{Ll}{4}|[^aiu]s$/u.test(`${cell}`) && !/[^AIU]S$/.test(`${cell}`)

/** Returns the name in the row's `field` column, or undefined for a blank or placeholder cell. */
export function getCellPersonName(table: MappedSheet, rowIndex: number, field: 'holder' | 'owner') {
  const text = table.getText(rowIndex, field)
  return text && (table.hasField('per') || !NO_HOLDER_PATTERN.test(normalizeKey(text)))
    ? text.slice(0, 200)
    : undefined
}

/** Whether blank holder cells inherit the value above, as merged cells left of the names do. */
function shouldFillHolderDown(table: MappedSheet, rowTypes: RowType[]) {
  const [holderColumnIndex = Infinity] = table.getColumnIndexes('holder')
  const [nameColumnIndex = 0] = table.getColumnIndexes('name')
  if (holderColumnIndex > nameColumnIndex) return false
  const itemRowIndexes = rowTypes.flatMap((rowType, rowIndex) => (rowType === 'item' ? [rowIndex] : []))
  const names = itemRowIndexes.map((rowIndex) => normalizeKey(table.getText(rowIndex, 'holder')))
  const nonEmptyNames = names.filter(Boolean)
  const firstBlankIndex = itemRowIndexes[names.indexOf('')]
  if (!names[0] || firstBlankIndex === undefined || new Set(nonEmptyNames).size < nonEmptyNames.length)
    return false
  const labels = { above: 'Whoever is named above', nobody: 'Nobody in particular' }
  return (
    table.diagnostics.askQuestion(
      'blank holder',
      firstBlankIndex + 1,
      'Some rows name no holder. Who has them?',
      labels,
    ) === 'above'
  )
}

/** Maps the row index of each heading that names a holder to that name. */
function findHeadingHolders(table: MappedSheet, rowTypes: RowType[]) {
  const { sheet, mapping, state, diagnostics } = table
  const holderNames = new Set(state.getAll('holders').map(({ name }) => normalizeKey(name)))
  const knownHeadings = new Map<number, string>()
  const unknownHeadings = new Map<number, string>()
  rowTypes.forEach((rowType, rowIndex) => {
    if (rowType !== 'heading' && rowType !== 'title') return
    const [label = '', ...otherCells] = getNonEmptyCells(sheet.rows[rowIndex] ?? []).filter((cell) =>
      /\p{L}/u.test(`${cell}`),
    )
    const name = String(label).replace(INVENTORY_SUFFIX_PATTERN, '').slice(0, 200)
    const isSection = rowType === 'heading' || rowIndex === mapping.headerIndex - 1
    if (otherCells.length > 0 || !name) return
    if (
      holderNames.has(normalizeKey(name)) ||
      (rowType === 'heading' && getCellPersonName(table, rowIndex, 'holder'))
    )
      knownHeadings.set(rowIndex, name)
    else if (
      isSection &&
      !table.hasField('holder') &&
      !isGroupHeading(`${label}`) &&
      !parseCategory(`${label}`)
    )
      unknownHeadings.set(rowIndex, name)
  })
  const [rowIndex, name] =
    [...unknownHeadings].find(([headingIndex]) => headingIndex > mapping.headerIndex) ?? []
  const mayBeHolders =
    knownHeadings.size > 0 ||
    (unknownHeadings.size > 1 && isMajority([...unknownHeadings.values()], isLikelyPersonName))
  if (rowIndex === undefined || name === undefined || !mayBeHolders) return knownHeadings
  const labels = { headings: 'They are only headings', holders: 'They name holders' }
  const answer = diagnostics.askQuestion(
    'headings',
    rowIndex + 1,
    `Headings such as ${quoteText(name)} may say who has the rows beneath.`,
    knownHeadings.size > 0 ? { holders: labels.holders, headings: labels.headings } : labels,
  )
  return answer === 'holders' ? new Map([...knownHeadings, ...unknownHeadings]) : knownHeadings
}

/** Returns each row's holder name, from its own cell or else from a heading or cell above. */
export function getRowHolderNames(table: MappedSheet, rowTypes: RowType[]): (string | undefined)[] {
  const headings = findHeadingHolders(table, rowTypes)
  const fillsDown = shouldFillHolderDown(table, rowTypes)
  let currentHolder: string | undefined
  return rowTypes.map((rowType, rowIndex) => {
    const rowHolder = rowType === 'item' ? getCellPersonName(table, rowIndex, 'holder') : undefined
    const startsFill = fillsDown && rowType === 'item' && table.getText(rowIndex, 'holder')
    currentHolder = startsFill ? rowHolder : (headings.get(rowIndex) ?? currentHolder)
    return rowHolder ?? currentHolder
  })
}
