import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Command } from '../commands/schemas'
import type { NewItem } from '../model/schema'
import { buildPlayerScreen, buildPlayerView } from '../players'
import { SYSTEMS } from '../rule-systems'
import { getDescendants } from '../state/queries'
import { RecordedCampaign } from '../testing/recorded-campaign'
import { createContainer, createItem } from '../testing/test-campaign'
import { exportCsv } from './csv'
import { formatHolderMarkdown, getViewHolders } from './markdown'
import { buildPrintDocument } from './print-document'

// Two campaigns that differ only in secrets, given the same actions, must look the same to the players.
// A feature adds one line to SURFACES, SECRETS or ACTIONS.

type Game = RecordedCampaign
const CARRIERS = ['Ayla', 'Bram', 'Mule']
const getCarrierIds = (game: Game) => CARRIERS.map((name) => game.getId(name))

/** Every output that the players can see. */
const SURFACES: Record<string, (game: Game) => unknown> = {
  playerView: ({ state }) => buildPlayerView(state),
  playerWindow: ({ state }) => buildPlayerScreen(state),
  partySheet: ({ state }) => buildPrintDocument(state, { secrets: false, size: 'A4' }),
  handouts: (game) =>
    buildPrintDocument(game.state, { secrets: false, size: 'A4', holderIds: getCarrierIds(game) }),
  markdown: ({ state }) =>
    getViewHolders(buildPlayerView(state)).map((holder) =>
      formatHolderMarkdown({ ...holder, gauge: undefined, effects: [] }, ''),
    ),
  campaignCsv: ({ state }) => exportCsv(state),
  holderCsv: (game) => exportCsv(game.state, getCarrierIds(game)),
  recap: (game) => game.getRecap(),
}

/** Ids are opaque. The others follow from the true load, which is public. */
const IGNORED_KEYS = new Set(['id', 'gauge', 'effects', 'speed', 'pace'])

const secretArbitrary = fc.record({
  name: fc.stringMatching(/^[a-z]{3,8}$/),
  value: fc.constantFrom(1, 700, 5_000_000),
  quantity: fc.integer({ min: 1, max: 9 }),
  icon: fc.constantFrom('wand', 'skull' as const),
  category: fc.constantFrom('weapon', 'treasure' as const),
  notes: fc.lorem(),
  isPresent: fc.boolean(),
})
type Secret = typeof secretArbitrary extends fc.Arbitrary<infer Value> ? Value : never

const toItem = ({ isPresent, ...fields }: Secret, overrides?: Partial<NewItem>) =>
  createItem('', 1, { ...fields, ...overrides })
const toItems = (secret: Secret, overrides?: Partial<NewItem>) =>
  secret.isPresent ? [toItem(secret, overrides)] : []
const toMagicFields = ({ isPresent, quantity }: Secret): Partial<NewItem> => ({
  equipped: 'worn',
  ...(isPresent && {
    rarity: 'rare',
    attunement: true,
    attuned: true,
    effect: { on: 'capacity', operation: 'add', amount: quantity },
    charges: { left: 0, max: 9, dawn: true, recharge: `1d${quantity}` },
  }),
})
const POTION = createItem('Potion of healing', 1, { value: 5000, icon: 'flask', category: 'consumable' })

/** Every kind of secret. Each is applied to both campaigns, with a different `secret`. */
const SECRETS: Record<string, (game: Game, secret: Secret) => unknown> = {
  hiddenItem: (game, secret) => game.addItems(game.getId('Ayla'), ...toItems(secret, { hidden: true })),
  hiddenContents: (game, secret) => game.addItems(game.getId('Sack'), ...toItems(secret, { hidden: true })),
  hiddenContainer: (game, secret) =>
    game.addItems(
      game.getId('Bram'),
      createContainer(secret.name, 1, { hidden: true, contents: toItems(secret) }),
    ),
  hiddenCoins: (game, { quantity }) =>
    game.addItems(game.getId('Ayla'), ...game.createCoinItems(`${quantity} gp`, { hidden: true })),
  unidentifiedItem: (game, secret) =>
    game.addItems(game.getId('Ayla'), toItem(secret, { quantity: 1, shownAs: 'Brass ring' })),
  unidentifiedContents: (game, secret) =>
    game.addItems(game.getId('Sack'), toItem(secret, { quantity: 1, shownAs: 'Pebble' })),
  unidentifiedMagic: (game, secret) =>
    game.addItems(
      game.getId('Bram'),
      toItem(secret, { quantity: 1, shownAs: 'Gloves', ...toMagicFields(secret) }),
    ),
  hiddenMagic: (game, secret) =>
    game.addItems(game.getId('Bram'), toItem(secret, { hidden: true, ...toMagicFields(secret) })),
  imitation: (game, secret) =>
    game.addItems(
      game.getId('Cupboard'),
      secret.isPresent ? toItem(secret, { quantity: 1, shownAs: POTION.name }) : POTION,
    ),
  gmNotesAndTags: (game, { name, notes }) =>
    game.execute({
      type: 'editItems',
      itemIds: [game.getId('Crown')],
      set: { gmNotes: notes, tags: [name] },
    }),
  unrevealedLoot: (game, secret) => game.addItems('loot', ...toItems(secret)),
  unrevealedPieces: (game, { quantity }) =>
    game.addItems('loot', createItem('Pearl', 1, { value: 900, quantity })),
  unrevealedCoins: (game, { quantity }) =>
    game.execute({ type: 'addCoins', purse: 'loot', counts: { gp: quantity } }),
  claimedStash: (game, { name, quantity }) =>
    game.execute({
      type: 'claimStash',
      holderId: game.addHolder('stash', { name }, game.createCoinItems(`${quantity} gp`)),
      partyId: 'party',
    }),
  hiddenSupplies: (game, secret) =>
    game.addItems(game.getId('Bram'), ...toItems(secret, { hidden: true, supply: 'water' })),
  unrevealedClaimedCoins: (game, { quantity }) =>
    game.execute({
      type: 'addTreasure',
      holderId: game.getId('Cupboard'),
      items: game.createCoinItems(`${quantity} gp`),
    }),
  unrevealedStash: (game, secret) =>
    game.addHolder('stash', { name: secret.name, title: secret.notes }, toItems(secret)),
  hiddenStash: (game, secret) =>
    game.addHolder('stash', { name: secret.name, hidden: true }, toItems(secret), 'party'),
  enchantment: (game, { name, quantity }) =>
    game.execute({
      type: 'addEffect',
      effect: { name, target: 'party', on: 'load', operation: 'add', amount: quantity },
    }),
  historyNote: (game, { notes }) => game.execute({ type: 'addNote', text: notes }),
}

/** The ids that an action uses, chosen among what the players know. */
interface Targets {
  itemId: string
  parentId: string
  carrierId: string
  index: number
}

const createPlan = (move: { itemId: string; from: string; to?: string }): Command => ({
  type: 'applyPlan',
  partyId: 'party',
  moves: [{ ...move, quantity: 1 }],
  tierLimits: [],
})

const SORT_KEYS = ['name', 'weight', 'value', 'valuePerWeight'] as const
const ACTIONS: Record<string, (targets: Targets) => Command> = {
  give: ({ itemId, carrierId }) => ({ type: 'moveItems', itemIds: [itemId], to: carrierId, quantity: 1 }),
  drop: ({ itemId }) => ({ type: 'moveItems', itemIds: [itemId], to: 'loot', quantity: 1 }),
  use: ({ itemId }) => ({ type: 'useItem', itemId }),
  sell: ({ itemId, carrierId }) => ({
    type: 'sellItems',
    itemIds: [itemId],
    percent: 50,
    quantity: 1,
    purse: carrierId,
  }),
  sortCarrier: ({ carrierId, index }) => ({
    type: 'sortItems',
    locationId: carrierId,
    by: SORT_KEYS[index % 4]!,
  }),
  sortLoot: ({ index }) => ({ type: 'sortItems', locationId: 'loot', by: SORT_KEYS[index % 4]! }),
  pay: ({ carrierId }) => ({ type: 'payCoins', purse: carrierId, value: 100 }),
  giveCoins: ({ carrierId }) => ({ type: 'giveCoins', purse: carrierId, to: 'loot', counts: { gp: 1 } }),
  payFromFund: () => ({ type: 'payCoins', purse: 'party', value: 250, includeOutOfReach: true }),
  splitFund: ({ carrierId, index }) => ({
    type: 'splitCoins',
    purse: 'party',
    shares: [{ to: carrierId, share: 1 }],
    makeChange: true,
    includeOutOfReach: true,
    inPlace: index % 2 === 0,
  }),
  // The solver's choice depends on the true loads, so these apply a fixed plan.
  planHandOver: ({ itemId, parentId, carrierId }) => createPlan({ itemId, from: parentId, to: carrierId }),
  planDrop: ({ itemId, parentId }) => createPlan({ itemId, from: parentId }),
  endDay: () => ({ type: 'endDay', days: 1 }),
}
const PUBLIC_ITEM_NAMES = ['Spyglass', 'Rope', 'Sack', 'Pearl', 'Rations']

function createGame(rulesId: string): Game {
  const game = new RecordedCampaign(rulesId)
  const coins = game.createCoinItems('20 gp')
  game.addCharacter(
    'Ayla',
    undefined,
    createItem('Spyglass', 1, { value: 100_000 }),
    createContainer('Sack', 1, { value: 5 }),
    ...coins,
  )
  game.addCharacter(
    'Bram',
    undefined,
    createItem('Rope', 2, { value: 100, quantity: 3 }),
    createItem('Crown', 1),
    ...coins,
  )
  game.addHolder('beast', { name: 'Mule', capacity: 400 }, [
    createItem('Rations', 1, { supply: 'food', quantity: 5 }),
  ])
  game.addHolder('stash', { name: 'Cupboard' }, [POTION, ...game.createCoinItems('3 gp')], 'party')
  game.addItems(
    'loot',
    createItem('Pearl', 1, { value: 900, quantity: 3 }),
    createItem('Vase', 5, { value: 4000 }),
    ...coins,
  )
  game.execute({ type: 'revealStash', holderId: 'loot' })
  game.execute({ type: 'startGameNight' })
  return game
}

function runAction(game: Game, name: string, itemName: string, index: number, isUndone: boolean) {
  const item = [...getCarrierIds(game), 'loot']
    .flatMap((id) => getDescendants(game.state, id))
    .find(({ name, quantity, unrevealed }) => name === itemName && unrevealed !== quantity)
  const command = ACTIONS[name]!({
    itemId: item?.id ?? 'gone',
    parentId: item?.parent ?? 'gone',
    carrierId: getCarrierIds(game)[index % 3]!,
    index,
  })
  if (!game.preview(command).value) return
  const change = game.execute(command)
  if (isUndone) game.undoChange(change)
}

const readSurfaces = (game: Game) =>
  JSON.parse(
    JSON.stringify(
      Object.fromEntries(Object.entries(SURFACES).map(([name, read]) => [name, read(game)])),
      (key, value) => (IGNORED_KEYS.has(key) ? undefined : value),
    ),
  )

const stepArbitrary = fc.oneof(
  fc.record({
    secretName: fc.constantFrom(...Object.keys(SECRETS)),
    secrets: fc.tuple(secretArbitrary, secretArbitrary),
  }),
  fc.record({
    actionName: fc.constantFrom(...Object.keys(ACTIONS)),
    itemName: fc.constantFrom(...PUBLIC_ITEM_NAMES),
    index: fc.nat(11),
    isUndone: fc.constantFrom(false, false, false, true),
  }),
)
/** `PROPERTY_RUNS=5000` sets the run count and uses a random seed. */
const RUN_COUNT = Number(process.env.PROPERTY_RUNS)

test('campaigns that differ only in secrets produce the same output on every player-facing surface', () => {
  const rulesIds = SYSTEMS.filter(({ coins }) => coins.some(({ id }) => id === 'gp')).map(({ id }) => id)
  const property = fc.property(
    fc.constantFrom(...rulesIds),
    fc.array(stepArbitrary, { maxLength: 16, size: 'max' }),
    (rulesId, steps) => {
      const games = [createGame(rulesId), createGame(rulesId)]
      for (const step of steps) {
        games.forEach((game, gameIndex) => {
          if ('actionName' in step) runAction(game, step.actionName, step.itemName, step.index, step.isUndone)
          else if (game.state.getAll('items').some(({ name }) => name === 'Sack'))
            SECRETS[step.secretName]!(game, step.secrets[gameIndex]!)
        })
        expect(readSurfaces(games[0]!)).toEqual(readSurfaces(games[1]!))
      }
    },
  )
  fc.assert(property, RUN_COUNT ? { numRuns: RUN_COUNT } : { numRuns: 150, seed: 13 })
}, 600_000)
