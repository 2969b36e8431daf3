import { isContainer, type Item, type CampaignState } from '#shared'

export const ROW_HEIGHT = 30
export const LIST_PADDING = 6

export interface ListRow {
  item: Item
  depth: number
  /** Whether the row is expanded. Undefined unless `item` is a non-empty container. */
  open?: boolean
  /** True if `item` or one of its ancestors is set down. */
  setDown: boolean
}

/** A purse is the coin stacks directly under `holderId` that have no `owner`. The list omits them. */
export const isInPurse = (item: Item, holderId: string) =>
  item.coin && item.parent === holderId && !item.owner

/** Flattens the item tree of `holderId` in depth-first order, skipping the contents of collapsed containers. */
export function buildListRows(
  state: CampaignState,
  holderId: string,
  isOpen: (containerId: string) => boolean,
): ListRow[] {
  const rows: ListRow[] = []
  function appendRows(locationId: string, depth: number, isParentSetDown: boolean) {
    for (const item of state.getChildren(locationId)) {
      if (isInPurse(item, holderId)) continue
      const open = isContainer(item) && state.getChildren(item.id).length > 0 ? isOpen(item.id) : undefined
      const setDown = isParentSetDown || item.setDown === true
      rows.push({ item, depth, open, setDown })
      if (open) appendRows(item.id, depth + 1, setDown)
    }
  }
  appendRows(holderId, 0, false)
  return rows
}
