import type { NewItem } from '../model/schema'
import { NEEDS } from '../model/constants'
import { copyItemTree } from '../commands/handlers/catalogue'
import type { Command, CommandOf } from '../commands/schemas'
import type { CampaignState } from '../state/campaign-state'
import { isContainer } from '../state/queries'
import { SYSTEMS } from '../rule-systems'
import { DIVISION_COMMAND_GENERATORS } from './random-division-commands'
import { createContainer, createItem } from './test-campaign'

/** A small set, so that generated stacks are often mergeable. */
export const SAMPLE_ITEMS: NewItem[] = [
  createItem('Torch', 2, { value: 2 }),
  createItem('Arrow', 1, { per: 3, value: '1/3', category: 'ammunition' }),
  createItem('Mail', 0.1, { value: 1500, category: 'armour' }),
  createItem('Oddity'),
  createItem('Chessmen', 4.5, { value: 333, indivisible: true }),
  createItem('Rations', 2, { value: 40, supply: 'food' }),
  createItem('Oats', 10, { value: 5, supply: 'feed' }),
  createItem('Skin', 5, { value: 60, supply: 'water', charges: { left: 3, max: 3 } }),
  createItem('Wand', 1, { value: 900, charges: { left: 2, max: 2, dawn: true } }),
  createItem('Gauntlets', 2, { attunement: true, effect: { on: 'score', operation: 'atLeast', amount: 19 } }),
  createItem('Staff', 4, { rarity: 'rare', charges: { left: 0, max: 7, dawn: true, recharge: '1d6+1' } }),
  createContainer('Pack', 5, { value: 200, holds: 20, bonus: 3, ignores: 2 }),
  createContainer('Void', 1, { value: 0.5, weightless: true }),
]

/** Maps `randomInts` to arguments drawn from `state`. Some are deliberately invalid. */
class RandomPicker {
  #nextIndex = 0
  constructor(
    readonly state: CampaignState,
    readonly randomInts: number[],
  ) {}

  nextInt(limit: number) {
    return this.randomInts[this.#nextIndex++ % this.randomInts.length]! % limit
  }
  pick<const T>(choices: readonly T[]): T {
    return choices[this.nextInt(choices.length)]!
  }
  pickOptional<T>(value: T, oneIn = 3) {
    return this.nextInt(oneIn) === 1 ? value : undefined
  }
  createList<T>(createElement: () => T) {
    return Array.from({ length: this.pick([1, 1, 1, 2, 3, 5]) }, createElement)
  }
  pickId(records: readonly { id: string }[]): string {
    const { state } = this
    const allRecords = [
      ...state.getAll('items'),
      ...state.getAll('holders'),
      ...state.getAll('parties'),
      { id: 'gone' },
    ]
    return this.pick(records.length === 0 || this.nextInt(25) === 1 ? allRecords : records).id
  }

  pickItemId = () => this.pickId(this.state.getAll('items'))
  pickItemIds = () => this.createList(this.pickItemId)
  pickHolderId = () => this.pickId(this.state.getAll('holders'))
  pickHolderIdOfKind = (...kinds: string[]) =>
    this.pickId(this.state.getAll('holders').filter(({ kind }) => kinds.includes(kind)))
  pickCarrierId = () => this.pickHolderIdOfKind('character', 'beast', 'vehicle')
  pickPartyId = () => this.pickId(this.state.getAll('parties'))
  pickLocationId = () =>
    this.pickId([...this.state.getAll('holders'), ...this.state.getAll('items').filter(isContainer)])
  pickPurseId = () => this.pickId([...this.state.getAll('holders'), ...this.state.getAll('parties')])
  pickOwnerId = () => (this.nextInt(2) ? this.pickPartyId() : this.pickHolderIdOfKind('character'))
  pickQuantity = () => this.pick([1, 1, 1, 2, 2, 3, 7, 0, 0.5, -1, 2e9])
  pickAmount = () => this.pick([1, 2, 10, 0, 0.5, '2/3', 137, 1e9, 1e-7, -3])
  pickPrice = () => this.pick([1, 7, 50, 100, 999, 0, 0.5])
  pickBeforeId = () => this.pick([undefined, null, this.pickItemId()])

  createNewItem = (): NewItem => {
    const { id, name, value } = this.pick(this.state.settings.coins)
    const coins = createItem(name, undefined, {
      category: 'coin',
      coin: id,
      value,
      quantity: 1 + this.nextInt(300),
    })
    const item = {
      ...this.pick(SAMPLE_ITEMS),
      quantity: 1 + this.nextInt(4),
      owner: this.pickOptional(this.pickOwnerId(), 6),
    }
    if (isContainer(item))
      return { ...item, quantity: this.pick([1, 1, 2]), contents: [this.pick(SAMPLE_ITEMS), coins] }
    return this.pickOptional(coins, 5) ?? item
  }
}

type CommandGenerators = {
  [Type in Command['type']]: (random: RandomPicker) => Omit<CommandOf<Type>, 'type'>
}

export const COMMAND_GENERATORS: CommandGenerators = {
  addItems: (random) => ({
    to: random.pickLocationId(),
    items: random.createList(random.createNewItem),
    before: random.pickBeforeId(),
  }),
  editItems: (random) => ({
    itemIds: random.pickItemIds(),
    set: random.pick([
      { quantity: random.pickQuantity() },
      { weight: random.pickAmount() },
      { owner: random.pickOptional(random.pickOwnerId(), 2) ?? null },
      { setDown: random.pick([true, null]) },
      { equipped: 'worn' },
      { hidden: random.pick([true, null]) },
      { category: random.pick(['container', 'gear']) },
    ]),
  }),
  tagItems: (random) => ({
    itemIds: random.pickItemIds(),
    add: [random.pick(['A', 'b'])],
    remove: [random.pick(['a', 'B'])],
  }),
  deleteItems: (random) => ({ itemIds: random.pickItemIds() }),
  useItem: (random) => ({ itemId: random.pickItemId(), on: random.pickOptional(random.pickHolderId()) }),
  adjustQuantity: (random) => ({ itemId: random.pickItemId(), delta: random.pick([-4, -2, -2, -1, 1, 3]) }),
  recoverAmmunition: (random) => ({ holderIds: random.state.getAll('holders').map(({ id }) => id) }),
  setAttuned: (random) => {
    const itemIds = random.state.getAll('items').flatMap(({ id, attunement }) => (attunement ? id : []))
    return {
      itemId: random.pick([random.pickItemId(), ...itemIds]),
      attuned: random.pick([true, true, false]),
    }
  },
  refillCharges: (random) => ({
    itemIds: random.state.getAll('items').flatMap(({ id }) => random.pickOptional(id, 2) ?? []),
  }),

  moveItems: (random) => ({
    itemIds: random.pickItemIds(),
    to: random.pickLocationId(),
    before: random.pickBeforeId(),
    quantity: random.pickOptional(random.pickQuantity()),
    ignoreCapacity: random.pickOptional(true),
  }),
  applyPlan: (random) => ({
    partyId: random.pickPartyId(),
    moves: random.pickItemIds().map((itemId) => {
      const { parent = 'gone', quantity = 1 } = random.state.get('items', itemId) ?? {}
      return {
        itemId,
        from: parent,
        quantity: random.pickOptional(1) ?? quantity,
        to: random.pick([random.pickLocationId(), random.pickLocationId(), undefined]),
      }
    }),
    tierLimits: [{ holderId: random.pickCarrierId(), tier: random.nextInt(9) }],
  }),
  splitStack: (random) => ({ itemId: random.pickItemId(), quantity: random.pickQuantity() }),
  mergeStacks: (random) => ({
    itemId: random.pickItemId(),
    sourceIds: random.pickOptional([random.pickItemId()]),
  }),
  gatherStacks: (random) => ({ itemId: random.pickItemId() }),
  distributeStack: (random) => ({
    itemId: random.pickItemId(),
    among: random.createList(random.pickHolderId),
  }),
  sortItems: (random) => ({
    locationId: random.pickLocationId(),
    by: random.pick(['name', 'weight', 'value', 'valuePerWeight']),
  }),

  addHolder: (random) => ({
    kind: random.pick(['character', 'character', 'beast', 'vehicle', 'stash']),
    partyId: random.pickOptional(random.pickPartyId()),
    profile: {
      name: 'Newcomer',
      score: random.pickOptional(random.nextInt(20)),
      capacity: random.pickOptional(random.pickAmount()),
    },
    items: random.pickOptional([random.createNewItem()]),
  }),
  editHolder: (random) => ({
    holderId: random.pickHolderId(),
    set: random.pick([
      { hero: true },
      { hero: null },
      { score: random.pickAmount() },
      { hidden: true },
      { size: 'large' },
      { wage: random.pickPrice() },
    ]),
  }),
  removeHolder: (random) => ({ holderId: random.pickHolderId() }),
  reorderHolder: (random) => ({
    holderId: random.pickHolderId(),
    before: random.pickOptional(random.pickHolderId(), 2) ?? null,
  }),
  setPresence: (random) => ({
    holderId: random.pickCarrierId(),
    presence: random.pick(['present', 'present', 'scouting', 'away']),
  }),
  setMount: (random) => ({
    holderId: random.pickCarrierId(),
    bearerId: random.pick([random.pickCarrierId(), random.pickCarrierId(), null]),
  }),
  setDrawnVehicle: (random) => ({
    holderId: random.pickCarrierId(),
    vehicleId: random.pick([
      random.pickHolderIdOfKind('vehicle'),
      random.pickHolderIdOfKind('vehicle'),
      null,
    ]),
  }),
  claimStash: (random) => ({
    holderId: random.pickHolderIdOfKind('stash'),
    partyId: random.pick([random.pickPartyId(), null]),
  }),
  revealStash: (random) => ({ holderId: random.pickHolderIdOfKind('stash') }),
  revealItems: (random) => ({
    itemIds: random.createList(() =>
      random.pickId(random.state.getAll('items').filter(({ unrevealed }) => unrevealed)),
    ),
  }),
  stashLoot: () => ({ name: 'Cache' }),

  addParty: () => ({ name: 'Others' }),
  renameParty: (random) => ({ partyId: random.pickPartyId(), name: 'Renamed' }),
  removeParty: (random) => ({ partyId: random.pickPartyId() }),
  leaveParty: (random) => ({ holderId: random.pickCarrierId(), includeLinked: random.pickOptional(true) }),
  moveToParty: (random) => ({ holderId: random.pickCarrierId(), partyId: random.pickPartyId() }),
  joinParties: (random) => ({
    partyId: random.pickPartyId(),
    into: random.pickPartyId(),
    alliance: random.pickOptional(true),
  }),
  giveHeroBonus: (random) => ({
    partyId: random.pickPartyId(),
    holderId: random.pickId(random.state.getAll('holders').filter(({ hero }) => hero)),
  }),
  setWatcher: (random) => ({
    partyId: random.pick(['party', random.pickPartyId()]),
    watcherId: random.nextInt(5) ? random.pickHolderIdOfKind('character') : null,
  }),
  setCombatPhase: (random) => ({ partyId: random.pickPartyId(), on: random.pick([true, false]) }),

  addEffect: (random) => ({
    effect: {
      name: 'Spell',
      target: random.pickPurseId(),
      on: random.pick(['capacity', 'load']),
      operation: random.pick(['add', 'times']),
      amount: random.pickAmount(),
      lastDay: random.pickOptional(random.nextInt(4)),
    },
  }),
  editEffect: (random) => ({
    effectId: random.pickId(random.state.getAll('effects')),
    set: random.pick([{ off: true }, { off: null }, { target: random.pickPurseId() }]),
  }),
  removeEffect: (random) => ({ effectId: random.pickId(random.state.getAll('effects')) }),

  addCoins: (random) => ({
    purse: random.pickPurseId(),
    counts: { [random.pickId(random.state.settings.coins)]: random.nextInt(99) },
  }),
  payCoins: (random) => ({
    purse: random.pickPurseId(),
    value: random.pickPrice(),
    includeOutOfReach: random.pickOptional(true),
  }),
  giveCoins: (random) => ({
    loan: random.pickOptional(true),
    purse: random.pickPurseId(),
    to: random.pickPurseId(),
    inPlace: random.pickOptional(true),
    includeOutOfReach: random.pickOptional(true),
    counts: { [random.pickId(random.state.settings.coins)]: random.nextInt(12) },
  }),
  ...DIVISION_COMMAND_GENERATORS,
  exchangeCoins: (random) => ({ holderId: random.pickHolderId() }),
  splitCoins: (random) => ({
    purse: random.pickPurseId(),
    shares: random.createList(() => ({ to: random.pickPurseId(), share: random.pick([1, 1, 2, 0.5, 0]) })),
    makeChange: random.pick([true, false]),
    inPlace: random.pick([true, false, undefined]),
    includeOutOfReach: random.pickOptional(true),
  }),
  setCoins: (random) => ({
    coins: random.state.settings.coins.map((coin) => ({
      ...coin,
      value: random.pickOptional(random.pick([1, 20, 240])) ?? coin.value,
      rare: random.pickOptional(true, 5),
    })),
  }),
  buyItem: (random) => ({
    item: random.createNewItem(),
    to: random.pickLocationId(),
    purse: random.pickPurseId(),
  }),
  sellItems: (random) => ({
    itemIds: random.pickItemIds(),
    percent: random.pick([50, 100, 15, 0, 33.3]),
    quantity: random.pickOptional(random.pickQuantity(), 5),
    purse: random.pickOptional(random.pickPurseId()),
  }),

  advanceTime: (random) => ({ seconds: random.pick([1, 600, 3600, 100_000]) }),
  setTimeLeft: (random) => ({ itemId: random.pickItemId(), seconds: random.pick([1, 600]) }),
  endDay: (random) => ({
    days: random.pick([1, 1, 2, 9]),
    provided: random.pickOptional([random.pick(NEEDS)]),
    sharing: random.pickOptional(true),
  }),

  saveEntries: (random) => ({
    items: random.createList(random.createNewItem),
    replacing: random.pickOptional(random.pickId(random.state.getAll('entries'))),
  }),
  removeEntry: (random) => ({ entryId: random.pickId(random.state.getAll('entries')) }),

  addTreasure: (random) => ({
    holderId: random.pickId(random.state.getAll('holders')),
    items: random.createList(random.createNewItem),
  }),
  saveRollTable: (random) => ({
    table: {
      name: random.createNewItem().name,
      rows: [{ weight: 1, text: `[${random.createNewItem().name}]` }],
    },
    replacing: random.pickOptional(random.pickId(random.state.getAll('rollTables'))),
  }),
  removeRollTable: (random) => ({ tableId: random.pickId(random.state.getAll('rollTables')) }),

  importItems: (random) => ({
    groups: [
      { to: random.pickLocationId(), items: random.createList(random.createNewItem) },
      {
        to: 'new',
        create: { kind: 'character', profile: { name: 'Guest' } },
        items: [random.createNewItem()],
      },
    ],
    partyId: random.pickOptional(random.pickPartyId()),
  }),
  // The imported list is the character's current items plus one new item.
  updateCharacter(random) {
    const holderId = random.pickHolderIdOfKind('character')
    const currentItems = random.state.getChildren(holderId).map(({ id }) => copyItemTree(random.state, id)!)
    return {
      holderId,
      set: {},
      items: [...currentItems, random.createNewItem()],
      restToLoot: random.pickOptional(true),
    }
  },

  saveRuleSet: (random) => ({
    ruleSet: {
      ...random.state.rules,
      id: 'house',
      name: 'House',
      coinWeight: { per: 1 + random.nextInt(9), free: 5, rounding: 'up' },
    },
  }),
  switchRules: (random) => ({ rulesId: random.pick(['house', random.pick(SYSTEMS).id]) }),
  removeRuleSet: () => ({ rulesId: 'house' }),

  editSettings: (random) => ({ set: random.pick([{ metric: true }, { name: 'Saga' }]) }),
  addNote: () => ({ text: 'It rained.' }),
  startGameNight: () => ({}),

  batch: (random) => ({
    commands: random.createList(() => {
      const type = random.pick([
        'moveItems',
        'moveItems',
        'splitStack',
        'sortItems',
        'setMount',
        'removeHolder',
      ])
      return { type, ...COMMAND_GENERATORS[type](random) } as CommandOf<typeof type>
    }),
  }),
}

export const generateCommand = (state: CampaignState, type: Command['type'], randomInts: number[]) =>
  ({ type, ...COMMAND_GENERATORS[type](new RandomPicker(state, randomInts)) }) as Command
