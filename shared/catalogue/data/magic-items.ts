import type { Category, IconName, Rarity } from '../../model/constants'
import { type CatalogueDefinition, type CatalogueRow, withCharges, withDailyCharges } from '../definition'
import type { TreasureScale } from './valuables'

type MagicItemRow = [
  name: string,
  pounds: number,
  gold: number,
  icon: IconName,
  rarity: Rarity,
  options?: CatalogueRow[4],
]

/** Original items for the fantasy systems that have no published list here. The GM decides what each does. */
const MAGIC_ITEMS: Partial<Record<Category, MagicItemRow[]>> = {
  consumable: [
    ['Salve of mending', 0, 15, 'medicine', 'common'],
    ['Candle of true north', 0, 25, 'flame', 'common'],
    ['Draught of night sight', 1, 40, 'flask', 'common'],
    ['Scroll of warding', 0, 75, 'scroll', 'common'],
    ['Philtre of borrowed faces', 1, 150, 'flask', 'uncommon'],
    ['Bottled thunderclap', 1, 300, 'bottle', 'uncommon'],
    ['Scroll of the open road', 0, 900, 'scroll', 'rare'],
    ['Elixir of second dawn', 1, 6000, 'flask', 'veryRare'],
  ],
  weapon: [
    ['Whispering dagger', 1, 450, 'dagger', 'uncommon'],
    ['Spear of the first frost', 4, 1800, 'staff', 'rare'],
    ['Emberheart sword', 4, 4500, 'sword', 'rare'],
    ['Oathkeeper’s hammer', 10, 30000, 'hammer', 'veryRare'],
  ],
  clothing: [
    ['Boots of the dry path', 2, 250, 'boots', 'uncommon'],
    ['Cloak of moth wings', 1, 2500, 'shirt', 'rare'],
  ],
  gear: [
    ['Ever-warm stone', 0, 60, 'orb', 'common'],
    ['Quill that takes dictation', 0, 110, 'pen', 'common'],
    ['Key of three doors', 0, 350, 'key', 'uncommon', withCharges(3)],
    ['Lantern of lost footprints', 2, 700, 'lamp', 'uncommon'],
    ['Wand of brambles', 1, 1200, 'wand', 'rare', withDailyCharges(3)],
    ['Ring of held breath', 0, 3200, 'ring', 'rare'],
    ['Mirror of yesterday', 3, 12000, 'glasses', 'veryRare', withDailyCharges(1)],
    ['Staff of the turning year', 4, 90000, 'staff', 'legendary', withDailyCharges(4)],
  ],
}

/** Returns `definition` with the magic items appended to their categories. */
export function addMagicItems(definition: CatalogueDefinition, scale: TreasureScale): CatalogueDefinition {
  const extended = { ...definition }
  for (const [category, rows] of Object.entries(MAGIC_ITEMS) as [Category, MagicItemRow[]][])
    extended[category] = [
      ...(definition[category] ?? []),
      ...rows.map(([name, pounds, gold, icon, rarity, options]): CatalogueRow => [
        name,
        scale.convertWeight(pounds),
        gold * scale.goldValue,
        icon,
        { rarity, ...options },
      ]),
    ]
  return extended
}
