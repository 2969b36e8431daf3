import type { RecordDiff } from '../model/change'
import type { Item } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import { isContainer } from '../state/queries'

/** Omits the GM-only fields. */
const getVisibleKey = (item: Item) =>
  JSON.stringify([
    item.category,
    item.icon,
    item.weight,
    item.per,
    item.value,
    item.notes,
    item.equipped,
    item.owner,
    item.supply,
    item.flame?.lit && item.flame.left,
    item.charges?.left,
    item.charges?.max,
  ])

// `Map.groupBy` needs Node 21.
function groupItems(items: Item[], getKey: (item: Item) => string) {
  const groups = new Map<string, Item[]>()
  for (const item of items) {
    const key = getKey(item)
    const group = groups.get(key) ?? []
    group.push(item)
    groups.set(key, group)
  }
  return groups.values()
}

/**
 * Returns the diffs that merge the sibling stacks under `locationId` that look the same to the players. Separate
 * rows would reveal that they differ in a secret.
 */
export function mergeVisibleStacks(
  state: CampaignState,
  locationId: string,
  edits: RecordDiff[] = [],
): RecordDiff[] {
  const children = state.getChildren(locationId)
  for (const container of children.filter(isContainer)) mergeVisibleStacks(state, container.id, edits)
  const mergeableItems = children.filter((item) => !isContainer(item) && !item.indivisible)
  for (const sameNameItems of groupItems(mergeableItems, ({ name }) => name)) {
    if (sameNameItems.length === 1) continue
    for (const [before, ...others] of groupItems(sameNameItems, getVisibleKey)) {
      if (!before || others.length === 0) continue
      const quantity = others.reduce((total, other) => total + other.quantity, before.quantity)
      edits.push({ table: 'items', id: before.id, before, after: { ...before, quantity } })
      for (const other of others) edits.push({ table: 'items', id: other.id, before: other })
    }
  }
  return edits
}
