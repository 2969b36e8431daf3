import { expect, test } from 'vitest'
import { getRecoverableAmmunition } from '../state/ammunition'
import { createContainer, createItem, TestCampaign } from '../testing/test-campaign'

function createArcher(quantity = 20) {
  const campaign = new TestCampaign('5e')
  const arrows = createItem('Arrow', 1, { category: 'ammunition', per: 20, quantity })
  const holderId = campaign.addCharacter('Brakka', 18, createContainer('Quiver', 1, { contents: [arrows] }))
  const itemId = campaign.getId('Arrow')
  return {
    campaign,
    holderId,
    itemId,
    adjustArrows: (delta: number) => campaign.executeAndDescribe({ type: 'adjustQuantity', itemId, delta }),
    recoverArrows: () => campaign.executeAndDescribe({ type: 'recoverAmmunition', holderIds: [holderId] }),
    getRecoverableCounts: () =>
      getRecoverableAmmunition(campaign.state.get('holders', holderId)!).map(({ quantity }) => quantity),
  }
}

test.each([
  [-1, 'Brakka used 1 Arrow', 19],
  [-3, 'Brakka used 3 Arrows', 17],
  [1, 'Added 1 Arrow to Brakka', 21],
])('a delta of %d is described as “%s”', (delta, expectedMessage, expectedQuantity) => {
  const { campaign, adjustArrows } = createArcher()
  expect(adjustArrows(delta)).toBe(expectedMessage)
  expect(campaign.getItem('Arrow').quantity).toBe(expectedQuantity)
})

test.each([
  [0, 'tooFew'],
  [-21, 'tooMany'],
  [0.5, 'wholePieces'],
  [1e12, 'limit'],
])('a delta of %d is rejected with %s', (delta, expectedCode) => {
  const { campaign, itemId } = createArcher()
  expect(campaign.getError({ type: 'adjustQuantity', itemId, delta }).code).toBe(expectedCode)
})

test('recovery returns half of the pieces spent since the last recovery, rounded down', () => {
  const { campaign, holderId, itemId, adjustArrows, recoverArrows, getRecoverableCounts } = createArcher()
  expect(getRecoverableCounts()).toEqual([])
  adjustArrows(-6)
  campaign.execute({ type: 'useItem', itemId })
  expect(recoverArrows()).toBe('Brakka recovered 3 Arrows')
  expect(campaign.getItem('Arrow').quantity).toBe(16)
  expect(campaign.getError({ type: 'recoverAmmunition', holderIds: [holderId] }).code).toBe('nothing')
  adjustArrows(-2)
  expect(getRecoverableCounts()).toEqual([1])
})

test('an increment offsets the spent count', () => {
  const { adjustArrows, getRecoverableCounts } = createArcher()
  adjustArrows(-4)
  adjustArrows(4)
  expect(getRecoverableCounts()).toEqual([])
})

test.each([false, true])('a depleted stack is recreated (container given away: %s)', (isContainerMoved) => {
  const { campaign, holderId, adjustArrows, recoverArrows } = createArcher(4)
  const quiverId = campaign.getId('Quiver')
  adjustArrows(-4)
  if (isContainerMoved) campaign.execute({ type: 'moveItems', itemIds: [quiverId], to: 'loot' })
  recoverArrows()
  expect(campaign.getItem('Arrow')).toMatchObject({
    quantity: 2,
    per: 20,
    parent: isContainerMoved ? holderId : quiverId,
  })
})
