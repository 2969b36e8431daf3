import type Fraction from 'fraction.js'
import Papa from 'papaparse'
import type { Item, ItemFields } from '../model/schema'
import { getMainCoin } from '../coins/denominations'
import type { CampaignState } from '../state/campaign-state'
import {
  getContainerChain,
  getRootHolder,
  isContainer,
  isHidden,
  excludeNestedItems,
  getSortedHolders,
} from '../state/queries'
import { type Amount, toFraction } from '../util/fractions'
import { formatExactly } from '../util/format'
import { toDisplayUnits, getUnitName, getWeightUnits } from '../rules/units'
import { formatDuration } from '../rules/clock'
import { getCsvNames, PATH_SEPARATOR } from '../import/identifiers'
import { type ColumnField, COLUMN_FIELDS } from '../import/sheets/column-mapping'
import { formatEffectCell } from '../import/sheets/magic-fields'
import { RARITY_LABELS } from '../model/rarity'
import { FORMULA_PATTERN } from '../import/sheets/sheet'
import { redactForPlayers } from '../players/redaction'
import { sanitizeText } from '../util/sanitize-text'

type Row = Partial<Record<ColumnField, string | number>>

/**
 * A row with a key for every item field, so a new field is a type error until it has a `COLUMN_FIELDS` entry
 * and a value in `buildRows`. `coin` is excluded because the importer derives it from the name.
 */
type ItemRow = Row & {
  [Field in Exclude<keyof ItemFields, 'coin'>]: Field extends ColumnField ? Row[Field] : never
}

/** Written even when empty. The `per` column also makes the importer treat names literally. */
const REQUIRED_FIELDS: ColumnField[] = [
  'name',
  'quantity',
  'weight',
  'per',
  'value',
  'holder',
  'container',
  'category',
]

/** The allow-list of a file without secrets. */
const PLAYER_FIELDS: ColumnField[] = [
  ...REQUIRED_FIELDS,
  'equipped',
  'owner',
  'notes',
  'holds',
  'weightless',
  'bonus',
  'ignores',
  'setDown',
  'indivisible',
  'supply',
  'charges',
  'icon',
  'holderKind',
]

/** Writes 1/3 as "0 1/3", because spreadsheets parse "1/3" as a date. */
const formatFraction = (number: Fraction) => formatExactly(number).replace(/^\d+\//, '0 $&')

/**
 * Removes control characters: NUL makes the file look binary, and escape codes affect terminals. Only
 * notes keep line breaks.
 */
const sanitizeCell = (field: ColumnField, text: string) =>
  field === 'notes' || field === 'gmNotes' ? text.replace(/(?![\t\r\n])\p{Cc}/gu, '') : sanitizeText(text)

const formatFlag = (flag?: true) => flag && 'yes'
const quoteTags = (tags: string[]) =>
  tags.map((tag) => (/[,;"]/.test(tag) ? `"${tag.replaceAll('"', '""')}"` : tag))

function buildRows(
  state: CampaignState,
  roots: readonly Item[],
  isDisguised: (itemId: string) => boolean,
): Row[] {
  const names = getCsvNames(state)
  const units = getWeightUnits(state)
  const mainCoinValue = toFraction(getMainCoin(state.settings.coins).value)
  const formatWeight = (amount?: Amount) =>
    amount === undefined ? undefined : formatFraction(toDisplayUnits(toFraction(amount), units))
  const rows: ItemRow[] = []

  function appendRows(item: Item, path: string[]) {
    const holder = getRootHolder(state, item.parent)
    const { charges } = item
    rows.push({
      name: item.name,
      quantity: item.quantity,
      weight: formatWeight(item.weight),
      per: item.per,
      value: item.value === undefined ? undefined : formatFraction(toFraction(item.value).div(mainCoinValue)),
      holder: names.get(holder.id),
      container: path.join(PATH_SEPARATOR),
      category: item.category,
      equipped: item.equipped,
      owner: item.owner && names.get(item.owner),
      tags: item.tags && quoteTags(item.tags).join(', '),
      notes: item.notes,
      holds: formatWeight(item.holds),
      weightless: isDisguised(item.id) ? undefined : formatFlag(item.weightless),
      bonus: formatWeight(item.bonus),
      ignores: isDisguised(item.id) ? undefined : formatWeight(item.ignores),
      setDown: formatFlag(item.setDown),
      indivisible: formatFlag(item.indivisible),
      supply: item.supply,
      charges:
        charges &&
        `${charges.left} of ${charges.max}${charges.recharge ? `, ${charges.recharge}` : ''}${charges.dawn ? ' at dawn' : ''}`,
      rarity: item.rarity && RARITY_LABELS[item.rarity],
      attunement: formatFlag(item.attunement),
      attuned: formatFlag(item.attuned),
      effect: item.effect && formatEffectCell(item.effect),
      plan: item.plan,
      burnTime: item.burnTime && formatDuration(item.burnTime),
      icon: item.icon,
      shownAs: item.shownAs,
      gmNotes: item.gmNotes,
      hidden: formatFlag(item.hidden),
      holderKind: holder.hidden ? 'hidden stash' : holder.kind,
    })
    if (isContainer(item))
      for (const child of state.getChildren(item.id)) appendRows(child, [...path, item.name])
  }

  for (const item of roots) {
    // A root item inherits `owner` and `hidden` from the containers that are not exported.
    const owner = getContainerChain(state, item.id).find((ancestor) => ancestor.owner)?.owner
    const isParentHidden = state.get('items', item.parent) && isHidden(state, item.parent)
    appendRows({ ...item, owner, hidden: isParentHidden ? true : item.hidden }, [])
  }
  return rows
}

/**
 * Exports the holders or items in `ids`, with descendants, or every holder if `ids` is undefined. With `secrets`,
 * the CSV imports without loss. Without, it is redacted for players.
 */
export function exportCsv(
  fullState: CampaignState,
  ids?: readonly string[],
  { secrets = false } = {},
): string {
  const state = secrets ? fullState : redactForPlayers(fullState, ids)
  const items = (ids ?? getSortedHolders(state).map(({ id }) => id))
    .filter((id) => secrets || !isHidden(fullState, id))
    .flatMap((id) => state.get('items', id) ?? state.getChildren(id))
  const isDisguised = (itemId: string) => !secrets && fullState.get('items', itemId)?.shownAs !== undefined
  const rows = buildRows(state, excludeNestedItems(state, items), isDisguised)
  const columnFields = (Object.keys(COLUMN_FIELDS) as ColumnField[])
    .filter((field) => secrets || PLAYER_FIELDS.includes(field))
    .filter((field) => REQUIRED_FIELDS.includes(field) || rows.some((row) => row[field] !== undefined))
  const weightUnit = getUnitName(getWeightUnits(state))
  const unitsByField: Row = { weight: weightUnit, value: getMainCoin(state.settings.coins).code }
  const fields = columnFields.map(
    (field) => COLUMN_FIELDS[field] + (unitsByField[field] ? ` (${unitsByField[field]})` : ''),
  )
  const data = rows.map((row) => columnFields.map((field) => sanitizeCell(field, String(row[field] ?? ''))))
  // Without the byte order mark, Excel reads UTF-8 as its own code page.
  return `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA_PATTERN })}\r\n`
}
