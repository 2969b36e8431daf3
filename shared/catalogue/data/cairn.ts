import {
  createBeastPreset,
  FEED,
  FOOD,
  type CatalogueDefinition,
  withCharges,
  createVehiclePreset,
  withWaterDays,
} from '../definition'
import { addMagicItems } from './magic-items'
import { createTreasureRows, type TreasureScale } from './valuables'

const TREASURE_SCALE: TreasureScale = {
  gemWeight: 0,
  convertWeight: (pounds) => (pounds < 1 ? 0 : pounds < 10 ? 1 : 2),
  goldValue: 100,
}

/** The second edition’s values, in slots and copper pieces: bulky is 2, petty 0. */
const definition: CatalogueDefinition = {
  weapon: [
    ['Dagger', 1, 500, 'dagger'],
    ['Cudgel', 1, 500, 'hammer'],
    ['Sickle', 1, 500, 'dagger'],
    ['Staff', 1, 500, 'staff'],
    ['Spear', 1, 1000, 'staff'],
    ['Sword', 1, 1000, 'sword'],
    ['Mace', 1, 1000, 'hammer'],
    ['Axe', 1, 1000, 'axe'],
    ['Flail', 1, 1000, 'chain'],
    ['Halberd', 2, 2000, 'axe'],
    ['War hammer', 2, 2000, 'hammer'],
    ['Long sword', 2, 2000, 'sword'],
    ['Sling', 1, 500, 'rope'],
    ['Bow', 2, 2000, 'bow'],
    ['Crossbow', 2, 3000, 'bow'],
  ],
  armour: [
    ['Shield', 1, 1000, 'shield'],
    ['Helmet', 1, 1000, 'helmet'],
    ['Gambeson', 1, 1500, 'shirt'],
    ['Brigandine', 2, 2000, 'armour'],
    ['Chainmail', 2, 4000, 'armour'],
    ['Plate', 2, 6000, 'armour'],
  ],
  clothing: [
    ['Wilderness clothes', 0, 1500, 'shirt'],
    ['Gloves', 0, 2000, 'shirt'],
    ['Spiked boots', 1, 1500, 'boots'],
  ],
  container: [
    ['Sack', 1, 1000, 'sack'],
    ['Chest', 1, 2500, 'chest'],
  ],
  consumable: [
    ['Rations', 1, 1000, 'food', { ...FOOD, bundle: 3 }],
    ['Feed', 2, 500, 'feed', { ...FEED, bundle: 3 }],
    ['Waterskin', 1, 1000, 'water', withWaterDays(1)],
    ['Torch', 1, 500, 'torch', withCharges(3)],
    ['Oil can', 1, 1000, 'flask', withCharges(6)],
    ['Bandages', 1, 3000, 'medicine', withCharges(3)],
    ['Antitoxin', 1, 2000, 'flask'],
    ['Fire oil', 1, 1000, 'flame'],
    ['Sedative', 1, 3000, 'flask'],
  ],
  gear: [
    ['Book', 1, 5000, 'book'],
    ['Caltrops', 1, 1000, 'sack'],
    ['Chain (10 feet)', 1, 1000, 'chain'],
    ['Chalk', 0, 100, 'pen'],
    ['Chisel', 1, 500, 'tool'],
    ['Compass', 1, 7500, 'compass'],
    ['Cooking gear', 1, 1000, 'pot'],
    ['Blanket', 1, 1000, 'bed'],
    ['Fishing rod', 1, 1000, 'fish'],
    ['Grappling hook', 1, 2500, 'anchor'],
    ['Hammer', 1, 1000, 'hammer'],
    ['Lantern', 1, 1000, 'lamp'],
    ['Mirror', 1, 500, 'orb'],
    ['Net', 1, 1000, 'rope'],
    ['Pole (10 feet)', 1, 500, 'staff'],
    ['Rope (25 feet)', 1, 500, 'rope'],
    ['Shovel', 1, 1000, 'shovel'],
    ['Spyglass', 1, 4000, 'scope'],
    ['Tent', 2, 2000, 'tent'],
    ['Thieving tools', 1, 2500, 'key'],
    ['Trap', 1, 3500, 'gear'],
    ['Whistle', 0, 1500, 'music'],
  ],
  treasure: createTreasureRows(TREASURE_SCALE),
  carriers: [
    createBeastPreset('Mule', 3000, { capacity: 6 }),
    createBeastPreset('Horse', 7500, { capacity: 4 }),
    createVehiclePreset('Cart', 3000, { capacity: 4, speed: 0 }),
    createVehiclePreset('Wagon', 20000, { capacity: 8, speed: 0 }),
  ],
}

export default addMagicItems(definition, TREASURE_SCALE)
