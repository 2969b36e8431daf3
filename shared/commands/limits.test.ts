import { expect, test } from 'vitest'
import { LIMITS } from '../model/limits'
import { createItem, TestCampaign } from '../testing/test-campaign'

test('addItems names the stack limit when its list alone exceeds it', () => {
  const items = Array(LIMITS.stacks + 1).fill(createItem('Nail', 1))
  const error = new TestCampaign().getError({ type: 'addItems', to: 'loot', items })
  expect(error.message).toBe('A campaign holds at most 50,000 stacks.')
})

test('importItems names the holder limit when its groups alone exceed it', () => {
  const groups = Array(LIMITS.holders + 1).fill({ to: 'loot', items: [] })
  const error = new TestCampaign().getError({ type: 'importItems', groups })
  expect(error.message).toBe('A campaign holds at most 200 holders.')
})
