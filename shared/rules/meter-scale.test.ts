import { expect, test } from 'vitest'
import { createItem, TestCampaign } from '../testing/test-campaign'
import { findEncumbrance } from './encumbrance'
import { getMeterScale } from './meter-scale'

test.each([
  ['party', 100, 10, 187.5],
  ['5e', 10, 40, 150],
  ['5e', 10, 151, 300],
  ['5e-variant', 10, 40, 150],
  ['5e-variant', 10, 900, 300],
  ['gurps', 10, 15, 60],
  ['gurps', 10, 61, 120],
])('%s with score %d and load %d ends just past %d', (rulesId, score, load, lastThreshold) => {
  const campaign = new TestCampaign(rulesId)
  const id = campaign.addCharacter('Knight', score, createItem('Rock', load))
  expect(getMeterScale(findEncumbrance(campaign.state, id)!, load)).toBeCloseTo(lastThreshold * 1.16)
})
