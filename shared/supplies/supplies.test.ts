import { expect, test } from 'vitest'
import { createContainer, createItem, TestCampaign } from '../testing/test-campaign'
import { summarizeSupplies } from './summary'
import { inferWaterFields } from './water-vessels'

test.each([
  [[27, 0, 0], [3, 3, 3], '2 need food', 'Days if shared: food 9 · water 3'],
  [[20, 7, 0], [3, 3, 0], 'Cato needs food and water', 'Days if shared: food 9 · water 2'],
  [[27, 0, 0], [0, 0, 0], 'Short of water', 'Days if shared: food 9 · water 0'],
  [[2, 0, 0], [1, 1, 1], 'Short of food', 'Days: food 0 · water 1'],
  [[4, 2, 3], [3, 3, 3], 'Supplies for 2 days', 'Food 2 · water 3'],
])('summarizeSupplies with food %j and water %j is "%s"', (food, water, headline, detail) => {
  const game = new TestCampaign()
  for (const [index, name] of ['Ayla', 'Bram', 'Cato'].entries()) {
    const items = [
      createItem('Rations', 1, { supply: 'food', quantity: food[index] }),
      createItem('Water', 1, { supply: 'water', quantity: water[index] }),
    ]
    game.addCharacter(name, 100, ...items.filter(({ quantity }) => quantity > 0))
  }
  expect(summarizeSupplies(game.state, 'party')).toMatchObject({ headline, detail })
})

test('endDay with water provided refills only the carried, visible water items', () => {
  const game = new TestCampaign()
  const createEmptyItem = (name: string, overrides = {}) =>
    createItem(name, 1, { supply: 'water', charges: { left: 0, max: 3 }, ...overrides })
  game.addCharacter(
    'Ayla',
    100,
    createEmptyItem('Skin'),
    createEmptyItem('Secret', { hidden: true }),
    createEmptyItem('Hamper', { supply: 'food' }),
    createContainer('Pack', 1, { setDown: true, contents: [createEmptyItem('Dropped')] }),
  )
  game.addItems('loot', createEmptyItem('Cask'))
  game.execute({ type: 'endDay', days: 1, provided: ['food', 'water'] })
  expect(
    ['Skin', 'Secret', 'Hamper', 'Dropped', 'Cask'].map((name) => game.getItem(name).charges?.left),
  ).toEqual([3, 0, 0, 0, 0])
})

test.each([
  ['Barrel of water', 40],
  ['barrels of fresh water', 40],
  ['Barrel (water)', 40],
  ['Water, keg', 10],
  ['WATER JUG', 1],
  ['Water', 1],
  ['Flask of holy water', undefined],
  ['Potion of water breathing', undefined],
  ['Water clock', undefined],
  ['Barrel', undefined],
])('inferWaterFields("%s") supplies %s days', (name, expectedDays) => {
  const fields = inferWaterFields(name)
  expect(fields && (fields.charges?.max ?? 1)).toBe(expectedDays)
})
