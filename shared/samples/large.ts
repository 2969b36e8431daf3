import type { Campaign, NewItem } from '../model/schema'
import partyCatalogue from '../catalogue/data/party'
import type { Command } from '../commands/schemas'
import { CampaignState } from '../state/campaign-state'
import { isContainer } from '../state/queries'
import { formatNumber } from '../util/format'
import { getCarriedWeight } from '../rules/totals'
import { buildCampaign } from './build'
import { createItemFactory } from './item-factory'

/** `percent` is the character's share of the stacks; `loadRatio` is load / capacity. The loot pile has the rest. */
const CHARACTERS = [
  { name: 'Knight', percent: 18, loadRatio: 0.82 },
  { name: 'Wizard', percent: 10, loadRatio: 0.44 },
  { name: 'Thief', percent: 14, loadRatio: 0.74 },
  { name: 'Cleric', percent: 14, loadRatio: 1.05 },
  { name: 'Ranger', percent: 12, loadRatio: 0.6 },
  { name: 'Bard', percent: 12, loadRatio: 0.95 },
]
const CHEST_PERCENT = 5
const STACKS_PER_BAG = 12

const CONDITIONS = 'Old Fine Worn Plain Rusty Gilded Carved Stained Stolen Mended Blessed Cursed'.split(' ')
const ORIGINS = 'dwarven elven goblin orcish imperial northern desert temple guild marsh royal pirate'.split(
  ' ',
)
const SITES = 'keep barrow mine crypt tower wreck market abbey sewers camp manor ford'.split(' ')

/** A Park–Miller generator of integers below `limit`. The fixed seed makes the campaign reproducible. */
function createRandomInt() {
  let seed = 20_270_102
  return (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit
}

function createItemGenerator() {
  const { catalogueItems, createGear, createCoins } = createItemFactory('party', partyCatalogue)
  const randomInt = createRandomInt()
  const pickRandom = <T>(choices: T[]) => choices[randomInt(choices.length)] as T
  const looseItems = catalogueItems.filter((item) => !isContainer(item) && !item.supply)

  /** Returns `count` distinct items. Duplicates would merge and reduce the stack count. */
  function createUniqueItems(count: number): NewItem[] {
    const itemsByKey = new Map<string, NewItem>()
    while (itemsByKey.size < count) {
      const item = pickRandom(looseItems)
      const name = `${pickRandom(CONDITIONS)} ${pickRandom(ORIGINS)} ${item.name.toLowerCase()}`
      const tags = randomInt(3) === 0 ? [pickRandom(SITES)] : undefined
      const notes =
        randomInt(8) === 0 ? `Found in the ${pickRandom(SITES)} on day ${1 + randomInt(300)}.` : undefined
      const quantity = item.quantity * (randomInt(4) === 0 ? 2 + randomInt(7) : 1)
      itemsByKey.set(`${name} ${tags?.[0]}`, { ...item, name, tags, notes, quantity })
    }
    return [...itemsByKey.values()]
  }

  const createFilledContainer = (entryName: string, count: number, name = entryName): NewItem[] =>
    count > 0
      ? [createGear(entryName, { name, holds: undefined, contents: createUniqueItems(count - 1) })]
      : []

  /** Returns exactly `count` stacks: supplies, coins, and other items, a third of them in containers. */
  function createInventory(count: number): NewItem[] {
    const basicItems = [
      createGear('Rations', { quantity: 5 + randomInt(20) }),
      createGear('Waterskin', { quantity: 2 + randomInt(4) }),
      ...createCoins({ gp: 20 + randomInt(900), sp: 1 + randomInt(90) }),
    ].slice(0, count)
    const remainingCount = count - basicItems.length
    const bags = Array.from({ length: Math.floor(remainingCount / 3 / STACKS_PER_BAG) }, () =>
      createFilledContainer(pickRandom(['Backpack', 'Sack', 'Saddlebags']), STACKS_PER_BAG),
    ).flat()
    const items = createUniqueItems(remainingCount - bags.length * STACKS_PER_BAG)
    for (const bag of bags) items.splice(randomInt(items.length + 1), 0, bag)
    return [...items, ...basicItems]
  }

  return { createInventory, createFilledContainer }
}

/** Creates a deterministic campaign of exactly `count` stacks, across six characters and the loot pile. */
export function createLargeCampaign(count: number): Campaign {
  const { createInventory, createFilledContainer } = createItemGenerator()
  const getStackCount = (percent: number) => Math.floor((count * percent) / 100)
  const carriedCount = CHARACTERS.reduce((total, { percent }) => total + getStackCount(percent), 0)
  const chestStackCount = count > 0 ? 1 + getStackCount(CHEST_PERCENT) : 0
  const loot = [
    ...createFilledContainer('Chest', chestStackCount, 'Hoard chest'),
    ...createInventory(count - carriedCount - chestStackCount),
  ]

  const campaign = buildCampaign(`Hoard of ${formatNumber(count)}`, 'party', [
    ...CHARACTERS.map(({ name, percent }): Command => ({
      type: 'addHolder',
      kind: 'character',
      profile: { name },
      items: createInventory(getStackCount(percent)),
    })),
    { type: 'addItems', to: 'loot', items: loot },
  ])
  const state = new CampaignState(campaign)
  const holders = campaign.holders.map((holder) => {
    const { loadRatio } = CHARACTERS.find(({ name }) => name === holder.name) ?? {}
    if (!loadRatio) return holder
    return {
      ...holder,
      score: Math.max(100, Math.round(getCarriedWeight(state, holder.id).valueOf() / loadRatio)),
    }
  })
  return { ...campaign, holders }
}
