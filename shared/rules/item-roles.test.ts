import { expect, test } from 'vitest'
import type { NewItem } from '../model/schema'
import { createItem, TestCampaign } from '../testing/test-campaign'
import { equipFirstArmour, isMagic } from './item-roles'

const charges = { left: 3, max: 3 }

test.each<[string, Partial<NewItem>, boolean]>([
  ['+1 longsword', {}, true],
  ['Plate (+2)', {}, true],
  ['Dagger+1', {}, true],
  ['Vial', { shownAs: 'Cloudy vial' }, true],
  ['Cloak', { tags: ['magic'] }, true],
  ['Bag', { category: 'container', weightless: true }, true],
  ['Wand', { charges, value: 100 }, true],
  ['Waterskin', { charges, supply: 'water' }, false],
  ['Healer’s kit', { charges, category: 'consumable', value: 500 }, false],
  ['Maul (2d6+2)', {}, false],
  ['Maul (2d6 +2)', {}, false],
  ['Longsword', {}, false],
])('isMagic(%s, %j) is %s', (name, fields, expected) => {
  expect(isMagic(createItem(name, 1, fields))).toBe(expected)
})

test('equipFirstArmour wears one piece per empty slot, on characters only', () => {
  const campaign = new TestCampaign('5e')
  const ayla = campaign.addCharacter('Ayla')
  const mule = campaign.addHolder('beast', { name: 'Mule', capacity: 400 })
  const addArmour = (to: string, name: string, quantity = 1) => {
    const items = equipFirstArmour(campaign.state, to, [
      createItem(name, 5, { category: 'armour', quantity }),
    ])
    campaign.addItems(to, ...items)
    return items.map((item) => `${item.quantity} ${item.equipped ?? 'packed'}`).join(', ')
  }
  expect([
    addArmour(ayla, 'Shield'),
    addArmour(ayla, 'Chain mail', 3),
    addArmour(ayla, 'Plate'),
    addArmour(mule, 'Plate'),
    addArmour('loot', 'Plate'),
  ]).toEqual(['1 worn', '1 worn, 2 packed', '1 packed', '1 packed', '1 packed'])
})
