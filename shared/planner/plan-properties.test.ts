import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { Item, NewItem } from '../model/schema'
import { coinsToItems } from '../coins/denominations'
import { previewCommand } from '../commands/preview'
import type { CampaignState } from '../state/campaign-state'
import { getDescendants, getRootHolder, getPartyMembers, getOwnerId } from '../state/queries'
import { findEncumbrance } from '../rules/encumbrance'
import { SYSTEMS } from '../rule-systems'
import { isOverfull, getContentTotals } from '../rules/totals'
import { createContainer, TestCampaign, createItem } from '../testing/test-campaign'
import { SearchBudget, getPinReason, computePlanForTier, type PlanJob, computePlans } from '.'

const createOptionalArbitrary = <T>(arbitrary: fc.Arbitrary<T>, oneIn = 4) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: oneIn - 1 }, { arbitrary, weight: 1 })
const trueArbitrary = fc.constant(true as const)

/**
 * Weights are multiples of a tenth of a default character's first threshold, so capacity binds in every
 * system.
 */
function createArbitraries(systemId: string) {
  const campaign = new TestCampaign(systemId)
  const { rules } = campaign.state
  const firstThreshold = findEncumbrance(
    campaign.state,
    campaign.addCharacter('Usual'),
  )!.thresholds[0]!.valueOf()
  const weightStep = rules.wholeBundles ? 1 : Number((firstThreshold / 10).toPrecision(2))
  const createWeightArbitrary = (max: number) =>
    fc.nat(max).map((stepCount) => Number((stepCount * weightStep).toPrecision(4)))
  const plainItemArbitrary = fc.record({
    name: fc.constantFrom('Cup', 'Urn', 'Orb'),
    category: fc.constantFrom('gear' as const, 'armour' as const),
    weight: createWeightArbitrary(7),
    quantity: fc.integer({ min: 1, max: 2 }),
    value: fc.integer({ min: 1, max: 300 }),
  })
  const stackArbitrary = fc
    .tuple(
      plainItemArbitrary,
      fc.record({
        quantity: fc.integer({ min: 1, max: 7 }),
        per: createOptionalArbitrary(fc.constant(3)),
        weight: createWeightArbitrary(3),
        equipped: createOptionalArbitrary(fc.constant('worn' as const), 6),
        indivisible: createOptionalArbitrary(trueArbitrary, 8),
        plan: createOptionalArbitrary(fc.constantFrom('pinned', 'movable', 'mustTake', 'junk')),
        supply: createOptionalArbitrary(fc.constant('food' as const), 8),
      }),
      createOptionalArbitrary(trueArbitrary),
    )
    .map(
      ([base, overrides, unpriced]) =>
        ({ ...base, ...overrides, ...(unpriced && { value: undefined }) }) as NewItem,
    )
  const coins = fc
    .tuple(fc.constantFrom(...rules.coins), fc.integer({ min: 1, max: 1500 }))
    .map(([coin, count]) => coinsToItems({ [coin.id]: count }, rules.coins)[0]!)
  const container = fc
    .record({
      weight: createWeightArbitrary(2),
      holds: createOptionalArbitrary(createWeightArbitrary(12), 2),
      weightless: createOptionalArbitrary(trueArbitrary),
      ignores: createOptionalArbitrary(createWeightArbitrary(4), 2),
      bonus: createOptionalArbitrary(createWeightArbitrary(3), 6),
      equipped: createOptionalArbitrary(fc.constant('worn' as const), 2),
      plan: createOptionalArbitrary(fc.constant('movable' as const), 6),
      contents: fc.array(fc.oneof(stackArbitrary, coins), { maxLength: 3 }),
    })
    .map((traits) => createContainer('Sack', 0, traits))
  const itemsArbitrary = fc.array(fc.oneof(stackArbitrary, stackArbitrary, coins, container), {
    maxLength: 5,
  })
  return { createWeightArbitrary, plainItemArbitrary, itemsArbitrary, firstThreshold }
}

const effectArbitrary = createOptionalArbitrary(
  fc.record({
    on: fc.constantFrom('capacity' as const, 'load' as const),
    operation: fc.constant('times' as const),
    amount: fc.constantFrom(0.5, 1.1, 2),
  }),
)
const getMembers = (state: CampaignState) => getPartyMembers(state, 'party')
const countPieces = (state: CampaignState) =>
  state.getAll('items').reduce((sum, { quantity }) => sum + quantity, 0)

const getLootPieces = (state: CampaignState) =>
  state.getChildren('loot').flatMap((item) => Array<Item>(item.quantity).fill(item))

/** Returns the maximum value that `moveItems` commands can place on the party, by exhaustive search. */
function solveByBruteForce(
  state: CampaignState,
  [item, ...rest]: Item[],
  locationIds: string[],
  tier: number,
): number {
  if (!item) return 0
  const values = locationIds.map((to) => {
    const { value } = previewCommand(
      state,
      { type: 'moveItems', itemIds: [item.id], to, quantity: 1 },
      `brute${rest.length}`,
    )
    if (!value || getMembers(state).some(({ id }) => findEncumbrance(value.nextState, id)!.tier > tier))
      return 0
    return Number(item.value) + solveByBruteForce(value.nextState, rest, locationIds, tier)
  })
  return Math.max(solveByBruteForce(state, rest, locationIds, tier), ...values)
}

describe.each(SYSTEMS.map(({ id }) => id))('%s', (systemId) => {
  const { createWeightArbitrary, plainItemArbitrary, itemsArbitrary, firstThreshold } =
    createArbitraries(systemId)

  test('"share" takes the same value as brute force', () => {
    const loot = fc.array(plainItemArbitrary, { minLength: 2, maxLength: 3 })
    fc.assert(
      fc.property(
        loot,
        createWeightArbitrary(6),
        createOptionalArbitrary(createWeightArbitrary(8), 2),
        effectArbitrary,
        fc.nat(1),
        (lootItems, kitWeight, holds, effect, tier) => {
          const campaign = new TestCampaign(systemId)
          const { state } = campaign
          const containers =
            holds === undefined ? [] : [createContainer('Bag', 0, { weightless: true, holds })]
          const locationIds = [
            campaign.addCharacter('Ayla', undefined, createItem('Kit', kitWeight)),
            campaign.addCharacter('Bram', undefined, ...containers),
          ]
          if (effect)
            campaign.execute({
              type: 'addEffect',
              effect: { ...effect, name: 'Spell', target: locationIds[0]! },
            })
          fc.pre(campaign.getLoadState(locationIds[0]!).tier <= tier)
          if (containers.length > 0) locationIds.push(campaign.getId('Bag'))
          campaign.addItems('loot', ...lootItems)

          const optimum = solveByBruteForce(state, getLootPieces(state), locationIds, tier)
          const before = getContentTotals(state, 'loot').value
          const plan = computePlanForTier(
            state,
            { job: 'share', partyId: 'party', sources: ['loot'] },
            tier,
            new SearchBudget(1e6),
          )
          campaign.execute(plan.command)
          expect([before.sub(getContentTotals(state, 'loot').value).valueOf(), plan.isOptimal]).toEqual([
            optimum,
            true,
          ])
        },
      ),
      { seed: 5, numRuns: 12 },
    )
  })

  test('"flee" keeps the same value as brute force, and "rebalance" reaches tier 0 whenever that is feasible', () => {
    const gear = fc.array(plainItemArbitrary, { minLength: 2, maxLength: 3 })
    fc.assert(
      fc.property(gear, createWeightArbitrary(9), (items, kitWeight) => {
        const campaign = new TestCampaign(systemId)
        const { state } = campaign
        const ayla = campaign.addCharacter('Ayla')
        const bram = campaign.addCharacter(
          'Bram',
          undefined,
          createItem('Kit', kitWeight, { plan: 'pinned' }),
        )
        fc.pre(campaign.getLoadState(bram).tier === 0)
        campaign.addItems('loot', ...items)
        const totalValue = getContentTotals(state, 'loot').value.valueOf()
        const optimum = solveByBruteForce(state, getLootPieces(state), [ayla, bram], 0)
        campaign.execute({
          type: 'moveItems',
          itemIds: state.getChildren('loot').map(({ id }) => id),
          to: ayla,
        })

        const applyFirstPlan = (job: 'flee' | 'rebalance') => {
          const [plan] = computePlans(state, { job, partyId: 'party' }, () => new SearchBudget(1e6))
          return previewCommand(state, plan!.command).value!.nextState
        }
        const isUnencumbered = (nextState: CampaignState) =>
          [ayla, bram].every((id) => findEncumbrance(nextState, id)!.tier === 0)
        const stateAfterFlee = applyFirstPlan('flee')
        expect([
          getContentTotals(stateAfterFlee, ayla)
            .value.add(getContentTotals(stateAfterFlee, bram).value)
            .valueOf(),
          isUnencumbered(stateAfterFlee),
        ]).toEqual([optimum, true])
        expect(isUnencumbered(applyFirstPlan('rebalance'))).toBe(optimum === totalValue)
      }),
      { seed: 5, numRuns: 10 },
    )
  })

  test('every plan respects tier limits, pins and container capacities, and conserves pieces', () => {
    const scenarioArbitrary = fc.record({
      packs: fc.array(itemsArbitrary, { minLength: 1, maxLength: 3 }),
      loot: itemsArbitrary,
      beast: createOptionalArbitrary(
        fc.record({ ridden: fc.boolean(), speed: fc.constantFrom(20, 200), items: itemsArbitrary }),
        2,
      ),
      effect: effectArbitrary,
      job: fc.constantFrom('share', 'rebalance', 'flee', 'alone'),
      excludedIndex: createOptionalArbitrary(fc.nat(3)),
    })
    fc.assert(
      fc.property(scenarioArbitrary, ({ packs, loot, beast, effect, job, excludedIndex }) => {
        const campaign = new TestCampaign(systemId)
        const { state } = campaign
        const [leaderId] = packs.map((items, index) =>
          campaign.addCharacter(`Member ${index}`, undefined, ...items),
        )
        if (beast) {
          const mule = campaign.addHolder(
            'beast',
            { name: 'Mule', capacity: Math.ceil(firstThreshold * 4), speed: beast.speed },
            beast.items,
          )
          if (beast.ridden)
            campaign.execute({ type: 'setMount', holderId: leaderId!, bearerId: mule, bodyWeight: 1 })
        }
        if (effect)
          campaign.execute({ type: 'addEffect', effect: { ...effect, name: 'Spell', target: 'party' } })
        campaign.addItems('loot', ...loot)
        const excludedHolderIds = getMembers(state)
          .filter((_, index) => index === excludedIndex)
          .map(({ id }) => id)
        const planJob = (
          job === 'alone' ? { job: 'flee', holderId: leaderId } : { job, sources: ['loot'] }
        ) as PlanJob

        for (const plan of computePlans(
          state,
          { ...planJob, partyId: 'party', excludedHolderIds },
          () => new SearchBudget(20_000),
        )) {
          const nextState = state.withChange(previewCommand(state, plan.command, 'plan').value!.change)
          expect(countPieces(nextState)).toBe(countPieces(state))
          for (const { id, kind } of getMembers(state)) {
            const before = findEncumbrance(state, id)!
            const current = findEncumbrance(nextState, id)!
            const maxTier = job === 'rebalance' ? before.tiers.length - 2 : plan.tier
            if (kind === 'character') expect(current.tier).toBeLessThanOrEqual(Math.max(maxTier, before.tier))
            if (excludedHolderIds.includes(id))
              expect(getDescendants(nextState, id)).toEqual(getDescendants(state, id))
          }
          for (const item of state.getAll('items')) {
            const currentItem = nextState.get('items', item.id)
            const isCarried = getRootHolder(state, item.id).kind !== 'stash'
            if (getPinReason(state, item, planJob.job) || (isCarried && job === 'share')) {
              expect(currentItem?.quantity).toBeGreaterThanOrEqual(item.quantity)
              expect(getRootHolder(nextState, item.id).id).toBe(getRootHolder(state, item.id).id)
            }
            if (!currentItem) continue
            if (isCarried) expect(getOwnerId(nextState, item.id)).toBe(getOwnerId(state, item.id))
            if (!isOverfull(state, item)) expect(isOverfull(nextState, currentItem)).toBe(false)
          }
          if (job === 'rebalance') expect(nextState.getCount('holders')).toBe(state.getCount('holders'))
        }
      }),
      { seed: 5, numRuns: 40 },
    )
  })
})
