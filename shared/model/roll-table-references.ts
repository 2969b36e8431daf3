import { DICE_PATTERN } from '../util/dice'
import { throwDomainError } from '../util/result'
import { LIMITS } from './limits'
import type { RollTableInput } from './roll-table-schema'

interface TableReference {
  name: string
  /** A number or a dice formula. */
  rollCount: string
}

const COUNT = String.raw`${DICE_PATTERN}|\d+`
const COUNT_WORDS: Record<string, string> = { once: '1', twice: '2', thrice: '3' }

/** Matches "[Gems]", "1d4 × [Gems]" and "roll twice on Gems". */
const REFERENCE_PATTERN = new RegExp(
  String.raw`(?:\broll (?:(once|twice|thrice) |(${COUNT}) times? )?on (?:the )?(?:\[([^[\]]+)\]|([^,;[\]]+?)(?=\.?$|[,;]| and roll ))\.?` +
    String.raw`|(?:(?<![\w,])(${COUNT}) ?(?:[x×*] ?)?)?\[([^[\]]+)\])`,
  'gi',
)

/** Matches "roll again", "reroll", "roll twice more" and "roll 1d4 times on this table", with a book's proviso. */
const REROLL_PATTERN = new RegExp(
  String.raw`\b(?:re-?roll|roll(?= again| twice| thrice| \S+ times| on this))(?: again)?(?: (once|twice|thrice)| (${COUNT}) times)?` +
    String.raw`(?: again| more)?(?: on this table)?(?:,? ignor(?:e|ing) [^,;]*)?\.?(?=$|[,;])`,
  'i',
)

interface RowParts {
  references: TableReference[]
  /** The number, or dice, of further rolls on the row's own table. */
  rerollCount?: string
  itemText: string
}

/** Splits `rowText` into its table references and the remaining quick-add text. */
export function parseRowText(rowText: string): RowParts {
  const [rerollText, rerollWord = '', rerollNumber] = REROLL_PATTERN.exec(rowText) ?? []
  const rerollCount = rerollText && (COUNT_WORDS[rerollWord.toLowerCase()] ?? rerollNumber ?? '1')
  const text = rerollText ? trimConjunctions(rowText.replace(rerollText, '')) : rowText
  const references = [...text.matchAll(REFERENCE_PATTERN)].map(
    ([, countWord = '', phraseCount, bracketedName, phraseName, count, name]) => ({
      name: (bracketedName ?? phraseName ?? name ?? '').trim(),
      rollCount: COUNT_WORDS[countWord.toLowerCase()] ?? phraseCount ?? count ?? '1',
    }),
  )
  const itemText = text
    .replace(REFERENCE_PATTERN, '\n')
    .split('\n')
    .map((part) => (references.length > 0 ? trimConjunctions(part) : part))
    .filter((part) => !/^(?:[-–—]*|nothing|none|empty|no treasure)\.?$/i.test(part))
    .join('\n')
  return { references, rerollCount, itemText }
}

const trimConjunctions = (text: string) =>
  text.replace(/^[\s,;.]*(?:(?:and|plus|[&+])(?: |$))?/i, '').replace(/(?:[\s,;&+]| and| plus)+$/i, '')

/** Names are compared without case or a trailing "table". */
export const getTableKey = (name: string) =>
  name
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/ table$/, '')

/** Returns `rowText` with each reference to `oldName` replaced by a bracketed reference to `newName`. */
export function renameReferences(rowText: string, oldName: string, newName: string) {
  return rowText.replace(REFERENCE_PATTERN, (reference: string, ...groups: (string | undefined)[]) => {
    const [, , bracketedName, phraseName, , plainName] = groups
    const name = bracketedName ?? phraseName ?? plainName ?? ''
    if (getTableKey(name) !== getTableKey(oldName)) return reference
    const nameText = phraseName ?? `[${name}]`
    const index = reference.lastIndexOf(nameText)
    return `${reference.slice(0, index)}[${newName}]${reference.slice(index + nameText.length)}`
  })
}

export const indexTablesByKey = <Table extends RollTableInput>(tables: readonly Table[]) =>
  new Map(tables.map((table) => [getTableKey(table.name), table]))

/** Throws if appending `table` to the reference chain `path` forms a cycle or exceeds the depth limit. */
export function checkReferencePath(path: readonly RollTableInput[], table: RollTableInput) {
  const formatPath = (startIndex: number) =>
    [...path.slice(startIndex), table].map(({ name }) => name).join(' → ')
  if (path.includes(table))
    throwDomainError('cycle', `${table.name} would roll on itself: ${formatPath(path.indexOf(table))}.`, {
      field: 'rows',
    })
  if (path.length >= LIMITS.depth)
    throwDomainError('limit', `Tables nest at most ${LIMITS.depth} deep: ${formatPath(0)}.`, {
      field: 'rows',
    })
}

/** Throws if a cycle is reachable from `root`. A reference to a missing table is allowed, since it may be added next. */
export function checkTableCycles(root: RollTableInput, tables: readonly RollTableInput[]) {
  const tablesByKey = indexTablesByKey(tables)
  const checkedTables = new Set<RollTableInput>()
  function visitTable(table: RollTableInput, path: RollTableInput[]) {
    checkReferencePath(path, table)
    if (checkedTables.has(table)) return
    for (const { name } of table.rows.flatMap(({ text }) => parseRowText(text).references)) {
      const target = tablesByKey.get(getTableKey(name))
      if (target) visitTable(target, [...path, table])
    }
    checkedTables.add(table)
  }
  visitTable(root, [])
}
