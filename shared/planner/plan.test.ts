import { describe, expect, test } from 'vitest'
import type { NewItem } from '../model/schema'
import { getOwnerId } from '../state/queries'
import { createContainer, TestCampaign, createItem } from '../testing/test-campaign'
import { SearchBudget, type Plan, type PlanJob, type PlanRequest, computePlans } from '.'

const SHARE: PlanJob = { job: 'share', sources: ['loot'] }
const createPricedItem = (name: string, weight: number, value: number, overrides?: Partial<NewItem>) =>
  createItem(name, weight, { value, ...overrides })

const computeTestPlans = (
  campaign: TestCampaign,
  job: PlanJob & Partial<PlanRequest> = SHARE,
  stepLimit = 1e6,
) => computePlans(campaign.state, { partyId: 'party', ...job }, () => new SearchBudget(stepLimit))
const computeFirstPlan = (...parameters: Parameters<typeof computeTestPlans>) =>
  computeTestPlans(...parameters)[0]!
const formatSteps = ({ stepGroups }: Plan) =>
  stepGroups.map(
    ({ holderName, title, steps }) =>
      `${holderName ? `${holderName} ` : ''}${title}: ${steps.map(({ label }) => label).join(', ')}`,
  )

/** Creates Ayla and Bram, whose maximum loads are 74.5 at full speed, 99.5 Burdened and 124.5 Encumbered. */
function createTwoCharacterParty(...loot: NewItem[]) {
  const campaign = new TestCampaign('party')
  const ayla = campaign.addCharacter('Ayla', 100)
  const bram = campaign.addCharacter('Bram', 100)
  campaign.addItems('loot', ...loot)
  return { campaign, ayla, bram }
}

describe('job "share"', () => {
  test('returns one plan per tier that keeps more value, titled with the resulting speed', () => {
    const { campaign } = createTwoCharacterParty(
      createPricedItem('Idol', 120, 90_000),
      createPricedItem('Urn', 90, 20_000),
      createPricedItem('Cup', 4, 500),
    )
    expect(
      computeTestPlans(campaign).map(({ title, resultText, pace }) => `${title} | ${resultText} | ${pace}`),
    ).toEqual([
      'Full speed | 5 gp, 2 things left behind | Speed 30',
      '−25% speed | 205 gp, 1 thing left behind | Speed 22½, because of Ayla',
      'Everything: −50% speed | 1,105 gp, nothing left behind | Speed 15, because of Ayla',
    ])
    expect(computeFirstPlan(campaign).warnings[0]).toBe('Idol, 120: nobody has more than 74 free.')
  })

  test('assigns items to a rider whose load does not count toward the mount', () => {
    const campaign = new TestCampaign('cairn')
    const ayla = campaign.addCharacter('Ayla')
    const horse = campaign.addHolder('beast', { name: 'Horse', capacity: 4 })
    campaign.execute({ type: 'setMount', holderId: ayla, bearerId: horse })
    campaign.addItems('loot', createPricedItem('Ingot', 1, 500, { quantity: 13 }))
    campaign.execute(computeFirstPlan(campaign).command)
    expect([campaign.formatContents(ayla), campaign.formatContents(horse)]).toEqual(['9 Ingot', '4 Ingot'])
  })

  test('makes the party the owner of the loot, in one command', () => {
    const { campaign } = createTwoCharacterParty(
      createPricedItem('Cup', 60, 500),
      createPricedItem('Jug', 60, 500),
    )
    campaign.execute(computeFirstPlan(campaign).command)
    expect([campaign.formatContents('loot'), getOwnerId(campaign.state, campaign.getId('Cup'))]).toEqual([
      '',
      'party',
    ])
  })

  test('does not split stacks or containers that fit, and balances loads', () => {
    const chest = createContainer('Chest', 10, {
      contents: [createPricedItem('Pearl', 1, 90, { quantity: 20 }), createItem('Deed', 0)],
    })
    const { campaign, ayla, bram } = createTwoCharacterParty(
      chest,
      createPricedItem('Ingot', 5, 50, { quantity: 6 }),
    )
    const { command } = computeFirstPlan(campaign)
    campaign.execute(command)
    expect(command.moves).toHaveLength(2)
    expect([campaign.formatContents(ayla), campaign.formatContents(bram)]).toEqual([
      'Chest [20 Pearl, Deed]',
      '6 Ingot',
    ])
  })

  test('takes the contents of an overweight container, and never splits an indivisible stack', () => {
    const chest = createContainer('Chest', 200, {
      contents: [createPricedItem('Pearl', 1, 90, { quantity: 5 })],
    })
    const { campaign } = createTwoCharacterParty(
      chest,
      createPricedItem('Chessman', 5, 900, { quantity: 20, indivisible: true }),
    )
    expect(formatSteps(computeFirstPlan(campaign))).toEqual([
      'Ayla takes: 5 Pearls',
      'Left behind: 20 Chessmen, Chest',
    ])
  })

  test('prioritises quest items, then value, then unpriced items, and excludes junk', () => {
    const { campaign } = createTwoCharacterParty(
      createItem('Relic', 70, { tags: ['quest'] }),
      createPricedItem('Crown', 70, 9000, { quantity: 2 }),
      createItem('Letter', 4),
      createItem('Anvil', 30),
      createPricedItem('Rags', 1, 5, { plan: 'junk' }),
    )
    const plan = computeFirstPlan(campaign)
    campaign.execute(plan.command)
    expect(campaign.formatContents('loot')).toBe('Crown, Anvil, Rags')
    expect(plan.warnings).toEqual(['No price, so left as if worthless: Anvil.'])
  })

  test('warns when a mustTake item does not fit', () => {
    const { campaign } = createTwoCharacterParty(
      createItem('Altar', 140, { plan: 'mustTake', value: 1 }),
      createPricedItem('Cup', 4, 500),
    )
    expect(computeFirstPlan(campaign).warnings).toEqual([
      'Must be taken, but there is no room: Altar.',
      'Altar, 140: nobody has more than 74 free.',
    ])
  })

  test('assigns nothing to a carrier that is above the tier or excluded', () => {
    const { campaign, ayla, bram } = createTwoCharacterParty(createPricedItem('Cup', 4, 500))
    campaign.addItems(
      ayla,
      createItem('Plate', 80),
      createContainer('Bottomless bag', 1, { weightless: true }),
    )
    expect(formatSteps(computeFirstPlan(campaign))).toEqual(['Bram takes: Cup'])
    expect(computeFirstPlan(campaign).warnings).toEqual(['Ayla is already Burdened, and is given nothing.'])
    expect(computeTestPlans(campaign, { ...SHARE, excludedHolderIds: [bram] }).map(formatSteps)).toEqual([
      ['Left behind: Cup'],
      ['Ayla takes: Cup'],
    ])
  })

  test('sets limit on plans with equal titles, and lists all skipped carriers in one warning', () => {
    const campaign = new TestCampaign('ose')
    for (const name of ['Ayla', 'Bram']) campaign.addCharacter(name, undefined, createItem('Plate', 700))
    campaign.addCharacter('Cato')
    campaign.addItems('loot', ...campaign.createCoinItems('5000 gp'))
    expect(computeTestPlans(campaign).map(({ title, limit }) => [title, limit])).toEqual([
      ['Same speed', 'limit: Unencumbered'],
      ['Same speed', 'limit: Light load'],
      ['Same speed', 'limit: Heavy load'],
      ['−50% speed', undefined],
    ])
    const { warnings, stepGroups } = computeFirstPlan(campaign)
    expect(warnings).toEqual(['Ayla and Bram are already under a heavy load, and are given nothing.'])
    expect(stepGroups.at(-1)?.steps).toMatchObject([{ label: '4,600 gp', detail: undefined }])
  })

  test('moves a hidden stack only if it is selected, with a warning', () => {
    const niche = createContainer('Niche', 900, {
      hidden: true,
      value: 0,
      contents: [createPricedItem('Ruby', 1, 900)],
    })
    const { campaign } = createTwoCharacterParty(
      niche,
      createPricedItem('Key', 1, 5, { hidden: true }),
      createPricedItem('Cup', 1, 5),
    )
    expect(computeFirstPlan(campaign).command.moves.map(({ itemId }) => itemId)).toEqual([
      campaign.getId('Cup'),
    ])
    const sources = ['Niche', 'Key'].map((name) => campaign.getId(name))
    expect(computeFirstPlan(campaign, { job: 'share', sources }).warnings[0]).toBe(
      'Hidden from the players, but moved: Ruby and Key.',
    )
  })

  test.each(['flee', 'rebalance'] as const)('job "%s" leaves a hidden stack on its carrier', (job) => {
    const { campaign, ayla } = createTwoCharacterParty()
    campaign.addItems(
      ayla,
      createPricedItem('Lodestone', 40, 1, { hidden: true }),
      createPricedItem('Urn', 50, 900),
    )
    const { moves } = computeFirstPlan(campaign, { job }).command
    expect(moves.map(({ itemId }) => itemId)).toEqual([campaign.getId('Urn')])
  })

  test('applies request.overrides and optimises the remaining items', () => {
    const { campaign, bram } = createTwoCharacterParty(
      createPricedItem('Cup', 70, 1),
      createPricedItem('Crown', 70, 900),
      createPricedItem('Orb', 70, 999),
    )
    const overrides = { [campaign.getId('Cup')]: bram, [campaign.getId('Orb')]: null }
    expect(formatSteps(computeFirstPlan(campaign, { ...SHARE, overrides }))).toEqual([
      'Ayla takes: Crown',
      'Bram takes: Cup',
      'Left behind: Orb',
    ])
  })

  test('moves only the items in sources', () => {
    const { campaign } = createTwoCharacterParty(
      createPricedItem('Cup', 4, 1),
      createPricedItem('Crown', 4, 900),
    )
    expect(
      formatSteps(computeFirstPlan(campaign, { job: 'share', sources: [campaign.getId('Cup')] })),
    ).toEqual(['Ayla takes: Cup'])
  })

  test.each([
    [30, 'Left behind: Statue'],
    [40, 'Mule takes: Statue'],
  ])('a beast of speed %d exceeds the target tier only if the pace is unchanged', (speed, expected) => {
    const { campaign } = createTwoCharacterParty(createPricedItem('Statue', 390, 900))
    campaign.addHolder('beast', { name: 'Mule', capacity: 400, speed })
    expect(formatSteps(computeFirstPlan(campaign))).toEqual([expected])
  })

  test('limits a rider’s load by the capacity of the mount', () => {
    const { campaign, ayla, bram } = createTwoCharacterParty(
      createPricedItem('Ingot', 10, 900, { quantity: 20 }),
    )
    const pony = campaign.addHolder('beast', { name: 'Pony', capacity: 200, speed: 30 })
    campaign.execute({ type: 'setMount', holderId: ayla, bearerId: pony, bodyWeight: 100 })
    for (const excludedHolderIds of [[bram], [bram, pony]])
      expect(formatSteps(computeFirstPlan(campaign, { ...SHARE, excludedHolderIds })).at(-1)).toBe(
        'Left behind: 16 Ingots',
      )
  })

  test('uses a weightless container that is part of the loot', () => {
    const bag = createContainer('Bag of holding', 15, { weightless: true, holds: 500 })
    const { campaign } = createTwoCharacterParty(createPricedItem('Statue', 400, 900, { quantity: 2 }), bag)
    const plan = computeFirstPlan(campaign)
    campaign.execute(plan.command)
    expect([campaign.formatContents(campaign.getId('Ayla')), plan.isOptimal]).toEqual([
      'Bag of holding [Statue]',
      true,
    ])
  })

  test('packs a piece that is heavier than a worn pack’s allowance', () => {
    const campaign = new TestCampaign('pf2e')
    const pack = createContainer('Backpack', 0, { holds: 4, ignores: 2, equipped: 'worn' })
    const ayla = campaign.addCharacter('Ayla', 0, pack, createItem('Plate', 4))
    campaign.addItems('loot', createPricedItem('Bust', 3, 900))
    campaign.execute(computeFirstPlan(campaign).command)
    expect(campaign.formatContents(ayla)).toBe('Backpack [Bust], Plate')
  })

  test('uses actual loads while a watcher is set', () => {
    const { campaign, ayla, bram } = createTwoCharacterParty(
      createPricedItem('Cup', 10, 500, { quantity: 9 }),
    )
    campaign.addItems(ayla, createItem('Plate', 70))
    campaign.execute({ type: 'setWatcher', partyId: 'party', watcherId: bram })
    expect(formatSteps(computeFirstPlan(campaign))).toEqual(['Bram takes: 7 Cups', 'Left behind: 2 Cups'])
  })

  test('reports the optimality gap and isOptimal: false when the budget is exhausted', () => {
    const { campaign } = createTwoCharacterParty(
      ...[41, 43, 47, 53, 37, 39, 45].map((weight) =>
        createPricedItem(`Urn ${weight}`, weight, weight * 100),
      ),
    )
    expect(computeFirstPlan(campaign, SHARE, 1)).toMatchObject({
      isOptimal: false,
      optimalityText: expect.stringMatching(/^Best found: within \d+ gp/),
    })
    expect(computeFirstPlan(campaign)).toMatchObject({ isOptimal: true, optimalityText: 'The best possible' })
  })

  test('applyPlan rejects a stale plan', () => {
    const { campaign, ayla } = createTwoCharacterParty(createPricedItem('Cup', 70, 500))
    const { command } = computeFirstPlan(campaign)
    campaign.addItems(ayla, createItem('Rock', 10))
    expect(campaign.getError(command).message).toBe('The plan is out of date: Ayla would be Burdened.')
    campaign.execute({ type: 'deleteItems', itemIds: [campaign.getId('Cup')] })
    expect(campaign.getError(command).code).toBe('stale')
  })
})

describe('job "rebalance"', () => {
  const REBALANCE = { job: 'rebalance' } as const

  test('makes a single sufficient move and preserves the owner', () => {
    const { campaign, ayla } = createTwoCharacterParty()
    campaign.addItems(
      ayla,
      createItem('Plate', 50, { equipped: 'worn' }),
      createItem('Tent', 30),
      ...[1, 2, 3].map((number) => createItem(`Pot ${number}`, 5)),
    )
    const plan = computeFirstPlan(campaign, REBALANCE)
    campaign.execute(plan.command)
    expect([formatSteps(plan), plan.title, plan.isOptimal]).toEqual([
      ['Bram takes: Tent'],
      'Full speed',
      true,
    ])
    expect(getOwnerId(campaign.state, campaign.getId('Tent'))).toBe(ayla)
  })

  test('swaps two items when no single move is sufficient', () => {
    const { campaign, ayla, bram } = createTwoCharacterParty()
    campaign.addItems(ayla, createItem('Anvil', 44), createItem('Tent', 40))
    campaign.addItems(bram, createItem('Pot', 30), createItem('Pan', 34))
    expect(computeFirstPlan(campaign, REBALANCE)).toMatchObject({
      title: 'Full speed',
      resultText: '2 moves, nothing dropped',
    })
  })

  test('encumbers a fast carrier to maximise the minimum speed', () => {
    const campaign = new TestCampaign('party')
    campaign.addHolder('character', { name: 'Dwarf', score: 100, speed: 20 }, [
      createItem('Ore', 20, { quantity: 4 }),
    ])
    campaign.addHolder('character', { name: 'Elf', score: 100, speed: 40 }, [createItem('Harp', 70)])
    expect(formatSteps(computeFirstPlan(campaign, REBALANCE))).toEqual(['Elf takes: Ore'])
  })

  test('pins supplies, and warns when no move improves the pace', () => {
    const { campaign, ayla } = createTwoCharacterParty()
    campaign.addItems(ayla, createItem('Rations', 10, { quantity: 8, supply: 'food' }))
    expect(computeFirstPlan(campaign, REBALANCE)).toMatchObject({
      resultText: 'Nothing to move',
      warnings: [expect.stringContaining('will not help'), 'Pinned: 8 Rations.'],
    })
    expect(formatSteps(computeFirstPlan(campaign, { job: 'flee' }))).toEqual(['Bram takes: Rations'])
  })
})

describe('job "flee"', () => {
  test('transfers what fits, and drops the least valuable item into a new stash', () => {
    const { campaign, ayla, bram } = createTwoCharacterParty()
    campaign.addItems(
      ayla,
      createPricedItem('Crown', 60, 9000),
      createPricedItem('Urn', 30, 500),
      createPricedItem('Pot', 30, 20),
    )
    campaign.addItems(bram, createItem('Plate', 40))
    const plan = computeFirstPlan(campaign, { job: 'flee', holderId: ayla })
    campaign.execute(plan.command)
    expect(formatSteps(plan)).toEqual(['Ayla drops: Pot', 'Bram takes: Urn'])
    const stashId = campaign.getId('Dropped on day 1')
    expect([campaign.formatContents(stashId), getOwnerId(campaign.state, campaign.getId('Pot'))]).toEqual([
      'Pot',
      ayla,
    ])
  })

  describe('the stash of dropped items', () => {
    /** Overloads `holderId` with an item that nobody can carry, flees, and returns the id of its new parent. */
    function dropItem(campaign: TestCampaign, holderId: string, name: string) {
      campaign.addItems(holderId, createPricedItem(name, 80, 5))
      campaign.execute(computeFirstPlan(campaign, { job: 'flee' }).command)
      return campaign.getItem(name).parent
    }

    test('is found by droppedOnDay after it is renamed', () => {
      const { campaign, ayla } = createTwoCharacterParty()
      const stashId = dropItem(campaign, ayla, 'Anvil')
      campaign.execute({ type: 'editHolder', holderId: stashId, set: { name: 'By the bridge' } })
      expect(dropItem(campaign, ayla, 'Urn')).toBe(stashId)
      expect(campaign.state.get('holders', stashId)).toMatchObject({ name: 'By the bridge', droppedOnDay: 1 })
    })

    test('is not confused with another stash that has the default name', () => {
      const { campaign, ayla } = createTwoCharacterParty()
      const otherStashId = campaign.addHolder('stash', { name: 'Dropped on day 1' })
      campaign.execute({ type: 'claimStash', holderId: otherStashId, partyId: 'party' })
      expect(dropItem(campaign, ayla, 'Anvil')).not.toBe(otherStashId)
    })

    test('is created again on the next day', () => {
      const { campaign, ayla } = createTwoCharacterParty()
      dropItem(campaign, ayla, 'Anvil')
      campaign.execute({ type: 'endDay', days: 1 })
      const stashId = dropItem(campaign, ayla, 'Urn')
      expect(campaign.state.get('holders', stashId)).toMatchObject({
        name: 'Dropped on day 2',
        droppedOnDay: 2,
      })
    })
  })

  test('warns of dropped supplies, but not of transferred ones', () => {
    const { campaign, ayla, bram } = createTwoCharacterParty()
    campaign.addItems(ayla, createItem('Plate', 70, { equipped: 'worn' }))
    campaign.addItems(ayla, createItem('Rations', 10, { quantity: 3, value: 5, supply: 'food' }))
    expect(computeFirstPlan(campaign, { job: 'flee' }).warnings).toEqual([])
    campaign.addItems(bram, createItem('Mail', 60, { equipped: 'worn' }))
    expect(computeFirstPlan(campaign, { job: 'flee' }).warnings).toEqual(['Supplies are dropped: 2 Rations.'])
  })

  test('lists the pinned items that keep a carrier above the target tier', () => {
    const { campaign, ayla } = createTwoCharacterParty()
    campaign.addItems(ayla, createItem('Plate', 90, { equipped: 'worn' }), createPricedItem('Urn', 80, 5))
    const plan = computeFirstPlan(campaign, { job: 'flee', holderId: ayla })
    expect([formatSteps(plan), plan.warnings[0]]).toEqual([
      ['Ayla drops: Urn'],
      'Ayla stays Burdened at 90. Pinned: Plate.',
    ])
  })

  test('lists the pinned items of a carrier with no movable item', () => {
    const { campaign, ayla } = createTwoCharacterParty()
    campaign.addItems(ayla, createItem('Plate', 90, { equipped: 'worn' }))
    expect(computeFirstPlan(campaign, { job: 'flee' }).warnings).toEqual([
      'Ayla stays Burdened at 90. Pinned: Plate.',
    ])
  })

  test('merges warnings for same-name items across carriers', () => {
    const { campaign, ayla, bram } = createTwoCharacterParty()
    for (const id of [ayla, bram]) campaign.addItems(id, createItem('Anvil', 80))
    expect(computeFirstPlan(campaign, { job: 'flee' }).warnings).toEqual([
      'No price, so dropped as if worthless: 2 Anvils.',
      'Anvil, 80: nobody has more than 74 free.',
    ])
  })

  test('keeps the contents of a dropped container, and a container with a pinned item', () => {
    const campaign = new TestCampaign('solar-blades')
    const createCrate = (name: string, plan?: 'pinned') =>
      createContainer(name, 2, { contents: [createPricedItem(`${name} gem`, 1, 50, { plan })] })
    const kaylia = campaign.addCharacter('Kaylia', 4, createCrate('Red'), createCrate('Blue', 'pinned'))
    campaign.execute(computeFirstPlan(campaign, { job: 'flee' }).command)
    expect(campaign.formatContents(kaylia)).toBe('Blue [Blue gem], Red gem')
  })
})
