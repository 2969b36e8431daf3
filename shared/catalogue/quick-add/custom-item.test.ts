import { expect, test } from 'vitest'
import { inferItemClass } from '../../model/infer-category'
import { SYSTEMS } from '../../rule-systems'
import { TestCampaign } from '../../testing/test-campaign'
import { loadCatalogue } from '../load'
import { parseQuickAdd } from './parser'

const NAMES_BY_CATEGORY = {
  armour: [
    'armor',
    'Leather Armor',
    'suit of plate armour',
    'ring mail',
    'flak jacket',
    'Shield +1',
    'Armor, mithral',
  ],
  clothing: ['clothes', 'jacket', 'space suit', 'pair of boots', 'Cloak of Elvenkind', 'Clothes, fine (red)'],
  container: ['satchel', 'Bag of Holding', 'belt pouch', 'iron chest with a lock'],
  ammunition: ['silver arrows', 'Bolts, crossbow', 'quiver of arrows'],
  weapon: ['laser pistol', 'Sword of the Mountain King', 'throwing knives'],
  consumable: ['Potion of Fire Breath', 'healing potions', 'bottle of wine'],
  treasure: ['rubies', 'ring of mail', 'gold plate', 'bag of gems'],
  gear: [
    'sleeping bag',
    'Bag, sleeping',
    'lightning bolt',
    'armour polish',
    'shield generator',
    'jet pack',
    'sack of flour',
    'bolt of silk',
    'string',
    'map',
    'circuit',
    '',
  ],
}

test.each(
  Object.entries(NAMES_BY_CATEGORY).flatMap(([category, names]) => names.map((name) => [name, category])),
)('inferItemClass classifies %j as %s', (name, category) => {
  expect(inferItemClass(name!, SYSTEMS[0]!)?.category ?? 'gear').toBe(category)
})

test.each([
  ['solar-blades', 'clothes\narmor\nleather armor\njacket\nspace suit\n2 satchels', 0],
  ['solar-blades', 'armour polish\nlaser sword', 2],
  ['solar-blades', 'space suit, 2', 2],
  ['ose', '3 gems\n2 rubies\ngold necklace', 15],
  ['ose', 'potion of healing\nscroll of fireball\nwand of fear', 21],
  ['ose', 'ruby, 5', 5],
  ['ose', 'sword\nbackpack\n6 torches\nchalk', 140],
  ['shadowdark', 'crawling kit', 7],
  ['shadowdark', 'crawling kit\nbackpack', 8],
  ['pf2e', 'spiked shield, 1', 1],
])('in %s, typing %j gives a load of %d', async (rulesId, text, expectedLoad) => {
  const game = new TestCampaign(rulesId)
  const { rules } = game.state
  const { entries } = await loadCatalogue(rules)
  const items = parseQuickAdd(text, { rules, entries, coins: rules.coins }).value!
  expect(game.getLoadState(game.addCharacter('Ayla', undefined, ...items)).load).toBe(expectedLoad)
})
