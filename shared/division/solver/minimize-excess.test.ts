import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SearchBudget } from '../../planner'
import { assignGreedily, getResiduals, type PieceGroup, sumExcess } from './assignment'
import { BranchAndBound } from './branch-and-bound'
import { minimizeExcess } from './minimize-excess'

function findMinimumByBruteForce([value, ...values]: number[], residuals: number[]): number {
  if (value === undefined) return sumExcess(residuals)
  return Math.min(
    ...residuals.map((residual, index) =>
      findMinimumByBruteForce(values, residuals.with(index, residual - value)),
    ),
  )
}

const instanceArbitrary = fc
  .record({
    values: fc.array(fc.tuple(fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 2 })), {
      maxLength: 5,
    }),
    scale: fc.constantFrom(1, 7, 500),
    percents: fc.array(fc.integer({ min: 0, max: 130 }), { minLength: 1, maxLength: 4 }),
  })
  .map(({ values, scale, percents }) => {
    const groups = values.map(([value, count], index) => ({
      value: value * scale,
      count: index < 3 ? count : 1,
    }))
    const pieces = groups.flatMap(({ value, count }) => Array<number>(count).fill(value))
    const total = pieces.reduce((sum, value) => sum + value, 0)
    const capacities = percents.map(
      (percent) => Math.floor((total * (percent + 40)) / 100 / percents.length) * Math.sign(percent),
    )
    return { groups, capacities, minimum: findMinimumByBruteForce(pieces, capacities) }
  })

function expectValidCounts(groups: PieceGroup[], capacities: number[], counts: number[][], excess: number) {
  expect(counts.map((row) => row.reduce((sum, count) => sum + count))).toEqual(
    groups.map(({ count }) => count),
  )
  expect(Math.min(0, ...counts.flat())).toBe(0)
  expect(sumExcess(getResiduals(groups, capacities, counts))).toBe(excess)
}

test('minimizeExcess and BranchAndBound alone both prove the brute-force minimum', () => {
  const property = fc.property(instanceArbitrary, ({ groups, capacities, minimum }) => {
    const { counts, excess, isOptimal } = minimizeExcess(groups, capacities, new SearchBudget(1e7))
    expect({ excess, isOptimal }).toEqual({ excess: minimum, isOptimal: true })
    expectValidCounts(groups, capacities, counts, excess)

    const sortedGroups = groups.toSorted((a, b) => b.value - a.value)
    const search = new BranchAndBound(sortedGroups, capacities)
    const { best, lowerBound } = search.search({ counts: [], excess: Infinity }, new SearchBudget(1e7))
    expect([best.excess, lowerBound]).toEqual([minimum, minimum])
    expectValidCounts(sortedGroups, capacities, best.counts, minimum)
  })
  fc.assert(property, { numRuns: 500, seed: 1 })
})

test('an exhausted budget returns the greedy assignment, without claiming optimality', () => {
  const groups = [
    { value: 3, count: 2 },
    { value: 2, count: 3 },
  ]
  expect(minimizeExcess(groups, [6, 6], new SearchBudget(0))).toEqual({
    ...assignGreedily(groups, [6, 6]),
    excess: 1,
    isOptimal: false,
  })
})

test('a group of a million pieces does not prevent a proof', () => {
  const groups = [
    { value: 5_000_000, count: 4 },
    { value: 1, count: 1_000_000 },
  ]
  const capacities = [7_000_000, 7_000_000, 7_000_000]
  const { counts, excess, isOptimal } = minimizeExcess(groups, capacities, new SearchBudget(1e6))
  expect({ excess, isOptimal }).toEqual({ excess: 3_000_000, isOptimal: true })
  expectValidCounts(groups, capacities, counts, excess)
})
