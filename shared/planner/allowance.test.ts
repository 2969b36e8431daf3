import { expect, test } from 'vitest'
import type { NewItem } from '../model/schema'
import { createContainer, createItem, TestCampaign } from '../testing/test-campaign'
import { computePlanForTier, type PlanJob, SearchBudget } from '.'

const backpack = createContainer('Backpack', 0, { value: 200 })
const rope = createItem('Rope', 0, { value: 100 })
const createIngots = (quantity: number) =>
  createItem('Ingot', 1, { category: 'treasure', value: 1000, quantity })
const createCoins = (quantity: number) =>
  createItem('Gold', undefined, { category: 'coin', coin: 'gp', quantity })

test.each<[string, 'share' | 'flee', NewItem[], NewItem[], string]>([
  ['ose', 'flee', [rope, createIngots(400)], [], 'Rope, 320 Ingot'],
  ['ose', 'share', [], [rope, createIngots(400)], '320 Ingot, Rope'],
  ['ose', 'share', [], [createIngots(500)], '400 Ingot'],
  ['shadowdark', 'flee', [backpack, backpack, createIngots(11)], [], 'Backpack, 10 Ingot'],
  ['shadowdark', 'share', [backpack], [backpack, createIngots(11)], 'Backpack, 10 Ingot'],
  ['cairn', 'flee', [createCoins(2500), createIngots(10)], [], '2500 gp, 8 Ingot'],
])(
  'in %s, the %s plan stays in tier 0 under the gear rules (case %#)',
  (rulesId, job, carried, loot, expected) => {
    const game = new TestCampaign(rulesId)
    const id = game.addCharacter('Ayla', undefined, ...carried)
    if (loot.length > 0) game.addItems('loot', ...loot)
    const planJob: PlanJob = job === 'share' ? { job, sources: ['loot'] } : { job }
    game.execute(
      computePlanForTier(game.state, { ...planJob, partyId: 'party' }, 0, new SearchBudget(1000)).command,
    )
    expect([game.formatContents(id), game.getLoadState(id).tier]).toEqual([expected, 0])
  },
)
