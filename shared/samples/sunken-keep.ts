import partyCatalogue from '../catalogue/data/party'
import { buildCampaign } from './build'
import { createItemFactory, createTreasureItem } from './item-factory'

export function createSunkenKeepCampaign() {
  const { createGear, createCoins } = createItemFactory('party', partyCatalogue)
  const createRations = (quantity: number) => createGear('Rations', { quantity })
  return buildCampaign('The Sunken Keep', 'party', [
    { type: 'endDay', days: 11 },
    {
      type: 'addHolder',
      kind: 'character',
      profile: { name: 'Knight', title: 'Warrior', score: 300 },
      items: [
        createGear('Chain mail', { equipped: 'worn' }),
        createGear('Battleaxe'),
        createGear('Kite shield'),
        createGear('Backpack', {
          contents: [
            createGear('Rope'),
            createGear('Torch', { quantity: 6 }),
            createRations(7),
            ...createCoins({ gp: 150 }, 'party'),
          ],
        }),
        ...createCoins({ gp: 42, sp: 7 }),
      ],
    },
    {
      type: 'addHolder',
      kind: 'character',
      profile: { name: 'Wizard', score: 100 },
      items: [
        createGear('Oak staff', { equipped: 'wielded' }),
        createGear('Spellbook'),
        createGear('Robes', { equipped: 'worn' }),
        createGear('Healing potion', { quantity: 3 }),
        createRations(4),
        ...createCoins({ gp: 118 }),
      ],
    },
    {
      type: 'addHolder',
      kind: 'character',
      profile: { name: 'Thief', title: 'Mercenary', score: 200 },
      items: [
        createGear('Leather armour', { equipped: 'worn' }),
        createGear('Short sword'),
        createGear('Shortbow'),
        createGear('Arrow', { quantity: 20 }),
        createGear('Sack', {
          contents: [
            createTreasureItem('Silver idol', 60_000, { weight: 45, icon: 'statue', owner: 'party' }),
            createGear('Lock picks'),
            createRations(4),
          ],
        }),
        ...createCoins({ gp: 9, sp: 14 }),
      ],
    },
    {
      type: 'addHolder',
      kind: 'beast',
      profile: { name: 'Mule', capacity: 400, speed: 40 },
      items: [
        createGear('Tent'),
        createGear('Saddlebags', {
          contents: [createGear('Waterskin', { quantity: 6 }), createGear('Feed', { quantity: 6 })],
        }),
      ],
    },
    { type: 'editHolder', holderId: 'loot', set: { title: 'The drowned vault' } },
    {
      type: 'addItems',
      to: 'loot',
      items: [
        createTreasureItem('Coral crown', 150_000, {
          weight: 12,
          icon: 'crown',
          shownAs: 'Barnacled circlet',
          gmNotes: 'Its wearer breathes water, and dreams of the keep’s last lord.',
        }),
        createTreasureItem('Bronze brazier', 18_000, { weight: 140, icon: 'lamp' }),
        createTreasureItem('Old tapestry', 35_000, {
          weight: 80,
          icon: 'painting',
          notes: 'Still dripping.',
        }),
        createGear('Silver goblet', { quantity: 5 }),
        createGear('Pearl', { quantity: 10 }),
        ...createCoins({ gp: 860, sp: 300 }),
      ],
    },
    {
      type: 'addHolder',
      kind: 'stash',
      partyId: 'party',
      profile: { name: 'The Heron Inn', title: 'Our room, paid to day 20', putAway: true },
      items: [
        createGear('Chest', {
          contents: [createGear('Wand of sparks'), createGear('Winter furs', { quantity: 3 })],
        }),
        createGear('Crowbar'),
        createGear('Lantern'),
        createGear('Lamp oil', { quantity: 4 }),
      ],
    },
  ])
}
