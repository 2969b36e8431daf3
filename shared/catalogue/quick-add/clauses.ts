// Groups a line's tokens into clauses, each of which is one item, one coin amount, a qualifier or narration.
import { inferItemClass } from '../../model/infer-category'
import { findEntryByName } from '../lookup'
import type { QuickAddContext } from './amounts'
import { isArticle, isBareMoney, joinTokens, type Token } from './tokens'
import * as vocabulary from './vocabulary'

export interface Clause {
  tokens: Token[]
  /** What precedes it. After a `comma` or `tab` it may qualify the previous item. `adjacent`: no separator. */
  link: 'start' | 'comma' | 'tab' | 'and' | 'contents' | 'adjacent'
  /** Whether it is part of a sentence, where a noun phrase is not an item by default. */
  isProse: boolean
  /** The kind of the nearest verb before it in its sentence. */
  objectOf?: VerbKind
  /** The verb that directly follows it. */
  verb?: { kind: VerbKind; token: Token }
  isLabel?: boolean
}

type VerbKind = 'possession' | 'location'

const isNameWord = (token?: Token) => token?.kind === 'word' && !vocabulary.isFunctionWord(token.text)
const getName = (tokens: Token[]) => joinTokens(tokens.filter(({ kind }) => kind === 'word'))

/** Returns the category of a recognised `name`, from the catalogue or from its head noun. */
export const findCategory = (name: string, { entries, rules }: QuickAddContext) =>
  findEntryByName(name, entries)?.item.category ?? inferItemClass(name, rules)?.category

/** A word is not a verb within a name: "Book of Lies", "scroll of find familiar", "arm rest". */
function getVerbKind(tokens: Token[], index: number): VerbKind | undefined {
  const previous = tokens[index - 1]
  const token = tokens[index]
  const next = tokens[index + 1]
  if (token?.kind !== 'word' || !next || !['word', 'number', 'amount', 'colon'].includes(next.kind))
    return undefined
  if (previous && (/^\p{Lu}\p{Ll}/u.test(token.text) || /^(?:of|the)$/i.test(previous.text))) return undefined
  if (previous && ['number', 'open', 'colon'].includes(previous.kind)) return undefined
  if (!previous && isNameWord(next) && !/^(?:found|looted|got|contains)$/i.test(token.text)) return undefined
  if (vocabulary.POSSESSION_VERB.test(token.text)) return 'possession'
  return vocabulary.LOCATION_VERB.test(token.text) ? 'location' : undefined
}

function isSentence(tokens: Token[], hasStop: boolean): boolean {
  const opener = tokens[0]?.text ?? ''
  if (tokens.some((_, index) => getVerbKind(tokens, index))) return true
  if (vocabulary.PREPOSITION.test(opener) && tokens.some(({ kind }) => kind === 'comma' || kind === 'amount'))
    return true
  if (/^\p{Ll}/u.test(opener) || !hasStop) return false
  const functionWordCount = tokens.filter(
    ({ text }) => text !== 'of' && vocabulary.isFunctionWord(text),
  ).length
  return vocabulary.isFunctionWord(opener) ? tokens.length > 3 : functionWordCount > 1
}

/** Whether the comma or conjunction `token` is within a name: "a small, ornate box", "mortar and pestle". */
function isWithinName(current: Token[], token: Token, next: Token | undefined, context: QuickAddContext) {
  const last = current.at(-1)
  if (last?.kind !== 'word' || next?.kind !== 'word' || !/^(?:,|and|&)$/i.test(token.text)) return false
  if (vocabulary.FIXED_PAIR.test(`${last.text} and ${next.text}`)) return token.kind === 'and'
  const words = current.filter(({ kind }) => kind !== 'number' && kind !== 'comma')
  return (
    words.every(({ text }) => vocabulary.isAdjective(text)) &&
    (token.kind === 'and' ? vocabulary.isAdjective(next.text) : current[0]?.kind === 'number') &&
    (/^(?:gold|silver|copper)$/i.test(last.text) || !findCategory(getName(current), context))
  )
}

/** Whether the word at `index` separates a container from its contents: "a pouch with 20 gp". */
function introducesContents(current: Token[], tokens: Token[], index: number, context: QuickAddContext) {
  const text = tokens[index]?.text ?? ''
  const next = tokens[index + 1]
  if (!next || !current.some(({ kind }) => kind === 'word')) return false
  if (vocabulary.CONTENTS_PARTICIPLE.test(text)) return current.at(-1)?.text.toLowerCase() !== 'of'
  if (!/^(?:with|of)$/i.test(text)) return false
  if (isBareMoney(next)) return true
  const name = getName(current).replace(/ (?:filled|full|stuffed)$/i, '')
  return (
    next.kind === 'number' &&
    !isArticle(next) &&
    (vocabulary.COLLECTIVE_NOUN.test(name) || findCategory(name, context) === 'container')
  )
}

/** Whether the words after uncounted money name an item at that price: "50 gp gem", but not "50 gp reward". */
function isPricedName(tokens: Token[], isProse: boolean, context: QuickAddContext): boolean {
  const endIndex = tokens.findIndex((token) => !isNameWord(token))
  const words = endIndex < 0 ? tokens : tokens.slice(0, endIndex)
  const name = joinTokens(words)
  if (vocabulary.LABEL.test(name) || vocabulary.COLLECTIVE_NOUN.test(name)) return false
  if (findCategory(name, context)) return true
  return !isProse && !words.every(({ text }) => vocabulary.isAdjective(text))
}

/** Whether the bracket at `index` lists a container's contents: "chest (200 gp, 50 sp)", "sack (with 5 gp)". */
function opensContents(current: Token[], tokens: Token[], index: number, context: QuickAddContext): boolean {
  const [first, second, third] = tokens.slice(index + 1, index + 4)
  const isList =
    isBareMoney(first) &&
    (second?.text === 'inside' ||
      (second?.kind !== 'close' && (isBareMoney(third) || third?.kind === 'number')))
  const hasLinkWord =
    /^(?:contains|containing|holds|holding|with)$/i.test(first?.text ?? '') &&
    second?.amount?.field !== 'weight'
  return (isList || hasLinkWord) && findCategory(getName(current), context) === 'container'
}

/** Whether the token at `index` starts a clause although no separator precedes it: "40 gp 3 torches". */
function startsClause(
  current: Token[],
  tokens: Token[],
  index: number,
  isProse: boolean,
  context: QuickAddContext,
) {
  const last = current.at(-1)
  const token = tokens[index]
  const next = tokens[index + 1]
  if (!last || !token || last.kind === 'times' || last.kind === 'colon') return false
  const hasName = current.some(({ kind }) => kind === 'word')
  if (current.length === 1 && isBareMoney(last)) {
    const isLot = /^(?:worth|of|in)$/i.test(token.text) && (isNameWord(next) || next?.text === 'of')
    if (token.kind !== 'word') return token.amount?.field !== 'weight'
    return !isLot && !isPricedName(tokens.slice(index), isProse, context)
  }
  if (isBareMoney(token))
    return hasName && (isProse || current.some(({ amount }) => amount?.field === 'value'))
  if (token.kind === 'number' && hasName && (isNameWord(next) || isBareMoney(next))) {
    if (last.kind === 'word' && !isNameWord(last) && !vocabulary.PRONOUN.test(last.text))
      return (
        isProse &&
        /^(?:with|up|also)$/i.test(last.text) &&
        !findCategory(getName(current.slice(0, -1)), context) &&
        current[0]?.kind !== 'number'
      )
    if (isProse) return !/^(?:half|like|depicting|showing|bearing|level)$/i.test(last.text)
    if (isArticle(token) || /^level$/i.test(last.text)) return false
    return (
      current.some(({ kind }) => kind !== 'word') ||
      findEntryByName(getName(current), context.entries) !== undefined
    )
  }
  return !isProse && hasName && last.amount?.field === 'value' && isNameWord(token)
}

/** Whether `current`, before a colon, is a heading ("Goblin 2: 12 sp") and not a name ("ruby: 500 gp"). */
function isLabel(current: Token[], token: Token, next: Token | undefined, context: QuickAddContext) {
  const name = getName(current)
  if (current.some(({ amount }) => amount)) return false
  if (vocabulary.LABEL.test(name)) return true
  if (token.text !== ':' || (next?.amount && !isBareMoney(next))) return false
  return !next || (findCategory(name, context) ?? 'container') === 'container'
}

function splitSentence(tokens: Token[], isProse: boolean, context: QuickAddContext): Clause[] {
  const clauses: Clause[] = []
  let clause: Clause = { tokens: [], link: 'start', isProse }
  let depth = 0
  let isInContents = false
  const startClause = (link: Clause['link'], objectOf = clause.objectOf) => {
    if (clause.tokens.length > 0 || clause.verb) clauses.push(clause)
    clause = { tokens: [], link, isProse, objectOf }
  }
  for (const [index, token] of tokens.entries()) {
    const current = clause.tokens
    const next = tokens[index + 1]
    const verbKind = getVerbKind(tokens, index)
    if (token.kind === 'open' && depth === 0 && opensContents(current, tokens, index, context)) {
      startClause('contents', 'possession')
      isInContents = true
    } else if (
      isInContents &&
      depth === 0 &&
      (token.kind === 'close' || (token.kind === 'word' && tokens[index - 1]?.kind === 'open'))
    ) {
      isInContents = token.kind !== 'close'
    } else if (token.kind === 'open' || depth > 0) {
      if (token.kind === 'open') depth++
      // In "20 gp (in a pouch)", the money is not a price.
      if (current.length === 1 && isBareMoney(current[0])) startClause('adjacent')
      clause.tokens.push(token)
      if (token.kind === 'close') depth--
    } else if (token.kind === 'comma' || token.kind === 'and') {
      if (isWithinName(current, token, next, context)) current.push(token)
      else if (token.kind === 'and') startClause('and')
      else startClause(token.text === '\t' ? 'tab' : 'comma')
    } else if (verbKind) {
      clause.verb = { kind: verbKind, token }
      startClause('contents', verbKind)
    } else if (
      token.kind === 'colon' &&
      next?.kind === 'number' &&
      !tokens[index + 2] &&
      current.length > 0
    ) {
      current.push(token)
    } else if (token.kind === 'colon' && (current.length === 0 || isLabel(current, token, next, context))) {
      clause.isLabel = true
      startClause('contents', 'possession')
    } else if (introducesContents(current, tokens, index, context)) {
      if (/^(?:filled|full|stuffed)$/i.test(current.at(-1)?.text ?? '')) current.pop()
      clause.isLabel =
        vocabulary.COLLECTIVE_NOUN.test(getName(current)) && !current.some(({ amount }) => amount)
      startClause('contents', 'possession')
    } else {
      if (startsClause(current, tokens, index, isProse, context)) startClause('adjacent')
      clause.tokens.push(token)
    }
  }
  startClause('start')
  return clauses
}

export function splitIntoClauses(tokens: Token[], context: QuickAddContext): Clause[] {
  const sentences: Token[][] = [[]]
  for (const token of tokens) {
    if (token.kind === 'stop') sentences.push([])
    else sentences.at(-1)?.push(token)
  }
  const proseFlags = sentences.map((sentence, index) => isSentence(sentence, index < sentences.length - 1))
  return sentences.flatMap((sentence, index) =>
    splitSentence(sentence, proseFlags.includes(true), context).map((clause) => ({
      ...clause,
      // Among sentences, a fragment that starts with a count is a list: "The door is ajar. 3 keys, a map."
      objectOf:
        clause.objectOf ??
        (!proseFlags[index] && /\d/.test(sentence[0]?.text ?? '') ? 'possession' : undefined),
    })),
  )
}
