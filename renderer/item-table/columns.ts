import {
  type ItemColumn,
  type CommandOf,
  formatNumber,
  formatValue,
  formatValuePerWeight,
  formatWeight,
  formatWeightWithUnit,
  type Item,
  type CampaignState,
  getMainCoin,
  getOwnerName,
  getOwnWeightAndValue,
  parseQuantity,
  formatLocationPath,
  getSingularUnitName,
  getWeightUnits,
  getWeightLabel,
  getItemWeight,
} from '#shared'
import { priceField, weightField } from '../components/field-codecs'
import { unwrapField, parseNameField } from '../ui/form'
import type { ActionId } from '../stores/action-ids'

export const TABLE_ROW_HEIGHT = 32

/** Converts between an item and the text of a cell. `parse` throws a domain error on invalid text. */
export interface CellEditor {
  format(item: Item): string
  parse(text: string): CommandOf<'editItems'>['set']
  /** Explains the unit where the input is per piece and the cell shows a total. */
  getHint?(item: Item): string | undefined
}

export interface TableColumn {
  id: ItemColumn
  getLabel(state: CampaignState): string
  getText(item: Item, state: CampaignState): string
  isNumeric?: boolean
  editor?: CellEditor
  /** The action that Enter performs if the column has no `editor`. */
  actionId?: ActionId
}

const getPerPieceHint = ({ quantity }: Item) => (quantity > 1 ? 'each' : undefined)

export const TABLE_COLUMNS: TableColumn[] = [
  {
    id: 'name',
    getLabel: () => 'Item',
    getText: ({ name }) => name,
    editor: { format: ({ name }) => name, parse: (text) => ({ name: parseNameField(text) }) },
  },
  {
    id: 'location',
    getLabel: () => 'Place',
    getText: ({ parent }, state) => formatLocationPath(state, parent),
    actionId: 'item.move',
  },
  {
    id: 'owner',
    getLabel: () => 'Owner',
    getText: (item, state) => getOwnerName(state, item),
    actionId: 'item.owner',
  },
  {
    id: 'quantity',
    getLabel: () => 'Qty',
    isNumeric: true,
    getText: ({ quantity }) => formatNumber(quantity),
    editor: {
      format: ({ quantity }) => String(quantity),
      parse: (text) => ({ quantity: unwrapField('quantity', parseQuantity(text)) }),
    },
  },
  {
    id: 'weight',
    getLabel: (state) => getWeightLabel(getWeightUnits(state)),
    isNumeric: true,
    getText(item, state) {
      const { weight } = getOwnWeightAndValue(state, item)
      return weight ? formatWeight(weight, getWeightUnits(state)) : '?'
    },
    editor: {
      format: ({ weight }) => weightField.format(weight),
      parse: (text) => ({ weight: weightField.parse('weight', text) ?? null }),
      getHint: (item) => (item.per && item.per > 1 ? `per ${formatNumber(item.per)}` : getPerPieceHint(item)),
    },
  },
  {
    id: 'value',
    getLabel: () => 'Value',
    isNumeric: true,
    getText(item, state) {
      const { value } = getOwnWeightAndValue(state, item)
      return value ? formatValue(value, state.settings.coins) : ''
    },
    editor: {
      format: ({ value }) => priceField.format(value),
      parse: (text) => ({ value: priceField.parse('value', text) ?? null }),
      getHint: getPerPieceHint,
    },
  },
  {
    id: 'valuePerWeight',
    isNumeric: true,
    getLabel: (state) =>
      `${getMainCoin(state.settings.coins).code} per ${getSingularUnitName(getWeightUnits(state))}`,
    getText: (item, state) => formatValuePerWeight(state, getOwnWeightAndValue(state, item)),
  },
]

/** A coin's name, weight and value come from its denomination and are not editable. */
export const getCellEditor = ({ id, editor }: TableColumn, { coin }: Item) =>
  coin && id !== 'quantity' ? undefined : editor

/** Returns the text after the name. A container's cells exclude its contents, so its total weight goes here. */
export function formatItemRemarks(state: CampaignState, item: Item): string {
  const { id, shownAs, equipped, setDown, tags = [] } = item
  const totalWeight = state.getChildren(id).length > 0 && getItemWeight(state, item)
  const remarks = [
    shownAs && `“${shownAs}”`,
    equipped,
    setDown && 'set down',
    totalWeight && `${formatWeightWithUnit(totalWeight, getWeightUnits(state))} with contents`,
  ]
  return [...remarks.filter(Boolean), ...tags.map((tag) => `#${tag}`)].join(' · ')
}
