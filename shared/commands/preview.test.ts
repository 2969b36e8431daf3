import { expect, test } from 'vitest'
import { LIMITS } from '../model/limits'
import { createItem, TestCampaign } from '../testing/test-campaign'
import { executeCommand } from './execute'
import { previewCommand } from './preview'
import type { Command } from './schemas'

const createTags = (count: number) => Array.from({ length: count }, (_, index) => `tag${index}`)
const TAG_LIMIT_MESSAGE = 'An item has at most 20 tags.'

test.each<[string, (itemId: string) => unknown, object]>([
  [
    'a 21st tag added to an item',
    (itemId) => ({ type: 'tagItems', itemIds: [itemId], add: ['extra'], remove: [] }),
    { field: 'tags', message: TAG_LIMIT_MESSAGE },
  ],
  [
    'a new item with 21 tags',
    () => ({ type: 'addItems', to: 'loot', items: [createItem('Rope', 1, { tags: createTags(21) })] }),
    { field: 'tags', message: TAG_LIMIT_MESSAGE },
  ],
  [
    'a negative weight',
    (itemId) => ({ type: 'editItems', itemIds: [itemId], set: { weight: -1 } }),
    { field: 'weight', message: 'That cannot be negative.' },
  ],
  ['editSettings with a day', () => ({ type: 'editSettings', set: { day: 9 } }), { field: 'set' }],
])('previewCommand and executeCommand reject %s with the same error', (_, createCommand, expected) => {
  const game = new TestCampaign()
  game.addItems('loot', createItem('Idol', 1, { tags: createTags(LIMITS.tags) }))
  const command = createCommand(game.getId('Idol'))
  const { error } = previewCommand(game.state, command as Command)
  expect(error).toMatchObject({ code: 'invalid', ...expected })
  expect(executeCommand(game.state, command, 'seed')).toEqual({ error })
})
