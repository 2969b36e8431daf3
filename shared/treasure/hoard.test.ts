import fc from 'fast-check'
import Fraction from 'fraction.js'
import { describe, expect, test } from 'vitest'
import { loadCatalogue } from '../catalogue'
import { findEntryByName } from '../catalogue/lookup'
import { getMainCoin, getSmallestCoin } from '../coins/denominations'
import { buildPlayerView } from '../players'
import { SYSTEMS } from '../rule-systems'
import { getContentTotals, getNewItemWeight } from '../rules/totals'
import { createItem, TestCampaign } from '../testing/test-campaign'
import { toFraction } from '../util/fractions'
import {
  getItemsValue,
  getRowItems,
  getTreasureKind,
  rerollHoardRow,
  rollHoard,
  TREASURE_KINDS,
} from './hoard'
import { computePortableShare } from './portable-share'
import { suggestHoardValue } from './suggested-value'

const EVEN_MIX = { coins: 1, gems: 1, art: 1, goods: 1, magic: 1 }
const PROPERTY_OPTIONS = { seed: 1, numRuns: 60 }
const shareArbitrary = fc.integer({ min: 0, max: 10 })
const mixArbitrary = fc.record({
  coins: fc.integer({ min: 1, max: 10 }),
  gems: shareArbitrary,
  art: shareArbitrary,
  goods: shareArbitrary,
  magic: shareArbitrary,
})
/** Log-uniform from 1 to 10,000,000 base coins. */
const targetArbitrary = fc
  .integer({ min: 0, max: 700 })
  .map((exponent) => new Fraction(Math.round(10 ** (exponent / 100))))
const getRowsValue = (rows) => getItemsValue(getRowItems(rows))

describe.each(SYSTEMS)('$id', async (rules) => {
  const { entries } = await loadCatalogue(rules)
  const { coins } = rules
  const typicalTarget = suggestHoardValue(rules, 8, 4)
  const createRequest = (overrides) => ({
    target: typicalTarget,
    mix: EVEN_MIX,
    seed: 'seed',
    entries,
    coins,
    ...overrides,
  })

  test('the catalogue has weighed items of every kind, and no duplicate name', () => {
    for (const kind of TREASURE_KINDS.slice(1)) {
      const items = entries.map(({ item }) => item).filter((item) => getTreasureKind(item) === kind)
      expect(items.length, kind).toBeGreaterThanOrEqual(5)
      expect(items.filter((item) => !getNewItemWeight(item, rules))).toEqual([])
    }
    expect(new Set(entries.map(({ item }) => item.name)).size).toBe(entries.length)
  })

  test('a hoard and each reroll are within 5% of the target, or within the smallest coin', () => {
    const smallestValue = toFraction(getSmallestCoin(coins).value)
    fc.assert(
      fc.property(targetArbitrary, mixArbitrary, fc.string(), fc.nat(), (target, mix, seed, rowNumber) => {
        const request = createRequest({ target, mix, seed })
        const rows = rollHoard(request).value!
        const row = rows[rowNumber % rows.length]
        const lockedRow = row && { ...row, isLocked: true }
        const nextRequest = { ...request, seed: `${seed}2` }
        const derivedHoards = row
          ? [rerollHoardRow(nextRequest, rows, row), rollHoard(nextRequest, [lockedRow]).value!]
          : []
        if (row) expect(derivedHoards[1]).toContain(lockedRow)
        for (const hoard of [rows, ...derivedHoards]) {
          const difference = getRowsValue(hoard).sub(target).abs()
          expect(difference.mul(20).lte(target) || difference.lt(smallestValue)).toBe(true)
          expect(hoard.filter(({ kind }) => mix[kind] === 0)).toEqual([])
        }
        expect(rollHoard(request).value).toEqual(rows)
      }),
      PROPERTY_OPTIONS,
    )
  })

  test.each(['gems', 'art', 'goods', 'magic'])('a hoard of only %s is within 5%% of the target', (kind) => {
    const mix = { coins: 0, gems: 0, art: 0, goods: 0, magic: 0, [kind]: 1 }
    for (const seed of 'abcde') {
      const rows = rollHoard(createRequest({ mix, seed })).value!
      expect(new Set(rows.map((row) => row.kind))).toEqual(new Set([kind]))
      expect(getRowsValue(rows).div(typicalTarget).valueOf()).toBeCloseTo(1, 1)
    }
  })

  test('each kind takes about its share, and addTreasure accepts every hoard at its previewed value', () => {
    const hoards = [...'abcdefghij'].map((seed) => rollHoard(createRequest({ seed })).value!)
    for (const kind of TREASURE_KINDS) {
      const share =
        getRowsValue(hoards.flat().filter((row) => row.kind === kind))
          .div(typicalTarget)
          .valueOf() / 10
      expect(share, kind).toBeGreaterThan(0.13)
      expect(share, kind).toBeLessThan(0.3)
    }
    const maxTarget = toFraction(getMainCoin(coins).value).mul(10_000_000)
    for (const rows of [...hoards, rollHoard(createRequest({ target: maxTarget })).value!]) {
      const game = new TestCampaign(rules.id)
      game.execute({ type: 'addTreasure', holderId: 'loot', items: getRowItems(rows) })
      expect(getContentTotals(game.state, 'loot').value).toEqual(getRowsValue(rows))
    }
    expect(rollHoard(createRequest({ target: maxTarget.add(1) })).error?.code).toBe('tooLarge')
  })
})

test.each([
  ['5e', 0],
  ['pf2e', 0],
  ['cairn', 0],
  ['ose', 11],
  ['party', 5.5],
  ['shadowdark', 2],
])('in %s, 11 emeralds weigh %d', async (rulesId, expected) => {
  const rules = SYSTEMS.find(({ id }) => id === rulesId)!
  const { item } = findEntryByName('emeralds', (await loadCatalogue(rules)).entries)!
  expect(getNewItemWeight({ ...item, quantity: 11 }, rules)!.valueOf()).toBe(expected)
})

test('addTreasure leaves items unrevealed in a stash that the party owns, and rejects a carrier', () => {
  const game = new TestCampaign('5e')
  const holderId = game.addHolder('stash', { name: 'Vault' })
  game.execute({ type: 'claimStash', holderId, partyId: 'party' })
  game.execute({ type: 'revealStash', holderId })
  const items = [createItem('Idol', 1)]
  game.execute({ type: 'addTreasure', holderId, items })
  expect(JSON.stringify(buildPlayerView(game.state))).not.toContain('Idol')
  game.execute({ type: 'revealStash', holderId })
  expect(JSON.stringify(buildPlayerView(game.state))).toContain('Idol')
  expect(game.getError({ type: 'addTreasure', holderId: game.addCharacter('Ayla'), items }).code).toBe(
    'notStash',
  )
})

test.each([
  { load: 0, value: 1100, isEverything: true, slowedCount: 0 },
  { load: 90, value: 1000, isEverything: false, slowedCount: 0 },
  { load: 150, value: 0, isEverything: false, slowedCount: 0 },
  { load: 200, value: 0, isEverything: false, slowedCount: 1 },
])(
  'with a load of $load of 150, the portable value is $value',
  ({ load, value, isEverything, slowedCount }) => {
    const game = new TestCampaign('5e')
    const items = [createItem('Statue', 100, { value: 100 }), createItem('Crown', 50, { value: 1000 })]
    expect(computePortableShare(game.state, 'party', items)).toBeUndefined()
    game.addCharacter('Ayla', 10, createItem('Anvil', load))
    const share = computePortableShare(game.state, 'party', items)!
    expect([share.value.valueOf(), share.isEverything, share.slowedCarriers.length]).toEqual([
      value,
      isEverything,
      slowedCount,
    ])
  },
)
