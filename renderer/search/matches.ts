import { getDescendants, getBoardHolders } from '#shared'
import { isInPurse } from '../components/list-rows'
import { useCampaignStore } from '../stores/campaign'
import { useLayoutStore } from '../stores/layout'
import { useSelectionStore } from '../stores/selection'

/** Focuses the match after the cursor, wrapping at the end. Opens the item table if no match has a board row. */
export function goToNextMatch() {
  const { state } = useCampaignStore()
  const layout = useLayoutStore()
  const matchIds = getBoardHolders(state)
    .flatMap(({ id }) =>
      getDescendants(state, id).filter(
        (item) => layout.highlight?.matches.has(item.id) && !isInPurse(item, id),
      ),
    )
    .map(({ id }) => id)
  const nextId = matchIds[matchIds.indexOf(useSelectionStore().cursorId ?? '') + 1] ?? matchIds[0]
  if (nextId) void layout.focusEntity(nextId)
  else layout.page = 'items'
}
