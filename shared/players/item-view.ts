import { formatDuration, getTimeRules } from '../rules/clock'
import type { Item } from '../model/schema'
import type { Category, IconName } from '../model/constants'
import { formatCoinsByOwner } from '../coins/coin-groups'
import { formatValue } from '../coins/denominations'
import { omitEmptyFields } from '../util/patch'
import type { CampaignState } from '../state/campaign-state'
import { isContainer, getEntityName } from '../state/queries'
import { toFraction } from '../util/fractions'
import { formatFill } from '../rules/format-encumbrance'
import { getContentsWeight, getItemValue, getItemWeight } from '../rules/totals'
import { formatWeight, getWeightUnits } from '../rules/units'

/** A stack formatted for display. Coin stacks have no view of their own: see `coins`. */
export interface ItemView {
  id: string
  name: string
  quantity: number
  category: Category
  icon?: IconName
  /** The weight of the stack and its contents, without the unit; undefined if unknown. */
  weight?: string
  /** The value of the stack and its contents; undefined if unpriced or unidentified. */
  value?: string
  equipped?: 'worn' | 'wielded'
  /** "3 / 7". */
  charges?: string
  /** For a lit item: "lit", with the remaining time if `showsTimeLeft` is set. */
  light?: string
  notes?: string
  /** The name of the explicit owner. */
  owner?: string
  setDown?: boolean
  /** For a container with a limit: "36 / 60". */
  fill?: string
  /** For a container: the coins directly in it, "40 gp 3 sp". */
  coins?: string
  /** Defined if and only if the item is a container. */
  contents?: ItemView[]
  /** Defined only if secrets are included. */
  secrets?: Pick<Item, 'shownAs' | 'gmNotes' | 'hidden' | 'tags'>
}

interface ItemViewContext {
  includeSecrets: boolean
  /** The number of views still allowed. Decremented in pre-order: a container before its contents. */
  remainingStacks: number
}

/**
 * Views cached by item record, so that only changed items are rebuilt and the others compare equal by
 * identity.
 */
const viewCache = new WeakMap<Item, { dependencies: readonly unknown[]; view: ItemView }>()

/** The time is an upper bound, because the real-time clock updates the campaign only once per turn. */
const formatLight = ({ settings, rules }: CampaignState, seconds: number) =>
  settings.showsTimeLeft
    ? `lit, up to ${formatDuration(Math.ceil(seconds / 60) * 60, getTimeRules(rules).light.inTurns)}`
    : 'lit'

function buildItemView(
  state: CampaignState,
  item: Item,
  context: ItemViewContext,
  owner: string | undefined,
): ItemView {
  const { id, name, quantity, category, icon, equipped, charges, notes, setDown, holds } = item
  const { shownAs, gmNotes, hidden, tags } = item
  const { coins } = state.settings
  const units = getWeightUnits(state)
  const weight = getItemWeight(state, item)
  const value = getItemValue(state, item)
  return omitEmptyFields({
    id,
    name,
    quantity,
    category,
    icon,
    equipped,
    notes,
    owner,
    setDown,
    weight: weight && formatWeight(weight, units),
    value: value && formatValue(value, coins),
    charges: charges && `${charges.left} / ${charges.max}`,
    light: item.flame?.lit && formatLight(state, item.flame.left),
    fill:
      holds === undefined ? undefined : formatFill(getContentsWeight(state, id), toFraction(holds), units),
    coins: isContainer(item) ? formatCoinsByOwner(state, id, state.getChildren(id)) : undefined,
    contents: isContainer(item) ? buildItemViews(state, id, context) : undefined,
    secrets: context.includeSecrets ? omitEmptyFields({ shownAs, gmNotes, hidden, tags }) : undefined,
  })
}

export function buildItemViews(
  state: CampaignState,
  locationId: string,
  context: ItemViewContext,
): ItemView[] {
  const { rules, settings } = state
  const views: ItemView[] = []
  for (const item of state.getChildren(locationId)) {
    if (item.coin) continue
    if (context.remainingStacks-- <= 0) break
    const owner = item.owner && getEntityName(state, item.owner)
    if (context.includeSecrets || isContainer(item)) {
      views.push(buildItemView(state, item, context, owner))
      continue
    }
    const dependencies = [rules, settings.coins, settings.metric, settings.showsTimeLeft, owner]
    let cached = viewCache.get(item)
    if (!cached?.dependencies.every((dependency, index) => dependency === dependencies[index])) {
      cached = { dependencies, view: buildItemView(state, item, context, owner) }
      viewCache.set(item, cached)
    }
    views.push(cached.view)
  }
  return views
}
