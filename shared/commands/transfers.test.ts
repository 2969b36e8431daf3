import { expect, test } from 'vitest'
import { createContainer, createItem, TestCampaign } from '../testing/test-campaign'

test('a container moved into another member’s container arrives with all its contents', () => {
  const game = new TestCampaign()
  const contents = [
    createItem('Knife', 1),
    createItem('Torch', 2, { quantity: 3 }),
    ...game.createCoinItems('5 gp'),
  ]
  const knightId = game.addCharacter('Knight', 300, createContainer('Bag', 1, { contents }))
  const wizardId = game.addCharacter('Wizard', 100, createContainer('Sack', 1, { holds: 30 }))
  game.execute({ type: 'moveItems', itemIds: [game.getId('Bag')], to: game.getId('Sack') })
  expect(game.formatContents(knightId)).toBe('')
  expect(game.formatContents(wizardId)).toBe('Sack [Bag [Knife, 3 Torch, 5 gp]]')
})

test('two unidentified items with the same shownAs and different names do not merge', () => {
  const game = new TestCampaign()
  const knightId = game.addCharacter('Knight', 300, createItem('Elixir', 1, { shownAs: 'Red potion' }))
  game.addItems('loot', createItem('Poison', 1, { shownAs: 'Red potion' }))
  game.execute({ type: 'moveItems', itemIds: [game.getId('Poison')], to: knightId })
  expect(game.formatContents(knightId)).toBe('Elixir, Poison')
})
