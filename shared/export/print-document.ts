import type { CampaignState } from '../state/campaign-state'
import { filterActiveHolders, type PlayerView, buildPlayerView, type HolderView } from '../players'
import { getViewHolders } from './markdown'

export const PAPER_SIZES = ['A4', 'Letter'] as const

export interface PrintJob {
  /** The holders to print hand-outs for. If absent, the party sheet is printed. */
  holderIds?: string[]
  secrets: boolean
  size: (typeof PAPER_SIZES)[number]
}

/** The only data available to the print components. */
export interface PrintDocument extends PlayerView {
  title: string
  size: PrintJob['size']
  secrets: boolean
  /** Present for hand-outs, which have no parties and no stashes. */
  handouts?: HolderView[]
}

export function buildPrintDocument(
  state: CampaignState,
  { holderIds, secrets, size }: PrintJob,
): PrintDocument {
  const view = {
    ...buildPlayerView(state, { secrets, chosenIds: holderIds?.filter((id) => state.get('holders', id)) }),
    size,
    secrets,
  }
  if (!holderIds) {
    return {
      ...view,
      title: `${view.name} – ${secrets ? 'GM’s sheet' : 'party sheet'}`,
      ...filterActiveHolders(view),
    }
  }
  const handouts = getViewHolders(view).filter(({ id }) => holderIds.includes(id))
  const title = `${view.name} – ${handouts.length === 1 ? handouts[0]?.name : 'hand-outs'}`
  return { ...view, title, parties: [], stashes: [], handouts }
}
