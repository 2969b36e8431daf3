import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import type { Result } from './result'

export interface Random {
  /** A uniform integer in `[min, max]`. */
  nextInteger(min: number, max: number): number
  /** A uniform number in `[0, 1)`. */
  nextFloat(): number
}

/** Equal `seed` strings give equal sequences. */
export function createRandom(seed: string): Random {
  // FNV-1a reduces the string to the generator's 32-bit seed.
  let hash = 0x811c9dc5
  for (let index = 0; index < seed.length; index++)
    hash = Math.imul(hash ^ seed.charCodeAt(index), 0x01000193)
  const generator = xoroshiro128plus(hash)
  // The first outputs of similar seeds are correlated until the state is mixed.
  generator.jump()
  return {
    nextInteger: (min, max) => uniformInt(generator, min, max),
    nextFloat: () => uniformFloat64(generator),
  }
}

/** The most dice in one formula, sides on one die, and the highest result. */
export const DICE_LIMITS = { count: 1000, sides: 1000, result: 1_000_000_000 }

/** `(dice + modifier) × multiplier`. A constant has no dice. */
export interface DiceFormula {
  dice: { count: number; sides: number }[]
  modifier: number
  multiplier: number
}

const DIE = String.raw`\d*d(?:\d+|%)`
const SUM = String.raw`${DIE}(?:\s*\+\s*${DIE})*(?:\s*[-+−]\s*\d+)?`
const MULTIPLIER = String.raw`\s*[x×*]\s*(?:\d{1,3}(?:,\d{3})+|\d+)`

/** Regular expression source, without capture groups, of a formula that has at least one die. */
export const DICE_PATTERN = String.raw`(?:\(\s*${SUM}\s*\)${MULTIPLIER}|${SUM}(?:${MULTIPLIER})?)`

const FORMULA = new RegExp(String.raw`^(?:${DICE_PATTERN}|\d+)$`, 'i')

/** Parses `3`, `d20`, `d%`, `1d6+1`, `2d6+1d4`, `6d6 x 10` or `(1d4+1) × 1,000`. The multiplier applies to the sum. */
export function parseDice(text: string): Result<DiceFormula> {
  const source = text.trim()
  const createError = (problem: string): Result<DiceFormula> => ({
    error: { code: 'invalid', message: `“${source.slice(0, 40)}” ${problem}.` },
  })
  if (!FORMULA.test(source)) return createError('is not a number or a dice formula such as 2d6+1')

  const [sum = '', multiplier = '1'] = source
    .toLowerCase()
    .replace(/[\s(),]/g, '')
    .replace('−', '-')
    .split(/[x×*]/)
  const formula: DiceFormula = { dice: [], modifier: 0, multiplier: Number(multiplier) }
  for (const term of sum.split(/\+|(?=-)/)) {
    const [count, sides] = term.split('d')
    if (sides === undefined) formula.modifier = Number(term)
    else formula.dice.push({ count: Number(count || 1), sides: sides === '%' ? 100 : Number(sides) })
  }

  if (formula.dice.some(({ count, sides }) => count < 1 || sides < 1 || sides > DICE_LIMITS.sides))
    return createError(`needs at least one die, of 1 to ${DICE_LIMITS.sides} sides`)
  if (formula.dice.reduce((total, { count }) => total + count, 0) > DICE_LIMITS.count)
    return createError(`has more than ${DICE_LIMITS.count} dice`)
  if (!(getDiceRange(formula).max <= DICE_LIMITS.result))
    return createError(`can exceed ${DICE_LIMITS.result.toLocaleString('en-US')}`)
  return { value: formula }
}

function evaluateFormula(
  { dice, modifier, multiplier }: DiceFormula,
  getFace: (sides: number) => number,
): number {
  let total = modifier
  for (const { count, sides } of dice) for (let index = 0; index < count; index++) total += getFace(sides)
  return Math.max(0, total) * multiplier
}

/** The result is never negative. */
export function rollDice(formula: DiceFormula, random: Random): number {
  return evaluateFormula(formula, (sides) => random.nextInteger(1, sides))
}

export function getDiceRange(formula: DiceFormula): { min: number; max: number } {
  return { min: evaluateFormula(formula, () => 1), max: evaluateFormula(formula, (sides) => sides) }
}
