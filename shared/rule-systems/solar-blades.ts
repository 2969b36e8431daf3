import type { RuleSystem } from '../model/rule-schema'
import { STOPPED_SPEED, UNROUNDED } from './common'

export const solarBlades: RuleSystem = {
  id: 'solar-blades',
  name: 'Solar Blades & Cosmic Spells',
  summary:
    'A character carries as many items as their Physique. Clothes, armour and packs are free, and the Overlord rules on anything unusually large or small.',
  measure: 'items',
  score: { label: 'Physique', usual: 10, min: 0, max: 1000, whole: true },
  capacity: { kind: 'linear', times: 1 },
  sizes: [],
  speed: { usual: 100, unit: '%' },
  bodyWeight: 8,
  rounding: UNROUNDED,
  tiers: [
    { name: 'Unencumbered', effects: [] },
    {
      name: 'Encumbered',
      from: { share: 1 },
      speed: { times: 0.5 },
      effects: [
        'Negative Die on movement, reflexes and strength',
        'Move or act each round, not both',
        'Overland speed halved',
      ],
    },
    {
      name: 'Overloaded',
      from: { share: 2 },
      speed: STOPPED_SPEED,
      effects: ['No actions', 'Moves a few metres, then must rest'],
    },
  ],
  defaultWeight: 1,
  ammunitionBundle: 20,
  free: { categories: ['clothing', 'armour', 'container'], unlessWeighed: true },
  coins: [{ id: 'cr', code: 'cr', name: 'Credit', value: 1, main: true }],
  rulings: [
    {
      topic: 'Exactly twice the limit',
      text: 'The text covers less than twice the limit and more than twice, and skips the figure itself. We count it as Encumbered.',
    },
    {
      topic: 'How much a pack adds',
      text: 'The text says only “a few”, so each piece of carrying gear has its own bonus: 3 for a backpack. It applies while the gear is carried directly, not packed in something else. Different gear adds up; a second of the same name adds nothing.',
    },
    {
      topic: 'Spare clothes and armour',
      text: 'Clothes, armour and carrying gear are free whether worn or not, unless the Overlord gives one a size. What is inside a pack counts. To make spare armour count, use a house rule.',
    },
    {
      topic: 'Small things',
      text: 'Credits count for nothing, and ammunition as one item a bundle. The Overlord may give anything another size: 0, a fraction, or more than 1.',
    },
  ],
}
