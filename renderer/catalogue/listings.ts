import { Caravan, PawPrint } from '@lucide/vue'
import type Fraction from 'fraction.js'
import type { Component } from 'vue'
import {
  type CarrierPreset,
  type Category,
  type Command,
  createItemCopies,
  equipFirstArmour,
  getPurchaseCost,
  type CatalogueEntry,
  toFraction,
  formatValue,
  formatWeight,
  formatWeightWithUnit,
  getBaseCapacity,
  type CampaignState,
  type NewItem,
  getOwnerId,
  type SingleCommand,
  getWeightUnits,
  getNewItemWeight,
} from '#shared'
import { getItemIcon } from '../ui/icons'

/** A row of the catalogue panel: an item, kit, beast or vehicle. */
export type Listing = CatalogueEntry | CarrierPreset
export type CatalogueSection = Category | 'all' | 'own' | 'kits' | 'carriers'

export const isEntry = (listing: Listing): listing is CatalogueEntry => 'item' in listing
export const getListingName = (listing: Listing) =>
  isEntry(listing) ? listing.item.name : listing.profile.name

export function getListingIcon(listing: Listing): Component {
  if (isEntry(listing)) return getItemIcon(listing.item)
  return listing.kind === 'beast' ? PawPrint : Caravan
}

/** Returns the formatted price of `quantity` items, or an empty string if `listing` has no price. */
export function formatListingPrice(state: CampaignState, listing: Listing, quantity?: number): string {
  const { coins } = state.settings
  if (!isEntry(listing))
    return listing.value === undefined ? '' : formatValue(toFraction(listing.value), coins)
  const cost = getPurchaseCost(state, { ...listing.item, quantity: quantity ?? listing.item.quantity })
  return listing.item.value === undefined && cost.equals(0) ? '' : formatValue(cost, coins)
}

/** Returns the formatted weight including contents, or an empty string for a carrier. */
export function formatListingWeight(state: CampaignState, listing: Listing): string {
  if (!isEntry(listing)) return ''
  const weight = getNewItemWeight(listing.item, state.rules)
  return weight ? formatWeight(weight, getWeightUnits(state)) : '?'
}

/** Returns the detail text of the order form: capacity, contents or notes. */
export function formatListingDetail(state: CampaignState, listing: Listing): string {
  const formatAmount = (amount: Fraction) => formatWeightWithUnit(amount, getWeightUnits(state))
  if (!isEntry(listing)) {
    const { base } = getBaseCapacity({ ...listing.profile, kind: listing.kind }, state.rules)
    const teamHint = listing.profile.speed === 0 ? 'Needs a team to draw it.' : ''
    return base.equals(0) ? teamHint : `Carries ${formatAmount(base)}. ${teamHint}`
  }
  const { contents, holds, notes } = listing.item
  const formatContentItem = ({ name, quantity }: NewItem) => (quantity === 1 ? name : `${name} ×${quantity}`)
  return (
    contents?.map(formatContentItem).join(' · ') ??
    notes ??
    (holds === undefined ? '' : `Holds ${formatAmount(toFraction(holds))}.`)
  )
}

/** The source of the payment: a purse id, the destination's owner (`receiver`), or no payment (`nobody`). */
export type Payer = { purse: string } | 'receiver' | 'nobody'

interface AcquireOptions {
  to: string
  payer: Payer
  before?: string | null
}

export function createAcquireCommand(
  state: CampaignState,
  item: NewItem,
  { to, payer, before }: AcquireOptions,
): Command {
  const items = equipFirstArmour(state, to, createItemCopies(item, item.quantity))
  if (payer === 'nobody') return { type: 'addItems', to, items, before }
  const purse = payer === 'receiver' ? getOwnerId(state, to) : payer.purse
  return {
    type: 'batch',
    commands: items.map((copy) => ({ type: 'buyItem', item: copy, to, purse, before })),
  }
}

/** For a carrier, the `receiver` payer is the party `partyId`, which owns it. */
export function createAddCarrierCommand(
  { kind, profile, value }: CarrierPreset,
  partyId: string,
  payer: Payer,
): Command {
  const commands: SingleCommand[] = [{ type: 'addHolder', kind, profile, partyId }]
  if (payer !== 'nobody' && value)
    commands.push({ type: 'payCoins', purse: payer === 'receiver' ? partyId : payer.purse, value })
  return { type: 'batch', commands }
}
