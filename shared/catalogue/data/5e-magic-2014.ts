import { attunement, type MagicRow } from '../magic/definition'
import { SRD_COMMON_MAGIC } from './5e-magic'

/** The magic items of SRD 5.1. */
const rows: MagicRow[] = [
  ...SRD_COMMON_MAGIC,
  ['Arrow of slaying', 'veryRare', { base: 'Arrow' }],
  ['Broom of flying', 'uncommon'],
  ['Cloak of the manta ray', 'uncommon'],
  ['Cube of force', 'rare', { attunement, charges: 36, recharge: '1d20' }],
  ['Deck of many things', 'legendary'],
  ['Eyes of the eagle', 'uncommon', { attunement }],
  ['Feather token', 'rare'],
  ['Hammer of thunderbolts', 'legendary', { base: 'Maul', charges: 5, recharge: '1d4+1' }],
  ['Handy haversack', 'rare', { weight: 5, holds: 120 }],
  ['Instant fortress', 'rare'],
  ['Iron bands of binding', 'rare', { weight: 1 }],
  ['Medallion of thoughts', 'uncommon', { attunement, charges: 3, recharge: '1d3' }],
  ['Orb of dragonkind', 'artifact', { attunement, charges: 7, recharge: '1d4+3' }],
  ['Periapt of health', 'uncommon'],
  ['Periapt of proof against poison', 'rare'],
  ['Potion of invisibility', 'veryRare'],
  ['Restorative ointment', 'uncommon', { charges: 5 }],
  ['Ring of resistance', 'rare', { attunement }],
  ['Staff of the woodlands', 'rare', { attunement, charges: 10, recharge: '1d6+4' }],
  ['Winged boots', 'uncommon', { attunement }],
]

export default rows
