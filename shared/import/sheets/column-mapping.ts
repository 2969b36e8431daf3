/** The fields that a column can map to, with their CSV headers, in export order. */
export const COLUMN_FIELDS = {
  name: 'Name',
  quantity: 'Quantity',
  weight: 'Weight',
  per: 'Weight is per',
  totalWeight: 'Total weight',
  value: 'Value',
  totalValue: 'Total value',
  holder: 'Carried by',
  container: 'Inside',
  category: 'Category',
  equipped: 'Equipped',
  owner: 'Belongs to',
  tags: 'Tags',
  notes: 'Notes',
  holds: 'Holds',
  weightless: 'Weightless',
  bonus: 'Capacity bonus',
  ignores: 'Ignores',
  setDown: 'Set down',
  indivisible: 'Indivisible',
  supply: 'Supply',
  charges: 'Charges',
  rarity: 'Rarity',
  attunement: 'Attunement',
  attuned: 'Attuned',
  effect: 'Effect on bearer',
  plan: 'Planner mark',
  burnTime: 'Burn time',
  icon: 'Icon',
  shownAs: 'Shown as',
  gmNotes: 'GM notes',
  hidden: 'Hidden',
  holderKind: 'Kind of holder',
  unit: 'Unit of the column before',
} as const
export type ColumnField = keyof typeof COLUMN_FIELDS

export interface ColumnMapping {
  /** The index of the header row, or -1 if there is none. */
  headerIndex: number
  /** The field of each column; null for an ignored column. */
  columns: (ColumnField | null)[]
}

/** Fields that several columns can map to: values are summed, notes joined, and units per column. */
const REPEATABLE_FIELDS: readonly (ColumnField | null)[] = ['value', 'notes', 'unit']

/** Maps `columnIndex` to `field`. A non-repeatable `field` is removed from its previous column. */
export const assignColumnField = (
  columns: ColumnMapping['columns'],
  columnIndex: number,
  field: ColumnField | null,
) =>
  columns.map((currentField, index) =>
    index === columnIndex
      ? field
      : currentField === field && !REPEATABLE_FIELDS.includes(currentField)
        ? null
        : currentField,
  )
