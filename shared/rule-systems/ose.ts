import type { RuleSystem } from '../model/rule-schema'
import { ALL_OR_NOTHING, COPPER, ELECTRUM, GOLD, PLATINUM, SILVER, STOPPED_SPEED, UNROUNDED } from './common'

export const ose: RuleSystem = {
  id: 'ose',
  name: 'Old-School Essentials (B/X)',
  summary:
    'Compatible with detailed encumbrance in Old-School Essentials and B/X. Everything is weighed in coins, ten to the pound, and anyone can carry 1,600.',
  measure: 'coins',
  capacity: { kind: 'fixed', amount: 1600 },
  sizes: [],
  speed: { usual: 120, unit: ' ft' },
  bodyWeight: 1700,
  rounding: UNROUNDED,
  tiers: [
    { name: 'Unencumbered', effects: [] },
    { name: 'Light load', from: { share: 0.25 }, speed: { times: 0.75 }, effects: ['Movement −25%'] },
    { name: 'Heavy load', from: { share: 0.375 }, speed: { times: 0.5 }, effects: ['Movement −50%'] },
    { name: 'Severe load', from: { share: 0.5 }, speed: { times: 0.25 }, effects: ['Movement −75%'] },
    { name: 'Immobile', from: { share: 1 }, speed: STOPPED_SPEED, effects: ['Cannot move'] },
  ],
  beastTiers: [
    { name: 'Unencumbered', effects: [] },
    { name: 'Encumbered', from: { share: 1 }, speed: { times: 0.5 }, effects: ['Movement −50%'] },
    { name: 'Immobile', from: { share: 2 }, speed: STOPPED_SPEED, effects: ['Cannot move'] },
  ],
  vehicleTiers: ALL_OR_NOTHING,
  gearAllowance: 80,
  treasureXp: true,
  free: { categories: [] },
  coinWeight: { per: 1, free: 0, rounding: 'none' },
  coins: [{ ...PLATINUM, value: 500 }, GOLD, ELECTRUM, SILVER, COPPER],
  rulings: [
    {
      topic: 'Adventuring gear',
      text: 'The rules count all of a character’s odds and ends together as 80 coins. The 80 apply to a character who carries any gear, container or consumable with no weight of its own. Ammunition is part of its weapon’s weight.',
    },
    {
      topic: 'Beasts',
      text: 'A beast’s capacity is the load that it carries at full speed. It goes at half speed with up to twice that.',
    },
  ],
}
