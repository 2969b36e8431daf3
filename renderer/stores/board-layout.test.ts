import { expect, test } from 'vitest'
import type { Holder } from '#shared'
import { BOARD_SIZES, type BoardInput, computeBoardLayout } from './board-layout'

const createCarriers = (kinds: string) =>
  [...kinds].map((kind, index) => ({ id: `${index}`, kind: kind === 'c' ? 'character' : 'beast' }) as Holder)

function computeLayout(kinds: string, width: number, overrides: Partial<BoardInput> = {}) {
  return computeBoardLayout({
    width,
    height: 560,
    carriers: createCarriers(kinds),
    emptyPartyCount: 0,
    hasOpenStash: true,
    collapsedIds: new Set(),
    openedIds: [],
    ...overrides,
  })
}
const listColumns = (...args: Parameters<typeof computeLayout>) =>
  [...computeLayout(...args).columnIds].sort().join('')

test.each([
  ['cccb', 1338, '0123'],
  ['ccccccbb', 1338, '01234'],
  ['bbcccccc', 1338, '23456'],
  ['cccccccccccc', 1338, '01234'],
  ['ccccccbb', 1892, '01234567'],
  ['cccb', 872, '01'],
  ['cccb', 420, '0'],
])('carriers %s at width %d open the columns %s', (kinds, width, expected) => {
  expect(listColumns(kinds, width)).toBe(expected)
})

test('an opened carrier displaces the last default column, and a collapsed one frees its column', () => {
  expect(listColumns('ccccccbb', 1338, { openedIds: ['7'] })).toBe('01237')
  expect(listColumns('ccccccbb', 1338, { collapsedIds: new Set(['1']) })).toBe('02345')
})

test('up to 12 carriers fit without scrolling at every width from 872 px', () => {
  const { gap, minColumn, minStash, card, cardHeight } = BOARD_SIZES
  for (let carrierCount = 1; carrierCount <= 12; carrierCount++) {
    for (let width = 872; width <= 2560; width += 37) {
      const { columnIds, railColumnCount } = computeLayout('c'.repeat(carrierCount), width)
      const usedWidth = columnIds.size * (minColumn + gap) + railColumnCount * (card + gap) + minStash
      expect(usedWidth).toBeLessThanOrEqual(width)
      expect(carrierCount - columnIds.size).toBeLessThanOrEqual(
        railColumnCount * Math.floor(568 / cardHeight),
      )
    }
  }
})

test('beside a wide panel, eight carriers are cards in two rail columns', () => {
  const layout = computeLayout('ccccccbb', 464, { height: 460, hasOpenStash: false, isMetersOnly: true })
  expect([layout.columnIds.size, layout.railColumnCount]).toEqual([0, 2])
})
