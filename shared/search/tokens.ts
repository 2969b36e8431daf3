export interface Token {
  kind: 'term' | 'not' | 'or' | 'open' | 'close'
  /** The lowercase filter key; undefined for a free-text term. */
  key?: string
  value: string
  quoted: boolean
  start: number
  end: number
}

/** Also bounds the nesting depth of parentheses, and so the recursion depth of the parser. */
export const MAX_QUERY_LENGTH = 500

const TOKEN_PATTERN =
  /([()|]|[-−!](?=\S|$))|(?:(\p{L}+)(?::|(?=[<>=≤≥])))?(?:["“”]([^"“”]*)["“”]?|([^\s()"“”|]*))/uy
const OPERATOR_KINDS: Record<string, Token['kind']> = { '(': 'open', ')': 'close', '|': 'or' }

/** Tokenises any `query` without failing. A word before a colon is a filter key only if `keys` contains it. */
export function tokenizeQuery(query: string, keys: readonly string[]): Token[] {
  const text = query.slice(0, MAX_QUERY_LENGTH)
  const tokens: Token[] = []
  for (let start = 0; start < text.length;) {
    TOKEN_PATTERN.lastIndex = start
    const [matchText = '', operator, name, phrase, word = ''] = TOKEN_PATTERN.exec(text) ?? []
    const token: Token = {
      kind: 'term',
      value: phrase ?? word,
      quoted: phrase !== undefined,
      start,
      end: start + matchText.length,
    }
    start += matchText.length || 1
    const key = name?.toLowerCase()
    if (operator) tokens.push({ ...token, kind: OPERATOR_KINDS[operator] ?? 'not' })
    else if (key && keys.includes(key)) tokens.push({ ...token, key })
    else if (key) tokens.push({ ...token, value: matchText })
    else if (/^or$/i.test(matchText)) tokens.push({ ...token, kind: 'or' })
    else if (matchText && !/^and$/i.test(matchText)) tokens.push(token)
  }
  return tokens
}
