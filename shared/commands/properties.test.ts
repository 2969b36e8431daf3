import fc from 'fast-check'
import { expect, test } from 'vitest'
import { type Change, isChangeEmpty, invertDiffs } from '../model/change'
import { parseCampaignFile } from '../file-format/parse-campaign'
import type { Campaign } from '../model/schema'
import { NEEDS } from '../model/constants'
import { formatChange } from '../messages/format-events'
import { coinsToItems } from '../coins/denominations'
import { getOwnerWealth } from '../coins/purses'
import { CampaignState } from '../state/campaign-state'
import { isContainer } from '../state/queries'
import { sumFractions } from '../util/fractions'
import { getPartyEncumbrance } from '../rules/party-encumbrance'
import { findEncumbrance } from '../rules/encumbrance'
import { SYSTEMS } from '../rule-systems'
import { getContentTotals } from '../rules/totals'
import { getSupplyDays } from '../supplies/consumption'
import { TestCampaign } from '../testing/test-campaign'
import {
  InventoryTotals,
  predictTotals,
  countRequiredServings,
  countServings,
} from '../testing/reference-model'
import { COMMAND_GENERATORS, generateCommand, SAMPLE_ITEMS } from '../testing/random-commands'
import { executeCommand, matchesCurrentState } from './execute'
import { previewCommand } from './preview'
import { type Command, commandSchema } from './schemas'

const COMMAND_TYPES = Object.keys(COMMAND_GENERATORS) as Command['type'][]
/** Extra weight: moves are the core command, and the others are usually rejected. */
const FREQUENT_TYPES = Array(4)
  .fill(['moveItems', 'moveItems', 'setWatcher', 'setCombatPhase', 'giveHeroBonus', 'mergeStacks'])
  .flat() as Command['type'][]
/** `PROPERTY_RUNS=5000` sets the run count and uses a random seed. */
const RUN_COUNT = Number(process.env.PROPERTY_RUNS)

const stepsArbitrary = fc.array(
  fc.record({
    type: fc.constantFrom(...COMMAND_TYPES, ...FREQUENT_TYPES),
    randomInts: fc.noBias(fc.array(fc.nat(99_999), { minLength: 23, maxLength: 23 })),
  }),
  { maxLength: 40, size: 'max' },
)

function createInitialCampaign(rulesId: string): Campaign {
  const game = new TestCampaign(rulesId)
  const { coins } = game.state.settings
  const purse = coinsToItems(Object.fromEntries(coins.map(({ id }) => [id, 23])), coins)
  const createInventory = (stride: number) => [
    ...SAMPLE_ITEMS.filter((_, index) => index % stride === 0 || index > 6).map((item) =>
      isContainer(item) ? { ...item, contents: SAMPLE_ITEMS.slice(0, stride) } : { ...item, quantity: 4 },
    ),
    ...purse,
  ]
  game.addHolder('character', { name: 'Ayla', hero: true }, createInventory(1))
  game.addHolder('character', { name: 'Bram', hero: true }, createInventory(2))
  const counts = { [coins[0]!.id]: 1 }
  game.execute({ type: 'giveCoins', purse: game.getId('Ayla'), to: game.getId('Bram'), counts, loan: true })
  game.addHolder('beast', { name: 'Mule', capacity: 90 }, createInventory(3))
  game.addHolder('vehicle', { name: 'Cart', bodyWeight: 20 })
  game.execute({ type: 'addParty', name: 'Rivals' })
  game.execute({
    type: 'addEffect',
    effect: { name: 'Might', target: 'party', on: 'capacity', operation: 'add', amount: 7 },
  })
  game.execute({ type: 'saveEntries', items: SAMPLE_ITEMS.slice(0, 1) })
  game.execute({ type: 'saveRuleSet', ruleSet: { ...game.state.rules, id: 'house', name: 'House' } })
  game.addItems('loot', ...purse, ...SAMPLE_ITEMS.slice(0, 3))
  game.execute({ type: 'splitStack', itemId: game.getId('Torch'), quantity: 1 })
  game.execute({ type: 'useItem', itemId: game.getId('Wand') })
  game.execute({ type: 'adjustQuantity', itemId: game.getId('Arrow'), delta: -2 })
  return game.state.toCampaign(0)
}
const INITIAL_CAMPAIGNS = new Map(SYSTEMS.map(({ id }) => [id, createInitialCampaign(id)]))

/** Indexes records by id, because the order within a table is not significant. */
const indexRecords = ({ settings, formatVersion, seq, ...tables }: Campaign) => ({
  settings,
  ...Object.fromEntries(
    Object.values(tables).flatMap((records) => records.map((record) => [record.id, record])),
  ),
})

/** Serialises the indexed and derived data of `state`, for fast comparison. */
function serializeDerivedState(state: CampaignState): string {
  const getSortedIds = (records: readonly { id: string }[]) => records.map(({ id }) => id).sort()
  const locationIds = getSortedIds([...state.getAll('holders'), ...state.getAll('items').filter(isContainer)])
  const derived = [
    locationIds.map((id) => [state.getChildren(id), getContentTotals(state, id), findEncumbrance(state, id)]),
    getSortedIds(state.getAll('parties')).map((id) => [
      getPartyEncumbrance(state, id).pace?.speed,
      getSupplyDays(state, id),
    ]),
  ]
  return JSON.stringify(derived, (key, value) => {
    if (key === 'tiers') return undefined
    return value instanceof Map ? [...value] : typeof value?.n === 'bigint' ? value.toFraction() : value
  })
}

function checkConserved(before: Campaign, command: Command, { events }: Change, after: Campaign) {
  const days = after.settings.day - before.settings.day
  const elapsedSeconds = days * 86_400 + (after.settings.time ?? 0) - (before.settings.time ?? 0)
  if (command.type === 'advanceTime') command = { type: 'endDay', days }
  const remainingItems = before.items.filter(({ flame }) => !flame?.lit || flame.left > elapsedSeconds)
  const togglesLight = events.some(
    (event) => event.type === 'item' && ['lit', 'extinguished'].includes(event.what),
  )
  const predicted = (
    togglesLight
      ? InventoryTotals.fromItems(before.items)
      : predictTotals({ ...before, items: remainingItems }, command)
  ).toRecord()
  const actual = InventoryTotals.fromItems(after.items).toRecord()
  if (command.type === 'endDay') {
    for (const need of NEEDS) {
      const missedDays = events.map((event) =>
        event.type === 'wentWithout' && event.need === need ? event.days : 0,
      )
      const servingDecrease = countServings(before, need) - countServings(after, need)
      // Provided water also refills vessels, which is not consumption.
      const isRefilled = need === 'water' && command.provided?.includes(need)
      const consumedCount = isRefilled ? Math.max(0, servingDecrease) : servingDecrease
      expect(missedDays.reduce((total, days) => total + days, consumedCount)).toBe(
        countRequiredServings(before, need, command),
      )
    }
    for (const { name, supply, charges } of before.items)
      if (supply && !charges) predicted[name] = actual[name]!
  }
  expect(actual).toEqual(predicted)

  // The events must account for the same difference. `setCoins` changes values without such events.
  if (command.type === 'setCoins') return
  const totalsFromEvents = InventoryTotals.fromItems(before.items)
  for (const event of events) {
    if (event.type === 'gained') totalsFromEvents.addItem(event.thing, event.thing.quantity)
    if (event.type === 'lost') totalsFromEvents.addItem(event.thing, -event.thing.quantity)
  }
  expect(totalsFromEvents.toRecord()).toEqual(actual)
}

function checkWealthPartition(state: CampaignState) {
  const holders = state.getAll('holders')
  const parties = state.getAll('parties')
  const owned = sumFractions([...holders, ...parties].map(({ id }) => getOwnerWealth(state, id)))
  expect(owned.toFraction()).toBe(
    sumFractions(holders.map(({ id }) => getContentTotals(state, id).value)).toFraction(),
  )
}

test('COMMAND_GENERATORS covers every command type', () => {
  expect(COMMAND_TYPES.toSorted()).toEqual(commandSchema.options.map(({ shape }) => shape.type.value).sort())
})

test('any command sequence conserves the predicted totals, keeps the campaign valid, and can be undone', () => {
  const effectiveTypes = new Set<string>()
  const property = fc.property(
    fc.constantFrom('party', 'party', ...INITIAL_CAMPAIGNS.keys()),
    stepsArbitrary,
    (rulesId, steps) => {
      const initialCampaign = INITIAL_CAMPAIGNS.get(rulesId)!
      const state = new CampaignState(initialCampaign)
      const changes: Change[] = []
      for (const [index, { type, randomInts }] of steps.entries()) {
        const command = generateCommand(state, type, randomInts)
        const before = state.toCampaign(0)
        const { value: change, error } = executeCommand(state, command, `p${index}`)
        if (error) {
          expect(error.message).toMatch(/^(?!.*undefined).+\.$/)
          continue
        }
        if (!isChangeEmpty(change)) effectiveTypes.add(type)
        expect(formatChange(change.events)).toMatch(
          isChangeEmpty(change) ? /^$/ : /^(?!.*(undefined|NaN|\0)).+/,
        )

        const preview = previewCommand(state, command, `p${index}`).value!
        expect(preview.change).toEqual(change)
        const previewedState = serializeDerivedState(preview.nextState)
        state.apply(change.edits)
        changes.push(change)

        const after = state.toCampaign(0)
        checkConserved(before, command, change, after)
        checkWealthPartition(state)
        const rebuiltState = serializeDerivedState(new CampaignState(after))
        expect(serializeDerivedState(state)).toBe(rebuiltState)
        expect(previewedState).toBe(rebuiltState)
        const { value: file, error: parseError } = parseCampaignFile(JSON.stringify(after))
        expect(parseError ?? file.repairs).toEqual([])
      }

      for (const { edits } of changes.toReversed()) {
        expect(matchesCurrentState(state, edits)).toBe(true)
        state.apply(invertDiffs(edits))
      }
      expect(indexRecords(state.toCampaign(0))).toEqual(indexRecords(initialCampaign))
      expect(serializeDerivedState(state)).toBe(serializeDerivedState(new CampaignState(initialCampaign)))
    },
  )
  fc.assert(property, RUN_COUNT ? { numRuns: RUN_COUNT } : { numRuns: 120, seed: 1 })
  expect(COMMAND_TYPES.filter((type) => !effectiveTypes.has(type))).toEqual([])
}, 600_000)

test('executeCommand returns a Result for any message, and never throws', () => {
  const state = new CampaignState(INITIAL_CAMPAIGNS.get('party')!)
  const invalidValueArbitrary = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.double(),
    fc.constantFrom('loot', 'party', 'constructor'),
  )
  const property = fc.property(stepsArbitrary, fc.nat(), invalidValueArbitrary, ([step], keyIndex, value) => {
    const command = step ? generateCommand(state, step.type, step.randomInts) : {}
    const keys = Object.keys(command)
    const { value: change, error } = executeCommand(
      state,
      { ...command, [keys[keyIndex % keys.length]!]: value },
      'odd',
    )
    expect(change?.edits ?? error.message).toBeTruthy()
  })
  fc.assert(property, RUN_COUNT ? { numRuns: RUN_COUNT } : { numRuns: 500, seed: 1 })
}, 600_000)
