import { expect, test } from 'vitest'
import { createItem, TestCampaign } from '../testing/test-campaign'
import { repairCampaign } from './repair'

/** Repairs a campaign whose only item has the holder or party `ownerName` as its owner. */
function repairWithOwner(ownerName: string) {
  const game = new TestCampaign()
  const skins = createItem('Skin', 1, { supply: 'water', quantity: 2, charges: { left: 3, max: 3 } })
  game.addCharacter('Knight', 300, skins)
  game.addHolder('beast', { name: 'Mule' })
  game.addHolder('vehicle', { name: 'Cart' })
  const ownerId = game.getId(ownerName)
  const campaign = structuredClone(game.state.toCampaign(0))
  campaign.items[0]!.owner = ownerId
  return { ...repairCampaign(campaign), ownerId }
}

test.each(['Mule', 'Cart', 'Loot'])('repairCampaign removes the owner %s, so endDay succeeds', (name) => {
  const { campaign, repairs } = repairWithOwner(name)
  expect(campaign.items[0]).not.toHaveProperty('owner')
  expect(repairs).toEqual([`${name} cannot own things, so Skin belongs to whoever has it.`])
  expect(
    new TestCampaign(campaign).executeAndDescribe({ type: 'endDay', days: 1, provided: ['food', 'feed'] }),
  ).toContain('Skin used up')
})

test.each(['Knight', 'The party'])('repairCampaign keeps the owner %s', (name) => {
  const { campaign, repairs, ownerId } = repairWithOwner(name)
  expect(campaign.items[0]!.owner).toBe(ownerId)
  expect(repairs).toEqual([])
})
