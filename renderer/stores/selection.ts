import { defineStore } from 'pinia'
import { computed, onScopeDispose, type Ref, shallowReactive, shallowRef, watch } from 'vue'
import { getRootHolder, type Item, type Party } from '#shared'
import { useCampaignStore } from './campaign'

type ListRows = Readonly<Ref<{ item: Item }[]>>

/** The selected items, holder and party, which are the subjects of actions. */
export const useSelectionStore = defineStore('selection', () => {
  const campaign = useCampaignStore()
  const ids = shallowRef<ReadonlySet<string>>(new Set())
  /** The item id of the row with the keyboard cursor. */
  const cursorId = shallowRef<string>()
  /** The item id at which a Shift range selection starts. */
  const anchorId = shallowRef<string>()
  const holderId = shallowRef<string>()
  const partyId = shallowRef<string>()

  const mountedLists = shallowReactive(new Set<ListRows>())

  /** The selected items that have a row in a mounted list, so that no action applies to an invisible item. */
  const items = computed(() => {
    const selectedIds = ids.value
    const unlistedIds = new Set(selectedIds)
    for (const rows of mountedLists) {
      if (unlistedIds.size === 0) break
      for (const { item } of rows.value) unlistedIds.delete(item.id)
    }
    return [...selectedIds].flatMap((id) =>
      unlistedIds.has(id) ? [] : (campaign.state.get('items', id) ?? []),
    )
  })
  const holder = computed(() => campaign.state.get('holders', holderId.value))
  // A campaign always has a party.
  const party = computed(
    () => campaign.state.get('parties', partyId.value) ?? (campaign.state.getSorted('parties')[0] as Party),
  )

  /** Registers `rows` until the calling component is unmounted. */
  function registerList(rows: ListRows) {
    mountedLists.add(rows)
    onScopeDispose(() => mountedLists.delete(rows))
  }

  function focusHolder(id: string) {
    holderId.value = id
    partyId.value = campaign.state.get('holders', id)?.party ?? partyId.value
  }

  function select(itemIds: Iterable<string>, nextCursorId?: string) {
    ids.value = new Set(itemIds)
    cursorId.value = nextCursorId ?? cursorId.value
    if (ids.value.size <= 1) anchorId.value = nextCursorId
    if (nextCursorId && campaign.state.get('items', nextCursorId))
      focusHolder(getRootHolder(campaign.state, nextCursorId).id)
  }

  function toggle(id: string) {
    const nextIds = new Set(ids.value)
    if (!nextIds.delete(id)) nextIds.add(id)
    select(nextIds, id)
    anchorId.value = id
  }

  watch(
    () => campaign.id,
    () => {
      select([])
      cursorId.value = holderId.value = partyId.value = undefined
    },
  )

  return { ids, cursorId, anchorId, partyId, items, holder, party, registerList, focusHolder, select, toggle }
})
