import { shallowRef } from 'vue'
import type { SortOrder } from '#shared'
import type { TableColumn } from './columns'

/** Module state, so that the order survives leaving the page. */
export const sortState = shallowRef<SortOrder>({ by: 'location', descending: false })

/** Numeric columns start descending and text columns ascending. Sorting by the same column again reverses the order. */
export function sortByColumn({ id, isNumeric = false }: TableColumn) {
  sortState.value = {
    by: id,
    descending: sortState.value.by === id ? !sortState.value.descending : isNumeric,
  }
}
