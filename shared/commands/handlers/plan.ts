import { LIMITS } from '../../model/limits'
import { throwDomainError } from '../../util/result'
import { getContainerChain, getRootHolder, isContainer, isValidOwner, getOwnerId } from '../../state/queries'
import { formatTierPhrase } from '../../rules/format-encumbrance'
import { findEncumbrance } from '../../rules/encumbrance'
import type { Draft, CommandHandlers } from '../draft'
import { createHolder } from './holders'
import { findOverfilledContainer } from './moves'
import type { CommandOf } from '../schemas'
import { moveItems, type ItemTransfer } from '../operations/items'

type PlanMove = CommandOf<'applyPlan'>['moves'][number]

const throwStalePlan = (reason: string) => throwDomainError('stale', `The plan is out of date: ${reason}.`)

/**
 * Returns the id of the stash for dropped items, or of the loot pile at `LIMITS.holders`. The stash is reused
 * within a day, to limit the number of columns.
 */
function getOrCreateDroppedStash(draft: Draft, party: string): string {
  const { day } = draft.state.settings
  const stash = draft.state
    .getSorted('holders')
    .find(
      (holder) =>
        holder.kind === 'stash' && holder.party === party && holder.droppedOnDay === day && !holder.putAway,
    )
  if (!stash && draft.state.getCount('holders') >= LIMITS.holders) return draft.state.settings.loot
  return (
    stash ?? createHolder(draft, { kind: 'stash', name: `Dropped on day ${day}`, party, droppedOnDay: day })
  ).id
}

function toTransfer(
  draft: Draft,
  { itemId, quantity }: PlanMove,
  partyId: string,
  isTaken: boolean,
): ItemTransfer {
  const item = draft.require('items', itemId)
  const ancestors = getContainerChain(draft.baseState, itemId)
  // A plan preserves ownership. An unowned item that is taken becomes the property of `partyId`.
  const owner = getOwnerId(draft.baseState, itemId)
  const hidden = ancestors.some((container) => container.hidden) || undefined
  return {
    item: { ...item, hidden },
    quantity,
    owner: isValidOwner(draft.state, owner) ? owner : isTaken ? partyId : undefined,
  }
}

export const planCommands: CommandHandlers<'applyPlan'> = {
  applyPlan(draft, { partyId, moves, tierLimits }) {
    draft.require('parties', partyId)
    const itemMovesByTarget = new Map<string, Map<string, PlanMove>>()
    // Containers move last, so that each `moved` event reports the original location.
    const containerMovesByTarget = new Map<string, Map<string, PlanMove>>()
    for (const move of moves) {
      const item = draft.state.get('items', move.itemId) ?? throwStalePlan('something in it is gone')
      if (item.parent !== move.from || item.quantity < move.quantity)
        throwStalePlan(`${item.name} has changed`)
      const holder = getRootHolder(draft.state, item.id)
      const to = move.to ?? (holder.kind === 'stash' ? holder.id : getOrCreateDroppedStash(draft, partyId))
      const movesByTarget = isContainer(item) ? containerMovesByTarget : itemMovesByTarget
      if (to !== item.parent)
        movesByTarget.set(to, (movesByTarget.get(to) ?? new Map<string, PlanMove>()).set(item.id, move))
    }

    for (const [to, group] of [...itemMovesByTarget, ...containerMovesByTarget]) {
      const transfers = [...group.values()].map((move) =>
        toTransfer(draft, move, partyId, move.to !== undefined),
      )
      moveItems(draft, transfers, to)
    }

    for (const to of new Set([...itemMovesByTarget.keys(), ...containerMovesByTarget.keys()])) {
      const container = findOverfilledContainer(draft.baseState, draft.state, to)
      if (container) throwStalePlan(`${container.name} would be too full`)
    }
    for (const { holderId, tier } of tierLimits) {
      const encumbrance = findEncumbrance(draft.state, holderId) ?? throwStalePlan('a carrier is gone')
      if (encumbrance.realTier > tier)
        throwStalePlan(
          `${encumbrance.holder.name} would be ${formatTierPhrase(encumbrance.tiers[encumbrance.realTier]?.name ?? '')}`,
        )
    }
  },
}
