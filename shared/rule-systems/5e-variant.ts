import type { RuleSystem } from '../model/rule-schema'
import { fifthEdition } from './5e'
import { STOPPED_SPEED } from './common'

const DISADVANTAGE = 'Disadvantage on Str, Dex and Con rolls'

export const fifthEditionVariant: RuleSystem = {
  ...fifthEdition,
  id: '5e-variant',
  name: '5e, variant encumbrance',
  summary:
    'Compatible with the stricter option in the fifth edition SRD 5.1. A character slows above 5 lb for each point of Strength, and again above 10.',
  tiers: [
    { name: 'Unencumbered', effects: [] },
    { name: 'Encumbered', from: { share: '1/3' }, speed: { minus: 10 }, effects: ['Slowed'] },
    {
      name: 'Heavily encumbered',
      from: { share: '2/3' },
      speed: { minus: 20 },
      effects: [DISADVANTAGE],
    },
    {
      name: 'Dragging',
      from: { share: 1 },
      speed: { atMost: 5 },
      effects: ['Push or drag only', DISADVANTAGE],
    },
    { name: 'Immobile', from: { share: 2 }, speed: STOPPED_SPEED, effects: ['Cannot move', DISADVANTAGE] },
  ],
  rulings: [
    {
      topic: 'Size',
      text: 'The variant does not mention size. We scale its thresholds as capacity is scaled, so a Large creature slows at twice the load.',
    },
    ...fifthEdition.rulings,
  ],
}
