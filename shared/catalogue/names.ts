import pluralize from 'pluralize'
import { normalizeForSearch } from '../util/text'

const BRITISH_SPELLINGS = new Map(
  Object.entries({
    armor: 'armour',
    traveler: 'traveller',
    jeweler: 'jeweller',
    draft: 'draught',
    color: 'colour',
    marvelous: 'marvellous',
    defense: 'defence',
    philter: 'philtre',
  }),
)

const stemCache = new Map<string, string>()

function getStem(word: string): string {
  let stem = stemCache.get(word)
  if (stem === undefined) {
    const singular = pluralize.singular(word) || word
    stem = BRITISH_SPELLINGS.get(singular) ?? singular
    stemCache.set(word, stem)
  }
  return stem
}

/** Splits `name` into words, normalised for case, diacritics, apostrophes, plurals and American spelling. */
export function splitIntoStems(name: string): string[] {
  return (normalizeForSearch(name).match(/[\p{L}\p{N}\p{S}]+|[-−]\d+/gu) ?? []).map(getStem)
}

/** The key omits spaces, so "chainmail" matches "Chain mail". */
export const getLookupKey = (name: string) => splitIntoStems(name).join('')

export const stripParenthetical = (name: string) => name.replace(/ ?\(.*\)$/, '')
