// Separates the loot in a sentence from the words around it.
import { findEntryByName } from '../lookup'
import type { QuickAddContext } from './amounts'
import { type Clause, findCategory } from './clauses'
import { isArticle, joinTokens, type Token } from './tokens'
import * as vocabulary from './vocabulary'

const MAX_UNCOUNTED_WORDS = 3

const isDeterminer = (token?: Token) =>
  !token ||
  isArticle(token) ||
  vocabulary.DEFINITE_DETERMINER.test(token.text) ||
  vocabulary.PRONOUN.test(token.text)

/** Whether a phrase that is no part of the name starts at `index`: "in the desk", "hidden under a rug". */
function startsAdjunct(tokens: Token[], index: number): boolean {
  const text = tokens[index]?.text ?? ''
  const next = tokens[index + 1]
  if (vocabulary.SUBORDINATOR.test(text) || /^(?:can|could|will|may|must|here|there)$/.test(text)) return true
  if (vocabulary.LOCATION_PARTICIPLE.test(text)) return !next || vocabulary.PREPOSITION.test(next.text)
  return vocabulary.PREPOSITION.test(text) && (isDeterminer(next) || next?.kind === 'number')
}

function isLoot(
  { objectOf, verb }: Clause,
  tokens: Token[],
  prefix: Token[],
  context: QuickAddContext,
): boolean {
  const words = tokens.filter(({ kind }) => kind === 'word')
  const name = joinTokens(words)
  const hasCount = tokens[0]?.kind === 'number'
  if (!name || vocabulary.SCENERY_NOUN.test(name)) return false
  if (verb?.kind === 'possession' && !(objectOf && hasCount)) return false
  if (prefix.some(({ text }) => !vocabulary.FILLER.test(text))) {
    const isDefinite = prefix.length === 1 && vocabulary.DEFINITE_DETERMINER.test(prefix[0]?.text ?? '')
    return (
      isDefinite && objectOf === 'possession' && !verb && findEntryByName(name, context.entries) !== undefined
    )
  }
  const isRecognized = findCategory(name, context) !== undefined || /^\d.* of /.test(name)
  if (hasCount) return isRecognized || Boolean(objectOf ?? verb)
  if (isRecognized) return Boolean(objectOf ?? verb)
  return (
    objectOf === 'possession' &&
    !verb &&
    words.length <= MAX_UNCOUNTED_WORDS &&
    !words.some((word) => isDeterminer(word) || word.text === 'been') &&
    !vocabulary.isAdjective(words.at(-1)?.text ?? '')
  )
}

/** Whether `clause` is no item even in a list: a heading, "350 XP", "3 of them silvered", or a note after coins. */
function isRemark({ tokens, isLabel, link }: Clause): boolean {
  const text = joinTokens(tokens)
  if (isLabel || vocabulary.LABEL.test(text) || vocabulary.GAME_TERM.test(text)) return true
  if (/^each$/i.test(text) || /^\S+ of (?:them|which)\b/i.test(text)) return true
  if (/^no (?:gold|silver|coins?|money|treasure|loot)$/i.test(text)) return true
  const firstWord = tokens[0]?.text ?? ''
  return (
    link === 'adjacent' &&
    (firstWord === '(' ||
      vocabulary.COLLECTIVE_NOUN.test(firstWord) ||
      tokens.every((token) => vocabulary.isAdjective(token.text)))
  )
}

/** Returns the tokens of `clause` that describe loot. They include every price and coin amount. */
export function selectLootTokens(clause: Clause, context: QuickAddContext): Token[] {
  const { tokens } = clause
  const hasMoney = tokens.some(({ amount }) => amount?.field === 'value')
  if (!hasMoney && isRemark(clause)) return []
  const startsWithAdjunct = (clause.link === 'and' || clause.link === 'adjacent') && startsAdjunct(tokens, 0)
  if (!clause.isProse && !startsWithAdjunct) return tokens

  const start = tokens.findIndex(({ kind, text }) => kind !== 'word' || !vocabulary.isFunctionWord(text))
  if (start < 0) return []
  const adjunctIndex = tokens.findIndex((_, index) => index > start && startsAdjunct(tokens, index))
  const end = adjunctIndex < 0 ? tokens.length : adjunctIndex
  const phrase = tokens.slice(start, end)
  const isQualifier = phrase.every(({ amount }) => amount)
  if (!hasMoney && !isQualifier && !isLoot(clause, phrase, tokens.slice(0, start), context)) return []
  return [...phrase, ...tokens.slice(end).filter(({ amount }) => amount)]
}
