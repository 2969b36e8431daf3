import { expect, test } from 'vitest'
import type { Item } from '#shared'
import { type ListRow, ROW_HEIGHT } from '../components/list-rows'
import { findDropTarget } from './drop-target'

const HOLDER_ID = 'knight'

function createRow(id: string, parent: string, category: Item['category'], open?: boolean): ListRow {
  const item = { id, name: id, parent, category, quantity: 1, order: 'a0' } as Item
  return { item, depth: parent === HOLDER_ID ? 0 : 1, open, setDown: false }
}

const ROWS = [
  createRow('sword', HOLDER_ID, 'weapon'),
  createRow('backpack', HOLDER_ID, 'container', true),
  createRow('rope', 'backpack', 'gear'),
  createRow('torch', 'backpack', 'gear'),
  createRow('sack', HOLDER_ID, 'container', false),
  createRow('shield', HOLDER_ID, 'armour'),
]

/** `rowOffset` is in rows: 1.5 is the middle of the second row. Only the torch is mergeable. */
const findTargetAt = (rowOffset: number, rows = ROWS) =>
  findDropTarget(HOLDER_ID, rows, rowOffset * ROW_HEIGHT, ({ id }) => id === 'torch')

test.each([
  ['the top half of an item', 0.4, HOLDER_ID, 'sword', 0, 0],
  ['the bottom half of an item', 0.5, HOLDER_ID, 'backpack', 1, 0],
  ['the top quarter of a container', 1.2, HOLDER_ID, 'backpack', 1, 0],
  ['the top half of a nested item', 2.4, 'backpack', 'rope', 2, 1],
  ['the top quarter of a mergeable stack', 3.2, 'backpack', 'torch', 3, 1],
  ['the bottom quarter of the last nested stack', 3.8, 'backpack', null, 4, 1],
  ['the bottom quarter of a collapsed container', 4.8, HOLDER_ID, 'shield', 5, 0],
  ['the bottom half of the last row', 5.6, HOLDER_ID, null, 6, 0],
  ['the padding under the last row', 6.5, HOLDER_ID, null, 6, 0],
])(
  'findDropTarget returns an insertion point for %s (row offset %d)',
  (_title, rowOffset, locationId, before, rowIndex, depth) => {
    expect(findTargetAt(rowOffset)).toEqual({
      holderId: HOLDER_ID,
      locationId,
      before,
      insertionLine: { rowIndex, depth },
    })
  },
)

test.each([
  ['the middle of an expanded container', 1.5, 'backpack', 'backpack'],
  ['the bottom quarter of an expanded container', 1.9, 'backpack', 'backpack'],
  ['the middle of a collapsed container', 4.5, 'sack', 'sack'],
  ['the middle of a mergeable stack', 3.5, 'backpack', 'torch'],
])('findDropTarget targets the item for %s (row offset %d)', (_title, rowOffset, locationId, ontoItemId) => {
  expect(findTargetAt(rowOffset)).toEqual({ holderId: HOLDER_ID, locationId, ontoItemId })
})

test.each([
  ['above the first row', -0.1, ROWS],
  ['outside the list', -Infinity, ROWS],
  ['more than one row under the last row', 7.1, ROWS],
  ['in an empty list', 0.5, []],
])('findDropTarget targets the holder for an offset %s', (_title, rowOffset, rows) => {
  expect(findTargetAt(rowOffset, rows)).toEqual({ holderId: HOLDER_ID, locationId: HOLDER_ID })
})
