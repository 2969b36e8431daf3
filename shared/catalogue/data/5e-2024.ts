import { createBeastPreset, type CatalogueDefinition, createVehiclePreset } from '../definition'
import { SRD_COMMON_CATALOGUE } from './5e'

/** The common SRD catalogue plus the rows specific to SRD 5.2. */
const definition: CatalogueDefinition = {
  ...SRD_COMMON_CATALOGUE,
  weapon: [
    ...SRD_COMMON_CATALOGUE.weapon,
    ['Warhammer', 5, 1500, 'hammer'],
    ['Musket', 10, 50000, 'gun'],
    ['Pistol', 3, 25000, 'gun'],
  ],
  ammunition: [...SRD_COMMON_CATALOGUE.ammunition, ['Firearm bullet', 2, 300, 'orb', { bundle: 10 }]],
  container: [
    ...SRD_COMMON_CATALOGUE.container,
    ['Bag of holding', 5, 40000, 'sack', { holds: 500, weightless: true, rarity: 'uncommon' }],
  ],
  gear: [
    ...SRD_COMMON_CATALOGUE.gear,
    ['Rope', 5, 100, 'rope'],
    ['Map', 0, 100, 'map'],
    ['String (10 feet)', 0, 10, 'rope'],
    ['Dragonchess', 0, 100, 'dice'],
    ['Three-dragon ante', 0, 100, 'dice'],
  ],
  kits: [
    {
      name: 'Burglar’s pack',
      container: 'Backpack',
      price: 1600,
      contents: {
        'Ball bearings': 1,
        Bell: 1,
        Candle: 10,
        Crowbar: 1,
        'Lantern, hooded': 1,
        Oil: 7,
        Rations: 5,
        Rope: 1,
        Tinderbox: 1,
        Waterskin: 1,
      },
    },
    {
      name: 'Diplomat’s pack',
      container: 'Chest',
      price: 3900,
      contents: {
        'Fine clothes': 1,
        Ink: 1,
        'Ink pen': 5,
        Lamp: 1,
        'Map or scroll case': 2,
        Oil: 4,
        Paper: 5,
        Parchment: 5,
        Perfume: 1,
        Tinderbox: 1,
      },
    },
    {
      name: 'Dungeoneer’s pack',
      container: 'Backpack',
      price: 1200,
      contents: {
        Caltrops: 1,
        Crowbar: 1,
        Oil: 2,
        Rations: 10,
        Rope: 1,
        Tinderbox: 1,
        Torch: 10,
        Waterskin: 1,
      },
    },
    {
      name: 'Entertainer’s pack',
      container: 'Backpack',
      price: 4000,
      contents: {
        Bedroll: 1,
        Bell: 1,
        'Lantern, bullseye': 1,
        Costume: 3,
        'Mirror, steel': 1,
        Oil: 8,
        Rations: 9,
        Tinderbox: 1,
        Waterskin: 1,
      },
    },
    {
      name: 'Explorer’s pack',
      container: 'Backpack',
      price: 1000,
      contents: { Bedroll: 1, Oil: 2, Rations: 10, Rope: 1, Tinderbox: 1, Torch: 10, Waterskin: 1 },
    },
    {
      name: 'Priest’s pack',
      container: 'Backpack',
      price: 3300,
      contents: { Blanket: 1, 'Holy water': 1, Lamp: 1, Rations: 7, Robe: 1, Tinderbox: 1 },
    },
    {
      name: 'Scholar’s pack',
      container: 'Backpack',
      price: 4000,
      contents: { Book: 1, Ink: 1, 'Ink pen': 1, Lamp: 1, Oil: 10, Parchment: 10, Tinderbox: 1 },
    },
  ],
  carriers: [
    ...SRD_COMMON_CATALOGUE.carriers,
    createBeastPreset('Camel', 5000, { capacity: 450, speed: 50 }),
    createVehiclePreset('Airship', 4000000, { capacity: 2000, speed: 80 }),
  ],
}

export default definition
