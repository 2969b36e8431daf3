import type { Holder } from '#shared'

/** Sizes in CSS pixels. BoardPage.vue passes them to the style sheets. */
export const BOARD_SIZES = {
  gap: 8,
  minColumn: 180,
  maxColumn: 380,
  /** Below this, a column drops its avatar and tightens its rows. */
  compactColumn: 224,
  minStash: 224,
  card: 148,
  /** Includes the gap between cards. */
  cardHeight: 74,
  cardHeightWithStatus: 150,
}
const MAX_RAIL_COLUMNS = 2

export interface BoardInput {
  width: number
  height: number
  /** In marching order. */
  carriers: readonly Holder[]
  /** Each party without members takes one column. */
  emptyPartyCount: number
  hasOpenStash: boolean
  /** Shows every carrier as a card, for a board that a side panel has made too narrow for a column. */
  isMetersOnly?: boolean
  collapsedIds: ReadonlySet<string>
  /** The holders that the GM opened, most recent first. */
  openedIds: readonly string[]
}

export interface BoardLayout {
  /** The carriers that show their inventory. The others are cards in the rail. */
  columnIds: ReadonlySet<string>
  railColumnCount: number
  isCompact: boolean
  /** Whether the rail is tall enough for each card to spell out its penalties. */
  showsCardStatus: boolean
}

function getDefaultRank({ kind, presence }: Holder) {
  if (presence === 'away') return 2
  return kind === 'character' ? 0 : 1
}

/** Opens as many inventories as fit beside the stash and a rail that shows every other carrier's meter. */
export function computeBoardLayout(input: BoardInput): BoardLayout {
  const { width, height, carriers, emptyPartyCount, hasOpenStash, collapsedIds, openedIds } = input
  const { gap, minColumn, compactColumn, minStash, card, cardHeight, cardHeightWithStatus } = BOARD_SIZES
  const getRank = (holder: Holder) => {
    const openedIndex = openedIds.indexOf(holder.id)
    return openedIndex < 0 ? openedIds.length + getDefaultRank(holder) : openedIndex
  }
  const candidates = carriers
    .filter(({ id }) => !collapsedIds.has(id))
    .sort((a, b) => getRank(a) - getRank(b))

  const cardsPerRailColumn = Math.max(1, Math.floor((height + gap) / cardHeight))
  const countRailColumns = (openCount: number) =>
    Math.min(MAX_RAIL_COLUMNS, Math.ceil((carriers.length - openCount) / cardsPerRailColumn))
  const getColumnWidth = (openCount: number, railColumnCount = countRailColumns(openCount)) =>
    (width - (hasOpenStash ? minStash : card) - railColumnCount * (card + gap)) /
      Math.max(1, openCount + emptyPartyCount) -
    gap

  if (input.isMetersOnly) {
    const fittingCount = Math.max(1, Math.floor((width - card) / (card + gap)))
    const railColumnCount = Math.min(fittingCount, countRailColumns(0))
    return { columnIds: new Set(), railColumnCount, isCompact: true, showsCardStatus: false }
  }

  // One inventory stays open at any width, or no item could be reached.
  let openCount = candidates.length
  while (openCount > 1 && getColumnWidth(openCount) < minColumn) openCount--
  const fitsRail = getColumnWidth(openCount) >= minColumn
  const railColumnCount = fitsRail ? countRailColumns(openCount) : Math.min(1, countRailColumns(openCount))

  return {
    columnIds: new Set(candidates.slice(0, openCount).map(({ id }) => id)),
    railColumnCount,
    isCompact: getColumnWidth(openCount, railColumnCount) < compactColumn,
    showsCardStatus: (carriers.length - openCount) * cardHeightWithStatus <= height * railColumnCount,
  }
}
