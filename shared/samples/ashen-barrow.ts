import fifthEditionCatalogue from '../catalogue/data/5e-2014'
import type { Command } from '../commands/schemas'
import type { HolderProfile, NewItem } from '../model/schema'
import { buildCampaign } from './build'
import { createItemFactory, createTreasureItem } from './item-factory'

const RULES_ID = '5e-variant'
type ItemFactory = ReturnType<typeof createItemFactory>

function createCharacterCommands({ createGear, createCoins }: ItemFactory): Command[] {
  const createWorn = (name: string) => createGear(name, { equipped: 'worn' })
  const createWielded = (name: string) => createGear(name, { equipped: 'wielded' })
  const createStack = (name: string, quantity: number) => createGear(name, { quantity })
  const createBackpack = (...contents: NewItem[]) =>
    createGear('Backpack', { contents: [createStack('Rations', 2), createGear('Waterskin'), ...contents] })
  const addCharacter = (profile: HolderProfile, items: NewItem[]): Command => ({
    type: 'addHolder',
    kind: 'character',
    profile,
    items,
  })
  return [
    addCharacter({ name: 'Brakka', title: 'Half-orc barbarian', score: 18 }, [
      createWielded('Greataxe'),
      createStack('Handaxe', 2),
      createStack('Javelin', 4),
      createBackpack(createGear('Rope, hempen (50 feet)'), createStack('Torch', 6)),
      ...createCoins({ gp: 23, sp: 8 }),
    ]),
    addCharacter({ name: 'Odile', title: 'Human paladin', score: 16 }, [
      createWorn('Chain mail'),
      createWielded('Longsword'),
      createWielded('Shield'),
      createGear('Emblem (holy symbol)'),
      createBackpack(createGear('Holy water'), ...createCoins({ gp: 120 }, 'party')),
      ...createCoins({ gp: 31 }),
    ]),
    addCharacter({ name: 'Sefa', title: 'Elf ranger', score: 12 }, [
      createWorn('Studded leather armour'),
      createWielded('Longbow'),
      createStack('Shortsword', 2),
      createGear('Quiver', { contents: [createGear('Arrow')] }),
      createBackpack(createGear('Herbalism kit'), createGear('Tinderbox')),
      ...createCoins({ gp: 14, sp: 22 }),
    ]),
    addCharacter({ name: 'Hamund', title: 'Dwarf cleric', score: 15, speed: 25 }, [
      createWorn('Chain shirt'),
      createWielded('Warhammer'),
      createWielded('Shield'),
      createWorn('Amulet (holy symbol)'),
      createBackpack(createGear('Healer’s kit'), createStack('Potion of healing', 3)),
      ...createCoins({ gp: 40 }),
    ]),
    addCharacter({ name: 'Pim', title: 'Halfling rogue', score: 9, size: 'small', speed: 25 }, [
      createWorn('Leather armour'),
      createWielded('Rapier'),
      createGear('Hand crossbow'),
      createGear('Crossbow bolt case', { contents: [createGear('Bolt, crossbow')] }),
      createBackpack(createGear('Thieves’ tools'), createGear('Lantern, hooded'), createStack('Oil', 2)),
      ...createCoins({ gp: 67, sp: 5 }),
    ]),
    addCharacter({ name: 'Ysolde', title: 'Tiefling wizard', score: 8 }, [
      createWorn('Robe'),
      createWielded('Quarterstaff'),
      createGear('Component pouch'),
      createBackpack(createGear('Spellbook'), createGear('Ink'), createStack('Parchment', 10)),
      ...createCoins({ gp: 52 }),
    ]),
  ]
}

function createStashCommands({ createGear, createCoins }: ItemFactory): Command[] {
  const addStash = (profile: HolderProfile, items: NewItem[], partyId?: string): Command => ({
    type: 'addHolder',
    kind: 'stash',
    partyId,
    profile,
    items,
  })
  return [
    { type: 'editHolder', holderId: 'loot', set: { title: 'The barrow king’s hoard' } },
    {
      type: 'addItems',
      to: 'loot',
      items: [
        createTreasureItem('Crown of cinders', 250_000, {
          weight: 3,
          icon: 'crown',
          shownAs: 'Blackened crown',
          gmNotes: 'Its wearer resists fire, and is never warm again.',
        }),
        createTreasureItem('Gilded throne', 90_000, { weight: 450, icon: 'crown' }),
        createTreasureItem('Marble hound', 25_000, { weight: 180, icon: 'statue', quantity: 2 }),
        createTreasureItem('Funeral tapestry', 40_000, { weight: 60, icon: 'painting' }),
        createTreasureItem('Silver ingot', 2500, { weight: 5, icon: 'box', quantity: 24 }),
        createTreasureItem('Garnet', 10_000, { weight: 0, icon: 'gem', quantity: 7 }),
        createTreasureItem('Gauntlets of ogre power', 40_000, {
          category: 'clothing',
          weight: 2,
          icon: 'shirt',
          rarity: 'uncommon',
          attunement: true,
          effect: { on: 'score', operation: 'atLeast', amount: 19 },
        }),
        createGear('Plate armour'),
        createGear('Potion of healing', { quantity: 2 }),
        ...createCoins({ gp: 1900, sp: 6400, cp: 12_000 }),
      ],
    },
    addStash({ name: 'Guardroom', title: 'Searched, not yet emptied' }, [
      createGear('Spear', { quantity: 6 }),
      createGear('Ring mail', { quantity: 2 }),
      createGear('Arrow', { quantity: 40 }),
    ]),
    addStash({ name: 'Sealed crypt', title: 'Not found yet', hidden: true }, [
      createGear('Bag of holding'),
      createTreasureItem('Jade death mask', 75_000, { weight: 4, icon: 'skull' }),
    ]),
    addStash(
      { name: 'The Kiln Inn', title: 'Our room, paid to day 30' },
      [
        createGear('Chest', { contents: [createGear('Fine clothes'), ...createCoins({ gp: 300 })] }),
        createGear('Climber’s kit'),
      ],
      'party',
    ),
  ]
}

export function createAshenBarrowCampaign() {
  const itemFactory = createItemFactory(RULES_ID, fifthEditionCatalogue)
  const { createGear } = itemFactory
  function addPreset(name: string, items: NewItem[]): Command {
    const preset = fifthEditionCatalogue.carriers.find(({ profile }) => profile.name === name)
    if (!preset) throw new Error(`The "${RULES_ID}" catalogue has no carrier preset named "${name}".`)
    return { type: 'addHolder', kind: preset.kind, profile: preset.profile, items }
  }
  const commands: Command[] = [{ type: 'endDay', days: 22 }, ...createCharacterCommands(itemFactory)]
  /** Appends an `addHolder` command, and returns the id that `buildCampaign` assigns to its holder. */
  const appendHolder = (command: Command) => `s${commands.push(command) - 1}-0`
  const holderId = appendHolder(
    addPreset('Mule', [
      createGear('Bit and bridle'),
      createGear('Saddlebags', { contents: [createGear('Feed', { quantity: 4 })] }),
    ]),
  )
  const vehicleId = appendHolder(
    addPreset('Cart', [
      createGear('Tent', { quantity: 3 }),
      createGear('Bedroll', { quantity: 6 }),
      createGear('Rations', { quantity: 24 }),
      createGear('Waterskin', { quantity: 18 }),
      createGear('Shovel'),
    ]),
  )
  return buildCampaign('The Ashen Barrow', RULES_ID, [
    ...commands,
    { type: 'setDrawnVehicle', holderId, vehicleId },
    ...createStashCommands(itemFactory),
    {
      type: 'saveRollTable',
      table: {
        name: 'Burial niche',
        dice: 'd8',
        rows: [
          { weight: 3, text: '3d6 sp' },
          { weight: 2, text: 'bronze armband and 1d6 gp' },
          { weight: 2, text: '1d4 agates' },
          { weight: 1, text: 'potion of healing' },
        ],
      },
    },
  ])
}
