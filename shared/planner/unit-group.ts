import type { Bin } from './bins'
import type { KnapsackItem } from './solver/bounded-knapsack'

/** The marks that are selected before any value, highest priority first. */
export const PRIORITY_MARKS = ['mustTake', 'essential', 'magic'] as const
export type UnitMark = (typeof PRIORITY_MARKS)[number] | 'junk'

/** Identical units in the solver's terms: integer weight and value, independent of the rule system. */
export interface UnitGroup extends KnapsackItem {
  mark?: UnitMark
  /** Other pieces of the stack are retained, so any move splits it. */
  isPartialStack?: boolean
  /** The bin that holds the units now. Undefined if the party does not carry them. */
  currentBin?: Bin
  /** The group of the parent container, if that is movable too. */
  containerGroup?: UnitGroup
}

/** The number of units selected from each group. */
export type UnitCounts = Map<UnitGroup, number>
