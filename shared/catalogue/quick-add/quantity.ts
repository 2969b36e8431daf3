// Parses number words, and a quantity before an item name.
import { unwrapResult } from '../../util/result'
import { NUMBER_PATTERN, parseQuantity } from '../../model/parse-number'

const UNITS = 'one two three four five six seven eight nine'.split(' ')
const TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ')
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
const NUMBER_WORD_VALUES = new Map([
  ...[...UNITS, ...TEENS].map((word, index) => [word, index + 1] as const),
  ...TENS.map((word, index) => [word, 20 + index * 10] as const),
  ...Object.entries({ a: 1, an: 1, dozen: 12, hundred: 100, thousand: 1000, half: 0.5 }),
])
const BELOW_HUNDRED_PATTERN = `(?:${TENS.join('|')})(?:[ -](?:${UNITS.join('|')}))?|${[...TEENS, ...UNITS].join('|')}|an?`

/** Matches "three", "twenty-five", "half a dozen" and "2 dozen". */
export const COUNT_WORDS_PATTERN = String.raw`(?:(?:${BELOW_HUNDRED_PATTERN}|half a|\d+) )?(?:dozen|hundred|thousand)|${BELOW_HUNDRED_PATTERN}`

/** Converts a `count` in words to digits. A `count` without letters is returned unchanged. */
export function toDigits(count: string): string {
  if (!/[a-z]/i.test(count)) return count
  const [first = 0, ...rest] = count
    .toLowerCase()
    .split(/[ -]/)
    .map((word) => NUMBER_WORD_VALUES.get(word) ?? Number(word))
  return String(rest.reduce((sum, next) => (sum >= 20 && next < 10 ? sum + next : sum * next), first))
}

const COUNT_PATTERN = `[-−]?(?:${NUMBER_PATTERN})`
const LEADING_COUNT_PATTERNS = [
  String.raw`^(?<count>${COUNT_WORDS_PATTERN}) (?!handed|headed)(?<name>.+)`,
  String.raw`^(?<count>${COUNT_PATTERN})(?: ?×| ?[x*] | (?!(?:inch|inches|handed|headed|sided|person|man)\b))\s*(?<name>.+)`,
  String.raw`^[x×] ?(?<count>\d+) (?<name>.+)`,
].map((pattern) => new RegExp(pattern, 'i'))

/** Matches names whose parenthesised number may be a length, charge count, level or year, not a quantity. */
export const NON_BUNDLE_PATTERN =
  /\b(?:rope|chain(?! mail| shirt)|ladder|pole|wand|staff|rod|scroll)\b|\((?!\d+00\))\d{4}\)$/i

function parseCountMatch(match: RegExpExecArray | null | undefined) {
  const { count, name } = match?.groups ?? {}
  return count && name ? { name, quantity: unwrapResult(parseQuantity(toDigits(count))) } : undefined
}

export function parseLeadingCount(text: string) {
  return parseCountMatch(LEADING_COUNT_PATTERNS.map((pattern) => pattern.exec(text)).find(Boolean))
}
