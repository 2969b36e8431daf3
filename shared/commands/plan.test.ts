import { expect, test } from 'vitest'
import { createItem, TestCampaign } from '../testing/test-campaign'

function setUpCampaign() {
  const game = new TestCampaign()
  const from = game.addCharacter('Knight', 300, createItem('Axe', 1), createItem('Bow', 1))
  /** Drops the item through `applyPlan` and returns the stash that receives it. */
  function dropItem(name: string) {
    const moves = [{ itemId: game.getId(name), from, quantity: 1 }]
    game.execute({ type: 'applyPlan', partyId: 'party', moves, tierLimits: [] })
    return game.state.get('holders', game.getItem(name).parent)!
  }
  return { game, dropItem }
}

test('applyPlan reuses the stash whose droppedOnDay is today, even after a rename', () => {
  const { game, dropItem } = setUpCampaign()
  const stash = dropItem('Axe')
  expect(stash).toMatchObject({ name: 'Dropped on day 1', droppedOnDay: 1, party: 'party' })
  game.execute({ type: 'editHolder', holderId: stash.id, set: { name: 'By the bridge' } })
  expect(dropItem('Bow').id).toBe(stash.id)
})

test('applyPlan ignores a stash that has the default name but no droppedOnDay', () => {
  const { game, dropItem } = setUpCampaign()
  const sameNameStashId = game.addHolder('stash', { name: 'Dropped on day 1' }, [], 'party')
  expect(dropItem('Axe').id).not.toBe(sameNameStashId)
})

test('applyPlan creates a new stash on a later day', () => {
  const { game, dropItem } = setUpCampaign()
  dropItem('Axe')
  game.execute({ type: 'endDay', days: 1 })
  expect(dropItem('Bow')).toMatchObject({ name: 'Dropped on day 2', droppedOnDay: 2 })
})
