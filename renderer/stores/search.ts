import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { searchItems } from '#shared'
import { useCampaignStore } from './campaign'
import { useLayoutStore } from './layout'

/** The search box's queries: `itemText` on the board and the item table, `historyText` on the history page. */
export const useSearchStore = defineStore('search', () => {
  const campaign = useCampaignStore()
  const layout = useLayoutStore()
  const itemQuery = shallowRef('')
  const historyQuery = shallowRef('')
  const searchResult = computed(() =>
    itemQuery.value.trim() ? searchItems(campaign.state, itemQuery.value) : undefined,
  )

  watch(
    searchResult,
    (result) =>
      (layout.highlight = result?.matches && {
        query: itemQuery.value,
        matches: result.matches,
        expandedIds: result.ancestorIds,
      }),
  )
  watch(
    () => campaign.id,
    () => (itemQuery.value = historyQuery.value = ''),
  )

  return { itemQuery, historyQuery, searchResult }
})
