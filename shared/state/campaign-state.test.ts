import { expect, test } from 'vitest'
import { invertDiffs } from '../model/change'
import { previewCommand } from '../commands/preview'
import { getContentTotals } from '../rules/totals'
import { createContainer, TestCampaign, createItem } from '../testing/test-campaign'
import { CampaignState } from './campaign-state'
import { generateSortKeys } from './sort-keys'

test('editing an item invalidates the cached totals of its ancestors only', () => {
  const campaign = new TestCampaign()
  const knight = campaign.addCharacter(
    'Knight',
    300,
    createContainer('Pack', 5, { contents: [createItem('Rope', 10)] }),
    createContainer('Sack', 1),
  )
  const locationIds = [knight, campaign.getId('Pack'), campaign.getId('Sack'), 'loot']
  const before = locationIds.map((id) => getContentTotals(campaign.state, id))
  campaign.execute({ type: 'editItems', itemIds: [campaign.getId('Rope')], set: { weight: 12 } })
  expect(locationIds.map((id, index) => getContentTotals(campaign.state, id) === before[index])).toEqual([
    false,
    false,
    true,
    true,
  ])
})

test('previewCommand does not modify the base state', () => {
  const campaign = new TestCampaign()
  const knight = campaign.addCharacter('Knight', 300, createItem('Battleaxe', 75))
  const { nextState } = previewCommand(campaign.state, {
    type: 'moveItems',
    itemIds: [campaign.getId('Battleaxe')],
    to: 'loot',
  }).value!
  expect(getContentTotals(nextState, knight).stackCount).toBe(0)
  expect([
    campaign.formatContents(knight),
    campaign.formatContents('loot'),
    campaign.getLoadState(knight).load,
  ]).toEqual(['Battleaxe', '', 75])
})

test.each([1, 5, 60])(
  'getChildren stays sorted when %d of 200 stacks move and the diffs are inverted',
  (count) => {
    const campaign = new TestCampaign()
    campaign.addItems('loot', ...Array.from({ length: 200 }, (_, index) => createItem(`Gem ${index}`, 1)))
    const initialChildren = campaign.state.getChildren('loot')
    const itemIds = initialChildren.filter((_, index) => index % 3 === 1).map(({ id }) => id)
    const { edits } = campaign.execute({
      type: 'moveItems',
      itemIds: itemIds.slice(0, count),
      to: 'loot',
      before: initialChildren[0]!.id,
    })
    expect(campaign.state.getChildren('loot')[count]).toBe(initialChildren[0])
    expect(campaign.state.getChildren('loot')).toEqual(
      new CampaignState(campaign.state.toCampaign(0)).getChildren('loot'),
    )
    campaign.state.apply(invertDiffs(edits))
    expect(campaign.state.getChildren('loot')).toEqual(initialChildren)
  },
)

test('generateSortKeys inserts before a sibling with a duplicate key', () => {
  const siblings = ['a0', 'a1', 'a1'].map((order, index) => ({ id: `i${index}`, order }))
  expect(generateSortKeys(siblings, 1, 'i2')).toEqual(['a0V'])
})
