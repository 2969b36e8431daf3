import type { RecordDiff } from '../model/change'
import type { Item } from '../model/schema'
import { getContentTotals } from '../rules/totals'
import { isCoveredByAllowance } from '../rules/weight'
import type { CampaignState } from '../state/campaign-state'

/**
 * Returns diffs that give each character a placeholder of weight 0, if any of `movableStacks` triggers
 * `gearAllowance`. The solver may put such a stack anywhere, so every character must have room for the allowance.
 */
export function createAllowanceDiffs(state: CampaignState, movableStacks: Item[]): RecordDiff[] {
  const stack = movableStacks.find((item) => isCoveredByAllowance(item, state.rules))
  if (!stack) return []
  const characters = state.getAll('holders').filter(({ kind }) => kind === 'character')
  return characters.map(({ id: parent }) => {
    const id = `${parent} allowance`
    const after: Item = {
      id,
      parent,
      order: stack.order,
      name: stack.name,
      category: 'gear',
      weight: 0,
      quantity: 1,
    }
    return { table: 'items', id, after }
  })
}

/** Whether `unloadedState` reserves an allowance that the holder does not carry in `state`, and may never need. */
export const reservesAllowance = (state: CampaignState, unloadedState: CampaignState, holderId: string) =>
  getContentTotals(state, holderId).coveredStackCount === 0 &&
  getContentTotals(unloadedState, holderId).coveredStackCount > 0
