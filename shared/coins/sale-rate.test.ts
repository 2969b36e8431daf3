import { expect, test } from 'vitest'
import { createItem, TestCampaign } from '../testing/test-campaign'
import { getStackSaleValue } from './division-terms'

test.each([
  ['5e', { category: 'treasure' }, 2000],
  ['5e-variant', { category: 'treasure' }, 2000],
  ['5e', { category: 'weapon' }, 1000],
  ['5e', { category: 'treasure', rarity: 'rare' }, 1000],
  ['party', { category: 'treasure' }, 1000],
] as const)('in %s, 2 items of %o with value 1000 sell for %d', (rulesId, fields, expected) => {
  const campaign = new TestCampaign(rulesId)
  campaign.addItems('loot', createItem('Prize', 1, { ...fields, quantity: 2, value: 1000 }))
  expect(getStackSaleValue(campaign.state, campaign.getItem('Prize')).valueOf()).toBe(expected)
})
