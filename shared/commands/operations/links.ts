import type { Holder } from '../../model/schema'
import type { CampaignState } from '../../state/campaign-state'
import type { Draft } from '../draft'

const LINK_EVENTS = {
  rides: { created: 'rides', removed: 'dismounted' },
  draws: { created: 'hitched', removed: 'unhitched' },
} as const

/** Whether the chain of `rides` and `draws` links from `holder` includes `targetId`. */
function isLinkedTo(state: CampaignState, holder: Holder | undefined, targetId: string): boolean {
  if (!holder) return false
  return (
    holder.id === targetId || isLinkedTo(state, state.get('holders', holder.rides ?? holder.draws), targetId)
  )
}

/**
 * Suspends each link whose holders differ in `presence`, restores it when they match again, and clears it if the
 * target is deleted or in another party. Emits an event for each link that starts or stops.
 */
export function updateLinks(draft: Draft) {
  const { state } = draft
  const getTarget = (holder: Holder, targetId: string | undefined) => {
    const target = state.get('holders', targetId)
    return target?.party === holder.party ? target : undefined
  }
  for (const holder of state.getSorted('holders')) {
    const type = holder.rides ? 'rides' : 'draws'
    if (!holder[type]) continue
    const target = getTarget(holder, holder[type])
    if (target && target.presence === holder.presence) continue
    draft.put('holders', {
      ...holder,
      [type]: undefined,
      suspendedLink: target && { type, targetId: target.id },
    })
    draft.emit({ type: 'holder', what: LINK_EVENTS[type].removed, holder: draft.toEntityRef(holder.id) })
  }
  for (const { suspendedLink, ...holder } of state
    .getSorted('holders')
    .filter((other) => other.suspendedLink)) {
    const target = getTarget(holder, suspendedLink?.targetId)
    if (target && target.presence !== holder.presence) continue
    draft.put('holders', holder)
    if (!suspendedLink || !target || holder.rides || holder.draws || isLinkedTo(state, target, holder.id))
      continue
    if (suspendedLink.type === 'draws' && target.kind !== 'vehicle') continue
    draft.put('holders', { ...holder, [suspendedLink.type]: target.id })
    draft.emit({
      type: 'holder',
      what: LINK_EVENTS[suspendedLink.type].created,
      holder: draft.toEntityRef(holder.id),
      other: draft.toEntityRef(target.id),
    })
  }
}
