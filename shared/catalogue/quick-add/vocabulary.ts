// The closed word classes of the add line's grammar.

const createWordPattern = (...alternatives: string[]) => new RegExp(`^(?:${alternatives.join('|')})$`, 'i')

/** The object of such a verb is loot, and its subject is not: "the chest contains", "you find". */
export const POSSESSION_VERB = createWordPattern(
  'contains?|contained|holds?|held|finds?|found|carry|carries|carried|wears?|wore|wields?|has|have|had',
  'includes?|discovers?|uncovers?|recovers?|reveals?|yields?|conceals?|hides|keeps|consists?|clutch(?:es)?',
  'receives?|received|gets?|got|gives?|gave|offers?|pays?|paid|rewards|drops|dropped|looted|takes?|took|turns',
)
/** Loot may be on either side of such a verb: "a key lies here", "inside is a key". */
export const LOCATION_VERB = createWordPattern('is|are|was|were|lies?|lay|sits?|rests?|hangs?|stands|leans')

/** Introduces the contents of the preceding item. */
export const CONTENTS_PARTICIPLE = createWordPattern('containing|holding|including')

export const PREPOSITION = createWordPattern(
  'in|inside|within|on|atop|upon|under|underneath|beneath|below|behind|beside|near|among|amongst|amid|around',
  'at|by|from|to|into|for|over|across|against|between|through|throughout|along|after|before',
)
export const DEFINITE_DETERMINER = createWordPattern('the|this|these|those|his|her|its|their|your|each|every')
export const PRONOUN = createWordPattern('it|they|them|he|she|you|we|i|there|here|anyone|each|both|all')
export const SUBORDINATOR = createWordPattern(
  'that|which|who|whose|if|when|while|where|but|because|unless|as',
)
export const FILLER = createWordPattern('also|only|just|still|then|some|several|finally|of|up|with|together')
export const LOCATION_PARTICIPLE = createWordPattern(
  'hidden|buried|scattered|tucked|stashed|stuffed|sewn|wrapped|lying|hanging|concealed|piled|strewn|kept|stored',
)

const ADJECTIVE = createWordPattern(
  '[a-z]{3,}(?:ed|ish|less|ful|ous)',
  'red|blue|green|black|white|yellow|purple|brown|gr[ae]y|gold|golden|silver|copper|brass|bronze|iron|steel',
  'ivory|bone|wooden|leather|silk|small|large|tiny|huge|big|long|short|heavy|light|thin|old|new|ancient|fine',
  'ornate|plain|rusty|dusty|dirty|bloody|mou?ldy|broken|stolen|rotten|worn|torn|bent|empty|full|magic(?:al)?',
  'masterwork|common|uncommon|rare|very|cheap|fake|uncut|loose|beautiful|delicate|exquisite|elven|dwarven',
)
export const isAdjective = (word: string) => ADJECTIVE.test(word)

/** A heading, which is never an item. */
export const LABEL = createWordPattern(
  'treasures?|loot|hoard|rewards?|coins|money|cash|(?:magic )?items|equipment|gear|weapons|contents|valuables',
)
/** The noun before "of" in "a pile of 300 gp", which is not an item. */
export const COLLECTIVE_NOUN =
  /\b(?:pile|heap|stack|total|sum|hoard|cache|collection|handful|reward|bounty)s?$/i

/** In a sentence, a noun phrase with one of these heads is scenery or a game term, unless it has a price. */
export const SCENERY_NOUN =
  /\b(?:check|damage|points?|throw|save|round|minute|hour|turn|room|chamber|door|wall|floor|trap|lid|compartment|bottom|altar|table|desk|bed|shelf|corpse|body|skeleton|search|nothing|following|treasure|loot|hoard)s?$/i

/** A game term, which is not an item even in a list: "350 XP", "50% chance". */
export const GAME_TERM = /\b(?:xp|hp|chance)$/i

/** Two nouns that name one item. */
export const FIXED_PAIR = createWordPattern(
  'mortar and pestle|flint and (?:steel|tinder)|block and tackle|bit and bridle|ball and chain',
  'evil and good|good and evil|cup and saucer',
)

export const isFunctionWord = (word: string) =>
  [PREPOSITION, DEFINITE_DETERMINER, PRONOUN, SUBORDINATOR, FILLER, LOCATION_PARTICIPLE, LOCATION_VERB].some(
    (pattern) => pattern.test(word),
  )

export const isGrammarWord = (word: string) =>
  isFunctionWord(word) || POSSESSION_VERB.test(word) || CONTENTS_PARTICIPLE.test(word)
