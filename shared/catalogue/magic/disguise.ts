import type { CatalogueEntry, ItemFields } from '../../model/schema'
import { createRandom } from '../../util/dice'
import { isMagic } from '../../rules/item-roles'
import type { Category } from '../../model/constants'
import { splitIntoStems } from '../names'

const METALS = ['Silver', 'Brass', 'Copper', 'Pewter', 'Bronze', 'Tarnished']
const WOODS = ['Oak', 'Ebony', 'Bone', 'Yew', 'Willow', 'Knotted']
const COLOURS = ['Red', 'Amber', 'Green', 'Blue', 'Violet', 'Cloudy', 'Black', 'Milky']
const CLOTHS = ['Grey', 'Faded', 'Embroidered', 'Patched', 'Dark', 'Woollen']
const LEATHERS = ['Leather', 'Scuffed', 'Stitched', 'Old']
const AGES = ['Old', 'Dusty', 'Plain', 'Battered', 'Engraved']

/** Adjectives with the nouns that they suit. "alias=noun" replaces a noun that would disclose magic. */
const NOUN_GROUPS: [adjectives: string[], nouns: string][] = [
  [['Iron'], 'gauntlets shackles bands=ball horseshoes helm helmet'],
  [
    METALS,
    'ring amulet necklace medallion periapt=pendant talisman=pendant scarab=brooch brooch circlet crown',
  ],
  [METALS, 'bowl brazier censer chime horn lantern lamp mirror flask decanter key'],
  [WOODS, 'wand rod staff pipes figurine broom fan cube'],
  [
    COLOURS,
    'potion elixir=potion philtre=potion philter=potion oil dust candle gem stone stones pearl bead bottle',
  ],
  [COLOURS, 'ointment glue=paste solvent=liquid pigments orb sphere ball feather eyes=lenses goggles'],
  [CLOTHS, 'cloak cape mantle wings=cloak robe hat headband slippers carpet hole=cloth well=cloth'],
  [LEATHERS, 'boots belt girdle=belt bracers gloves bag haversack quiver'],
  [AGES, 'scroll manual=book tome=book book deck rope shield sword blade=sword axe bow mace hammer dagger'],
]

const ADJECTIVES_AND_NOUNS = new Map(
  NOUN_GROUPS.flatMap(([adjectives, nouns]) =>
    nouns.split(' ').map((entry) => {
      const [word = '', noun = word] = entry.split('=')
      return [word, { adjectives, noun }] as const
    }),
  ),
)

const CATEGORY_NOUNS: Partial<Record<Category, string>> = {
  weapon: 'weapon',
  armour: 'armour',
  clothing: 'garment',
  container: 'case',
  ammunition: 'ammunition',
}

/** Returns the mundane item that `item` names, or else one of the same category, weight and icon. */
function findMundaneBase(item: ItemFields, entries: readonly CatalogueEntry[]): ItemFields | undefined {
  if (!['weapon', 'armour', 'ammunition'].includes(item.category)) return undefined
  const stems = splitIntoStems(item.name)
  const candidates = entries
    .map((entry) => entry.item)
    .filter((other) => other.category === item.category && other.name !== item.name && !isMagic(other))
  const [namedBase] = candidates
    .filter(({ name }) => splitIntoStems(name).every((stem) => stem === 'armour' || stems.includes(stem)))
    .sort((a, b) => b.name.length - a.name.length)
  return namedBase ?? candidates.find(({ weight, icon }) => weight === item.weight && icon === item.icon)
}

/** Returns a name for `item` that describes only its look. Items with equal names get equal disguises. */
export function getDisguiseName(item: ItemFields, entries: readonly CatalogueEntry[]): string {
  const base = findMundaneBase(item, entries)
  if (base) return base.name
  const words = item.name.toLowerCase().match(/\p{L}+/gu) ?? []
  const { adjectives, noun } = words.flatMap(
    (word) => ADJECTIVES_AND_NOUNS.get(word) ?? ADJECTIVES_AND_NOUNS.get(word.replace(/s$/, '')) ?? [],
  )[0] ?? { adjectives: AGES, noun: CATEGORY_NOUNS[item.category] ?? 'curio' }
  return `${adjectives[createRandom(item.name.toLowerCase()).nextInteger(0, adjectives.length - 1)]} ${noun}`
}
