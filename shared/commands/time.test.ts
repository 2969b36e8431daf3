import fc from 'fast-check'
import { expect, test } from 'vitest'
import { buildPlayerScreen } from '../players/screen'
import { parseDuration } from '../rules/clock'
import { getDailyDistance, getJourneyDays } from '../rules/journey'
import { getBurnTime, getLitItems } from '../rules/light'
import { createItem, TestCampaign } from '../testing/test-campaign'
import { toFraction } from '../util/fractions'

function createCrawl() {
  const campaign = new TestCampaign('ose')
  const holderId = campaign.addCharacter(
    'Ada',
    undefined,
    createItem('Torch', 0, { quantity: 3 }),
    createItem('Lantern', 0),
    createItem('Oil (flask)', 0, { quantity: 2 }),
    createItem('Rations', 0, { quantity: 2, supply: 'food' }),
    createItem('Beacon', 0, { burnTime: 200_000 }),
  )
  const useItem = (name: string) => campaign.execute({ type: 'useItem', itemId: campaign.getId(name) })
  const advanceTime = (seconds: number) => campaign.execute({ type: 'advanceTime', seconds })
  return { campaign, holderId, useItem, advanceTime }
}

test.each([
  ['5e', 'Torches (10)', 3600],
  ['5e', 'Lantern, hooded', 21_600],
  ['5e', 'bullseye lantern', 21_600],
  ['5e', 'Lamp oil', undefined],
  ['5e', 'Silver candlestick', undefined],
  ['pf2e', 'Candle', 28_800],
  ['ose', 'Lantern', 14_400],
  ['shadowdark', 'Lantern', 3600],
  ['cairn', 'Torch', undefined],
  ['solar-blades', 'Cutting torch', undefined],
])('in %s, the burn time of %s is %s', (rulesId, name, expected) => {
  expect(getBurnTime(createItem(name), new TestCampaign(rulesId).state.rules)).toBe(expected)
})

test.each([
  ['3 turns', 1800],
  ['1h30m', 5400],
  ['1,5 Hours', 5400],
  ['1 hour and 5 min', 3900],
  ['3', undefined],
  ['0 min', undefined],
  ['-1 h', undefined],
  ['2 weeks', undefined],
])('parseDuration(%j) is %s', (text, expected) => expect(parseDuration(text).value).toBe(expected))

test('a lit torch does not merge, burns in a stash, and is removed at 0', () => {
  const { campaign, holderId, useItem, advanceTime } = createCrawl()
  useItem('Torch')
  campaign.addItems(holderId, createItem('Torch', 0))
  expect(campaign.formatContents(holderId)).toMatch(/^Torch, 3 Torch, Lantern/)
  campaign.execute({ type: 'moveItems', itemIds: [getLitItems(campaign.state)[0]!.id], to: 'loot' })
  advanceTime(3599)
  expect(campaign.getItem('Torch', 'loot').flame).toEqual({ left: 1, lit: true })
  advanceTime(1)
  expect(campaign.formatContents('loot')).toBe('')
})

test('an extinguished lantern keeps its oil, and an empty one needs a flask', () => {
  const { campaign, useItem, advanceTime } = createCrawl()
  useItem('Lantern')
  advanceTime(600)
  useItem('Lantern')
  advanceTime(6000)
  useItem('Lantern')
  expect(campaign.getItem('Lantern').flame).toEqual({ left: 13_800, lit: true })
  expect(campaign.getItem('Oil (flask)').quantity).toBe(1)
  campaign.execute({ type: 'endDay', days: 1 })
  useItem('Lantern')
  advanceTime(14_400)
  expect(campaign.getError({ type: 'useItem', itemId: campaign.getId('Lantern') }).code).toBe('empty')
})

test('the player screen omits a hidden light, and the remaining time by default', () => {
  const { campaign, useItem } = createCrawl()
  const getLights = () =>
    buildPlayerScreen(campaign.state).parties[0]!.members[0]!.rows.flatMap(({ light }) => light ?? [])
  campaign.execute({ type: 'editItems', itemIds: [campaign.getId('Beacon')], set: { hidden: true } })
  const expected = buildPlayerScreen(campaign.state)
  useItem('Beacon')
  expect(buildPlayerScreen(campaign.state)).toEqual(expected)
  useItem('Torch')
  expect(getLights()).toEqual(['lit'])
  campaign.execute({ type: 'editSettings', set: { showsTimeLeft: true } })
  expect(getLights()).toEqual(['lit, up to 6 turns'])
})

test('advancing time in one step or in many gives the same campaign', () => {
  const durations = fc.oneof(fc.constantFrom(600, 3600, 86_400), fc.integer({ min: 1, max: 100_000 }))
  fc.assert(
    fc.property(fc.array(durations, { minLength: 2, maxLength: 6 }), durations, (steps, effectSeconds) => {
      const [actual, expected] = [steps, [steps.reduce((a, b) => a + b)]].map((stepList) => {
        const { campaign, holderId, useItem, advanceTime } = createCrawl()
        for (const name of ['Torch', 'Lantern', 'Beacon']) useItem(name)
        const effect = { name: 'Might', target: holderId, on: 'load', operation: 'add', amount: 1 } as const
        campaign.execute({ type: 'addEffect', effect: { ...effect, endsAt: 86_400 + effectSeconds } })
        campaign.execute({ type: 'addEffect', effect: { ...effect, lastDay: 2 } })
        stepList.forEach(advanceTime)
        return campaign.state.toCampaign(0)
      })
      expect(actual).toEqual(expected)
    }),
    { seed: 18, numRuns: 100 },
  )
})

test('endDay equals advancing to the next day boundary', () => {
  const first = createCrawl()
  const second = createCrawl()
  for (const { useItem, advanceTime } of [first, second]) {
    useItem('Beacon')
    advanceTime(600)
  }
  first.campaign.execute({ type: 'endDay', days: 1 })
  second.advanceTime(85_800)
  expect(first.campaign.state.toCampaign(0)).toEqual(second.campaign.state.toCampaign(0))
})

test.each([
  ['5e', 30, undefined, 24, 2],
  ['5e', 30, 'Slow pace', 18, 3],
  ['d20', 15, undefined, 12, 4],
  ['ose', 90, 'Forest, hills or desert', 12, 4],
  ['ose', 0, undefined, 0, undefined],
  ['shadowdark', 30, undefined, undefined, undefined],
])(
  'in %s, speed %i on %s is %s miles a day, and 48 miles take %s days',
  (rulesId, speed, terrain, miles, days) => {
    const { state } = new TestCampaign(rulesId)
    expect(getDailyDistance(state, toFraction(speed), terrain)?.valueOf()).toBe(miles)
    expect(getJourneyDays(state, toFraction(speed), { distance: 48, terrain })).toBe(days)
  },
)
