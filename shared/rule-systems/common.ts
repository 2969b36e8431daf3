import type { Denomination, RuleSystem, Tier } from '../model/rule-schema'

export const PLATINUM: Denomination = { id: 'pp', code: 'pp', name: 'Platinum piece', value: 1000 }
export const GOLD: Denomination = { id: 'gp', code: 'gp', name: 'Gold piece', value: 100, main: true }
export const ELECTRUM: Denomination = { id: 'ep', code: 'ep', name: 'Electrum piece', value: 50, rare: true }
export const SILVER: Denomination = { id: 'sp', code: 'sp', name: 'Silver piece', value: 10 }
export const COPPER: Denomination = { id: 'cp', code: 'cp', name: 'Copper piece', value: 1 }

export const STOPPED_SPEED: Tier['speed'] = { times: 0 }
export const UNROUNDED: RuleSystem['rounding'] = { load: 'none', capacity: 'none' }

/** For a carrier that is not slowed until it is past its capacity, and then does not move at all. */
export const ALL_OR_NOTHING: Tier[] = [
  { name: 'Within limit', effects: [] },
  { name: 'Overloaded', from: { share: 1 }, speed: STOPPED_SPEED, effects: ['Cannot move'] },
]

/** Each size above Medium doubles the last. */
export const DOUBLING_SIZES: RuleSystem['sizes'] = [
  { id: 'tiny', name: 'Tiny', times: 0.5 },
  { id: 'small', name: 'Small', times: 1 },
  { id: 'medium', name: 'Medium', times: 1, usual: true },
  { id: 'large', name: 'Large', times: 2 },
  { id: 'huge', name: 'Huge', times: 4 },
  { id: 'gargantuan', name: 'Gargantuan', times: 8 },
]

export const SLOT_BUNDLES: RuleSystem['rulings'][number] = {
  topic: 'Bundles',
  text: 'A stack takes a whole slot for each bundle begun, so 4 rations at 3 to a slot take 2. Separate stacks do not pool.',
}
