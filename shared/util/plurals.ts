import pluralize from 'pluralize'

/** Matches the last word before a qualifier: "Potion" in "Potion of healing", "Rope" in "Rope (50 feet)". */
const HEAD_WORD_PATTERN =
  /[\p{L}\p{M}\d’']+(?= (?:of|with|from|for|to|in|on|worth) | ?[,:([]| [-–—] | [+−-]\d|$)/iu

/** Mass nouns that `pluralize` would inflect. */
const MASS_NOUN_PATTERN =
  /^(?:.*mail|armou?r|acid|ale|ammo|ammunition|beer|bread|chalk|circuitry|cloth|coal|copper|dust|feed|finery|fire|firewood|flour|fodder|food|fuel|garlic|gear|gold|grain|hay|honey|incense|ink|iron|jerky|meat|oil|ore|platinum|powder|salt|sand|sealant|silk|silver|soap|steel|tackle|tea|tinder|water|wax|wine|wolfsbane|wool)$/i

/** Suffix rules for item nouns that `pluralize` inflects incorrectly. */
const SUFFIX_OVERRIDES: [RegExp, string][] = [
  [/(sta)ff$/i, '$1ves'],
  [/^(pike|talisman|shaman|cannon)$/i, '$1s'],
  [/^(lens|canvas|cuirass)$/i, '$1es'],
]

function pluralizeWord(word: string): string {
  // `pluralize` has English rules only, and must not inflect a model number, numeral or possessive.
  if (!/^\p{L}+[a-z]$/iu.test(word) || /^[IVX]+$/.test(word) || MASS_NOUN_PATTERN.test(word)) return word
  const override = SUFFIX_OVERRIDES.find(([pattern]) => pattern.test(word))
  return override ? word.replace(...override) : pluralize.plural(word)
}

/** Pluralises the head noun of `name`: "Potions of healing". A plural or a mass noun is unchanged. */
export const pluralizeName = (name: string) => name.replace(HEAD_WORD_PATTERN, pluralizeWord)
