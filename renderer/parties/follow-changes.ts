import { until } from '@vueuse/core'
import { nextTick, watch } from 'vue'
import { type CampaignEvent, getPartyMembers } from '#shared'
import { focusColumn } from '../components/focus-navigation'
import { useCampaignStore } from '../stores/campaign'
import { useLayoutStore } from '../stores/layout'
import { useOverlayStore } from '../stores/overlays'
import { useSelectionStore } from '../stores/selection'

const isMembershipEvent = (event: CampaignEvent) =>
  (event.type === 'holder' && ['added', 'removed', 'left', 'joined'].includes(event.what)) ||
  (event.type === 'party' && ['added', 'removed', 'joined', 'allied'].includes(event.what))

/** Focuses the selected holder, or else the selected party's first member or its "Add a character" button. */
function focusSelection() {
  const { holder, party } = useSelectionStore()
  const members = getPartyMembers(useCampaignStore().state, party.id)
  if (members.length === 0)
    document.querySelector<HTMLElement>(`[data-add-to="${CSS.escape(party.id)}"]`)?.focus()
  else focusColumn(holder && (holder.party ?? party.id) === party.id ? holder.id : members[0]?.id)
}

async function followEvent(event: CampaignEvent) {
  const campaign = useCampaignStore()
  const overlays = useOverlayStore()
  const layout = useLayoutStore()
  // A closing dialog restores focus to a column, which selects that column's party.
  await until(() => overlays.isModal || overlays.menu).not.toBeTruthy()
  await nextTick()
  if (event.type === 'party' && event.what === 'added' && campaign.state.get('parties', event.party.id)) {
    useSelectionStore().partyId = event.party.id
    return focusSelection()
  }
  if (layout.page !== 'board' || document.activeElement !== document.body) return
  const isArrival = event.type === 'holder' && event.what === 'added'
  if (isArrival && campaign.state.get('holders', event.holder.id)?.kind === 'character')
    await layout.focusEntity(event.holder.id, 'quickAdd')
  else focusSelection()
}

/** Selects a new party, and restores focus when a change of membership unmounts the focused element. */
export function followMembershipChanges() {
  const campaign = useCampaignStore()
  watch(
    () => campaign.lastChange,
    (lastChange) => {
      const event = lastChange?.change.events.find(isMembershipEvent)
      if (event) void followEvent(event)
    },
  )
}
