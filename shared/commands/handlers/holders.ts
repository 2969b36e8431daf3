import { dequal } from 'dequal/lite'
import { throwDomainError } from '../../util/result'
import type { Holder, HolderProfile } from '../../model/schema'
import { generateSortKey } from '../../state/sort-keys'
import { getDescendants, isHidden, excludeNestedItems } from '../../state/queries'
import { toFraction } from '../../util/fractions'
import { formatNumber } from '../../util/format'
import type { Draft, CommandHandlers } from '../draft'
import { applyPatch, omitEmptyFields } from '../../util/patch'
import { reassignDebts } from '../operations/debts'
import { moveItems, insertItems } from '../operations/items'

/** Validates `score` and `size` only if changed, so that values from earlier rules do not block a rename. */
function checkProfile(draft: Draft, holder: Holder, before?: Holder) {
  const { score, sizes } = draft.state.rules
  if (score && holder.score !== undefined && holder.score !== before?.score) {
    const value = toFraction(holder.score)
    const min = toFraction(score.min)
    const max = toFraction(score.max)
    if (value.lt(min) || value.gt(max)) {
      throwDomainError('score', `${score.label} is from ${formatNumber(min)} to ${formatNumber(max)}.`, {
        field: 'score',
      })
    }
    if (score.whole && value.d !== 1n)
      throwDomainError('score', `${score.label} is a whole number.`, { field: 'score' })
  }
  if (
    holder.size &&
    holder.size !== before?.size &&
    sizes.length > 0 &&
    !sizes.some(({ id }) => id === holder.size)
  ) {
    throwDomainError('size', `These rules have no size called “${holder.size}”.`, { field: 'size' })
  }
  if (holder.hero && holder.kind !== 'character')
    throwDomainError('hero', 'Only a character can be a hero.', { field: 'hero' })
  if ((holder.hidden || holder.putAway) && holder.kind !== 'stash') {
    throwDomainError('notStash', 'Only a stash can be hidden or put away.')
  }
  if (holder.putAway && holder.id === draft.state.settings.loot)
    throwDomainError('loot', 'The loot pile stays on the board.')
}

export function createHolder(draft: Draft, fields: Omit<Holder, 'id' | 'order'>): Holder {
  const holder = {
    id: draft.createId(),
    ...fields,
    name: fields.name.trim(),
    order: generateSortKey(draft.state.getSorted('holders')),
  }
  checkProfile(draft, holder)
  draft.put('holders', holder)
  return holder
}

/** Without `partyId`, a carrier joins the first party and a stash joins none. */
export function addHolderWithEvent(
  draft: Draft,
  kind: Holder['kind'],
  profile: HolderProfile,
  partyId?: string,
): Holder {
  const targetPartyId =
    partyId ?? (kind === 'stash' ? undefined : (draft.state.getSorted('parties')[0]?.id ?? ''))
  const party = targetPartyId === undefined ? undefined : draft.require('parties', targetPartyId).id
  const unrevealed = party === undefined || undefined
  const holder = createHolder(draft, { kind, party, unrevealed, ...profile })
  draft.emit({ type: 'holder', what: 'added', holder: draft.toEntityRef(holder.id) })
  return holder
}

export function requireCarrier(draft: Draft, holderId: string): Holder & { party: string } {
  const holder = draft.require('holders', holderId)
  if (holder.kind === 'stash' || !holder.party)
    throwDomainError('stash', `${holder.name} is a stash, and does not travel.`)
  return { ...holder, party: holder.party }
}

function requireStash(draft: Draft, holderId: string): Holder {
  const holder = draft.require('holders', holderId)
  return holder.kind === 'stash' ? holder : throwDomainError('notStash', `${holder.name} is not a stash.`)
}

/** Moves to the loot pile each item on `carriers` whose `owner` is in `ownerIds`. */
function returnItemsToLoot(draft: Draft, carriers: readonly Holder[], ownerIds: string[]) {
  const { state } = draft
  const ownedItems = carriers
    .flatMap(({ id }) => getDescendants(state, id))
    .filter(({ owner }) => owner && ownerIds.includes(owner))
  const transfers = excludeNestedItems(state, ownedItems).map((item) => ({
    item: { ...item, hidden: isHidden(state, item.id) || undefined },
  }))
  moveItems(draft, transfers, state.settings.loot)
}

/** Transfers the items, debts and effects of `fromId` to `successorId`. Without one, clears the owners and removes the effects. */
export function reassignOwnership(draft: Draft, fromId: string, successorId?: string) {
  reassignDebts(draft, fromId, successorId)
  for (const item of draft.state.getAll('items')) {
    if (item.owner === fromId) draft.put('items', { ...item, owner: successorId })
  }
  for (const effect of draft.state.getAll('effects')) {
    if (effect.target !== fromId) continue
    if (successorId) draft.put('effects', { ...effect, target: successorId })
    else draft.remove('effects', effect.id)
  }
}

/** Returns the `what` of each holder event that describes the difference between `before` and `after`. */
function diffHolderEvents(before: Holder, after: Holder) {
  const omitEventFields = (holder: Holder) =>
    omitEmptyFields({ ...holder, name: '', hidden: undefined, putAway: undefined })
  return [
    before.name !== after.name && ('renamed' as const),
    !dequal(omitEventFields(before), omitEventFields(after)) && ('edited' as const),
    before.hidden !== after.hidden && (after.hidden ? ('hid' as const) : ('revealed' as const)),
    before.putAway !== after.putAway && (after.putAway ? ('putAway' as const) : ('broughtBack' as const)),
  ].filter((what) => what !== false)
}

type HolderCommandType =
  'addHolder' | 'editHolder' | 'removeHolder' | 'reorderHolder' | 'claimStash' | 'stashLoot'

export const holderCommands: CommandHandlers<HolderCommandType> = {
  addHolder(draft, { kind, partyId, profile, items = [] }) {
    insertItems(draft, addHolderWithEvent(draft, kind, profile, partyId).id, items, 'added')
  },

  editHolder(draft, { holderId, set }) {
    const before = draft.require('holders', holderId)
    const holder = applyPatch(before, { ...set, name: set.name?.trim() })
    checkProfile(draft, holder, before)
    draft.put('holders', holder)
    for (const what of diffHolderEvents(before, holder)) {
      const other = what === 'renamed' ? { id: holderId, name: before.name } : undefined
      draft.emit({ type: 'holder', what, holder: draft.toEntityRef(holderId), other })
    }
  },

  removeHolder(draft, { holderId }) {
    const { loot } = draft.state.settings
    const holder = draft.require('holders', holderId)
    if (holderId === loot) throwDomainError('loot', 'The loot pile cannot be removed.')
    draft.emit({ type: 'holder', what: 'removed', holder: draft.toEntityRef(holderId) })
    const otherCarriers = draft.state
      .getSorted('holders')
      .filter(({ id, kind }) => id !== holderId && kind !== 'stash')
    returnItemsToLoot(draft, otherCarriers, [holderId])
    reassignOwnership(draft, holderId)
    // Items from a hidden stash stay hidden in the loot pile.
    const transfers = draft.state
      .getChildren(holderId)
      .map((item) => ({ item: { ...item, hidden: item.hidden ?? holder.hidden } }))
    moveItems(draft, transfers, loot)
    draft.remove('holders', holderId)
  },

  reorderHolder(draft, { holderId, before }) {
    const holder = draft.require('holders', holderId)
    const holders = draft.state.getSorted('holders')
    if (before !== null) draft.require('holders', before)
    if (before === holderId || (holders[holders.indexOf(holder) + 1]?.id ?? null) === before) return
    draft.put('holders', { ...holder, order: generateSortKey(holders, before) })
    draft.emit({ type: 'holder', what: 'reordered', holder: draft.toEntityRef(holderId) })
  },

  claimStash(draft, { holderId, partyId }) {
    const party = partyId === null ? undefined : draft.require('parties', partyId).id
    // A claimed stash is no longer abandoned, so it counts towards its owners' wealth.
    const stash = requireStash(draft, holderId)
    if (draft.put('holders', { ...stash, party, droppedOnDay: party ? undefined : stash.droppedOnDay })) {
      const other = party === undefined ? undefined : draft.toEntityRef(party)
      draft.emit({ type: 'holder', what: 'claimed', holder: draft.toEntityRef(holderId), other })
    }
  },

  stashLoot(draft, { name }) {
    const loot = draft.require('holders', draft.state.settings.loot)
    const items = draft.state.getChildren(loot.id)
    if (items.length === 0) throwDomainError('empty', 'The loot pile is empty.')
    const unrevealed = items.every((item) => item.hidden ?? item.unrevealed === item.quantity) || undefined
    const stash = createHolder(draft, {
      kind: 'stash',
      name,
      putAway: true,
      droppedOnDay: draft.state.settings.day,
      hidden: loot.hidden,
      unrevealed,
    })
    draft.emit({ type: 'holder', what: 'leftBehind', holder: draft.toEntityRef(stash.id) })
    moveItems(
      draft,
      items.map((item) => ({ item })),
      stash.id,
    )
    draft.put('holders', { ...loot, title: undefined })
  },
}
