// A reference model of each command's effect on item counts and coin value. It reads plain records and shares
// no code with the commands, so that a bug cannot occur in both.
import Fraction from 'fraction.js'
import type { Campaign, Item, NewItem } from '../model/schema'
import type { Need } from '../model/constants'
import type { Command, CommandOf } from '../commands/schemas'
import type { Amount } from '../util/fractions'

const parseAmount = (amount: Amount = 0) => new Fraction(String(amount))

/** Piece counts by item name, and the total coin value under the key "coins". */
export class InventoryTotals {
  readonly #totals = new Map<string, Fraction>()

  static fromItems(items: Item[]) {
    const totals = new InventoryTotals()
    for (const item of items) totals.addItem(item, item.quantity)
    return totals
  }

  addItem(item: { name: string; coin?: string; value?: Amount }, pieceCount: number) {
    if (item.coin) this.add('coins', parseAmount(item.value).mul(pieceCount))
    else this.add(item.name, new Fraction(pieceCount))
  }

  addNewItems(items: NewItem[] = [], multiplier = 1) {
    for (const item of items) {
      this.addItem(item, item.quantity * multiplier)
      this.addNewItems(item.contents, item.quantity * multiplier)
    }
  }

  add(key: string, amount: Fraction) {
    this.#totals.set(key, amount.add(this.#totals.get(key) ?? 0))
  }

  toRecord(): Record<string, string> {
    const entries = [...this.#totals].filter(([, total]) => !total.equals(0))
    return Object.fromEntries(entries.map(([key, total]) => [key, total.toFraction()]))
  }
}

function findHolderId(campaign: Campaign, { parent }: Item): string {
  const container = campaign.items.find(({ id }) => id === parent)
  return container ? findHolderId(campaign, container) : parent
}

function findOwnerId(campaign: Campaign, id: string): string {
  const item = campaign.items.find((record) => record.id === id)
  if (item) return item.owner ?? findOwnerId(campaign, item.parent)
  const holder = campaign.holders.find((record) => record.id === id)!
  return holder.kind === 'character' ? id : (holder.party ?? id)
}

const getListPrice = ({ value, contents = [], quantity }: NewItem): Fraction =>
  contents.reduce((total, child) => total.add(getListPrice(child)), parseAmount(value)).mul(quantity)

/** Returns the expected totals after an accepted `command`. Types without a case must leave them unchanged. */
export function predictTotals(campaign: Campaign, command: Command): InventoryTotals {
  const totals = InventoryTotals.fromItems(campaign.items)
  const selectItems = (ids: string[]) => campaign.items.filter(({ id }) => ids.includes(id))
  const minCoinValue = Math.min(...campaign.settings.coins.map(({ value }) => Number(value)))

  switch (command.type) {
    case 'addItems':
    case 'addTreasure':
    case 'addHolder':
      totals.addNewItems(command.items)
      break
    case 'importItems':
      totals.addNewItems(command.groups.flatMap(({ items }) => items))
      break
    case 'updateCharacter':
      for (const item of campaign.items)
        if (findHolderId(campaign, item) === command.holderId) totals.addItem(item, -item.quantity)
      totals.addNewItems(command.items)
      break
    case 'addCoins':
      for (const { id, value } of campaign.settings.coins)
        totals.add('coins', parseAmount(value).mul(command.counts[id] ?? 0))
      break
    case 'editItems':
      for (const item of selectItems(command.itemIds)) {
        totals.addItem(item, (command.set.quantity ?? item.quantity) - item.quantity)
      }
      break
    case 'deleteItems':
      for (const item of selectItems(command.itemIds)) totals.addItem(item, -item.quantity)
      break
    case 'adjustQuantity':
      for (const item of selectItems([command.itemId])) totals.addItem(item, command.delta)
      break
    case 'recoverAmmunition':
      for (const id of command.holderIds)
        for (const { item, quantity } of campaign.holders.find((holder) => holder.id === id)
          ?.spentAmmunition ?? [])
          totals.addItem(item, Math.floor(quantity / 2))
      break
    case 'useItem':
      for (const item of selectItems([command.itemId])) totals.addItem(item, item.charges ? 0 : -1)
      break
    case 'payCoins':
      totals.add('coins', parseAmount(command.value).neg())
      break
    case 'buyItem': {
      const roundedPrice = getListPrice(command.item).div(minCoinValue).ceil().mul(minCoinValue)
      totals.add('coins', roundedPrice.neg())
      totals.addNewItems([command.item])
      break
    }
    case 'sellItems': {
      const salesBySeller = new InventoryTotals()
      for (const item of selectItems(command.itemIds).filter(({ coin }) => !coin)) {
        const pieceCount = command.quantity ?? item.quantity
        totals.addItem(item, -pieceCount)
        salesBySeller.add(
          command.purse ?? findOwnerId(campaign, item.id),
          parseAmount(item.value).mul(pieceCount),
        )
      }
      for (const value of Object.values(salesBySeller.toRecord())) {
        const minCoinCount = parseAmount(command.percent).mul(value).div(100).div(minCoinValue)
        totals.add('coins', minCoinCount.floor().mul(minCoinValue))
      }
      break
    }
    case 'setCoins':
      for (const item of campaign.items.filter(({ coin }) => coin)) {
        totals.addItem(item, -item.quantity)
        totals.addItem(
          { ...item, value: command.coins.find(({ id }) => id === item.coin)!.value },
          item.quantity,
        )
      }
  }
  return totals
}

/** Returns the number of daily servings of `need` in all supplies. */
export const countServings = ({ items }: Campaign, need: Need) =>
  items.reduce(
    (total, item) => total + (item.supply === need ? item.quantity * (item.charges?.left ?? 1) : 0),
    0,
  )

/** Returns the servings of `need` that the command requires. Each is either consumed or missed. */
export function countRequiredServings(
  { holders }: Campaign,
  need: Need,
  { days, provided }: CommandOf<'endDay'>,
) {
  const consumerKind = need === 'feed' ? 'beast' : 'character'
  const consumers = holders.filter(({ kind, presence }) => kind === consumerKind && presence !== 'away')
  return provided?.includes(need) ? 0 : consumers.length * days
}
