import type { RuleSystem } from '../model/rule-schema'
import { ALL_OR_NOTHING, GOLD, SLOT_BUNDLES, STOPPED_SPEED, UNROUNDED } from './common'

export const cairn: RuleSystem = {
  id: 'cairn',
  name: 'Cairn',
  summary:
    'Compatible with Cairn. Everyone has ten slots; most items take one, bulky ones two and petty ones none. Filling all ten leaves a character at 0 HP.',
  measure: 'slots',
  capacity: { kind: 'fixed', amount: 10 },
  sizes: [],
  speed: { usual: 40, unit: ' ft' },
  bodyWeight: 4,
  firstRiderFree: true,
  rounding: UNROUNDED,
  tiers: [
    { name: 'Unencumbered', effects: [] },
    { name: 'Full', from: { share: 1, reached: true }, effects: ['Reduced to 0 HP'] },
    { name: 'Overloaded', from: { share: 1 }, speed: STOPPED_SPEED, effects: ['Cannot carry this'] },
  ],
  beastTiers: ALL_OR_NOTHING,
  vehicleTiers: ALL_OR_NOTHING,
  defaultWeight: 1,
  ammunitionBundle: 20,
  wholeBundles: true,
  free: { categories: [] },
  coinWeight: { per: 100, free: 0, rounding: 'down', atMost: 1 },
  coins: [GOLD],
  rulings: [
    SLOT_BUNDLES,
    {
      topic: 'Beasts and carts',
      text: 'Only characters drop to 0 HP. A beast or a cart may fill every slot that it has.',
    },
    {
      topic: 'Mounts',
      text: 'The text gives a horse slots beside its rider, and one breed four fewer with two people up. We apply that to every beast. It is silent on passengers, so they count in full in a cart or wagon.',
    },
    {
      topic: 'Coins',
      text: 'A bag of coins worth under 100 gp is petty. The text gives no figure for more, so 100 or more are an ordinary item of one slot, however many there are.',
    },
  ],
}
