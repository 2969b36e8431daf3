import type { SearchBudget } from './budget'
import { incrementCount } from './integer-math'

/** `count` identical pieces. `weight` and `value` are positive integers. */
export interface KnapsackItem {
  weight: number
  value: number
  count: number
}

export interface BoundedKnapsackSolution<T> {
  taken: Map<T, number>
  value: number
  /** No solution has a value above max(`bound`, `lowerBound`). */
  bound: number
}

/** A dynamic programming state: the greedy solution plus a linked list of count changes. */
interface State<T> {
  weight: number
  value: number
  item?: T
  countDelta: number
  previous?: State<T>
}

const getDensity = (item: KnapsackItem | undefined, fallback: number) =>
  item ? item.value / item.weight : fallback

export const compareByDensity = (a: KnapsackItem, b: KnapsackItem) =>
  b.value / b.weight - a.value / a.weight || b.weight - a.weight

/**
 * Merges `states` with their copies that have `countDelta` more pieces of `item`, in order of weight. Removes
 * dominated states, and those for which `evaluateState` returns false.
 */
function expandStates<T extends KnapsackItem>(
  states: State<T>[],
  item: T,
  countDelta: number,
  evaluateState: (state: State<T>) => boolean,
) {
  const weight = item.weight * countDelta
  const value = item.value * countDelta
  const expanded: State<T>[] = []
  let maxValue = -Infinity
  const addState = (state: State<T>) => {
    if (state.value <= maxValue) return
    maxValue = state.value
    if (!evaluateState(state)) return
    if (expanded.at(-1)?.weight === state.weight) expanded.pop()
    expanded.push(state)
  }
  let nextIndex = 0
  const mergeUpTo = (maxWeight: number) => {
    for (let state = states[nextIndex]; state && state.weight <= maxWeight; state = states[++nextIndex])
      addState(state)
  }
  for (const previous of states) {
    mergeUpTo(previous.weight + weight)
    if (previous.value + value > maxValue)
      addState({
        weight: previous.weight + weight,
        value: previous.value + value,
        item,
        countDelta,
        previous,
      })
  }
  mergeUpTo(Infinity)
  return expanded
}

/**
 * Solves the bounded knapsack problem by dynamic programming over an expanding core (Pisinger), starting at
 * the break item: the first item that the greedy solution cannot take in full.
 * `items` must be sorted with `compareByDensity`. The result is optimal only if it exceeds `lowerBound`.
 */
export function solveBoundedKnapsack<T extends KnapsackItem>(
  items: T[],
  capacity: number,
  budget: SearchBudget,
  lowerBound = -1,
): BoundedKnapsackSolution<T> {
  const taken = new Map<T, number>()
  const greedyState: State<T> = { weight: 0, value: 0, countDelta: 0 }
  budget.spend(items.length)
  const breakIndex = items.findIndex((item) => {
    const takenCount = Math.min(item.count, Math.floor((capacity - greedyState.weight) / item.weight))
    incrementCount(taken, item, takenCount)
    greedyState.weight += takenCount * item.weight
    greedyState.value += takenCount * item.value
    return takenCount < item.count
  })
  const breakItem = items[breakIndex]
  if (!breakItem) return { taken, value: greedyState.value, bound: greedyState.value }

  // The break item is not enumerated: each state takes as many as fit, so its count costs one division.
  const removableCount = taken.get(breakItem) ?? 0
  const addableCount = breakItem.count - removableCount
  const getBreakItemDelta = (state: State<T>) =>
    Math.min(addableCount, Math.floor((capacity - state.weight) / breakItem.weight))
  const breakDensity = getDensity(breakItem, 0)
  const dantzigBound = greedyState.value + (capacity - greedyState.weight) * breakDensity
  const tolerance = dantzigBound * 1e-14 + 1e-9
  let bestState = greedyState
  let value = greedyState.value
  let leftIndex = breakIndex - 1
  let rightIndex = breakIndex + 1
  const canImprove = (upperBound: number) => upperBound + tolerance >= Math.max(value, lowerBound) + 1

  const evaluateState = (state: State<T>) => {
    const countDelta = getBreakItemDelta(state)
    if (countDelta >= -removableCount && state.value + countDelta * breakItem.value > value) {
      bestState = state
      value = state.value + countDelta * breakItem.value
    }
    const freeCapacity = capacity - state.weight
    const breakItemWeight = Math.max(
      -removableCount * breakItem.weight,
      Math.min(addableCount * breakItem.weight, freeCapacity),
    )
    const residual = freeCapacity - breakItemWeight
    const residualDensity =
      residual < 0 ? getDensity(items[leftIndex], Infinity) : getDensity(items[rightIndex], 0)
    return canImprove(state.value + breakItemWeight * breakDensity + residual * residualDensity)
  }

  let states = [greedyState]
  const expandCore = (item: T | undefined, sign: 1 | -1) => {
    if (!item) return
    const reducedCost = Math.abs(item.value - item.weight * breakDensity)
    // Binary decomposition: chunks of 1, 2, 4… sum to any count.
    for (
      let chunkSize = 1, remaining = item.count;
      remaining > 0 && !budget.isExhausted;
      remaining -= chunkSize, chunkSize *= 2
    ) {
      if (!canImprove(dantzigBound - reducedCost * Math.min(chunkSize, remaining))) continue
      states = expandStates(states, item, sign * Math.min(chunkSize, remaining), evaluateState)
      budget.spend(states.length)
    }
  }
  const isSearchOpen = () =>
    states.length > 0 && canImprove(dantzigBound) && (leftIndex >= 0 || rightIndex < items.length)
  let isAborted = false
  while (isSearchOpen() && !isAborted) {
    expandCore(items[rightIndex], 1)
    rightIndex++
    expandCore(items[leftIndex], -1)
    leftIndex--
    isAborted = budget.isExhausted
  }

  incrementCount(taken, breakItem, getBreakItemDelta(bestState))
  for (let state: State<T> | undefined = bestState; state?.item; state = state.previous)
    incrementCount(taken, state.item, state.countDelta)
  return { taken, value, bound: isAborted ? Math.floor(dantzigBound + tolerance) : value }
}
