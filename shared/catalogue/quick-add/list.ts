// Assembles clauses into entries. A clause starts an entry, or qualifies an earlier one: "idol, 45, 200 gp".
import pluralize from 'pluralize'
import { parsePrice } from '../../coins/denominations'
import { parseQuantity } from '../../model/parse-number'
import { parseWeight } from '../../rules/units'
import { toFraction } from '../../util/fractions'
import { captureResult, type DomainError, throwDomainError, unwrapResult } from '../../util/result'
import { findEntryByName, splitIntoStems } from '../lookup'
import type { AmountText, QuickAddContext } from './amounts'
import { type Clause, findCategory } from './clauses'
import { addAmount, type ItemPhrase, parseItemPhrase } from './item-phrase'
import { isMeasurement } from './measurements'
import { selectLootTokens } from './narration'
import { isBareMoney, joinTokens, type Token } from './tokens'
import { DEFINITE_DETERMINER, isAdjective, PRONOUN } from './vocabulary'

/** Has a `phrase`, `coins` or an `error`. */
export interface ListEntry {
  /** Add-line text for this entry alone, with each roll replaced by its result. */
  text: string
  tokens: Token[]
  phrase?: ItemPhrase
  coins?: string
  error?: DomainError
}

/** Whether `text` is a quantity, as in "torches, 3": a weight would follow a singular name. */
function isQuantityOf({ name, quantity }: ItemPhrase, text: string, { entries }: QuickAddContext): boolean {
  const item = findEntryByName(name, entries)?.item
  if (!item || quantity || !/^[1-9]\d*$/.test(text)) return false
  return pluralize.isPlural(name) && (!pluralize.isPlural(item.name) || item.supply !== undefined)
}

/** Whether bare money after a comma is the price of `phrase` and not coins. Throws `unclear` if it may be either. */
function isPriceOf(
  phrase: ItemPhrase,
  amount: AmountText,
  earlierEntries: ListEntry[],
  context: QuickAddContext,
) {
  if (phrase.amounts.length > 0) return !phrase.amounts.some(({ field }) => field === 'value')
  const listPrice = findEntryByName(phrase.name, context.entries)?.item.value
  const isTreasure = findCategory(phrase.name, context) === 'treasure'
  const isPricedList = earlierEntries.every((entry) => entry.phrase?.amounts.length)
  if (!isPricedList && !isTreasure) return false
  const isSingleUnknownItem = listPrice === undefined && (phrase.quantity ?? 1) === 1
  if (isPricedList && (isTreasure || isSingleUnknownItem)) return true
  if (listPrice !== undefined && parsePrice(amount.text, context.coins).value?.equals(toFraction(listPrice)))
    return true
  return throwDomainError(
    'unclear',
    `Is ${amount.text} a price or coins? Type “${phrase.name} (${amount.text})” or “${phrase.name} and ${amount.text}”.`,
  )
}

/** Applies `tokens` to `phrase` if they qualify it, and returns whether they do. */
function applyQualifier(
  phrase: ItemPhrase,
  tokens: Token[],
  { link, isProse }: Clause,
  earlierEntries: ListEntry[],
  context: QuickAddContext,
): boolean {
  const text = joinTokens(tokens)
  const [first] = tokens
  const followsComma = !isProse && (link === 'comma' || link === 'tab')
  if (tokens.every(({ amount }) => amount)) {
    if (first?.amount && tokens.length === 1 && isBareMoney(first)) {
      if (!followsComma) return false
      if (link !== 'tab' && !isPriceOf(phrase, first.amount, earlierEntries, context)) return false
    }
    for (const { amount } of tokens) if (amount) addAmount(phrase, amount)
    return true
  }
  if (!followsComma) return false
  const digits = (tokens.length === 1 && first?.digits) || text
  const [, multiplier] = /^[x×] ?(\d+)$/i.exec(text) ?? []
  if (multiplier ?? isQuantityOf(phrase, digits, context)) {
    if ((phrase.quantity ?? 1) > 1)
      throwDomainError('unclear', `“${phrase.name}” has two quantities. Give one.`)
    phrase.quantity = unwrapResult(parseQuantity(multiplier ?? digits))
    return true
  }
  const weightText = digits.replace(/ each$/i, '')
  if (first?.digits === digits || parseWeight(weightText, { measure: context.rules.measure }).value) {
    addAmount(phrase, { field: 'weight', text: weightText })
    return true
  }
  if (isMeasurement(text) || /^\+\d$/.test(text)) {
    phrase.name += ` ${text}`
    return true
  }
  const words = tokens.filter(({ kind }) => kind === 'word')
  if (first?.kind !== 'word' || !words.every((word) => isAdjective(word.text) || /^\+\d$/.test(word.text)))
    return false
  if (findCategory(joinTokens(words), context)) return false
  const suffix = parseItemPhrase(tokens, context)
  phrase.name += `, ${suffix.name}`
  phrase.quantity ??= suffix.quantity
  for (const amount of suffix.amounts) addAmount(phrase, amount)
  return true
}

/** Finds the unpriced entry that "the ring is worth 50 gp" refers to. */
function findAntecedent({ tokens, isProse }: Clause, entries: ListEntry[]): ListEntry | undefined {
  if (!isProse || !DEFINITE_DETERMINER.test(tokens[0]?.text ?? '')) return undefined
  if (!tokens.some(({ amount }) => amount?.hasPrefix)) return undefined
  const noun = tokens
    .slice(
      1,
      tokens.findIndex(({ amount }) => amount),
    )
    .findLast(({ text }) => !PRONOUN.test(text))
  const stem = splitIntoStems(noun?.text ?? '').at(-1) ?? ''
  return entries.findLast(
    ({ phrase }) =>
      phrase &&
      splitIntoStems(phrase.name).includes(stem) &&
      !phrase.amounts.some(({ field }) => field === 'value'),
  )
}

/** Throws `unclear` for "pouch (30 gp)", where money after a plain container may be its contents. */
function assertNotContents({ name }: ItemPhrase, tokens: Token[], { entries, coins }: QuickAddContext) {
  const text = tokens.find((token, index) => isBareMoney(token) && tokens[index - 1]?.kind === 'open')?.amount
    ?.text
  const item = text && findEntryByName(name, entries)?.item
  if (!item || item.category !== 'container' || item.rarity || item.contents) return
  if (!parsePrice(text, coins).value?.equals(toFraction(item.value ?? 0)))
    throwDomainError(
      'unclear',
      `Is ${text} a price or coins? Type “${name} worth ${text}” or “${name} with ${text}”.`,
    )
}

const formatPerOwnerMessage = (amountText: string) =>
  `${amountText} is the amount for each. Type the total number of coins instead.`

/** Throws `unclear` for "3 sacks of 100 gp each", where the money is the contents and not a unit price. */
function assertNotContentsEach({ name }: ItemPhrase, tokens: Token[], context: QuickAddContext) {
  const index = tokens.findIndex(({ amount }) => amount?.field === 'value' && amount.basis)
  const token = tokens[index]
  if (!token?.amount || !/^(?:of|with) \d/i.test(joinTokens(tokens.slice(Math.max(0, index - 1), index + 1))))
    return
  if (findCategory(name.replace(/ (?:of|with)$/i, ''), context) === 'container')
    throwDomainError('unclear', formatPerOwnerMessage(token.amount.text))
}

/** Whether the clause at `index` follows "each" of several owners: "two chests, each containing 500 sp". */
function isPerOwner(clauses: Clause[], index: number): boolean {
  const contentsIndex = clauses.findLastIndex(
    ({ link }, clauseIndex) => clauseIndex <= index && (link === 'contents' || link === 'start'),
  )
  const owner = clauses[contentsIndex - 1]
  if (clauses[contentsIndex]?.link !== 'contents' || !owner) return false
  if (!owner.tokens.some(({ text }) => /^each$/i.test(text))) return false
  return owner.tokens.length === 1 || owner.tokens.some(({ digits }) => Number(digits) > 1)
}

function createEntry(tokens: Token[], context: QuickAddContext): ListEntry {
  const [first] = tokens
  const entry = { text: joinTokens(tokens), tokens }
  const amounts = tokens.flatMap(({ amount }) => amount ?? [])
  const isOnlyMoney =
    tokens.every(({ kind }) => ['amount', 'open', 'close', 'colon', 'comma', 'and'].includes(kind)) &&
    amounts.length > 0 &&
    amounts.every(({ field, hasPrefix }) => field === 'value' && !hasPrefix)
  // "Total: 500 gp" may repeat the amounts before it.
  if (isOnlyMoney && !/^total/i.test(entry.text))
    return { ...entry, coins: amounts.map(({ text }) => text).join(' ') }
  const { value: phrase, error } = captureResult(() => {
    if (tokens.length === 1 && isMeasurement(first?.text ?? ''))
      throwDomainError('noName', `“${entry.text}” needs a name after it, as in “3 torches”.`)
    const parsedPhrase = parseItemPhrase(tokens, context)
    assertNotContents(parsedPhrase, tokens, context)
    assertNotContentsEach(parsedPhrase, tokens, context)
    return parsedPhrase
  })
  return { ...entry, phrase, error }
}

const isMoneyClause = (clause?: Clause) => clause?.tokens.length === 1 && isBareMoney(clause.tokens[0])

/** Returns the entries of one line, and the tokens that are narration. */
export function parseList(clauses: Clause[], context: QuickAddContext) {
  const entries: ListEntry[] = []
  const unusedTokens = new Set<Token>()
  for (const [index, clause] of clauses.entries()) {
    // In "dagger, 10 gp, 5 sp", the run of amounts is coins.
    const startsCoinRun =
      isMoneyClause(clause) && clause.link === 'comma' && isMoneyClause(clauses[index + 1])
    const antecedent = findAntecedent(clause, entries)
    const tokens = antecedent
      ? clause.tokens.filter(({ amount }) => amount)
      : selectLootTokens(clause, context)
    for (const token of clause.tokens) if (!tokens.includes(token)) unusedTokens.add(token)
    if (clause.verb) unusedTokens.add(clause.verb.token)
    if (tokens.length === 0) continue

    const target = antecedent ?? entries.at(-1)
    const { value: isQualifier, error } = captureResult(
      () =>
        !startsCoinRun &&
        target?.phrase &&
        applyQualifier(target.phrase, tokens, clause, entries.slice(0, -1), context),
    )
    if (target && (isQualifier || error)) {
      target.text += `, ${joinTokens(tokens).replace(/^(?:(?:that|which) )?(?:is|are) /i, '')}`
      target.tokens = [...target.tokens, ...tokens]
      target.error ??= error
    } else {
      const entry = createEntry(tokens, context)
      if (entry.coins && isPerOwner(clauses, index)) {
        entry.error = { code: 'unclear', message: formatPerOwnerMessage(entry.coins) }
        entry.coins = undefined
      }
      entries.push(entry)
    }
  }
  return { entries, unusedTokens }
}
