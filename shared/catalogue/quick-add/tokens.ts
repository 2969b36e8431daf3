// Splits a line into tokens. Every character but white space belongs to exactly one token.
import { findDenomination } from '../../coins/denominations'
import type { DomainError } from '../../util/result'
import { findEntryByName } from '../lookup'
import { type AmountText, type QuickAddContext, scanAmount } from './amounts'
import { LEADING_MEASUREMENT_PATTERN } from './measurements'
import { isGrammarWord } from './vocabulary'

export interface Token {
  kind: 'word' | 'number' | 'amount' | 'times' | 'comma' | 'and' | 'colon' | 'open' | 'close' | 'stop'
  source: string
  /** `source`, with a roll replaced by its result. */
  text: string
  hasSpaceBefore: boolean
  /** For a `number`, in a notation that `parseNumber` accepts. */
  digits?: string
  amount?: AmountText
  /** "2d6 rolled 7". */
  roll?: string
  error?: DomainError
}

type ScannedToken = Omit<Token, 'hasSpaceBefore' | 'text'> & { text?: string }

const MAX_NAME_TOKENS = 9

const PUNCTUATION_PATTERNS: [Token['kind'], RegExp][] = [
  ['word', /^(?:\+\d(?![\d.,]?\d|d\d| ?[cesgp]p\b)|(?:mr|mrs|st|dr|no|vol)\.(?= )|dc \d+(?! ?[cesgp]p)\b)/i],
  ['and', /^(?:(?:and|plus|as well as|along with|together with|but(?= \d))(?![\p{L}-])|[&+])/iu],
  ['times', /^(?:[×*]|x(?= ?\d|[ )]|$)|qty:?(?= ?\d))/i],
  ['comma', /^[,;\t|•]/],
  ['colon', /^(?:[:=—–]|-(?!\d))/],
  ['open', /^[([]/],
  ['close', /^[)\]]/],
  ['stop', /^[.!?]+(?= |$)/],
]
const WORD_PATTERN = /^(?:[\p{L}\p{M}]+(?:[-'’][\p{L}\p{M}]+)*|[^])/u
/** After a numeral, these make it part of a name: "3rd", "12-sided", "two handed". */
const COMPOUND_PATTERN =
  /^(?:(?!x(?:\b|\d))\p{L}|-\p{L}|%| (?:inch|inches|handed|headed|sided|person|man)\b)/iu

export const joinTokens = (tokens: readonly Token[], key: 'text' | 'source' = 'text') =>
  tokens.map((token, index) => (index > 0 && token.hasSpaceBefore ? ' ' : '') + token[key]).join('')

export const isArticle = (token?: Token) => token?.kind === 'number' && /^an?$/i.test(token.source)

/** Whether `token` is money with no word that marks it as a price. */
export const isBareMoney = (token?: Token) =>
  token?.amount?.field === 'value' && !token.amount.hasPrefix && !token.amount.basis

function scanNumericToken(
  text: string,
  seed: string,
  isAttached: boolean,
  context: QuickAddContext,
): ScannedToken | undefined {
  const scanned = scanAmount(text, seed, context)
  if (!scanned) return undefined
  const { numeral, amount, length } = scanned
  const source = text.slice(0, length)
  const common = {
    source,
    error: numeral.error,
    ...(numeral.isRolled && {
      text: source.replace(numeral.source, numeral.digits),
      roll: `${numeral.source} rolled ${numeral.digits}`,
    }),
  }
  if (amount) return { kind: 'amount', amount, ...common }
  const resolvedText = numeral.isRolled ? numeral.digits : numeral.source
  const [measurement] = LEADING_MEASUREMENT_PATTERN.exec(resolvedText + text.slice(length)) ?? []
  if (measurement) {
    const unitText = measurement.slice(resolvedText.length)
    return { ...common, kind: 'word', source: source + unitText, text: measurement }
  }
  if (isAttached || COMPOUND_PATTERN.test(text.slice(length))) return { kind: 'word', source }
  return { kind: 'number', digits: numeral.digits, ...common }
}

/** Scans "Gold: 40", where the denomination precedes the count. */
function scanLabelledCoins(text: string, { coins }: QuickAddContext): ScannedToken | undefined {
  const [source, name = '', digits] =
    /^(\p{L}+(?: pieces| coins)?):? (\d+(?:,\d{3})*)(?=$|[,;.](?!\d))/iu.exec(text) ?? []
  const coin = source && findDenomination(name.toLowerCase(), coins)
  return coin
    ? { kind: 'amount', source, amount: { field: 'value', text: `${digits} ${coin.code}` } }
    : undefined
}

function scanToken(
  text: string,
  previous: Token | undefined,
  hasSpaceBefore: boolean,
  seed: string,
  context: QuickAddContext,
): ScannedToken {
  const isAttached = !hasSpaceBefore && (previous?.kind === 'word' || previous?.kind === 'amount')
  // Attached to a word, a hyphen is not a minus sign, and a comma or full stop is not a decimal point.
  if (!hasSpaceBefore && previous && previous.kind !== 'open' && /^[-,.]\d/.test(text))
    return { kind: text.startsWith('-') ? 'colon' : 'comma', source: text.charAt(0) }
  if (previous?.amount && /^\/ ?\d/.test(text)) return { kind: 'and', source: '/' }
  const isDieName = isArticle(previous) && /^d\d/i.test(text)
  const token =
    (!previous || previous.kind === 'comma' ? scanLabelledCoins(text, context) : undefined) ??
    scanNumericToken(text, seed, isAttached || isDieName, context)
  if (token) return token
  for (const [kind, pattern] of PUNCTUATION_PATTERNS) {
    const [source] = pattern.exec(text) ?? []
    if (source) return { kind, source }
  }
  return { kind: 'word', source: WORD_PATTERN.exec(text)?.[0] ?? text }
}

/** Returns the number of tokens at `start` that spell a catalogue name which the grammar would otherwise split. */
function countNameTokens(tokens: Token[], start: number, { entries }: QuickAddContext): number {
  const candidates = tokens.slice(start, start + MAX_NAME_TOKENS)
  const splitIndex = candidates.findIndex(({ kind, text }) => kind !== 'word' || isGrammarWord(text))
  for (let end = start + candidates.length; splitIndex >= 0 && end > start + Math.max(1, splitIndex); end--) {
    const span = tokens.slice(start, end)
    // A count after a separator starts another item.
    if (span.some(({ kind }, index) => kind === 'number' && span[index - 1]?.kind === 'comma')) continue
    const lastKind = span.at(-1)?.kind
    if (lastKind !== 'word' && lastKind !== 'close') continue
    if (tokens[end]?.kind === 'word' && span.some(({ kind }) => kind === 'comma')) continue
    if (
      span.filter(({ kind }) => kind === 'open').length !== span.filter(({ kind }) => kind === 'close').length
    )
      continue
    const name = findEntryByName(joinTokens(span), entries)?.item.name.toLowerCase()
    // The lookup ignores punctuation, so each numeral and clause boundary must be in the entry's own name.
    const isSpelled = ({ kind, text }: Token) =>
      !['number', 'amount', 'stop'].includes(kind) || name?.includes(text.toLowerCase())
    if (name && span.every(isSpelled)) return span.length
  }
  return 1
}

/** Merges each catalogue name ("block and tackle") and each sum ("1 gp 5 sp", "1 lb 4 oz") into one token. */
function mergeTokens(tokens: Token[], context: QuickAddContext): Token[] {
  const merged: Token[] = []
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token
    const previous = merged.at(-1)
    const span = tokens.slice(
      index,
      index +
        (token.kind === 'word' || (token.kind === 'number' && !token.roll && !isArticle(token))
          ? countNameTokens(tokens, index, context)
          : 1),
    )
    index += span.length - 1
    if (span.length > 1) {
      merged.push({ ...token, kind: 'word', text: joinTokens(span), source: joinTokens(span, 'source') })
    } else if (
      token.amount &&
      token.amount.field !== 'charges' &&
      !token.amount.hasPrefix &&
      previous?.amount?.field === token.amount.field &&
      !previous.amount.basis &&
      tokens[index + 1]?.kind !== 'word'
    ) {
      const pair = [previous, token]
      Object.assign(previous, {
        text: joinTokens(pair),
        source: joinTokens(pair, 'source'),
        roll: pair.flatMap(({ roll }) => roll ?? []).join(', ') || undefined,
        error: previous.error ?? token.error,
        amount: {
          ...previous.amount,
          text: `${previous.amount.text} ${token.amount.text}`,
          basis: token.amount.basis,
        },
      })
    } else merged.push(token)
  }
  return merged
}

/** A roll is seeded by `seed` and its index, so that typing more text does not change an earlier roll. */
export function tokenizeLine(line: string, seed: string, context: QuickAddContext): Token[] {
  const tokens: Token[] = []
  let rollCount = 0
  for (let rest = line; rest.trim();) {
    const hasSpaceBefore = rest.startsWith(' ')
    rest = rest.replace(/^ +/, '')
    const scanned = scanToken(rest, tokens.at(-1), hasSpaceBefore, `${seed}/${rollCount}`, context)
    tokens.push({ ...scanned, text: scanned.text ?? scanned.source, hasSpaceBefore })
    if (scanned.roll) rollCount++
    rest = rest.slice(scanned.source.length)
  }
  return mergeTokens(tokens, context)
}
