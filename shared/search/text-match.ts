import pluralize from 'pluralize'
import { normalizeForSearch } from '../util/text'

/** Below this length, a word at edit distance 1 is usually a different valid word. */
const MIN_FUZZY_LENGTH = 5
const MAX_FUZZY_LENGTH = 30

/**
 * Returns a pattern that matches `word` at a word start with one insertion, deletion, substitution or
 * transposition.
 */
function createTypoPattern(word: string): RegExp {
  const variants = [...word].flatMap((letter, index, letters) => {
    if (index === 0) return []
    const head = letters.slice(0, index).join('')
    const tail = letters.slice(index + 1)
    const [next = '', ...rest] = tail
    return [
      `${head}.?${tail.join('')}`,
      `${head}.${letter}${tail.join('')}`,
      head + next + letter + rest.join(''),
    ]
  })
  return new RegExp(`(?<!\\p{L})(?:${variants.join('|')})`, 'u')
}

/**
 * Returns a predicate that tests normalised text for `input` or its singular. It allows one typo only if
 * `someTextMatches` is given and finds no exact match, so a correct spelling never matches similar words.
 */
export function createWordMatcher(
  input: string,
  someTextMatches?: (predicate: (text: string) => boolean) => boolean,
) {
  const word = normalizeForSearch(input)
  const singular = (word.length > 3 && pluralize.singular(word)) || word
  const matchesExactly = (text: string) =>
    text.includes(word) || (singular !== word && text.includes(singular))
  const allowsFuzzyMatch =
    word.length >= MIN_FUZZY_LENGTH && word.length <= MAX_FUZZY_LENGTH && /^\p{L}+$/u.test(word)
  if (!someTextMatches || !allowsFuzzyMatch || someTextMatches(matchesExactly)) return matchesExactly
  const typoPattern = createTypoPattern(word)
  return (text: string) => typoPattern.test(text)
}

/** Returns the `candidates` whose name equals `input` or, if there are none, those whose name contains it. */
export function filterByName<T>(
  input: string,
  candidates: readonly T[],
  getName: (candidate: T) => string,
): T[] {
  const word = normalizeForSearch(input)
  const exactMatches = candidates.filter((candidate) => normalizeForSearch(getName(candidate)) === word)
  return exactMatches.length > 0
    ? exactMatches
    : candidates.filter((candidate) => normalizeForSearch(getName(candidate)).includes(word))
}
