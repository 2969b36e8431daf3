import { isContainer, type Item } from '#shared'
import { type ListRow, ROW_HEIGHT } from '../components/list-rows'
import type { DropTarget } from '../stores/drag'

/**
 * Hit-tests `rows` at `offsetY`, in pixels from the top of the first row. The middle half of a container or
 * mergeable stack targets that item, any other part of a row targets the nearest gap, and an offset outside the
 * rows targets the holder.
 */
export function findDropTarget(
  holderId: string,
  rows: readonly ListRow[],
  offsetY: number,
  isMergeable: (item: Item) => boolean,
): DropTarget {
  const index = Math.floor(offsetY / ROW_HEIGHT)
  const row = rows[index]
  if (!row) {
    const isBelowLastRow = index === rows.length && rows.length > 0
    return {
      holderId,
      locationId: holderId,
      ...(isBelowLastRow && { before: null, insertionLine: { rowIndex: index, depth: 0 } }),
    }
  }
  const { item, depth, open } = row
  const rowFraction = offsetY / ROW_HEIGHT - index
  if (rowFraction > 0.25 && (rowFraction < 0.75 || open)) {
    if (isContainer(item)) return { holderId, locationId: item.id, ontoItemId: item.id }
    if (isMergeable(item)) return { holderId, locationId: item.parent, ontoItemId: item.id }
  }
  if (rowFraction < 0.5)
    return { holderId, locationId: item.parent, before: item.id, insertionLine: { rowIndex: index, depth } }
  const nextItem = rows[index + 1]?.item
  const before = nextItem?.parent === item.parent ? nextItem.id : null
  return { holderId, locationId: item.parent, before, insertionLine: { rowIndex: index + 1, depth } }
}
