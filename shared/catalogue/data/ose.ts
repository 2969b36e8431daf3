import { createBeastPreset, FOOD, type CatalogueDefinition, withWaterDays } from '../definition'
import { addMagicItems } from './magic-items'
import { createTreasureRows, type TreasureScale } from './valuables'

const TREASURE_SCALE: TreasureScale = {
  gemWeight: 1,
  convertWeight: (pounds) => Math.max(1, pounds) * 10,
  goldValue: 100,
}

/** The SRD’s values, in coins and copper pieces. Miscellaneous items weigh 0, and `gearAllowance` covers them. */
const definition: CatalogueDefinition = {
  weapon: [
    ['Battle axe', 50, 700, 'axe'],
    ['Club', 50, 300, 'hammer'],
    ['Crossbow', 50, 3000, 'bow'],
    ['Dagger', 10, 300, 'dagger'],
    ['Hand axe', 30, 400, 'axe'],
    ['Javelin', 20, 100, 'staff'],
    ['Lance', 120, 500, 'staff'],
    ['Long bow', 30, 4000, 'bow'],
    ['Mace', 30, 500, 'hammer'],
    ['Pole arm', 150, 700, 'axe'],
    ['Short bow', 30, 2500, 'bow'],
    ['Short sword', 30, 700, 'sword'],
    ['Silver dagger', 10, 3000, 'dagger'],
    ['Sling', 20, 200, 'rope'],
    ['Spear', 30, 300, 'staff'],
    ['Staff', 40, 200, 'staff'],
    ['Sword', 60, 1000, 'sword'],
    ['Two-handed sword', 150, 1500, 'sword'],
    ['War hammer', 30, 500, 'hammer'],
  ],
  armour: [
    ['Leather armour', 200, 2000, 'armour'],
    ['Chainmail', 400, 4000, 'armour'],
    ['Plate mail', 500, 6000, 'armour'],
    ['Shield', 100, 1000, 'shield'],
  ],
  ammunition: [
    ['Arrow', 0, 500, 'arrow', { bundle: 20 }],
    ['Bolt, crossbow', 0, 1000, 'arrow', { bundle: 30 }],
    ['Silver-tipped arrow', 0, 500, 'arrow'],
  ],
  container: [
    ['Backpack', 0, 500, 'backpack', { holds: 400 }],
    ['Small sack', 0, 100, 'sack', { holds: 200 }],
    ['Large sack', 0, 200, 'sack', { holds: 600 }],
  ],
  consumable: [
    ['Rations, standard', 0, 500, 'food', { ...FOOD, bundle: 7 }],
    ['Rations, iron', 0, 1500, 'food', { ...FOOD, bundle: 7 }],
    ['Waterskin', 0, 100, 'water', withWaterDays(1)],
    ['Torch', 0, 100, 'torch', { bundle: 6 }],
    ['Oil', 0, 200, 'flask'],
    ['Holy water', 0, 2500, 'bottle'],
    ['Wine', 0, 100, 'bottle'],
    ['Garlic', 0, 500, 'herb'],
    ['Wolfsbane', 0, 1000, 'herb'],
    ['Potion', 10, null, 'flask'],
    ['Scroll', 1, null, 'scroll'],
  ],
  treasure: createTreasureRows(TREASURE_SCALE, [['Jewellery', 10, null, 'ring']]),
  gear: [
    ['Adventuring gear', 80, null, 'backpack'],
    ['Crowbar', 0, 1000, 'tool'],
    ['Grappling hook', 0, 2500, 'anchor'],
    ['Hammer', 0, 200, 'hammer'],
    ['Holy symbol', 0, 2500, 'orb'],
    ['Iron spike', 0, 100, 'tool', { bundle: 12 }],
    ['Lantern', 0, 1000, 'lamp'],
    ['Mirror', 0, 500, 'orb'],
    ['Pole (10 feet)', 0, 100, 'staff'],
    ['Rope (50 feet)', 0, 100, 'rope'],
    ['Stakes and mallet', 0, 300, 'hammer'],
    ['Thieves’ tools', 0, 2500, 'key'],
    ['Tinder box', 0, 300, 'flame'],
    ['Rod', 20, null, 'wand'],
    ['Wand', 10, null, 'wand'],
  ],
  carriers: [
    createBeastPreset('Mule', 3000, { capacity: 2000, speed: 120 }),
    createBeastPreset('Riding horse', 7500, { capacity: 3000, speed: 240 }),
    createBeastPreset('Draught horse', 4000, { capacity: 4500, speed: 90 }),
    createBeastPreset('Warhorse', 25000, { capacity: 4000, speed: 120 }),
    createBeastPreset('Camel', 10000, { capacity: 3000, speed: 150 }),
  ],
}

export default addMagicItems(definition, TREASURE_SCALE)
