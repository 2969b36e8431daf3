import { formatNumber } from '../util/format'
import type { PlayerView, HolderView, ItemView } from '../players'
import { escapeMarkdown } from '../players/markdown'
import { sanitizeText } from '../util/sanitize-text'

const escapeText = (text: string) => escapeMarkdown(sanitizeText(text))

export const getViewHolders = (view: PlayerView) => [
  ...view.parties.flatMap(({ members }) => members),
  ...view.stashes,
]

/** Returns the status labels shown after an item's name. */
export const formatItemViewRemarks = ({ equipped, setDown, charges, owner }: ItemView) =>
  [equipped, setDown && 'set down', charges && `${charges} charges`, owner && `belongs to ${owner}`].flatMap(
    (remark) => remark || [],
  )

function formatItemLines(item: ItemView, unit: string, depth: number): string[] {
  const count = item.quantity > 1 ? ` ×${formatNumber(item.quantity)}` : ''
  const weight =
    item.weight && item.weight !== '0' && (item.weight.endsWith('L') ? item.weight : `${item.weight} ${unit}`)
  const details = [weight, item.value, ...formatItemViewRemarks(item)].flatMap((detail) => detail || [])
  const indent = '  '.repeat(depth)
  return [
    `${indent}- ${escapeText(item.name)}${count}${details.length > 0 ? ` (${escapeText(details.join(', '))})` : ''}`,
    ...(item.contents ?? []).flatMap((child) => formatItemLines(child, unit, depth + 1)),
  ]
}

/** Uses only bold text and lists, because chat clients render tables and headings inconsistently. */
export function formatHolderMarkdown(holder: HolderView, unit: string): string {
  const { name, gauge, effects, weight, totalValue, coins, items } = holder
  const load = gauge
    ? `${gauge.load} of ${gauge.capacity} ${unit}, ${gauge.tier}`
    : `${weight}, worth ${totalValue}`
  const list = [
    ...items.flatMap((item) => formatItemLines(item, unit, 0)),
    ...(coins ? [`- Coins: ${escapeText(coins)}`] : []),
  ]
  const heading = `**${escapeText(name)}**: ${escapeText(load)}${effects.length > 0 ? ` (${escapeText(effects.join('; '))})` : ''}`
  return [heading, '', ...(list.length > 0 ? list : ['Nothing.'])].join('\n')
}
