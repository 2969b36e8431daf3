import type { IconName } from '../../model/constants'
import type { CatalogueRow } from '../definition'

/** Converts this file's pounds and gold pieces to one rule system's measure and base coin. */
export interface TreasureScale {
  gemWeight: number
  /** The number of gems that together weigh `gemWeight`. */
  gemsPerBundle?: number
  /** `pounds` is 0 for jewellery and other objects of negligible weight. */
  convertWeight: (pounds: number) => number
  goldValue: number
}

export const POUND_SCALE: TreasureScale = { gemWeight: 0, convertWeight: (pounds) => pounds, goldValue: 100 }

type ValuableRow = [name: string, pounds: number, gold: number, icon: IconName]

const GEM_NAMES_BY_GOLD: Record<number, string[]> = {
  5: ['Flint crystal', 'Freshwater pearl', 'Rose quartz'],
  10: ['Agate', 'Malachite', 'Obsidian', 'Turquoise'],
  25: ['Lapis lazuli', 'Jasper', 'Carnelian'],
  50: ['Moonstone', 'Onyx', 'Bloodstone', 'Citrine'],
  100: ['Pearl', 'Amber', 'Amethyst', 'Garnet', 'Jade'],
  250: ['Peridot', 'Tourmaline', 'Aquamarine'],
  500: ['Topaz', 'Black pearl', 'Opal'],
  1000: ['Ruby', 'Emerald', 'Sapphire'],
  2500: ['Fire opal', 'Star sapphire'],
  5000: ['Diamond'],
  20000: ['Flawless blue diamond'],
}

const ART_OBJECTS: ValuableRow[] = [
  ['Carved horn comb', 0, 3, 'bone'],
  ['Pewter tankard', 1, 5, 'cup'],
  ['Bronze armband', 0, 8, 'ring'],
  ['Silver ring', 0, 10, 'ring'],
  ['Painted clay idol', 3, 12, 'statue'],
  ['Silver goblet', 1, 20, 'cup'],
  ['Gold ring', 0, 30, 'ring'],
  ['Enamelled cloak pin', 0, 35, 'ring'],
  ['Silver candlestick', 2, 40, 'lamp'],
  ['Walrus-ivory chess set', 3, 60, 'dice'],
  ['Portrait of a forgotten duke', 8, 75, 'painting'],
  ['Coral prayer beads', 0, 90, 'ring'],
  ['Gilded drinking horn', 2, 120, 'cup'],
  ['Bronze bust of a general', 40, 150, 'statue'],
  ['Illuminated bestiary', 6, 200, 'book'],
  ['Gold torc', 1, 250, 'ring'],
  ['Tapestry of a boar hunt', 35, 300, 'painting'],
  ['Jade heron figurine', 2, 400, 'statue'],
  ['Silver-strung harp', 12, 500, 'music'],
  ['Sapphire earrings', 0, 650, 'ring'],
  ['Gold funeral mask', 4, 800, 'helmet'],
  ['Marble statue of a dancer', 120, 1000, 'statue'],
  ['Jewelled reliquary', 5, 1500, 'chest'],
  ['Clockwork nightingale', 2, 2000, 'music'],
  ['Emerald collar', 1, 3000, 'ring'],
  ['Gold altar screen', 80, 4500, 'painting'],
  ['Sceptre of a drowned queen', 4, 6000, 'crown'],
  ['Jewelled crown', 3, 10000, 'crown'],
  ['Orrery of gold and crystal', 30, 25000, 'orb'],
  ['Throne inlaid with opals', 250, 50000, 'crown'],
]

/** Every icon here is in `GOODS_ICONS`, by which the generator recognises trade goods. */
const TRADE_GOODS: ValuableRow[] = [
  ['Block of salt', 10, 1, 'box'],
  ['Copper ingot', 5, 3, 'box'],
  ['Brick of tea', 2, 4, 'herb'],
  ['Bale of wool', 30, 6, 'sack'],
  ['Sack of peppercorns', 5, 10, 'sack'],
  ['Bolt of linen', 8, 15, 'scroll'],
  ['Silver ingot', 5, 25, 'box'],
  ['Cask of old brandy', 25, 40, 'barrel'],
  ['Bolt of silk', 4, 60, 'scroll'],
  ['Bundle of sable pelts', 10, 90, 'sack'],
  ['Casket of frankincense', 3, 120, 'herb'],
  ['Jar of purple dye', 2, 180, 'bottle'],
  ['Gold ingot', 5, 250, 'box'],
  ['Crate of porcelain', 40, 400, 'box'],
  ['Bolt of cloth of gold', 12, 900, 'scroll'],
  ['Platinum ingot', 5, 2500, 'box'],
  ['Star-iron ingot', 10, 8000, 'box'],
]

/** Returns `systemRows` followed by the gems, art objects and trade goods whose names are not among them. */
export function createTreasureRows(scale: TreasureScale, systemRows: CatalogueRow[] = []): CatalogueRow[] {
  const { gemWeight, gemsPerBundle, convertWeight, goldValue } = scale
  const gemOptions = gemsPerBundle ? { per: gemsPerBundle } : {}
  const rows: CatalogueRow[] = [
    ['Gem', gemWeight, null, 'gem', gemOptions],
    ...Object.entries(GEM_NAMES_BY_GOLD).flatMap(([gold, names]) =>
      names.map((name): CatalogueRow => [name, gemWeight, Number(gold) * goldValue, 'gem', gemOptions]),
    ),
    ...[...ART_OBJECTS, ...TRADE_GOODS].map(([name, pounds, gold, icon]): CatalogueRow => [
      name,
      convertWeight(pounds),
      gold * goldValue,
      icon,
    ]),
  ]
  return [...systemRows, ...rows.filter(([name]) => !systemRows.some(([systemName]) => systemName === name))]
}
