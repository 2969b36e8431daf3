import { FOOD, type CatalogueDefinition } from '../definition'
import { addMagicItems } from './magic-items'
import { createTreasureRows, type TreasureScale } from './valuables'

const TREASURE_SCALE: TreasureScale = {
  gemWeight: 1,
  gemsPerBundle: 10,
  convertWeight: (pounds) => (pounds === 0 ? 0 : 1 + Math.floor(pounds / 20)),
  goldValue: 100,
}

/** The basic gear, in slots and copper pieces. Backpack has weight 0 because only those after the first take a slot: see `extraBackpackWeight`. */
const definition: CatalogueDefinition = {
  weapon: [
    ['Bastard sword', 2, 1000, 'sword'],
    ['Club', 1, 5, 'hammer'],
    ['Crossbow', 1, 800, 'bow'],
    ['Dagger', 1, 100, 'dagger'],
    ['Greataxe', 2, 1000, 'axe'],
    ['Greatsword', 2, 1200, 'sword'],
    ['Javelin', 1, 50, 'staff'],
    ['Longbow', 1, 800, 'bow'],
    ['Longsword', 1, 900, 'sword'],
    ['Mace', 1, 500, 'hammer'],
    ['Shortbow', 1, 600, 'bow'],
    ['Shortsword', 1, 700, 'sword'],
    ['Spear', 1, 50, 'staff'],
    ['Staff', 1, 50, 'staff'],
    ['Warhammer', 1, 1000, 'hammer'],
  ],
  armour: [
    ['Leather armour', 1, 1000, 'armour'],
    ['Chainmail', 2, 6000, 'armour'],
    ['Plate mail', 3, 13000, 'armour'],
    ['Shield', 1, 1000, 'shield'],
  ],
  ammunition: [
    ['Arrow', 1, 100, 'arrow', { bundle: 20 }],
    ['Bolt, crossbow', 1, 100, 'arrow', { bundle: 20 }],
  ],
  container: [['Backpack', 0, 200, 'backpack']],
  consumable: [
    ['Rations', 1, 50, 'food', { ...FOOD, bundle: 3 }],
    ['Torch', 1, 50, 'torch'],
    ['Oil', 1, 50, 'flask'],
  ],
  gear: [
    ['Caltrops', 1, 50, 'sack'],
    ['Crowbar', 1, 50, 'tool'],
    ['Flask', 1, 30, 'bottle'],
    ['Flint and steel', 1, 50, 'flame'],
    ['Grappling hook', 1, 100, 'anchor'],
    ['Iron spike', 1, 100, 'tool', { bundle: 10 }],
    ['Lantern', 1, 500, 'lamp'],
    ['Mirror', 1, 1000, 'orb'],
    ['Pole', 1, 50, 'staff'],
    ['Rope (60 feet)', 1, 100, 'rope'],
  ],
  treasure: createTreasureRows(TREASURE_SCALE),
  kits: [
    {
      name: 'Crawling kit',
      container: 'Backpack',
      price: 700,
      contents: {
        'Flint and steel': 1,
        Torch: 2,
        Rations: 3,
        'Iron spike': 10,
        'Grappling hook': 1,
        'Rope (60 feet)': 1,
      },
    },
  ],
  carriers: [],
}

export default addMagicItems(definition, TREASURE_SCALE)
