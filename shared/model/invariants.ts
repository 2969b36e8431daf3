import type { Holder, ItemFields, Party } from './schema'

/** The item fields that are valid only when `category` is `container`. */
export const CONTAINER_ONLY_FIELDS = [
  'holds',
  'weightless',
  'bonus',
  'ignores',
  'setDown',
] as const satisfies readonly (keyof ItemFields)[]

/** Whether an item's `owner` may refer to `record`: true for a party or a character. */
export const canOwnItems = (record: Holder | Party) => !('kind' in record) || record.kind === 'character'
