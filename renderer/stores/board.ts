import { dequal } from 'dequal'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { getBoardHolders } from '#shared'
import { BOARD_SIZES, type BoardLayout, computeBoardLayout } from './board-layout'
import { useCampaignStore } from './campaign'
import { useLayoutStore } from './layout'
import { useOverlayStore } from './overlays'

/** What surrounds the columns, for an estimate until the board has been measured. */
const BOARD_MARGIN = { width: 28, height: 140 }
/** With several parties, each may need a tab in the rail. */
const PARTY_TAB_HEIGHT = 31

/** Which holders show their inventory on the board, and which only a meter or a line. */
export const useBoardStore = defineStore('board', () => {
  const campaign = useCampaignStore()
  const layout = useLayoutStore()
  const width = shallowRef(innerWidth - BOARD_MARGIN.width)
  const height = shallowRef(innerHeight - BOARD_MARGIN.height)

  const overlays = useOverlayStore()
  const isMetersOnly = computed(() => {
    const { minColumn, card, minStash, gap } = BOARD_SIZES
    return overlays.panel !== undefined && width.value < minColumn + card + minStash + 2 * gap
  })

  const holders = computed(() => getBoardHolders(campaign.state))
  const carriers = computed(() => holders.value.filter(({ kind }) => kind !== 'stash'))
  const stashes = computed(() => holders.value.filter(({ kind }) => kind === 'stash'))
  /** The stash that the GM opened last, or else the loot pile. Undefined if that one is collapsed. */
  const openStash = computed(() => {
    const stash = [...layout.openedIds, campaign.settings.loot]
      .map((id) => stashes.value.find((candidate) => candidate.id === id))
      .find(Boolean)
    return stash && !isMetersOnly.value && !layout.collapsedIds.has(stash.id) ? stash : undefined
  })
  const emptyParties = computed(() =>
    campaign.state.getSorted('parties').filter(({ id }) => !carriers.value.some(({ party }) => party === id)),
  )

  const arrangement = computed<BoardLayout>((previous) => {
    const partyCount = campaign.state.getCount('parties')
    const next = computeBoardLayout({
      width: width.value,
      height: height.value - (partyCount > 1 ? partyCount * PARTY_TAB_HEIGHT : 0),
      carriers: carriers.value,
      emptyPartyCount: emptyParties.value.length,
      hasOpenStash: openStash.value !== undefined,
      isMetersOnly: isMetersOnly.value,
      collapsedIds: layout.collapsedIds,
      openedIds: layout.openedIds,
    })
    return previous && dequal(previous, next) ? previous : next
  })

  const isOpen = (holderId: string) =>
    arrangement.value.columnIds.has(holderId) || openStash.value?.id === holderId

  // The GM fills a character or stash next after adding it, or after bringing a stash back.
  watch(
    () => campaign.lastChange,
    (lastChange) => {
      if (lastChange?.kind !== 'do') return
      const [arrival, secondArrival] = lastChange.change.edits.flatMap((edit) => {
        if (edit.table !== 'holders' || !edit.after || edit.after.putAway) return []
        return !edit.before || edit.before.putAway ? edit.after : []
      })
      if (
        !secondArrival &&
        (arrival?.kind === 'character' || arrival?.kind === 'stash') &&
        !isOpen(arrival.id)
      )
        layout.openHolder(arrival.id)
    },
  )

  return { width, height, carriers, stashes, openStash, emptyParties, arrangement, isOpen }
})
