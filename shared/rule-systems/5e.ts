import type { RuleSystem } from '../model/rule-schema'
import {
  ALL_OR_NOTHING,
  COPPER,
  DOUBLING_SIZES,
  ELECTRUM,
  GOLD,
  PLATINUM,
  SILVER,
  STOPPED_SPEED,
  UNROUNDED,
} from './common'

export const fifthEdition: RuleSystem = {
  id: '5e',
  name: '5e',
  summary:
    'Compatible with the fifth edition SRD 5.1 and 5.2. A character carries 15 lb for each point of Strength without penalty, and can drag twice that.',
  measure: 'lb',
  score: { label: 'Strength', usual: 10, min: 0, max: 100, whole: true },
  capacity: { kind: 'linear', times: 15 },
  sizes: DOUBLING_SIZES,
  powerfulBuild: true,
  speed: { usual: 30, unit: ' ft' },
  bodyWeight: 170,
  rounding: UNROUNDED,
  tiers: [
    { name: 'Unencumbered', effects: [] },
    { name: 'Dragging', from: { share: 1 }, speed: { atMost: 5 }, effects: ['Push or drag only'] },
    { name: 'Immobile', from: { share: 2 }, speed: STOPPED_SPEED, effects: ['Cannot move'] },
  ],
  vehicleTiers: ALL_OR_NOTHING,
  pull: 5,
  attunementLimit: 3,
  treasureSaleRate: 100,
  free: { categories: [] },
  coinWeight: { per: 50, free: 0, rounding: 'none' },
  coins: [PLATINUM, GOLD, ELECTRUM, SILVER, COPPER],
  rulings: [
    {
      topic: 'Powerful Build',
      text: 'It counts as one size larger. Small and Medium carry the same, so a Small character gains nothing from it.',
    },
    { topic: 'Kilograms', text: 'As in the metric books, 2 lb is 1 kg.' },
  ],
}
