import { describe, expect, test } from 'vitest'
import type { NewItem } from '../model/schema'
import { coinsToItems, getMainCoin } from '../coins/denominations'
import { executeCommand } from '../commands/execute'
import { previewCommand } from '../commands/preview'
import type { Command } from '../commands/schemas'
import { CampaignState } from '../state/campaign-state'
import { SearchBudget, computePlanForTier, type PlanJob } from '../planner'
import { buildCampaign } from '../samples/build'
import { formatLoad } from '../rules/format-encumbrance'
import { ruleSystemSchema } from '../model/rule-schema'
import { validateRuleSystem } from '../rules/validation'
import { findEncumbrance } from '../rules/encumbrance'
import { formatWeightExactly, parseWeight, getWeightUnits } from '../rules/units'
import { SYSTEMS } from '.'

// `maxLoad` is the largest integer load in tier 0, `coinLoad` is the load of 2,550 coins, and
// `maxCoins` is how many of 1,000,000 coins one character can take in tier 0.
const CASES = [
  { id: 'party', score: 100, maxLoad: 74, nextText: '75 of 100, Burdened', coinLoad: 0, maxCoins: 1e6 },
  {
    id: 'solar-blades',
    score: 13,
    maxLoad: 13,
    nextText: '14 of 13, Encumbered',
    coinLoad: 0,
    maxCoins: 1e6,
  },
  { id: '5e', score: 10, maxLoad: 150, nextText: '151 of 150, Dragging', coinLoad: 51, maxCoins: 7500 },
  {
    id: '5e-variant',
    score: 10,
    maxLoad: 50,
    nextText: '51 of 150, Encumbered',
    coinLoad: 51,
    maxCoins: 2500,
  },
  { id: 'd20', score: 10, maxLoad: 33, nextText: '34 of 100, Medium load', coinLoad: 51, maxCoins: 1650 },
  { id: 'pf2e', score: 2, maxLoad: 7, nextText: '8 Bulk of 12, Encumbered', coinLoad: 2, maxCoins: 7999 },
  {
    id: 'ose',
    score: undefined,
    maxLoad: 400,
    nextText: '401 of 1,600, Light load',
    coinLoad: 2550,
    maxCoins: 400,
  },
  { id: 'gurps', score: 10, maxLoad: 20, nextText: '21 of 200, Light', coinLoad: 0, maxCoins: 1e6 },
  { id: 'cairn', score: undefined, maxLoad: 9, nextText: '10 of 10, Full', coinLoad: 1, maxCoins: 1e6 },
  {
    id: 'shadowdark',
    score: 12,
    maxLoad: 12,
    nextText: '13 of 12, Overloaded',
    coinLoad: 25,
    maxCoins: 1300,
  },
]

const createGear = (name: string, weight: number, quantity = 1): NewItem => ({
  name,
  category: 'gear',
  weight,
  quantity,
})
const createContainer = (name: string, contents: NewItem[], fields = {}): NewItem => ({
  ...createGear(name, 1),
  category: 'container',
  contents,
  ...fields,
})

test('CASES covers every built-in rule system', () => {
  expect(CASES.map(({ id }) => id)).toEqual(SYSTEMS.map(({ id }) => id))
})

describe.each(CASES)('$id', ({ id, score, maxLoad, nextText, coinLoad, maxCoins }) => {
  const rules = SYSTEMS.find((system) => system.id === id)!
  const createCoins = (count: number) => coinsToItems({ [getMainCoin(rules.coins).id]: count }, rules.coins)

  function createFixture(aylaItems: NewItem[], bramItems: NewItem[] = []) {
    const createAddCharacterCommand = (name: string, items: NewItem[]): Command => ({
      type: 'addHolder',
      kind: 'character',
      partyId: 'party',
      profile: { name, score },
      items,
    })
    const state = new CampaignState(
      buildCampaign('Test', id, [
        createAddCharacterCommand('Ayla', aylaItems),
        createAddCharacterCommand('Bram', bramItems),
      ]),
    )
    const getId = (name: string) =>
      [...state.getAll('holders'), ...state.getAll('items')].find((record) => record.name === name)!.id
    const getEncumbranceByName = (name: string, source = state) => findEncumbrance(source, getId(name))!
    let seedCounter = 0
    const execute = (command: Command) => {
      const { value: change, error } = executeCommand(state, command, `t${seedCounter++}`)
      if (change) state.apply(change.edits)
      return error
    }
    const executePlan = (job: PlanJob, excludedHolderIds: string[] = []) =>
      execute(
        computePlanForTier(state, { ...job, partyId: 'party', excludedHolderIds }, 0, new SearchBudget(1000))
          .command,
      )
    return {
      state,
      getId,
      getEncumbranceByName,
      execute,
      executePlan,
      getLoad: (name: string) => getEncumbranceByName(name).load.valueOf(),
    }
  }

  test('passes ruleSystemSchema and validateRuleSystem', () => {
    expect(ruleSystemSchema.parse(rules)).toEqual(rules)
    expect(validateRuleSystem(rules)).toBeUndefined()
  })

  test('a move across the first threshold previews without side effects and matches its execution', () => {
    const { state, getId, getEncumbranceByName, execute, getLoad } = createFixture(
      [createGear('Gear', maxLoad)],
      [createGear('Straw', 1)],
    )
    const move: Command = { type: 'moveItems', itemIds: [getId('Straw')], to: getId('Ayla') }
    const { nextState } = previewCommand(state, move).value!
    expect(formatLoad(getEncumbranceByName('Ayla', nextState), getWeightUnits(nextState)).text).toBe(nextText)
    expect(getEncumbranceByName('Bram', nextState).load.valueOf()).toBe(0)
    expect([getEncumbranceByName('Ayla').tier, getLoad('Bram')]).toEqual([0, 1])
    execute(move)
    expect(formatLoad(getEncumbranceByName('Ayla'), getWeightUnits(state)).text).toBe(nextText)
  })

  test('contents count at any depth, except in a weightless or set-down container', () => {
    const { getId, execute, getLoad } = createFixture([
      createContainer('Pack', [
        createGear('Rope', 2),
        createContainer('Magic bag', [createGear('Anvil', 50)], { weightless: true }),
      ]),
    ])
    expect(getLoad('Ayla')).toBe(4)
    execute({ type: 'moveItems', itemIds: [getId('Pack')], to: getId('Bram') })
    expect([getLoad('Ayla'), getLoad('Bram')]).toEqual([0, 4])
    execute({ type: 'editItems', itemIds: [getId('Pack')], set: { setDown: true } })
    expect(getLoad('Bram')).toBe(0)
  })

  test('a container has a limit, gives a bonus, and ignores weight while worn', () => {
    const { getId, getEncumbranceByName, execute, getLoad } = createFixture(
      [createContainer('Pack', [], { holds: 3, bonus: 2, ignores: 2, equipped: 'worn' })],
      [createGear('Brick', 1, 5)],
    )
    expect(getEncumbranceByName('Ayla').capacity.sub(getEncumbranceByName('Bram').capacity).valueOf()).toBe(2)
    const move: Command = { type: 'moveItems', itemIds: [getId('Brick')], to: getId('Pack') }
    expect(execute(move)).toMatchObject({ code: 'doesNotFit', fits: 3 })
    execute({ ...move, quantity: 3 })
    expect(getLoad('Ayla')).toBe(2)
  })

  test('coins weigh by their total count, wherever they are packed', () => {
    const { getLoad } = createFixture(createCoins(2550), [
      ...createCoins(1630),
      createContainer('Pouch', createCoins(920), { weight: 0 }),
    ])
    expect([getLoad('Ayla'), getLoad('Bram')]).toEqual([
      coinLoad,
      coinLoad + Number(rules.gearAllowance ?? 0),
    ])
  })

  test('the share plan fills each character to the maximum tier 0 load', () => {
    const { state, execute, executePlan, getLoad } = createFixture([createGear('Gear', 2)])
    execute({
      type: 'addItems',
      to: 'loot',
      items: [{ ...createGear('Ingot', 1, 2 * maxLoad), value: 100 }],
    })
    executePlan({ job: 'share', sources: ['loot'] })
    expect([getLoad('Ayla'), getLoad('Bram')]).toEqual([maxLoad, maxLoad])
    expect(state.getChildren('loot')).toMatchObject([{ quantity: 2 }])
  })

  test('the flee plan redistributes items first, then drops the least valuable', () => {
    const { state, getId, executePlan, getLoad } = createFixture([
      { ...createGear('Straw', 1, 3), value: 1 },
      { ...createGear('Ingot', 1, 2 * maxLoad - 1), value: 100 },
    ])
    executePlan({ job: 'flee' })
    expect([getLoad('Ayla'), getLoad('Bram')]).toEqual([maxLoad, maxLoad])
    expect(state.getChildren(getId('Dropped on day 1'))).toMatchObject([{ name: 'Straw', quantity: 2 }])
  })

  test('the share plan handles 1,000,000 coins within a search budget of 1,000', () => {
    const { state, getId, getEncumbranceByName, execute, executePlan } = createFixture([])
    execute({ type: 'addItems', to: 'loot', items: createCoins(1e6) })
    executePlan({ job: 'share', sources: ['loot'] }, [getId('Bram')])
    expect(state.getChildren(getId('Ayla'))).toMatchObject([{ quantity: maxCoins }])
    expect(getEncumbranceByName('Ayla').tier).toBe(0)
  })

  test('a mount’s load includes its rider and their gear, unless firstRiderFree is set', () => {
    const { getId, execute, getLoad } = createFixture([createGear('Gear', 2)])
    execute({ type: 'addHolder', kind: 'beast', partyId: 'party', profile: { name: 'Horse', capacity: 4 } })
    execute({ type: 'setMount', holderId: getId('Ayla'), bearerId: getId('Horse'), bodyWeight: 3 })
    expect(getLoad('Horse')).toBe(id === 'cairn' ? 0 : 5)
    execute({ type: 'setMount', holderId: getId('Ayla'), bearerId: getId('Bram') })
    expect(getLoad('Bram')).toBe(5)
  })

  test('a weight of 1/3 round-trips through metric formatting and parsing', () => {
    const units = { measure: rules.measure, metric: true }
    const weight = parseWeight('1/3', { measure: rules.measure }).value!
    expect(parseWeight(formatWeightExactly(weight, units), units).value).toEqual(weight)
  })
})
