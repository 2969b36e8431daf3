import { FOOD, withCharges } from '../catalogue/definition'
import solarBladesCatalogue from '../catalogue/data/solar-blades'
import { buildCampaign } from './build'
import { createItemFactory, createTreasureItem } from './item-factory'

/** Kaylia has 18 items of weight 1 and a capacity of 13, so dropping any 5 removes the overload. */
export function createDerelictCampaign() {
  const { createGear, createCoins } = createItemFactory('solar-blades', solarBladesCatalogue)
  return buildCampaign('The Derelict', 'solar-blades', [
    {
      type: 'addHolder',
      kind: 'character',
      profile: { name: 'Kaylia', title: 'Salvager', score: 13 },
      items: [
        createGear('Blaster pistol', { equipped: 'wielded' }),
        ...['Scrap sword', 'Crowbar', 'Cable', 'Hand lamp', 'Cutting torch'].map((name) => createGear(name)),
        ...['Scanner', 'Medkit', 'Oxygen tank', 'Canteen', 'Salvaged circuitry'].map((name) =>
          createGear(name),
        ),
        {
          name: 'Meal tin',
          category: 'consumable',
          icon: 'food',
          quantity: 1,
          value: 14,
          ...FOOD,
          ...withCharges(4),
        },
        createTreasureItem('Flight recorder', 650, { icon: 'radio' }),
        createTreasureItem('Captain’s sabre', 420, { icon: 'sword' }),
        createTreasureItem('Gyroscope', 170, { icon: 'compass' }),
        createTreasureItem('Coolant pump', 55, { icon: 'gear' }),
        createTreasureItem('Star-priest’s mask', 900, { icon: 'skull' }),
        createTreasureItem('Pilot’s mind', 2400, {
          icon: 'orb',
          shownAs: 'Humming sphere',
          gmNotes: 'It wakes in sunlight, and wants its ship back.',
        }),
        createGear('Vacuum suit', { equipped: 'worn' }),
        createGear('Crew overalls', { equipped: 'worn' }),
        ...createCoins({ cr: 85 }),
      ],
    },
    { type: 'editHolder', holderId: 'loot', set: { title: 'The cargo bay floor' } },
    {
      type: 'addHolder',
      kind: 'stash',
      partyId: 'party',
      profile: { name: 'Shuttle locker', title: 'Docked at the aft airlock', putAway: true },
      items: [
        createGear('Backpack'),
        createGear('Ration bar', { quantity: 12 }),
        createGear('Water drum'),
        createGear('Tool kit'),
      ],
    },
  ])
}
