import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { SearchBudget } from './budget'
import { solveMultipleKnapsack, mergePackings } from './multiple-knapsack'
import { solveBoundedKnapsack, compareByDensity, type KnapsackItem } from './bounded-knapsack'
import { packBins, sumWeights, type WeightCounts } from './bin-packing'
import { incrementCount, sumBy } from './integer-math'

const createLargeBudget = () => new SearchBudget(1e8)
const RUN_OPTIONS = { seed: 5, numRuns: 400 }
const expandPieces = (items: KnapsackItem[]) =>
  items.flatMap((item) => Array<KnapsackItem>(item.count).fill(item))

/** Tries every bin, and no bin, for each piece. A piece of value 0 is required and cannot be omitted. */
function solveByBruteForce(
  [piece, ...rest]: KnapsackItem[],
  capacities: number[],
  cache = new Map<string, number>(),
): number {
  if (!piece) return 0
  const key = `${rest.length}:${capacities}`
  if (!cache.has(key)) {
    const values = capacities.map((capacity, index) =>
      capacity < piece.weight
        ? -Infinity
        : piece.value +
          solveByBruteForce(rest, capacities.with(index, capacity - piece.weight).sort(), cache),
    )
    cache.set(
      key,
      Math.max(piece.value > 0 ? solveByBruteForce(rest, capacities, cache) : -Infinity, ...values),
    )
  }
  return cache.get(key)!
}

function countByWeight(items: KnapsackItem[]): WeightCounts {
  const counts: WeightCounts = new Map()
  for (const { weight, count } of items) incrementCount(counts, weight, count)
  return counts
}

const createItemsArbitrary = (maxLength: number) =>
  fc
    .tuple(
      fc.boolean(),
      fc.array(fc.tuple(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 40 }), fc.nat(2)), {
        maxLength,
        size: 'max',
      }),
    )
    .map(([proportional, rows]) =>
      rows.map(([weight, value, extra]) => ({
        weight,
        value: proportional ? weight * 20 + value : value,
        count: extra + 1,
      })),
    )
const capacitiesArbitrary = fc.array(fc.nat(45), { maxLength: 4 })

describe('against brute force', () => {
  test('solveBoundedKnapsack returns the optimum for one bin', () => {
    fc.assert(
      fc.property(createItemsArbitrary(7), fc.nat(120), (items, capacity) => {
        const { taken, value, bound } = solveBoundedKnapsack(
          items.toSorted(compareByDensity),
          capacity,
          createLargeBudget(),
        )
        expect([value, bound]).toEqual(Array(2).fill(solveByBruteForce(expandPieces(items), [capacity])))
        expect(sumBy([...taken], ([item, count]) => item.value * count)).toBe(value)
        expect(sumBy([...taken], ([item, count]) => item.weight * count)).toBeLessThanOrEqual(capacity)
        for (const [item, count] of taken) expect(count > 0 && count <= item.count).toBe(true)
      }),
      RUN_OPTIONS,
    )
  })

  test('packBins finds a packing if and only if one exists', () => {
    fc.assert(
      fc.property(
        createItemsArbitrary(5),
        fc.array(fc.nat(9), { minLength: 1, maxLength: 4 }),
        fc.nat(6),
        (items, shares, slack) => {
          const totalCapacity = sumWeights(countByWeight(items)) + slack
          const tightCapacities = shares.map((share) =>
            Math.ceil((totalCapacity * (share + 1)) / sumBy(shares, (otherShare) => otherShare + 1)),
          )
          const packingResult = packBins(countByWeight(items), tightCapacities, createLargeBudget())
          const requiredPieces = expandPieces(items).map((piece) => ({ ...piece, value: 0 }))
          expect(packingResult === 'impossible').toBe(solveByBruteForce(requiredPieces, tightCapacities) < 0)
          if (packingResult === 'impossible') return
          expect(mergePackings(packingResult as WeightCounts[])).toEqual(countByWeight(items))
          tightCapacities.forEach((capacity, index) =>
            expect(sumWeights(packingResult[index] as WeightCounts)).toBeLessThanOrEqual(capacity),
          )
        },
      ),
      RUN_OPTIONS,
    )
  })

  test('solveMultipleKnapsack is optimal with required pieces and a lowerBound', () => {
    fc.assert(
      fc.property(
        createItemsArbitrary(5),
        createItemsArbitrary(1),
        capacitiesArbitrary,
        fc.nat(60),
        (items, requiredItems, capacities, lowerBound) => {
          const initialPacking = packBins(countByWeight(requiredItems), capacities, createLargeBudget())
          fc.pre(Array.isArray(initialPacking))
          const optimum = solveByBruteForce(
            expandPieces([...requiredItems.map((item) => ({ ...item, value: 0 })), ...items]),
            capacities,
          )
          const { packing, value, bound } = solveMultipleKnapsack(items, capacities, createLargeBudget(), {
            initialPacking: initialPacking as WeightCounts[],
            lowerBound,
          })
          if (optimum > lowerBound) expect([value, bound]).toEqual([optimum, optimum])
          else expect(bound).toBeLessThanOrEqual(lowerBound)
          capacities.forEach((capacity, index) =>
            expect(sumWeights(packing[index]!)).toBeLessThanOrEqual(capacity),
          )

          const unclaimedCounts = mergePackings(packing)
          const claimPiece = (piece: KnapsackItem) => {
            if (!unclaimedCounts.has(piece.weight)) return false
            incrementCount(unclaimedCounts, piece.weight, -1)
            return true
          }
          expect(expandPieces(requiredItems).every(claimPiece)).toBe(true)
          expect(
            sumBy(expandPieces(items.toSorted(compareByDensity)).filter(claimPiece), (piece) => piece.value),
          ).toBe(value)
          expect(unclaimedCounts.size).toBe(0)
        },
      ),
      RUN_OPTIONS,
    )
  })

  test('solveMultipleKnapsack is optimal on strongly correlated items, where the surrogate bound is weak', () => {
    const heavyItemsArbitrary = fc
      .array(fc.tuple(fc.integer({ min: 14, max: 45 }), fc.nat(60)), { minLength: 14, maxLength: 14 })
      .map((rows) => rows.map(([weight, extra]) => ({ weight, value: weight * 100 + extra, count: 1 })))
    const tightCapacities = fc.array(fc.integer({ min: 30, max: 60 }), { minLength: 4, maxLength: 4 })
    fc.assert(
      fc.property(heavyItemsArbitrary, tightCapacities, (items, capacities) => {
        const { value, bound } = solveMultipleKnapsack(items, capacities, createLargeBudget())
        expect([value, bound]).toEqual(Array(2).fill(solveByBruteForce(items, capacities)))
      }),
      { ...RUN_OPTIONS, numRuns: 30 },
    )
  })

  test('an exhausted budget yields a feasible packing and a valid upper bound', () => {
    fc.assert(
      fc.property(
        createItemsArbitrary(5),
        capacitiesArbitrary,
        fc.nat(150),
        (items, capacities, stepCount) => {
          const optimum = solveByBruteForce(expandPieces(items), capacities)
          const { packing, value, bound } = solveMultipleKnapsack(
            items,
            capacities,
            new SearchBudget(stepCount),
          )
          expect(value).toBeLessThanOrEqual(optimum)
          expect(bound).toBeGreaterThanOrEqual(optimum)
          capacities.forEach((capacity, index) =>
            expect(sumWeights(packing[index]!)).toBeLessThanOrEqual(capacity),
          )
        },
      ),
      RUN_OPTIONS,
    )
  })
})

test.each([1e3, 1e6, 1e9])('proves optimality for %d coins within 3,000 steps', (count) => {
  const items = [
    { weight: 3, value: 100, count },
    { weight: 3, value: 10, count },
    { weight: 1000, value: 90_000, count: 7 },
    { weight: 7550, value: 260_000, count: 2 },
    { weight: 50, value: 1700, count: 30 },
  ]
  const { value, bound } = solveMultipleKnapsack(items, [200_002, 310_000, 95_501], new SearchBudget(3_000))
  expect(value).toBe(bound)
})
