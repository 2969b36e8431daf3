import { LIST_TABLE_NAMES } from '../model/constants'
import { formatCampaignLimit } from '../model/limits'
import { throwDomainError } from '../util/result'
import { TABLES } from '../model/schema'
import { getPartyCharacters, isPresent } from '../state/queries'
import { findEncumbrance } from '../rules/encumbrance'
import type { Draft } from './draft'
import { updateLinks } from './operations/links'
import { clampXpCountedValues } from './operations/treasure-xp'

/** Updates links, and clears each `watcher`, `bonusTo` and `combat` whose precondition no longer holds. */
export function enforceInvariants(draft: Draft) {
  const { state } = draft
  updateLinks(draft)
  clampXpCountedValues(draft)
  const { watchOurStuff } = state.rules
  for (const party of state.getSorted('parties')) {
    if (!party.watcher && !party.bonusTo && !party.combat) continue
    const characters = getPartyCharacters(state, party.id)
    const presentCharacters = characters.filter(isPresent)
    const watcher =
      watchOurStuff && presentCharacters.length > 1
        ? presentCharacters.find(({ id }) => id === party.watcher)?.id
        : undefined
    const bonusTo = characters.find(({ id, hero }) => hero && id === party.bonusTo)?.id
    draft.put('parties', { ...party, watcher, bonusTo, combat: watchOurStuff && party.combat })
    if (party.watcher && !watcher)
      draft.emit({ type: 'party', what: 'watchEnded', party: draft.toEntityRef(party.id) })
  }
}

export function checkLimits({ state }: Draft) {
  for (const table of LIST_TABLE_NAMES) {
    const { limit, noun } = TABLES[table]
    if (state.getCount(table) > limit) throwDomainError('limit', formatCampaignLimit(limit, noun))
  }
}

/** Emits an event for each carrier whose hero bonus or tier differs from `draft.baseState`. */
export function emitEncumbranceEvents(draft: Draft) {
  for (const { id } of draft.state.getSorted('holders')) {
    const before = findEncumbrance(draft.baseState, id)
    const after = findEncumbrance(draft.state, id)
    if (!before || !after) continue
    if (Boolean(before.heroBonus) !== Boolean(after.heroBonus)) {
      draft.emit({
        type: 'holder',
        what: after.heroBonus ? 'heroGained' : 'heroLost',
        holder: draft.toEntityRef(id),
      })
    }
    const tier = after.tiers[after.tier]?.name ?? ''
    if (before.tiers[before.tier]?.name !== tier) {
      draft.emit({ type: 'tier', holder: draft.toEntityRef(id), tier, worse: after.tier > before.tier })
    }
  }
}
