import { omitEmptyFields } from '../util/patch'
import type { CampaignState } from '../state/campaign-state'
import type { ItemView } from './item-view'
import {
  filterActiveHolders,
  type PlayerView,
  buildPlayerView,
  type HolderView,
  type PartyView,
} from './view'

/** The row limit per holder. It bounds the size of each update regardless of campaign size. */
const MAX_ROWS = 200

export interface ScreenRow extends Pick<
  ItemView,
  'id' | 'name' | 'quantity' | 'category' | 'icon' | 'weight' | 'setDown' | 'charges' | 'light' | 'coins'
> {
  depth: number
}

export interface ScreenHolder extends Omit<HolderView, 'items'> {
  rows: ScreenRow[]
}

export interface PlayerScreen extends Omit<PlayerView, 'parties' | 'stashes'> {
  parties: (Omit<PartyView, 'members'> & { members: ScreenHolder[] })[]
  stashes: ScreenHolder[]
}

/**
 * The API that the player window's preload exposes as `window.players`. `screen` is null if no campaign is
 * open.
 */
export interface PlayerBridge {
  watch(listener: (screen: PlayerScreen | null) => void): void
}

function toScreenHolder({ items, ...holder }: HolderView): ScreenHolder {
  const rows: ScreenRow[] = []
  function appendRows(views: ItemView[], depth: number) {
    for (const {
      id,
      name,
      quantity,
      category,
      icon,
      weight,
      setDown,
      charges,
      light,
      coins,
      contents,
    } of views) {
      rows.push(
        omitEmptyFields({
          id,
          name,
          quantity,
          category,
          icon,
          weight,
          setDown,
          charges,
          light,
          coins,
          depth,
        }),
      )
      if (contents) appendRows(contents, depth + 1)
    }
  }
  appendRows(items, 0)
  return { ...holder, rows }
}

/** Builds the player view with only the active holders, each flattened to at most `MAX_ROWS` rows. */
export function buildPlayerScreen(state: CampaignState): PlayerScreen {
  const view = buildPlayerView(state, { maxStacks: MAX_ROWS })
  const { parties, stashes } = filterActiveHolders(view)
  return {
    ...view,
    parties: parties.map((party) => ({ ...party, members: party.members.map(toScreenHolder) })),
    stashes: stashes.map(toScreenHolder),
  }
}
