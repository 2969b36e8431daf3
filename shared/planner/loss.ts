import type Fraction from 'fraction.js'
import type { Item } from '../model/schema'
import { isMagic } from '../rules/item-roles'
import type { Placement, PlanContext } from './context'
import { getPlanMark } from './marks'
import { incrementCount, sumBy } from './solver/integer-math'
import { PRIORITY_MARKS, type UnitMark } from './unit-group'
import { getPartsValue, type StackPart } from './units'

export interface MarkedPart extends StackPart {
  mark: UnitMark | undefined
}

/** What a plan gives up, excluding junk. */
export interface Loss {
  /** The piece count for each of `PRIORITY_MARKS`. */
  priorityCounts: number[]
  value: Fraction
  pieces: number
}

/** Splits `part` by mark. The essential pieces of a stack are the last to be included. */
export function splitByMark(context: PlanContext, { item, pieces }: StackPart): MarkedPart[] {
  const planMark = context.request.job === 'rebalance' ? 'mustTake' : getPlanMark(context.state, item)
  if (planMark) return [{ item, pieces, mark: planMark }]
  const surplusCount = Math.min(pieces, item.quantity - (context.essentialCounts.get(item.id) ?? 0))
  const parts: MarkedPart[] = [
    { item, pieces: pieces - surplusCount, mark: 'essential' },
    { item, pieces: surplusCount, mark: isMagic(item) ? 'magic' : undefined },
  ]
  return parts.filter((part) => part.pieces > 0)
}

export function getLeftParts({ movableStacks }: PlanContext, kept: Placement[]): StackPart[] {
  const leftCounts = new Map<Item, number>(movableStacks.map((item) => [item, item.quantity]))
  for (const { item, pieces } of kept) incrementCount(leftCounts, item, -pieces)
  return [...leftCounts].map(([item, pieces]) => ({ item, pieces }))
}

export function computeLoss(context: PlanContext, kept: Placement[]): Loss {
  const leftParts = getLeftParts(context, kept)
    .flatMap((part) => splitByMark(context, part))
    .filter(({ mark }) => mark !== 'junk')
  return {
    priorityCounts: PRIORITY_MARKS.map((mark) =>
      sumBy(leftParts, (part) => (part.mark === mark ? part.pieces : 0)),
    ),
    value: getPartsValue(leftParts),
    pieces: sumBy(leftParts, ({ pieces }) => pieces),
  }
}

/** Compares `priorityCounts` lexicographically. */
export const comparePriorityLoss = (a: Loss, b: Loss) =>
  a.priorityCounts.map((count, index) => count - (b.priorityCounts[index] ?? 0)).find(Boolean) ?? 0

/** Negative if `a` is the smaller loss, by `priorityCounts` and then by `value`. */
export const compareLoss = (a: Loss, b: Loss) => comparePriorityLoss(a, b) || a.value.compare(b.value)

export const isUnpriced = ({ item }: StackPart) => item.value === undefined && item.plan !== 'junk'
