import type { RuleSystem } from '../model/rule-schema'
import { COPPER, GOLD, SILVER, SLOT_BUNDLES, STOPPED_SPEED, UNROUNDED } from './common'

export const shadowdark: RuleSystem = {
  id: 'shadowdark',
  name: 'Shadowdark',
  summary:
    'Compatible with Shadowdark. A character has a gear slot for each point of Strength, and never fewer than ten.',
  measure: 'slots',
  score: { label: 'Strength', usual: 10, min: 0, max: 100, whole: true },
  capacity: { kind: 'linear', times: 1, atLeast: 10 },
  sizes: [],
  speed: { usual: 30, unit: ' ft' },
  bodyWeight: 10,
  rounding: UNROUNDED,
  tiers: [
    { name: 'Unencumbered', effects: [] },
    { name: 'Overloaded', from: { share: 1 }, speed: STOPPED_SPEED, effects: ['Cannot carry this'] },
  ],
  defaultWeight: 1,
  ammunitionBundle: 20,
  wholeBundles: true,
  extraBackpackWeight: 1,
  free: { categories: [] },
  coinWeight: { per: 100, free: 100, rounding: 'up' },
  coins: [GOLD, SILVER, COPPER],
  rulings: [
    SLOT_BUNDLES,
    {
      topic: 'Coins',
      text: 'The first hundred coins are free, and each further hundred begun takes a slot: the 101st coin takes one.',
    },
    {
      topic: 'Extra slots',
      text: 'For a talent that gives more slots, such as a fighter’s, add an enchantment to that character’s capacity.',
    },
  ],
}
