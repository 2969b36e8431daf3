import type { RuleSystem } from '../model/rule-schema'
import { ALL_OR_NOTHING, COPPER, DOUBLING_SIZES, GOLD, PLATINUM, SILVER, STOPPED_SPEED } from './common'

export const pf2e: RuleSystem = {
  id: 'pf2e',
  name: 'Pathfinder 2e',
  summary:
    'Compatible with Pathfinder second edition. A character is encumbered above 5 Bulk plus their Strength modifier, and can carry 5 more.',
  measure: 'bulk',
  score: { label: 'Strength modifier', usual: 0, min: -5, max: 30, whole: true },
  capacity: { kind: 'linear', times: 1, plus: 10 },
  sizes: DOUBLING_SIZES,
  speed: { usual: 25, unit: ' ft' },
  bodyWeight: 6,
  rounding: { load: 'down', capacity: 'none' },
  tiers: [
    { name: 'Unencumbered', effects: [] },
    {
      name: 'Encumbered',
      from: { share: 1, plus: -5 },
      speed: { minus: 10, atLeast: 5 },
      effects: ['Clumsy 1'],
    },
    { name: 'Overloaded', from: { share: 1 }, speed: STOPPED_SPEED, effects: ['Cannot carry this'] },
  ],
  vehicleTiers: ALL_OR_NOTHING,
  unwornArmourAdds: 1,
  unwornBackpackWeight: 0.1,
  roundsContentsDown: true,
  free: { categories: [] },
  coinWeight: { per: 1000, free: 0, rounding: 'down' },
  coins: [PLATINUM, GOLD, SILVER, COPPER],
  rulings: [
    {
      topic: 'Light items',
      text: 'A light item (L) is a tenth of a Bulk and a negligible one is 0. They pool over everything carried, and only the total is rounded down: 5 Bulk 9 L counts as 5.',
    },
    {
      topic: 'Backpacks',
      text: 'A backpack holds 4 Bulk, and the first 2 are ignored only while it is worn. One that is not worn is itself a light item.',
    },
    { topic: 'Size', text: 'Size scales both limits. An item has the same Bulk whoever carries it.' },
  ],
}
