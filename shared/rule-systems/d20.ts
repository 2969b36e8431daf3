import type { RuleSystem, Tier } from '../model/rule-schema'
import { ALL_OR_NOTHING, COPPER, GOLD, PLATINUM, SILVER, STOPPED_SPEED, UNROUNDED } from './common'

/** Reproduces the rule book's table: 30 ft becomes 20, 20 becomes 15, 40 becomes 30. */
const REDUCED_SPEED: Tier['speed'] = { times: '2/3', roundTo: { step: 5, rounding: 'up' } }

export const d20: RuleSystem = {
  id: 'd20',
  name: 'd20 (3.5, Pathfinder 1e)',
  summary:
    'Compatible with the 3.5 SRD and Pathfinder first edition. Strength gives a heaviest load, whose thirds are the light, medium and heavy loads.',
  measure: 'lb',
  score: { label: 'Strength', usual: 10, min: 0, max: 100, whole: true },
  capacity: {
    kind: 'table',
    values: [
      10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 115, 130, 150, 175, 200, 230, 260, 300, 350, 400, 460, 520,
      600, 700, 800, 920, 1040, 1200, 1400,
    ],
    beyond: { every: 10, times: 4 },
  },
  sizes: [
    { id: 'tiny', name: 'Tiny', times: 0.5, quadruped: 0.75 },
    { id: 'small', name: 'Small', times: 0.75, quadruped: 1 },
    { id: 'medium', name: 'Medium', times: 1, quadruped: 1.5, usual: true },
    { id: 'large', name: 'Large', times: 2, quadruped: 3 },
    { id: 'huge', name: 'Huge', times: 4, quadruped: 6 },
    { id: 'gargantuan', name: 'Gargantuan', times: 8, quadruped: 12 },
  ],
  speed: { usual: 30, unit: ' ft' },
  bodyWeight: 170,
  rounding: UNROUNDED,
  tiers: [
    { name: 'Light load', effects: [] },
    {
      name: 'Medium load',
      from: { share: '1/3', floor: true },
      speed: REDUCED_SPEED,
      effects: ['Checks −3', 'Dexterity bonus at most +3'],
    },
    {
      name: 'Heavy load',
      from: { share: '2/3', floor: true },
      speed: REDUCED_SPEED,
      effects: ['Checks −6', 'Dexterity bonus at most +1', 'Runs at × 3, not × 4'],
    },
    {
      name: 'Staggering',
      from: { share: 1 },
      speed: { atMost: 5 },
      effects: ['Staggers', 'No Dexterity bonus to Armour Class'],
    },
    { name: 'Immobile', from: { share: 2 }, speed: STOPPED_SPEED, effects: ['Cannot move'] },
  ],
  vehicleTiers: ALL_OR_NOTHING,
  pull: 5,
  free: { categories: [] },
  coinWeight: { per: 50, free: 0, rounding: 'none' },
  coins: [PLATINUM, GOLD, SILVER, COPPER],
  rulings: [
    {
      topic: 'Thirds',
      text: 'The light and medium limits are a third and two thirds of the heaviest load, rounded down after size is applied. Any load past a limit, even by a fraction of a pound, is in the next tier.',
    },
    {
      topic: 'Armour',
      text: 'Only weight is tracked. Where the armour worn is the greater hindrance, its own penalties apply instead.',
    },
  ],
}
