import type { Amount } from '../util/fractions'
import type { RuleSystem, Tier } from '../model/rule-schema'
import { ALL_OR_NOTHING, STOPPED_SPEED, UNROUNDED } from './common'

const createSpeedRule = (times: Amount): Tier['speed'] => ({
  times,
  roundTo: { step: 1, rounding: 'down' },
  atLeast: 1,
})

export const gurps: RuleSystem = {
  id: 'gurps',
  name: 'GURPS',
  summary:
    'Compatible with GURPS fourth edition. Basic Lift is ST × ST ÷ 5 pounds, and encumbrance worsens at 1, 2, 3, 6 and 10 times that.',
  measure: 'lb',
  score: { label: 'ST', usual: 10, min: 0, max: 1000, whole: true },
  capacity: { kind: 'square', over: 5, roundFrom: 10, times: 10 },
  sizes: [],
  speed: { usual: 5, unit: ' yd' },
  bodyWeight: 150,
  rounding: UNROUNDED,
  tiers: [
    { name: 'Unencumbered', effects: [] },
    { name: 'Light', from: { share: 0.1 }, speed: createSpeedRule(0.8), effects: ['Dodge −1'] },
    { name: 'Medium', from: { share: 0.2 }, speed: createSpeedRule(0.6), effects: ['Dodge −2'] },
    { name: 'Heavy', from: { share: 0.3 }, speed: createSpeedRule(0.4), effects: ['Dodge −3'] },
    { name: 'Extra-heavy', from: { share: 0.6 }, speed: createSpeedRule(0.2), effects: ['Dodge −4'] },
    { name: 'Immobile', from: { share: 1 }, speed: STOPPED_SPEED, effects: ['Cannot move'] },
  ],
  vehicleTiers: ALL_OR_NOTHING,
  free: { categories: [] },
  coins: [{ id: 'dollar', code: '$', name: 'Dollar', value: 1, main: true }],
  rulings: [
    {
      topic: 'Capacity',
      text: 'The meter’s capacity is ten times Basic Lift, the most that can be carried on the move. Its first tick is Basic Lift itself.',
    },
    {
      topic: 'Money',
      text: 'What money weighs depends on the setting, so it weighs nothing until a house rule gives it a weight.',
    },
  ],
}
