import {
  toFraction,
  getContentsWeight,
  formatDuration,
  formatFill,
  getTimeRules,
  formatItemEffect,
  hasActiveEffect,
  RARITY_LABELS,
  formatNumber,
  formatRoundedValue,
  formatValue,
  formatWeight,
  formatWeightWithUnit,
  isContainer,
  isOverfull,
  type Item,
  type CampaignState,
  getEntityName,
  getContentTotals,
  getWeightUnits,
  getItemValue,
  getItemWeight,
} from '#shared'

export type RowMark =
  | 'worn'
  | 'wielded'
  | 'attuned'
  | 'owned'
  | 'hidden'
  | 'unidentified'
  | 'unrevealed'
  | 'weightless'
  | 'pinned'
  | 'mustTake'
  | 'junk'

const MARK_LABELS: Record<Exclude<RowMark, 'owned' | 'unidentified' | 'unrevealed'>, string> = {
  worn: 'worn',
  wielded: 'wielded',
  attuned: 'attuned',
  hidden: 'hidden from the players',
  weightless: 'contents weigh nothing',
  pinned: 'pinned',
  mustTake: 'must take',
  junk: 'junk',
}

/** A row's formatted content. A row re-renders only if this is not deeply equal to its previous value. */
export interface RowView {
  /** Undefined if the weight is unknown. */
  weight?: string
  /** The rounded value of the stack with its contents. Undefined if it is unpriced. */
  value?: string
  chips: string[]
  overfull: boolean
  marks: RowMark[]
  /** The accessible name and tooltip. */
  label: string
}

function formatFlame(
  state: CampaignState,
  { left, lit }: NonNullable<Item['flame']>,
  pendingSeconds: number,
) {
  const seconds = Math.max(0, left - (lit ? pendingSeconds : 0))
  const text = formatDuration(Math.ceil(seconds / 60) * 60, getTimeRules(state.rules).light.inTurns)
  return lit ? `lit ${text}` : text
}

function formatChips(state: CampaignState, item: Item, pendingSeconds: number): string[] {
  const units = getWeightUnits(state)
  if (!isContainer(item)) {
    const { quantity, charges } = item
    return [
      ...(item.flame ? [formatFlame(state, item.flame, pendingSeconds)] : []),
      ...(charges ? [`${charges.left}/${charges.max}`] : []),
      ...(quantity > 1 ? [`×${formatNumber(quantity)}`] : []),
    ]
  }
  if (item.setDown) return ['set down']
  if (item.holds !== undefined)
    return [formatFill(getContentsWeight(state, item.id), toFraction(item.holds), units)]
  return item.bonus ? [`+${formatWeight(toFraction(item.bonus), units)}`] : []
}

export function buildRowView(
  state: CampaignState,
  item: Item,
  marksUnrevealed = false,
  pendingSeconds = 0,
): RowView {
  const units = getWeightUnits(state)
  const weight = getItemWeight(state, item)
  const value = getItemValue(state, item)
  const overfull = isOverfull(state, item)
  const chips = formatChips(state, item, pendingSeconds)
  const marks = [
    item.equipped,
    item.attuned && 'attuned',
    item.owner && 'owned',
    item.hidden && 'hidden',
    item.shownAs && 'unidentified',
    marksUnrevealed && item.unrevealed && 'unrevealed',
    item.weightless && 'weightless',
    item.plan !== 'movable' && item.plan,
  ].filter(Boolean) as RowMark[]
  const formatMark = (mark: RowMark) => {
    if (mark === 'owned') return `belongs to ${getEntityName(state, item.owner ?? '')}`
    if (mark === 'unrevealed')
      return item.unrevealed === item.quantity
        ? 'unrevealed'
        : `${formatNumber(item.unrevealed ?? 0)} unrevealed`
    return mark === 'unidentified' ? `known to the players as ${item.shownAs}` : MARK_LABELS[mark]
  }
  const labelParts = [
    item.name,
    ...chips,
    overfull && 'overfull',
    isContainer(item) && getContentTotals(state, item.id).stackCount === 0 && 'empty',
    weight ? formatWeightWithUnit(weight, units) : 'weight unknown',
    value && `worth ${formatValue(value, state.settings.coins)}`,
    item.rarity && RARITY_LABELS[item.rarity],
    item.attunement && !item.attuned && 'requires attunement',
    item.effect && formatItemEffect(state, item.effect) + (hasActiveEffect(item) ? '' : ' (not in effect)'),
    ...marks.map(formatMark),
    ...(item.tags ?? []).map((tag) => `#${tag}`),
  ]
  return {
    weight: weight && formatWeight(weight, units),
    value: value && !value.equals(0) ? formatRoundedValue(value, state.settings.coins) : undefined,
    chips,
    overfull,
    marks,
    label: labelParts.filter(Boolean).join(', '),
  }
}
