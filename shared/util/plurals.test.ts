import { expect, test } from 'vitest'
import { pluralizeName } from './plurals'

test.each([
  ['Javelin', 'Javelins'],
  ['Torch', 'Torches'],
  ['ruby', 'rubies'],
  ['Throwing knife', 'Throwing knives'],
  ['Potion of healing', 'Potions of healing'],
  ['Potion Of Healing', 'Potions Of Healing'],
  ['Rope, hempen (50 feet)', 'Ropes, hempen (50 feet)'],
  ['Arrow +1', 'Arrows +1'],
  ['+1 arrow', '+1 arrows'],
  ['Scroll: Fireball', 'Scrolls: Fireball'],
  ['Letter from the duke', 'Letters from the duke'],
  ['Gem worth 50 gp', 'Gems worth 50 gp'],
  ['Healer’s kit', 'Healer’s kits'],
  ['Quarterstaff', 'Quarterstaves'],
  ['Pike', 'Pikes'],
  ['Talisman', 'Talismans'],
  ['Compass', 'Compasses'],
  ['Épée', 'Épées'],
])('pluralizeName(%s) is %s', (name, expected) => expect(pluralizeName(name)).toBe(expected))

test.each([
  'Rations',
  'Rations (1 day)',
  'Thieves’ tools',
  'Dice',
  'Chain mail',
  'Lamp oil',
  'Flint and steel',
  'Blaster Mk II',
  'M16',
  'Факел',
  '松明',
  '???',
])('pluralizeName(%s) is unchanged', (name) => expect(pluralizeName(name)).toBe(name))
