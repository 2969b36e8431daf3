import type { Category, IconName, Rarity } from '../../model/constants'
import type { ItemEffect, NewItem } from '../../model/schema'
import { toAmount, toFraction } from '../../util/fractions'
import { omitEmptyFields } from '../../util/patch'
import { formatBonusName } from './variants'

interface MagicOptions {
  attunement?: true
  /** The name of the mundane item that supplies the category, weight and icon, and adds its price. */
  base?: string
  weight?: number
  holds?: number
  charges?: number
  /** The charges regained at dawn: a dice formula, or 'all'. */
  recharge?: string
  effect?: ItemEffect
}
export type MagicRow = [name: string, rarity: Rarity, options?: MagicOptions]

export const attunement = true
export const raiseScore = (amount: number): ItemEffect => ({ on: 'score', operation: 'atLeast', amount })

/** SRD 5.2.1 prices, in copper pieces. An artifact has none. */
const PRICES: Partial<Record<Rarity, number>> = {
  common: 10_000,
  uncommon: 40_000,
  rare: 400_000,
  veryRare: 4_000_000,
  legendary: 20_000_000,
}

/** The SRDs give few weights, so these are our own, in pounds. The first matching pattern applies. */
const KINDS: [pattern: RegExp, category: Category, weight: number, icon: IconName][] = [
  [/^(potion|elixir|philtre|oil|restorative)/i, 'consumable', 0.5, 'flask'],
  [/^(dust|bead|elemental gem|sovereign|universal|bag of beans)/i, 'consumable', 0, 'sack'],
  [/^feather/i, 'consumable', 0, 'feather'],
  [/^candle/i, 'consumable', 0, 'flame'],
  [/^(handy haversack)/i, 'container', 5, 'backpack'],
  [/quiver/i, 'container', 2, 'arrow'],
  [/^portable hole/i, 'container', 0, 'sack'],
  [/^ring/i, 'gear', 0, 'ring'],
  [/^wand/i, 'gear', 1, 'wand'],
  [/\brod\b/i, 'gear', 2, 'wand'],
  [/^staff/i, 'weapon', 4, 'staff'],
  [/^broom/i, 'gear', 3, 'staff'],
  [/boots|slippers/i, 'clothing', 1, 'boots'],
  [/^robe/i, 'clothing', 4, 'shirt'],
  [/^(cloak|cape|mantle|wings|gauntlets)/i, 'clothing', 2, 'shirt'],
  [/^(belt|bracers)/i, 'clothing', 1, 'shirt'],
  [/^gloves/i, 'clothing', 0, 'shirt'],
  [/^helm/i, 'clothing', 3, 'helmet'],
  [/^(hat|headband|circlet)/i, 'clothing', 0, 'crown'],
  [/^(eyes|goggles)/i, 'gear', 0, 'glasses'],
  [/^(amulet|necklace|medallion|periapt|talisman|scarab|brooch)/i, 'gear', 1, 'gem'],
  [/^(gem|pearl|ioun|sending|stone of good)/i, 'gear', 0, 'gem'],
  [/^(manual|tome)/i, 'gear', 5, 'book'],
  [/^crystal|\borb\b/i, 'gear', 3, 'orb'],
  [/^(sphere|well)/i, 'gear', 0, 'orb'],
  [/^(horn|pipes|chime)/i, 'gear', 2, 'music'],
  [/^(bowl|brazier|censer|stone)/i, 'gear', 5, 'pot'],
  [/bottle|flask|decanter/i, 'gear', 1, 'bottle'],
  [/^bag/i, 'gear', 0.5, 'sack'],
  [/^rope/i, 'gear', 3, 'rope'],
  [/^lantern/i, 'gear', 2, 'lamp'],
  [/^carpet/i, 'gear', 25, 'bed'],
  [/shackles|^horseshoes|^iron bands/i, 'gear', 4, 'chain'],
  [/^figurine/i, 'gear', 1, 'statue'],
  [/deck/i, 'gear', 0, 'dice'],
]

function buildMagicItem([name, rarity, options = {}]: MagicRow, mundaneItems: NewItem[]): NewItem {
  const base = mundaneItems.find((item) => item.name === options.base)
  if (options.base && !base) throw new Error(`Base "${options.base}" of "${name}" is not in the catalogue.`)
  const [, category = 'gear', weight = 1, icon = 'box'] = KINDS.find(([pattern]) => pattern.test(name)) ?? []
  const item: NewItem = base ?? { name, category, icon, weight: options.weight ?? weight, quantity: 1 }
  const price = PRICES[rarity]
  // A consumable is half price, and ten pieces of +N ammunition count as one consumable.
  const ammunitionDivisor = name.startsWith('+') ? 20 : 2
  const divisor = { consumable: 2, ammunition: ammunitionDivisor }[item.category as string] ?? 1
  const { charges: max, recharge } = options
  return omitEmptyFields({
    ...item,
    name,
    quantity: 1,
    value: price && toAmount(toFraction(base?.value ?? 0).add(price / divisor)),
    rarity,
    attunement: options.attunement,
    effect: options.effect,
    holds: options.holds,
    weightless: item.category === 'container' || undefined,
    charges: max
      ? omitEmptyFields({
          left: max,
          max,
          dawn: recharge ? (true as const) : undefined,
          recharge: recharge === 'all' ? undefined : recharge,
        })
      : undefined,
  })
}

/** One base of each kind with the rarities of +1, +2 and +3. `buildMagicVariant` derives the other bases. */
const BONUS_RARITIES: [base: string, rarities: Rarity[]][] = [
  ['Longsword', ['uncommon', 'rare', 'veryRare']],
  ['Arrow', ['uncommon', 'rare', 'veryRare']],
  ['Shield', ['uncommon', 'rare', 'veryRare']],
  ['Plate armour', ['rare', 'veryRare', 'legendary']],
]

/** By spell level. The price, in gold pieces, is twice the cost to scribe. */
const SCROLLS: [Rarity, price: number][] = [
  ['common', 30],
  ['common', 50],
  ['uncommon', 200],
  ['uncommon', 300],
  ['rare', 2000],
  ['rare', 3000],
  ['veryRare', 20_000],
  ['veryRare', 25_000],
  ['veryRare', 30_000],
  ['legendary', 100_000],
]

/** Returns the items of `rows`, the +N equipment and the spell scrolls. */
export function buildMagicItems(rows: MagicRow[], mundaneItems: NewItem[]): NewItem[] {
  const bonusRows = BONUS_RARITIES.flatMap(([base, rarities]) =>
    rarities.map((rarity, index): MagicRow => [formatBonusName(index + 1, base), rarity, { base }]),
  )
  const scrolls = SCROLLS.map(([rarity, price], level): NewItem => ({
    name: `Spell scroll (${level === 0 ? 'cantrip' : `level ${level}`})`,
    category: 'consumable',
    icon: 'scroll',
    quantity: 1,
    weight: 0,
    value: price * 100,
    rarity,
  }))
  return [...[...rows, ...bonusRows].map((row) => buildMagicItem(row, mundaneItems)), ...scrolls]
}
