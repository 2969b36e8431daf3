// Parses one clause into a name, a quantity and amounts.
import pluralize from 'pluralize'
import { parseQuantity } from '../../model/parse-number'
import { throwDomainError, unwrapResult } from '../../util/result'
import { findEntryByName } from '../lookup'
import type { AmountText, QuickAddContext } from './amounts'
import { NON_BUNDLE_PATTERN } from './quantity'
import { isArticle, joinTokens, type Token } from './tokens'

export interface ItemPhrase {
  name: string
  quantity?: number
  amounts: AmountText[]
  /** True for a bulk amount such as "5 lb of salt": one item, regardless of the catalogue's unit. */
  isLot?: boolean
}

/** Matches the noun that is pluralised: "potions" in "potions of speed". */
export const HEAD_NOUN_PATTERN = /\p{L}+(?= (?:of|with|from|\p{L}+ (?:with|in)) | ?[,(]| \+\d|$)/u

const hasPluralHead = (name: string) => pluralize.isPlural(HEAD_NOUN_PATTERN.exec(name)?.[0] ?? '')

/** Joins `tokens`, without the punctuation and link words that removed counts and amounts leave behind. */
const formatName = (tokens: Token[]) =>
  joinTokens(tokens.map((token) => (token.kind === 'number' ? { ...token, text: token.source } : token)))
    .replace(/([([])[ ,;]+|[ ,;]+(?=[)\]])/g, '$1')
    .replace(/ ?[([](?:each|total|and)?(?:[)\]](?: each| total)?|$)/gi, '')
    .replace(/(?:[ ,;:=–—-]| (?:and|of|with|each|has)$)+$/i, '')
    .replace(/^[ ,;:=–—-]+/, '')
    .replace(/^["“](.*)["”]$/, '$1')

/** Whether the number at `index` is the quantity. `name` is the clause's words. */
function isCount(tokens: Token[], index: number, name: string, { entries }: QuickAddContext): boolean {
  const previous = tokens[index - 1]
  const token = tokens[index] as Token
  const next = tokens[index + 1]
  if (previous?.kind === 'times' || next?.kind === 'times') return true
  const isInCatalogue = findEntryByName(name, entries) !== undefined
  if (!tokens.slice(0, index).some(({ kind }) => kind === 'word')) {
    // A capitalised number word is a count only before a plural: "Ten Towns map" has quantity 1.
    const isTitle = /^\p{Lu}\D+$/u.test(token.source) && /^\p{Lu}/u.test(name) && token.digits !== '1'
    return !isTitle || isInCatalogue || hasPluralHead(name)
  }
  // After a singular name, dice are its damage or effect: "longsword (1d8)".
  if (isArticle(token) || (token.roll && !hasPluralHead(name))) return false
  if (previous?.kind === 'open' && next?.kind === 'close') {
    if (NON_BUNDLE_PATTERN.test(`${name} (${token.text})`))
      throwDomainError(
        'unclear',
        `Is ${token.text} how many? Type “${name} x${token.text}”, or say in the brackets what it counts.`,
      )
    return true
  }
  // "Flux 3" and "shield -1" are names.
  return (
    !/^[-−]/.test(token.text) &&
    next?.kind !== 'word' &&
    next?.kind !== 'close' &&
    (isInCatalogue || hasPluralHead(name))
  )
}

export function addAmount(phrase: ItemPhrase, amount: AmountText) {
  if (phrase.amounts.some(({ field }) => field === amount.field))
    throwDomainError('unclear', `“${phrase.name}” has two prices or two weights. Give one.`)
  phrase.amounts.push(amount)
}

export function parseItemPhrase(tokens: Token[], context: QuickAddContext): ItemPhrase {
  const words = joinTokens(tokens.filter(({ kind }) => kind === 'word'))
  const phrase: ItemPhrase = { name: words, amounts: [] }
  const nameTokens: Token[] = []
  for (let index = 0; index < tokens.length; index++) {
    const previous = tokens[index - 1]
    const token = tokens[index] as Token
    const next = tokens[index + 1]
    if (token.amount) {
      const isLeading = nameTokens.length === 0
      const [lotWords] =
        (isLeading && /^(?:worth of|worth|of|in) /i.exec(joinTokens(tokens.slice(index + 1)))) || []
      const [, qualifier] =
        next?.kind === 'close' ? (/^(each|total)$/i.exec(tokens[index + 2]?.text ?? '') ?? []) : []
      let { basis } = token.amount
      if (lotWords || qualifier === 'total') basis ??= 'all'
      else if (isLeading || qualifier || previous?.kind === 'times') basis ??= 'each'
      addAmount(phrase, { ...token.amount, basis })
      if (lotWords) {
        phrase.isLot = true
        index += lotWords.trim().split(' ').length
      }
    } else if (token.kind === 'number' && isCount(tokens, index, words, context)) {
      const quantity =
        token.roll && token.digits === '0' ? 0 : unwrapResult(parseQuantity(token.digits ?? ''))
      if ((phrase.quantity ?? 1) > 1 && quantity > 1)
        throwDomainError('unclear', `“${joinTokens(tokens)}” has two quantities. Give one.`)
      if ((phrase.quantity ?? 1) === 1) phrase.quantity = quantity
    } else if (
      token.kind !== 'times' ||
      !(previous?.kind === 'number' || next?.kind === 'number' || next?.amount)
    ) {
      nameTokens.push(token)
    }
  }
  phrase.name = formatName(nameTokens).replace(/^some /i, '')
  const [, vagueName] = /^(?:few|several) (.+)/i.exec(phrase.name) ?? []
  if (vagueName) throwDomainError('unclear', `How many ${vagueName}? Give a number, or dice such as 1d4.`)
  if (!/[\p{L}\p{So}]/u.test(phrase.name))
    throwDomainError('noName', `“${joinTokens(tokens)}” needs a name after it, as in “3 torches”.`)
  if (/^coins?$/i.test(phrase.name) && !phrase.amounts.length && (phrase.quantity ?? 1) > 1)
    throwDomainError('unclear', `Which coins are the ${phrase.quantity}? Name the coin, as in “40 gp”.`)
  return phrase
}
