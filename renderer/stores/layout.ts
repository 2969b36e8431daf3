import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { getContainerChain, getRootHolder, type RowValues } from '#shared'
import { invoke } from '../api'
import { useCampaignStore } from './campaign'
import { useSelectionStore } from './selection'

export type PageId = 'board' | 'items' | 'history' | 'rules'

/** Search results on the board. Rows that are not in `matches` are dimmed. */
export interface SearchHighlight {
  /** When `query` changes, each column scrolls to its first match. */
  query: string
  matches: ReadonlySet<string>
  /** Containers that contain a match. They are expanded even if they are in `collapsedIds`. */
  expandedIds: ReadonlySet<string>
}

type ColumnPart = 'list' | 'quickAdd'

/** View state, which is not part of the campaign and cannot be undone. */
export const useLayoutStore = defineStore('layout', () => {
  const campaign = useCampaignStore()
  const page = shallowRef<PageId>('board')
  /** Collapsed columns and containers. */
  const collapsedIds = shallowRef<ReadonlySet<string>>(new Set())
  /** The holders that the GM opened, most recent first. They have first claim on the board's columns. */
  const openedIds = shallowRef<readonly string[]>([])
  const rowValues = shallowRef<RowValues>('weight')
  const highlight = shallowRef<SearchHighlight>()
  /** The column of `holderId` focuses `part` and clears this request. */
  const focusRequest = shallowRef<{ holderId: string; part: ColumnPart }>()

  /** The main process persists a single list of `ids`, for the last open campaign. */
  function saveCollapsedIds(ids: string[]) {
    collapsedIds.value = new Set(ids)
    void invoke('setCollapsedIds', ids)
  }

  function setCollapsed(id: string, isCollapsed = !collapsedIds.value.has(id)) {
    if (isCollapsed === collapsedIds.value.has(id)) return
    const otherIds = [...collapsedIds.value].filter((otherId) => otherId !== id)
    saveCollapsedIds(isCollapsed ? [...otherIds, id] : otherIds)
  }

  function openHolder(holderId: string) {
    setCollapsed(holderId, false)
    openedIds.value = [holderId, ...openedIds.value.filter((id) => id !== holderId)]
  }

  /** Reveals the holder or item `id` on the board and focuses it. */
  async function focusEntity(id: string, part: ColumnPart = 'list') {
    const { state } = campaign
    const holder = getRootHolder(state, id)
    const item = state.get('items', id)
    if (holder.putAway)
      await campaign.runCommand({ type: 'editHolder', holderId: holder.id, set: { putAway: null } })
    openHolder(holder.id)
    for (const container of getContainerChain(state, item?.parent ?? id)) setCollapsed(container.id, false)
    if (item) useSelectionStore().select([id], id)
    page.value = 'board'
    focusRequest.value = { holderId: holder.id, part }
  }

  watch(
    () => campaign.id,
    () => {
      page.value = 'board'
      saveCollapsedIds([])
      openedIds.value = []
      highlight.value = undefined
    },
  )

  return {
    page,
    collapsedIds,
    openedIds,
    rowValues,
    highlight,
    focusRequest,
    setCollapsed,
    openHolder,
    focusEntity,
  }
})
