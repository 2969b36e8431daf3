import type { RuleSystem } from '../model/rule-schema'
import { HOUR_SECONDS, TURN_SECONDS } from '../model/time'

type TimeRules = Required<Pick<RuleSystem, 'light' | 'travel'>>

const light = { torch: HOUR_SECONDS, lantern: 6 * HOUR_SECONDS, candle: HOUR_SECONDS }
const travel = { milesPerSpeed: 0.8, terrains: [] }

export const DEFAULT_TIME_RULES: TimeRules = { light, travel: { terrains: [] } }

const fifthEdition: TimeRules = {
  light,
  travel: {
    ...travel,
    terrains: [
      { name: 'Fast pace', times: 1.25 },
      { name: 'Slow pace', times: 0.75 },
      { name: 'Difficult terrain', times: 0.5 },
    ],
  },
}

/** By built-in system id. A house rule inherits these through `basedOn`, unless it has its own. */
export const TIME_RULES: Record<string, TimeRules> = {
  '5e': fifthEdition,
  '5e-variant': fifthEdition,
  d20: { light, travel },
  pf2e: { light: { ...light, candle: 8 * HOUR_SECONDS }, travel },
  ose: {
    light: { torch: 6 * TURN_SECONDS, lantern: 24 * TURN_SECONDS, inTurns: true },
    travel: {
      milesPerSpeed: 0.2,
      terrains: [
        { name: 'Road', times: 1.5 },
        { name: 'Forest, hills or desert', times: '2/3' },
        { name: 'Jungle, mountains or swamp', times: 0.5 },
      ],
    },
  },
  shadowdark: {
    ...DEFAULT_TIME_RULES,
    light: { torch: HOUR_SECONDS, lantern: HOUR_SECONDS, realTime: true },
  },
  cairn: { ...DEFAULT_TIME_RULES, light: {} },
  'solar-blades': { ...DEFAULT_TIME_RULES, light: { torch: HOUR_SECONDS, candle: HOUR_SECONDS } },
}
