import type { RecordDiff } from '../model/change'
import type { RuleSystem } from '../model/rule-schema'
import type { Item, ItemFields } from '../model/schema'
import { getWeightForQuantity } from '../rules/weight'
import { findAppearances } from '../state/appearance'
import type { CampaignState } from '../state/campaign-state'
import { getContainerChain, getDescendants, getRootHolder, isContainer } from '../state/queries'
import { getRevealedQuantity, UNREVEALED_STASH_NAME } from '../state/unrevealed'
import { toAmount } from '../util/fractions'
import { omitEmptyFields } from '../util/patch'
import { mergeVisibleStacks } from './merge-stacks'

/** Returns the allow-listed fields of an item that imitates no other: its weight, and whether it is a container. */
function getUnidentifiedFields(item: Item, name: string, rules: RuleSystem): ItemFields {
  const weight = getWeightForQuantity(item, item.quantity, rules)?.div(item.quantity)
  return { name, category: isContainer(item) ? 'container' : 'gear', weight: weight && toAmount(weight) }
}

function redactUnidentifiedItem(item: Item, name: string, rules: RuleSystem, appearance?: ItemFields): Item {
  const { id, parent, order, quantity, owner, equipped, setDown, weightless, ignores } = item
  const fields = appearance ?? getUnidentifiedFields(item, name, rules)
  // Its stored position may come from sorting by its true name or value. "~" follows every sort key.
  const visibleOrder = appearance ? order : `~${name} ${fields.weight}`
  return omitEmptyFields({
    ...fields,
    id,
    parent,
    order: visibleOrder,
    quantity,
    owner,
    equipped,
    setDown,
    flame: item.flame?.lit && item.flame,
    weightless,
    ignores,
  })
}

/** Returns the ids of `locationIds` with their ancestors and descendants. */
function expandLocationIds(state: CampaignState, locationIds: readonly string[]) {
  const records = locationIds.flatMap((id) => [
    getRootHolder(state, id),
    ...getContainerChain(state, id),
    ...getDescendants(state, id),
  ])
  return new Set(records.map(({ id }) => id))
}

function redactRecords(state: CampaignState, revealedIds: ReadonlySet<string>): CampaignState {
  const edits: RecordDiff[] = []
  const items = state.getAll('items')
  const appearances = findAppearances(state, items)
  for (const before of items) {
    const { id, hidden, shownAs } = before
    if (!hidden && !shownAs && !before.unrevealed) continue
    const quantity = revealedIds.has(id) ? before.quantity : getRevealedQuantity(before)
    const item = hidden || quantity === 0 ? undefined : { ...before, quantity, unrevealed: undefined }
    const after =
      item && shownAs ? redactUnidentifiedItem(item, shownAs, state.rules, appearances.get(id)) : item
    edits.push({ table: 'items', id, before, after })
  }
  const visibleState = state.withChange({ edits })
  for (const before of state.getAll('holders')) {
    const { id, kind, order, party, putAway, hidden, unrevealed } = before
    if (!hidden && (!unrevealed || revealedIds.has(id))) continue
    const holdsKnownItems = !hidden && visibleState.getChildren(id).length > 0
    const after = holdsKnownItems
      ? { id, kind, order, party, putAway, name: UNREVEALED_STASH_NAME }
      : undefined
    visibleState.apply([{ table: 'holders', id, before, after }])
  }
  return visibleState
}

/**
 * Returns the state from which every player-facing list and total is computed: without hidden and unrevealed
 * records, and with unidentified items redacted. `chosenIds` are the holders or items that the GM chose to copy,
 * print or export, which count as revealed.
 */
export function redactForPlayers(state: CampaignState, chosenIds: readonly string[] = []): CampaignState {
  function buildVisibleState() {
    const visibleState = redactRecords(state, expandLocationIds(state, chosenIds))
    // Merging could remove a chosen stack, or add pieces to it.
    if (!chosenIds.some((id) => state.get('items', id)))
      visibleState.apply(
        visibleState.getAll('holders').flatMap(({ id }) => mergeVisibleStacks(visibleState, id)),
      )
    return visibleState
  }
  return chosenIds.length > 0
    ? buildVisibleState()
    : state.memoizeUntilChange('redactedForPlayers', buildVisibleState)
}
