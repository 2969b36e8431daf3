import { expect, test } from 'vitest'
import { createContainer, createItem, TestCampaign } from '../../testing/test-campaign'
import { buildCatalogue } from '../definition'
import fifthEditionCatalogue from '../data/5e-2014'
import { isQuickRemoval, parseQuickRemoval } from './removal'

const { entries } = buildCatalogue(fifthEditionCatalogue)
const createStack = (name: string, quantity: number, overrides = {}) =>
  createItem(name, 0, { quantity, ...overrides })

function parseForBrakka(text: string) {
  const campaign = new TestCampaign('5e')
  const holderId = campaign.addCharacter(
    'Brakka',
    18,
    createStack('Arrow', 2),
    createStack('Arrow', 9, { hidden: true }),
    createStack('Silvered arrow', 4),
    createStack('Bolt, crossbow', 5),
    createStack('Potion of healing', 2),
    createStack('Potion of speed', 1),
    createContainer('Crossbow bolt case', 1),
    createContainer('Pack', 1, {
      contents: [createContainer('Quiver', 1, { contents: [createStack('Arrow', 10)] })],
    }),
    ...campaign.createCoinItems('10 gp'),
  )
  return { campaign, ...parseQuickRemoval(text, campaign.state, holderId, entries) }
}

test.each([
  ['-1 arrow', 'Brakka used 1 Arrow'],
  ['-3 arrows', 'Brakka used 3 Arrows'],
  [' −12 ARROWS ', 'Brakka used 12 Arrows'],
  ['-2 arrows, -2 arrows', 'Brakka used 4 Arrows'],
  ['-1 bolt and -1 healing potion', 'Brakka used 1 Bolt, crossbow and 1 Potion of healing'],
  ['-1 silvered', 'Brakka used 1 Silvered arrow'],
  ['-5 gp', 'Brakka paid 5 gp'],
])('“%s” is described as “%s”', (text, expectedMessage) => {
  const { campaign, value } = parseForBrakka(text)
  expect(campaign.executeAndDescribe(value!)).toBe(expectedMessage)
})

test.each([
  ['-13 arrows', 'Too few arrows: Brakka has 12, not 13. What is hidden or in a dropped pack is not used.'],
  ['-4 bolts, -2 bolts', 'Too few bolts: Brakka has 1, not 2.'],
  ['-1 potion', 'Which one? Brakka has Potion of healing and Potion of speed.'],
  ['-1 torch', 'Brakka has nothing called “torch”.'],
  ['-3', '“-3” needs a name after the number, as in “-3 arrows”.'],
])('“%s” is rejected with “%s”', (text, expectedMessage) => {
  expect(parseForBrakka(text).error?.message).toBe(expectedMessage)
})

test.each(['- 3 arrows', '3 arrows', '-rope', '-3 arrows\n-2 torches'])('%j is not a removal', (text) => {
  expect(isQuickRemoval(text)).toBe(false)
})
