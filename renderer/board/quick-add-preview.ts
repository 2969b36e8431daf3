import {
  formatCoinAmount,
  formatNumber,
  formatValue,
  formatWeightWithUnit,
  getWeightForQuantity,
  type NewItem,
  type QuickAddRow,
  toFraction,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'

export interface PreviewLine {
  label: string
  detail: string
  /** Absent if the row has an error or rolled 0. */
  item?: NewItem
  isError?: boolean
}

function formatItem(item: NewItem, quantity: number): { label: string; details: string[] } {
  const { rules, units, settings } = useCampaignStore()
  const coin = settings.coins.find(({ id }) => id === item.coin)
  if (coin) return { label: formatCoinAmount(formatNumber(quantity), coin.code), details: [] }
  const weight = getWeightForQuantity(item, quantity, rules)
  const details = [item.contents ? 'kit' : weight ? formatWeightWithUnit(weight, units) : 'weight?']
  if (item.value !== undefined && !item.contents)
    details.push(formatValue(toFraction(item.value), settings.coins) + (quantity > 1 ? ' each' : ''))
  if (item.charges) details.push(`${item.charges.left} of ${item.charges.max} charges`)
  return { label: quantity > 1 ? `${item.name} ×${formatNumber(quantity)}` : item.name, details }
}

/** Formats `row` as one line for each stack. The copies of a container share a line. */
export function formatPreviewRow({ items, notes, error, text }: QuickAddRow): PreviewLine[] {
  if (error) return [{ label: text, detail: error.message, isError: true }]
  if (items.length === 0) return [{ label: 'Nothing', detail: notes.join(' · ') }]
  const isContainer = items[0]?.category === 'container'
  return (isContainer ? items.slice(0, 1) : items).map((item, index) => {
    const { label, details } = formatItem(item, isContainer ? items.length : item.quantity)
    return { item, label, detail: [...details, ...(index === 0 ? notes : [])].join(' · ') }
  })
}
