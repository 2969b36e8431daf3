import Fraction from 'fraction.js'
import type { RuleSystem } from '../model/rule-schema'

/** By rule system id: the value, in its base coin, of one point of the level curve. Original figures. */
const VALUE_SCALES: Record<string, number> = {
  'solar-blades': 10,
  d20: 200,
  pf2e: 25,
  ose: 500,
  gurps: 10,
  cairn: 50,
  shadowdark: 50,
}
const DEFAULT_VALUE_SCALE = 100

/** Returns a hoard's value in the base coin, to two significant digits. */
export function suggestHoardValue(rules: RuleSystem, level: number, characterCount: number): Fraction {
  const valuePerCharacter = 40 * level ** 1.5 * 1.12 ** level
  const scale = VALUE_SCALES[rules.basedOn ?? rules.id] ?? DEFAULT_VALUE_SCALE
  return new Fraction(Number((valuePerCharacter * characterCount * scale).toPrecision(2)))
}
