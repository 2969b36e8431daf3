import { CONTAINER_ONLY_FIELDS, canOwnItems } from '../model/invariants'
import type { Campaign, Holder, Item, Party } from '../model/schema'

type ReportRepair = (message: string) => void

function deleteContainerFields(item: Item) {
  const presentFields = CONTAINER_ONLY_FIELDS.filter((field) => field in item)
  for (const field of presentFields) Reflect.deleteProperty(item, field)
  return presentFields.length > 0
}

function repairCoin(item: Item, { settings: { coins } }: Campaign, report: ReportRepair) {
  if (item.category !== 'coin') {
    if (item.coin) report(`${item.name} is not in the coin category, and no longer counts as coin.`)
    delete item.coin
  } else if (!coins.some(({ id }) => id === item.coin)) {
    const coinLabel = (item.coin ?? item.name).toLowerCase()
    const coin = coins.find(({ id, code, name }) =>
      [id, code, name].some((label) => label.toLowerCase() === coinLabel),
    )
    report(`${item.name} was not one of the campaign’s coins, and is now ${coin?.name ?? 'treasure'}.`)
    delete item.coin
    Object.assign(item, coin ? { coin: coin.id } : { category: 'treasure' })
  }
  const coin = coins.find(({ id }) => id === item.coin)
  if (coin && item.value === undefined) {
    item.value = coin.value
    report(`${item.name} had no value, and now has that of its coin.`)
  }
}

function repairOwner(item: Item, owner: Holder | Party | undefined, report: ReportRepair) {
  if (owner && canOwnItems(owner)) return
  delete item.owner
  report(
    owner
      ? `${owner.name} cannot own things, so ${item.name} belongs to whoever has it.`
      : `The owner of ${item.name} is missing, so it belongs to whoever has it.`,
  )
}

/** Moves items with an invalid or cyclic `parent` to the loot pile. Returns the maximum container depth. */
function repairParents({ items, holders, settings }: Campaign, report: ReportRepair) {
  const itemsById = new Map(items.map((item) => [item.id, item]))
  const depths = new Map(holders.map(({ id }) => [id, 0]))
  function moveToLootPile(item: Item, problemText: string) {
    item.parent = settings.loot
    report(`${item.name} was ${problemText}, and is now in the loot pile.`)
  }

  let maxDepth = 0
  for (const startItem of items) {
    const path = new Set<Item>()
    for (let item = startItem; !depths.has(item.id);) {
      path.add(item)
      if (depths.has(item.parent) && !itemsById.has(item.parent)) break
      const parent = itemsById.get(item.parent)
      if (!parent) moveToLootPile(item, 'in a place that is missing')
      else if (parent.category !== 'container')
        moveToLootPile(item, `inside ${parent.name}, which is not a container`)
      else if (path.has(parent)) moveToLootPile(item, 'inside itself')
      else item = parent
    }
    for (const item of [...path].reverse()) {
      const parentDepth = depths.get(item.parent) ?? 0
      const depth = item.category === 'container' ? parentDepth + 1 : parentDepth
      depths.set(item.id, depth)
      maxDepth = Math.max(maxDepth, depth)
    }
  }
  return maxDepth
}

/** Repairs `campaign.items` in place. Returns the maximum container depth. */
export function repairItems(campaign: Campaign, report: ReportRepair, createId: () => string) {
  const ownersById = new Map([...campaign.parties, ...campaign.holders].map((record) => [record.id, record]))
  for (const item of [...campaign.items]) {
    repairCoin(item, campaign, report)
    if (item.owner) repairOwner(item, ownersById.get(item.owner), report)
    if (item.charges && item.charges.left > item.charges.max) {
      item.charges.left = item.charges.max
      report(`${item.name} had more charges than it can hold.`)
    }
    if (item.category !== 'container') {
      if (deleteContainerFields(item))
        report(`${item.name} is not a container, and has lost a container’s traits.`)
    } else if (item.quantity > 1) {
      const remainder: Item = { ...item, id: createId(), category: 'gear', quantity: item.quantity - 1 }
      deleteContainerFields(remainder)
      campaign.items.push(remainder)
      item.quantity = 1
      report(
        `${item.name} was a stack of containers. One is still a container, and the rest are gear beside it.`,
      )
    }
  }
  return repairParents(campaign, report)
}
