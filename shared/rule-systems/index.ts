import type { RuleSystem } from '../model/rule-schema'
import { fifthEdition } from './5e'
import { fifthEditionVariant } from './5e-variant'
import { cairn } from './cairn'
import { d20 } from './d20'
import { gurps } from './gurps'
import { ose } from './ose'
import { partyEncumbrance } from './party'
import { pf2e } from './pf2e'
import { shadowdark } from './shadowdark'
import { solarBlades } from './solar-blades'

/** The built-in rule systems, in the order that the New campaign dialog lists them. */
export const SYSTEMS: readonly RuleSystem[] = [
  partyEncumbrance,
  solarBlades,
  fifthEdition,
  fifthEditionVariant,
  d20,
  pf2e,
  ose,
  gurps,
  cairn,
  shadowdark,
]
