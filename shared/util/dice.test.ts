import { describe, expect, it } from 'vitest'
import { createRandom, getDiceRange, parseDice, rollDice } from './dice'

describe('dice', () => {
  it.each([
    ['3', 3, 3],
    ['d20', 1, 20],
    ['D%', 1, 100],
    ['1d6+1', 2, 7],
    ['1d4 − 2', 0, 2],
    ['2d6 + 1d4 + 1', 4, 17],
    ['6d6 x 10', 60, 360],
    ['(1d4+1) × 1,000', 2000, 5000],
  ])('%s rolls from %d to %d', (text, min, max) => {
    const formula = parseDice(text).value!
    expect(getDiceRange(formula)).toEqual({ min, max })
    const rolls = Array.from({ length: 200 }, (_, seed) => rollDice(formula, createRandom(String(seed))))
    expect(rolls.filter((roll) => roll < min || roll > max)).toEqual([])
  })

  it.each([
    ['', 'not a number'],
    ['2d', 'not a number'],
    ['0d6', 'at least one die'],
    ['1d1001', '1 to 1000 sides'],
    ['99999999999d6', 'more than 1000 dice'],
    ['1d6 x 1,000,000,000', 'can exceed'],
  ])('rejects "%s"', (text, message) => expect(parseDice(text).error?.message).toContain(message))

  it('is deterministic for a seed, and uniform across consecutive seeds', () => {
    expect(createRandom('a').nextFloat()).toBe(createRandom('a').nextFloat())
    const faceCounts = [0, 0, 0, 0, 0, 0]
    for (let seed = 0; seed < 1200; seed++) faceCounts[createRandom(`seed ${seed}`).nextInteger(0, 5)]++
    expect(Math.min(...faceCounts)).toBeGreaterThan(160)
  })
})
