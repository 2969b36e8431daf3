import { normalizeKey } from '../../util/sanitize-text'
import { type ColumnField, COLUMN_FIELDS } from './column-mapping'
import type { Cell, Sheet } from './sheet'

/** Header types whose field depends on the column's cells. */
type AmbiguousField = 'total' | 'location' | 'number'

const WEIGHT_UNITS = 'lbs?|pounds?|kgs?|kilos?|kilograms?|grams?|oz|ounces?|tons?|bulk|enc|slots?|cn'
const COIN_UNITS = 'pp|gp|ep|sp|cp|gold|silver|copper|credits?|cr'
const WEIGHT = `weights?|wt|wgt|wght|weigh|mass|encumbrance|load|gewicht|gew|poids|peso|${WEIGHT_UNITS}`
const VALUE = `values?|val|costs?|prices?|worth|preis|wert|kosten|prix|valeur|coût|precio|coste|costo|valor|valore|prezzo|${COIN_UNITS}`
const TOTAL = 'total|totale|tot|ttl|sum|subtotal|combined|stack|line|extended|all|gesamt|summe'
const EACH = '(?:per )?(?:unit|item|piece)|each|ea|single|base|einzel|stück'
const ITEM =
  'items?|objects?|things?|gear|equipment|cargo|loot|treasure|goods|articles?|products?|weapons?|armou?r'

const containsWord = (alternatives: string) => `(?=.*\\b(?:${alternatives})\\b)`
const matchWhole = (alternatives: string) => new RegExp(`^(?:${alternatives})$`)

/** In priority order: if two columns match one field, the earlier pattern wins. */
const HEADER_PATTERNS: [ColumnField | AmbiguousField, RegExp][] = [
  ['name', matchWhole(`(?:${ITEM}) ?names?|name of (?:${ITEM})`)],
  ['name', matchWhole('items?|gegenstand|objet|objeto|oggetto|artikel|artículo')],
  ['name', matchWhole('names?|nom|nombre|nome|bezeichnung|désignation')],
  ['quantity', matchWhole('(?:item |total )?(?:qty|quantity|quant|qnty|qt|count)(?: owned| carried| held)?')],
  ['quantity', matchWhole('(?:number|no|#|amount) (?:owned|carried|held)|on hand|have')],
  ['quantity', matchWhole('amount|amt|pieces|pcs|units|stock|how many|x')],
  ['quantity', matchWhole('anzahl|anz|menge|stück|stk|quantité|qté|qte|nb|cantidad|cant|quantità|qtà')],
  ['number', matchWhole('#|no|nr|num|number|(?:#|no|number) of \\w+')],
  [
    'holder',
    matchWhole(
      'carrier|holder|bearer|(?:held|carried) by|who(?: has it| carries it)?|träger|porteur|porté par|portador',
    ),
  ],
  ['holder', matchWhole('(?:character|player|pc|member|hero)(?: name)?|assigned to|given to|claimed by')],
  ['owner', matchWhole('owner(?: name)?|owned by|besitzer|propriétaire|dueño')],
  ['container', matchWhole('container|bag|in|parent|(?:stored|packed|contained|kept) in')],
  ['location', matchWhole('location|where|place|stored|storage')],
  ['category', matchWhole('(?:item )?(?:category|type|kind)')],
  ['equipped', matchWhole('worn|equip|wielded')],
  ['per', matchWhole('per|bundle(?: size)?')],
  ['holds', matchWhole('capacity')],
  ['tags', matchWhole('tag|labels?|keywords?')],
  ['notes', matchWhole('note|comments?|remarks?')],
  ['notes', matchWhole('(?:item )?(?:description|desc|details?|text)')],
  ['totalWeight', new RegExp(`^${containsWord(TOTAL)}${containsWord(WEIGHT)}`)],
  ['totalValue', new RegExp(`^${containsWord(TOTAL)}${containsWord(VALUE)}`)],
  ['total', matchWhole(TOTAL)],
  ['weight', matchWhole(`(?:(?:${EACH}) ?)?(?:${WEIGHT})(?: .*)?`)],
  ['value', matchWhole(`(?!(?:credit|cr)$)(?:(?:${EACH}|market|list) ?)?(?:${VALUE})(?: .*)?`)],
  // In a ledger, "Credit" is a row's total, so any other value header takes precedence.
  ['value', matchWhole(`\\w+ (?:${VALUE})|credit|cr`)],
  ['name', matchWhole(`${ITEM}|inventory|what|title`)],
]

const EXPORTED_HEADERS = new Map(
  Object.entries(COLUMN_FIELDS).map(([field, label]) => [normalizeKey(label), field as ColumnField]),
)
/** Headers that mention weight or value but are neither, such as "Weight limit". */
const DERIVED_HEADER_PATTERN = new RegExp(
  `^(?:${VALUE}) (?:per )?(?:weight|lbs?|pound|kg)\\b|^(?:${WEIGHT}) (?:limit|class|capacity|allowance|max|ratio|(?:per |to )?(?:${VALUE})$)|^(?:${VALUE}) (?:unit|currency|type)$`,
)

const normalizeHeader = (cell: Cell) =>
  normalizeKey(
    String(cell)
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .replace(/^gesamt(?=\p{L})/iu, '$& ')
      .replace(/\bblk\b/i, 'bulk')
      .replace(/\(s\)/i, ''),
  )
    .replace(/[^\p{L}\p{N}#]+/gu, ' ')
    .trim()

export function parseHeaderCell(
  cell: Cell,
): { field: ColumnField | AmbiguousField; rank: number } | undefined {
  if (typeof cell === 'number' || cell.length > 40 || /\d/.test(cell)) return undefined
  const text = normalizeHeader(cell)
  if (DERIVED_HEADER_PATTERN.test(text)) return undefined
  const rank = HEADER_PATTERNS.findIndex(([, pattern]) => pattern.test(text))
  const field = EXPORTED_HEADERS.get(text) ?? HEADER_PATTERNS[rank]?.[0]
  return field && { field, rank }
}

/** Returns the number of distinct fields that the cells of `row` match as headers. */
export const scoreHeaderRow = (row: Cell[]) =>
  new Set(row.flatMap((cell) => parseHeaderCell(cell)?.field ?? [])).size

const QUALIFIER_PATTERN = matchWhole(`${EACH}|${TOTAL}`)

/** Whether `cell` is a subheader such as "Each" or "Total" under a weight or value header. */
export const isQualifier = (cell: Cell = '') => QUALIFIER_PATTERN.test(normalizeHeader(cell))

/** Whether `cell` says that its column is per piece, such as "Unit weight". */
export const isUnitHeader = (cell: Cell) => new RegExp(containsWord(EACH)).test(normalizeHeader(cell))

/** Returns the header of each column, with two-row headers joined. */
export function getColumnHeaders({ rows, width }: Sheet, headerIndex: number): Cell[] {
  const joinHeaderRows = (upperRowIndex: number, columnIndex: number) => {
    const group = rows[upperRowIndex]?.[columnIndex] || rows[upperRowIndex]?.[columnIndex - 1] || ''
    const part = rows[upperRowIndex + 1]?.[columnIndex]
    return (
      isQualifier(part) &&
      /^(?:weight|value)$/.test(parseHeaderCell(group)?.field ?? '') &&
      `${group} ${part}`
    )
  }
  if (headerIndex < 0) return []
  const headers = Array.from(
    { length: width },
    (_, columnIndex) =>
      joinHeaderRows(headerIndex - 1, columnIndex) ||
      joinHeaderRows(headerIndex, columnIndex) ||
      (rows[headerIndex]?.[columnIndex] ?? ''),
  )
  return headers.slice(0, headers.findLastIndex((headerText) => headerText !== '') + 1)
}

/** Returns the last word of `cell` that satisfies `isUnit`: "gp" for "Price (gp)". */
export const findHeaderUnit = (cell: Cell, isUnit: (word: string) => boolean) =>
  normalizeHeader(cell).split(' ').findLast(isUnit)

/** Returns the text in a header's unit position: "Weight (stone)", "Price in shillings". */
export function findHeaderQualifier(cell: Cell) {
  const [, bracketed, afterPreposition] =
    /[([]([^)\]]{2,}|\p{Sc})[)\]]|\b(?:in|en) (.+)/u.exec(String(cell)) ?? []
  const qualifier = bracketed ?? afterPreposition
  return qualifier && !isQualifier(qualifier) && !/^(?:approx|est)/i.test(qualifier) ? qualifier : undefined
}

export const isWeightUnit = (word: string) => WEIGHT_UNIT_PATTERN.test(word)
const WEIGHT_UNIT_PATTERN = matchWhole(`${WEIGHT_UNITS}|g|coins|items`)
