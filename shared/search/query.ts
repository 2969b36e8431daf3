import type { Result } from '../util/result'
import { type Token, tokenizeQuery } from './tokens'

export type Predicate<Subject> = (subject: Subject) => boolean

interface Suggestion {
  value: string
  summary?: string
}

/** The definition of one `key:value` filter, used for matching, completion and help. */
export interface SearchFilter<Subject, Scope> {
  key: string
  summary: string
  /** Returns values that may follow the colon. The first is the example in the help. */
  getSuggestions(scope: Scope): Suggestion[]
  /** On an error, the filter is omitted from the query and the message is reported. */
  compile(value: string, scope: Scope): Result<Predicate<Subject>>
  /** Whether the value may be followed by a space and a unit: "50 gp". */
  acceptsUnit?: boolean
}

/** The filters and the free-text matcher for one type of `Subject`. */
export interface SearchConfig<Subject, Scope> {
  filters: SearchFilter<Subject, Scope>[]
  /** `isFuzzy` is false for a quoted phrase and for a negated term. */
  compileText(text: string, scope: Scope, isFuzzy: boolean): Predicate<Subject>
}

export interface CompiledQuery<Subject> {
  /** Undefined if the query has no complete term. */
  predicate?: Predicate<Subject>
  /** The error messages of the omitted filters. */
  warnings: string[]
}

const INCOMPLETE_VALUE_PATTERN = /^[<>=≤≥]*$/

/** Combines the defined elements of `operands`. Returns undefined if there are none. */
function combinePredicates<Subject>(
  operands: (Predicate<Subject> | undefined)[],
  method: 'every' | 'some',
): Predicate<Subject> | undefined {
  const predicates = operands.filter((predicate) => predicate !== undefined)
  if (predicates.length < 2) return predicates[0]
  return (subject) => predicates[method]((predicate) => predicate(subject))
}

/**
 * Compiles `text` by recursive descent. Adjacent terms are ANDed and `or` binds tighter, so
 * `on:thief rope or torch` means `on:thief (rope or torch)`. Incomplete syntax (a lone `-`, an unclosed
 * parenthesis, `weight:>`) is ignored.
 */
export function compileQuery<Subject, Scope>(
  text: string,
  config: SearchConfig<Subject, Scope>,
  scope: Scope,
): CompiledQuery<Subject> {
  const tokens = tokenizeQuery(
    text,
    config.filters.map(({ key }) => key),
  )
  const warnings: string[] = []
  const consumeToken = (kind: Token['kind']) => tokens[0]?.kind === kind && tokens.shift()
  const peekWord = () => (tokens[0]?.kind === 'term' && !tokens[0].key ? tokens[0].value : undefined)

  function parseFilter(filter: SearchFilter<Subject, Scope>, tokenValue: string) {
    let value = tokenValue
    while (INCOMPLETE_VALUE_PATTERN.test(value) && peekWord() !== undefined)
      value += tokens.shift()?.value ?? ''
    if (INCOMPLETE_VALUE_PATTERN.test(value)) return undefined
    const unit = filter.acceptsUnit && /^[\p{L}\p{Sc}]+$/u.test(peekWord() ?? '') && peekWord()
    const predicateWithUnit = unit && filter.compile(`${value} ${unit}`, scope).value
    if (predicateWithUnit) {
      tokens.shift()
      return predicateWithUnit
    }
    const { value: predicate, error } = filter.compile(value, scope)
    if (error) warnings.push(error.message)
    return predicate
  }

  function parseOperand(isFuzzy: boolean): Predicate<Subject> | undefined {
    if (consumeToken('not')) {
      const predicate = parseOperand(false)
      return predicate && ((subject) => !predicate(subject))
    }
    if (consumeToken('open')) {
      const predicate = parseConjunction(isFuzzy)
      consumeToken('close')
      return predicate
    }
    const term = consumeToken('term')
    if (!term) return undefined
    const filter = config.filters.find(({ key }) => key === term.key)
    if (filter) return parseFilter(filter, term.value)
    return term.value ? config.compileText(term.value, scope, isFuzzy && !term.quoted) : undefined
  }

  function parseConjunction(isFuzzy: boolean): Predicate<Subject> | undefined {
    const operands = []
    while (tokens.length > 0 && tokens[0]?.kind !== 'close') {
      const alternatives = [parseOperand(isFuzzy)]
      while (consumeToken('or')) alternatives.push(parseOperand(isFuzzy))
      operands.push(combinePredicates(alternatives, 'some'))
    }
    return combinePredicates(operands, 'every')
  }

  const operands = [parseConjunction(true)]
  while (consumeToken('close')) operands.push(parseConjunction(true))
  return { predicate: combinePredicates(operands, 'every'), warnings }
}
