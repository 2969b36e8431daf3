import { LIMITS } from '../../model/limits'
import { throwDomainError } from '../../util/result'
import type { Holder, Party } from '../../model/schema'
import { generateSortKey } from '../../state/sort-keys'
import { getPartyCharacters, isPresent, getPartyMembers } from '../../state/queries'
import type { Draft, CommandHandlers } from '../draft'
import { markCargoOwner, separateBelongings } from '../operations/departures'
import { reassignOwnership, requireCarrier } from './holders'
import { getLinkedHolders } from './travel'

function createParty(draft: Draft, name: string): Party {
  const party = {
    id: draft.createId(),
    name: name.trim(),
    order: generateSortKey(draft.state.getSorted('parties')),
  }
  draft.put('parties', party)
  return party
}

function assignToParty(
  draft: Draft,
  holders: Holder[],
  partyId: string | undefined,
  changes?: Partial<Holder>,
) {
  for (const holder of holders) {
    draft.put('holders', {
      ...holder,
      ...changes,
      party: partyId,
      order: generateSortKey(draft.state.getSorted('holders')),
    })
  }
}

/** Removes the party, and transfers its holders, items and effects to `successorId`. */
function dissolveParty(draft: Draft, partyId: string, successorId?: string) {
  assignToParty(
    draft,
    draft.state.getSorted('holders').filter(({ party }) => party === partyId),
    successorId,
  )
  reassignOwnership(draft, partyId, successorId)
  if (draft.require('parties', partyId).watcher)
    draft.emit({ type: 'party', what: 'watchEnded', party: draft.toEntityRef(partyId) })
  draft.remove('parties', partyId)
}

function emitMembershipEvents(draft: Draft, what: 'left' | 'joined', holders: Holder[], partyId: string) {
  for (const { id } of holders)
    draft.emit({ type: 'holder', what, holder: draft.toEntityRef(id), other: draft.toEntityRef(partyId) })
}

function checkHeroRule(draft: Draft) {
  const { rules } = draft.state
  if (rules.hero === undefined) throwDomainError('noHeroes', `${rules.name} has no hero bonus.`)
}

type PartyCommandType =
  | 'addParty'
  | 'renameParty'
  | 'removeParty'
  | 'leaveParty'
  | 'moveToParty'
  | 'joinParties'
  | 'giveHeroBonus'
  | 'setWatcher'
  | 'setCombatPhase'

export const partyCommands: CommandHandlers<PartyCommandType> = {
  addParty(draft, { name }) {
    draft.emit({ type: 'party', what: 'added', party: draft.toEntityRef(createParty(draft, name).id) })
  },

  renameParty(draft, { partyId, name }) {
    const party = draft.require('parties', partyId)
    const other = draft.toEntityRef(partyId)
    draft.put('parties', { ...party, name: name.trim() })
    draft.emit({ type: 'party', what: 'renamed', party: draft.toEntityRef(partyId), other })
  },

  removeParty(draft, { partyId }) {
    const { name } = draft.require('parties', partyId)
    if (getPartyMembers(draft.state, partyId).length > 0)
      throwDomainError('notEmpty', `${name} still has members.`)
    if (draft.state.getCount('parties') === 1)
      throwDomainError('lastParty', 'A campaign keeps at least one party.')
    draft.emit({ type: 'party', what: 'removed', party: draft.toEntityRef(partyId) })
    dissolveParty(draft, partyId)
  },

  leaveParty(draft, { holderId, includeLinked }) {
    const holder = requireCarrier(draft, holderId)
    const leavingHolders = includeLinked ? getLinkedHolders(draft.state, holder) : [holder]
    if (leavingHolders.length === getPartyMembers(draft.state, holder.party).length)
      throwDomainError(
        'alone',
        leavingHolders.length > 1 ? 'Nobody would be left in the party.' : `${holder.name} is already alone.`,
      )
    emitMembershipEvents(draft, 'left', leavingHolders, holder.party)
    separateBelongings(draft, holder.party, leavingHolders)
    const party = createParty(draft, `${holder.name.slice(0, LIMITS.name - 10)}’s party`)
    assignToParty(draft, leavingHolders, party.id, { presence: undefined })
  },

  moveToParty(draft, { holderId, partyId }) {
    const holder = requireCarrier(draft, holderId)
    if (holder.party === draft.require('parties', partyId).id) return
    const movingHolders = getLinkedHolders(draft.state, holder)
    emitMembershipEvents(draft, 'joined', movingHolders, partyId)
    assignToParty(draft, movingHolders, partyId, { presence: undefined })
    if (getPartyMembers(draft.state, holder.party).length === 0) dissolveParty(draft, holder.party, partyId)
    else markCargoOwner(draft, movingHolders, holder.party)
  },

  joinParties(draft, { partyId, into, alliance }) {
    const parties = [draft.require('parties', partyId), draft.require('parties', into)]
    if (partyId === into) throwDomainError('sameParty', 'Choose two different parties.')
    if (alliance) checkHeroRule(draft)
    for (const party of alliance ? parties : []) {
      const [firstCharacter, secondCharacter] = getPartyCharacters(draft.state, party.id)
      if (firstCharacter && !secondCharacter) draft.put('holders', { ...firstCharacter, hero: true })
    }
    const what = alliance ? 'allied' : 'joined'
    draft.emit({ type: 'party', what, party: draft.toEntityRef(partyId), other: draft.toEntityRef(into) })
    dissolveParty(draft, partyId, into)
  },

  giveHeroBonus(draft, { partyId, holderId }) {
    checkHeroRule(draft)
    const party = draft.require('parties', partyId)
    const hero = holderId === null ? undefined : draft.require('holders', holderId)
    if (hero && !(hero.hero && hero.party === partyId)) {
      throwDomainError('notHero', `${hero.name} is not a marked hero of ${party.name}.`)
    }
    draft.put('parties', { ...party, bonusTo: hero?.id })
    draft.emit({
      type: 'party',
      what: 'bonus',
      party: draft.toEntityRef(partyId),
      other: hero && draft.toEntityRef(hero.id),
    })
  },

  setWatcher(draft, { partyId, watcherId }) {
    const { rules } = draft.state
    const party = draft.require('parties', partyId)
    if (!rules.watchOurStuff) throwDomainError('noWatch', `${rules.name} has no Watch Our Stuff.`)
    if (party.combat)
      throwDomainError('combat', 'Watch Our Stuff can be neither declared nor ended during the combat phase.')
    const presentCharacters = getPartyCharacters(draft.state, partyId).filter(isPresent)
    if (watcherId !== null) {
      if (presentCharacters.length < 2)
        throwDomainError('alone', 'Watch Our Stuff needs at least two characters.')
      if (!presentCharacters.some(({ id }) => id === watcherId))
        throwDomainError('watcher', 'The watcher must be a character who is here.')
    }
    draft.put('parties', { ...party, watcher: watcherId ?? undefined })
    const other = watcherId === null ? undefined : draft.toEntityRef(watcherId)
    draft.emit({
      type: 'party',
      what: other ? 'watch' : 'watchEnded',
      party: draft.toEntityRef(partyId),
      other,
    })
  },

  setCombatPhase(draft, { partyId, on }) {
    const { rules } = draft.state
    if (on && !rules.watchOurStuff) throwDomainError('noWatch', `${rules.name} has no combat phase.`)
    draft.put('parties', { ...draft.require('parties', partyId), combat: on || undefined })
    draft.emit({ type: 'party', what: on ? 'combat' : 'combatEnded', party: draft.toEntityRef(partyId) })
  },
}
