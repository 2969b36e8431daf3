import { normalizeForSearch } from '../util/text'
import type { Category } from './constants'
import type { RuleSystem } from './rule-schema'

export interface ItemClass {
  category: Category
  /** The name of the generic catalogue entry, if any, whose weight applies: "Gem" for a ruby. */
  genericName?: string
}

const ARMOUR_ACCESSORIES = String.raw`shield|buckler|helm|helmet|gauntlet|greave|bracer|pauldron|vambrace|coif`
const ARMOUR_ACCESSORY_PATTERN = new RegExp(String.raw`\b(?:${ARMOUR_ACCESSORIES})s?\b`)

/** Each pattern matches the end of a noun phrase, in the singular or plural. The first match wins. */
const NOUN_PATTERNS: [pattern: string, category: Category, genericName?: string][] = [
  // Compounds whose last word is misleading.
  [
    String.raw`(?:sleeping|body|tea|bean) ?bag|(?:lightning|fire|door) bolt|(?:sewing|knitting) needle`,
    'gear',
  ],
  [
    String.raw`(?:component|spell) pouch|(?:fishing|fuel|control) rod|key ring|(?:bottle|end|blasting) cap`,
    'gear',
  ],
  [
    String.raw`(?:heat|wind) shield|(?:gun|rifle|pistol) barrel|(?:saw|rotor|fan) blade|(?:glue|flare|nail) gun`,
    'gear',
  ],
  [String.raw`(?:gold|golden|silver|dinner|china|porcelain) plate`, 'treasure'],
  [
    String.raw`\w*armou?r|(?:chain|plate|scale|ring|splint)?mail|(?:breast|chest)?plate|chain shirt|barding`,
    'armour',
  ],
  [
    String.raw`cuirass|hauberk|gambeson|brigandine|carapace|studded leather|leathers|${ARMOUR_ACCESSORIES}`,
    'armour',
  ],
  [
    String.raw`(?:flak|ballistic|bulletproof|kevlar|armou?red|combat|battle|power) ?(?:vest|jacket|suit)`,
    'armour',
  ],
  [
    String.raw`clothes|clothing|outfit|garb|attire|garment|costume|uniform|vestment|finery|fatigues|rags`,
    'clothing',
  ],
  [
    String.raw`(?:space|jump|flight|wet|vac|vacc|exo|body)?suit|(?:over|rain|trench|great|waist|sur)?coat`,
    'clothing',
  ],
  [
    String.raw`jacket|cloak|cape|robe|mantle|poncho|parka|tunic|shirt|blouse|vest|jerkin|doublet|tabard`,
    'clothing',
  ],
  [
    String.raw`dress|gown|skirt|kilt|trousers|pants|jeans|breeches|leggings|overalls|coveralls|sweater|hoodie`,
    'clothing',
  ],
  [
    String.raw`boot|shoe|sandal|slipper|sock|glove|mitten|hat|cap|hood|turban|scarf|scarves|shawl|sash|belt|apron`,
    'clothing',
  ],
  [
    String.raw`(?:back|day)pack|(?:ruck|knap|haver)?sack|(?:saddle|kit|hand)?bag|^(?:(?:small|large|leather) )?pack`,
    'container',
  ],
  [
    String.raw`satchel|pouch|purse|chest|coffer|trunk|crate|barrel|basket|quiver|bandolier|holster|duffel`,
    'container',
  ],
  [String.raw`(?:brief|suit)case|(?:scroll|map|bolt) case|(?:strong|lock)box|footlocker`, 'container'],
  [
    String.raw`ammo|ammunition|arrow|bolt|quarrel|bullet|needles|cartridge|slug|sling stone|shotgun shell`,
    'ammunition',
  ],
  [
    String.raw`weapon|\w*sword|(?:battle|hand|great|pole)?axe?|(?:long|short|cross)?bow|war ?hammer|blade|sab(?:re|er)`,
    'weapon',
  ],
  [
    String.raw`dagger|knife|knives|dirk|rapier|scimitar|cutlass|katana|machete|mace|club|cudgel|flail|maul|whip`,
    'weapon',
  ],
  [
    String.raw`spear|javelin|lance|pike|halberd|glaive|trident|morning ?star|quarterstaff|sling|dart`,
    'weapon',
  ],
  [String.raw`(?:shot|hand|ray)?gun|pistol|revolver|rifle|carbine|musket|blaster|cannon`, 'weapon'],
  [String.raw`staff|staves`, 'weapon', 'Staff'],
  [String.raw`potion|elixir|philt(?:re|er)`, 'consumable', 'Potion'],
  [String.raw`scroll`, 'consumable', 'Scroll'],
  [
    String.raw`ration|food|bread|cheese|wine|ale|beer|oil|poison|antidote|antitoxin|salve|bandage|grenade|bomb`,
    'consumable',
  ],
  [String.raw`wand`, 'gear', 'Wand'],
  [String.raw`rod`, 'gear', 'Rod'],
  [
    String.raw`gem|gemstone|jewel|ruby|rubies|diamond|emerald|sapphire|pearl|opal|garnet|amethyst|topaz`,
    'treasure',
    'Gem',
  ],
  [
    String.raw`agate|onyx|jade|jasper|amber|turquoise|moonstone|bloodstone|quartz|peridot|aquamarine`,
    'treasure',
    'Gem',
  ],
  [
    String.raw`jewell?e?ry|(?:ear)?ring|necklace|bracelet|brooch|amulet|pendant|locket|medallion`,
    'treasure',
    'Jewellery',
  ],
  [String.raw`crown|tiara|circlet|diadem|torc|bangle|anklet|armband`, 'treasure', 'Jewellery'],
  [
    String.raw`treasure|idol|statue|statuette|figurine|painting|tapestry|tapestries|chalice|goblet|ingot`,
    'treasure',
  ],
  [String.raw`scept(?:re|er)|(?:gold|silver|platinum) (?:bar|nugget|cup)`, 'treasure'],
]

let compiledPatterns: [RegExp, ItemClass][] | undefined

function classifyNounPhrase(phrase: string): ItemClass | undefined {
  compiledPatterns ??= NOUN_PATTERNS.map(([pattern, category, genericName]) => [
    new RegExp(String.raw`\b(?:${pattern})(?:e?s)?$`),
    { category, genericName },
  ])
  return compiledPatterns.find(([pattern]) => pattern.test(phrase))?.[1]
}

/** In "pair of boots", the noun after "of" names the item. */
const PARTITIVE_PATTERN = /\b(?:suit|set|pair|piece|change|bundle|box|case|vial|flask|bottle|bolt)(?:e?s)?$/
const MAGIC_CONTAINER_PATTERN = /^(?:holding|devouring|carrying)\b/

/** Classifies `name` by its head noun: "ring mail" is armour, and "ring of mail" is jewellery. */
function classifyName(name: string): ItemClass | undefined {
  const [head = '', complement] = name
    .split(/ (?:with|for|from|in|containing) /, 1)
    .join('')
    .split(/ (?:full )?of (.*)/)
  const headClass = classifyNounPhrase(head)
  if (complement === undefined || MAGIC_CONTAINER_PATTERN.test(complement)) return headClass
  if (headClass?.category !== 'container' && !PARTITIVE_PATTERN.test(head)) return headClass
  // A "sack of flour" is its contents. Their number is unknown, so no generic weight applies.
  const category = classifyNounPhrase(complement)?.category
  return category && category !== 'container' ? { category } : undefined
}

/** Infers the class of an item from its `name`. Returns undefined if no noun is recognised. */
export function inferItemClass(name: string, rules: RuleSystem): ItemClass | undefined {
  const [baseName = '', qualifier] = normalizeForSearch(name)
    .replace(/\([^()]*\)|[+#]\d+/g, '')
    .split(/[,:]/)
    .map((part) => part.replace(/[^\p{L}\p{N}]+/gu, ' ').trim())
  // "Bag, sleeping" is an inverted name, whereas in "Sword, jewelled" the qualifier does not alter the match.
  const itemClass = (qualifier && classifyName(`${qualifier} ${baseName}`)) || classifyName(baseName)
  // `unwornArmourAdds` applies to body armour only.
  const isAccessory = itemClass?.category === 'armour' && ARMOUR_ACCESSORY_PATTERN.test(baseName)
  return isAccessory && rules.unwornArmourAdds ? { category: 'gear' } : itemClass
}
