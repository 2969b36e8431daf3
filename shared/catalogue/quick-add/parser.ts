// The add line's pipeline: lines, tokens, clauses, list entries, items.
import { coinsToItems, parseCoins } from '../../coins/denominations'
import { LIMITS } from '../../model/limits'
import type { NewItem } from '../../model/schema'
import { formatNumber } from '../../util/format'
import {
  captureResult,
  type DomainError,
  type Result,
  throwDomainError,
  unwrapResult,
} from '../../util/result'
import { createItemCopies } from '../definition'
import { findEntryByName, searchEntries, splitIntoStems } from '../lookup'
import type { QuickAddContext } from './amounts'
import { splitIntoClauses } from './clauses'
import { splitIntoLines } from './lines'
import { type ListEntry, parseList } from './list'
import { findMeasurement, isSoldByMeasurement } from './measurements'
import { resolveItems } from './resolve'
import { joinTokens, type Token, tokenizeLine } from './tokens'

export interface QuickAddSuggestion {
  item: NewItem
  label: string
  /** The input with its name completed. */
  completion: string
}

export interface QuickAddRow {
  /** Add-line text for this row alone, with each roll replaced by its result. */
  text: string
  lineNumber: number
  /** Empty if there is an `error`, or a roll of 0. */
  items: NewItem[]
  /** The rolls, and any number that was taken as part of the name. */
  notes: string[]
  error?: DomainError
}

export interface QuickAddPreview {
  rows: QuickAddRow[]
  /** The runs of words that are in no row. They contain no coin amount. */
  unusedPhrases: string[]
}

const MAX_LINE_LENGTH = 5000
const MAX_LINE_COUNT = 5000
const MAX_ROW_COUNT = 10_000
const MAX_TEXT_LENGTH = 200_000
const MAX_SUGGESTIONS = 8

function parseLine(text: string, lineNumber: number, context: QuickAddContext) {
  const tokens = tokenizeLine(text, `${context.seed ?? ''}/${lineNumber}`, context)
  const { entries, unusedTokens } = parseList(splitIntoClauses(tokens, context), context)
  const usedTokens = new Set(entries.flatMap((entry) => entry.tokens))
  const runs: Token[][] = [[]]
  for (const token of tokens) {
    if (usedTokens.has(token) || token.kind === 'stop') runs.push([])
    else runs.at(-1)?.push(token)
  }
  const unusedPhrases = runs
    .map((run) =>
      run.slice(
        run.findIndex((token) => unusedTokens.has(token)),
        run.findLastIndex((token) => unusedTokens.has(token)) + 1,
      ),
    )
    .map((run) => joinTokens(run, 'source'))
    .filter(Boolean)
  return { entries, unusedPhrases }
}

function resolveEntry({ tokens, phrase, coins, error }: ListEntry, context: QuickAddContext): NewItem[] {
  const firstError = tokens.find((token) => token.error)?.error ?? error
  if (firstError) throwDomainError(firstError.code, firstError.message)
  if (phrase) return resolveItems(phrase, context).flatMap((item) => createItemCopies(item, item.quantity))
  const counts = parseCoins(coins ?? '', context.coins)
  const isRollOfZero = /^0 \S+$/.test(coins ?? '') && tokens.some(({ roll }) => roll)
  return isRollOfZero ? [] : coinsToItems(unwrapResult(counts), context.coins)
}

function createRow(entry: ListEntry, lineNumber: number, context: QuickAddContext): QuickAddRow {
  const { value: items = [], error } = captureResult(() => resolveEntry(entry, context))
  const name = entry.phrase?.name ?? ''
  const isInName = ({ kind, source }: Token) =>
    kind === 'number' && /\d/.test(source) && name.includes(source)
  const notes = entry.tokens.flatMap((token) =>
    isInName(token) && name.split(/[ ()]/).includes(token.source)
      ? `${token.source} is part of the name`
      : (token.roll ?? []),
  )
  return { text: entry.text, lineNumber, items, notes, error }
}

/** Parses `text` into rows, each with its items or its own error. Fails only if `text` exceeds a limit. */
export function previewQuickAdd(text: string, context: QuickAddContext): Result<QuickAddPreview> {
  return captureResult(() => {
    const rawLines = text.split(/\r\n?|\n/)
    if (rawLines.length > MAX_LINE_COUNT || text.length > MAX_TEXT_LENGTH)
      throwDomainError(
        'tooLarge',
        `Paste at most ${formatNumber(MAX_LINE_COUNT)} lines, or ${formatNumber(MAX_TEXT_LENGTH)} characters, at a time.`,
      )
    const preview: QuickAddPreview = { rows: [], unusedPhrases: [] }
    let stackCount = 0
    for (const { text: line, lineNumber } of splitIntoLines(rawLines)) {
      if (line.length > MAX_LINE_LENGTH)
        throwDomainError(
          'tooLong',
          `A line or paragraph has at most ${formatNumber(MAX_LINE_LENGTH)} characters.`,
        )
      const { entries, unusedPhrases } = parseLine(line, lineNumber, context)
      preview.unusedPhrases.push(...unusedPhrases)
      if (preview.rows.length + entries.length > MAX_ROW_COUNT)
        throwDomainError('tooLarge', `Add at most ${formatNumber(MAX_ROW_COUNT)} things at a time.`)
      for (const entry of entries) {
        const row = createRow(entry, lineNumber, context)
        preview.rows.push(row)
        stackCount += row.items.length
        if (stackCount > LIMITS.stacks) throwDomainError('tooLarge', 'That is more than a campaign holds.')
      }
    }
    return preview
  })
}

/** Returns the items of `previewQuickAdd`. An error in any row rejects all rows. */
export function parseQuickAdd(text: string, context: QuickAddContext): Result<NewItem[]> {
  return captureResult(() => {
    const { rows, unusedPhrases } = unwrapResult(previewQuickAdd(text, context))
    for (const { error, lineNumber } of rows)
      if (error)
        throwDomainError(
          error.code,
          (/[\r\n]/.test(text.trim()) ? `Line ${lineNumber}: ` : '') + error.message,
        )
    const items = rows.flatMap((row) => row.items)
    if (items.length > 0) return items
    if (rows.length > 0) throwDomainError('nothing', 'The roll came to 0, so there is nothing to add.')
    return throwDomainError(
      'empty',
      unusedPhrases.length > 0
        ? 'No coins or items were found in that.'
        : 'Type what to add, such as “3 torches”.',
    )
  })
}

/** Rejects a fuzzy match that starts within a word: "gem" in "Sledgehammer". "Sword" still matches "Longsword". */
function isPlausibleMatch(typedName: string, entryName: string): boolean {
  const entryStems = splitIntoStems(entryName)
  return splitIntoStems(typedName).some((stem) =>
    entryStems.some(
      (entryStem) =>
        entryStem.startsWith(stem.charAt(0)) ||
        (stem.length > 3 && entryStem.includes(stem)) ||
        entryStem.endsWith(stem),
    ),
  )
}

/** Returns catalogue completions for partial `text`. Each keeps the quantity and amounts of the input. */
export function getQuickAddSuggestions(text: string, context: QuickAddContext): QuickAddSuggestion[] {
  const [line] = text.length > LIMITS.name || text.includes('\n') ? [] : splitIntoLines([text])
  if (!line) return []
  const { entries } = context
  const {
    entries: [listEntry, extraEntry],
  } = parseLine(line.text, line.lineNumber, context)
  const phrase = listEntry?.error || extraEntry ? undefined : listEntry?.phrase
  if (!phrase || phrase.isLot) return []
  const measurement = findEntryByName(phrase.name, entries) ? undefined : findMeasurement(phrase.name)
  const name = measurement?.itemName ?? phrase.name
  const amountTexts = phrase.amounts.map(({ field, text: amountText, basis }) =>
    field === 'charges'
      ? `, ${amountText} charges`
      : `, ${field === 'value' ? 'worth' : 'weighs'} ${amountText} ${basis === 'all' ? 'in all' : 'each'}`,
  )
  return searchEntries(name, entries, MAX_SUGGESTIONS).flatMap((entry) => {
    if (!isPlausibleMatch(name, entry.item.name) || (measurement && !isSoldByMeasurement(measurement, entry)))
      return []
    const [item, extraItem] = captureResult(() => resolveItems(phrase, context, entry)).value ?? []
    if (!item || extraItem) return []
    return {
      item,
      label: item.quantity === 1 ? item.name : `${item.name} ×${formatNumber(item.quantity)}`,
      completion: (item.quantity === 1 ? item.name : `${item.quantity} ${item.name}`) + amountTexts.join(''),
    }
  })
}
