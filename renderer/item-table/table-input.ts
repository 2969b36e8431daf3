import { computed, type Ref, ref, watch } from 'vue'
import type { Item } from '#shared'
import { useListSelection } from '../components/list-selection'
import { useActionStore } from '../stores/action-registry'
import { useSelectionStore } from '../stores/selection'
import { TABLE_COLUMNS, getCellEditor } from './columns'

/** Extends the board's row selection with a column cursor and inline cell editing. */
export function useTableInput(items: Readonly<Ref<Item[]>>, grid: Readonly<Ref<HTMLElement | null>>) {
  const selection = useSelectionStore()
  const columnIndex = ref(0)
  const isEditing = ref(false)
  const cursorIndex = computed(() =>
    selection.cursorId ? items.value.findIndex(({ id }) => id === selection.cursorId) : -1,
  )
  const rows = computed(() => items.value.map((item) => ({ item, depth: 0, setDown: false })))
  const list = useListSelection(rows, cursorIndex, grid)
  watch(
    () => selection.cursorId,
    () => (isEditing.value = false),
    { flush: 'sync' },
  )

  function startEditing() {
    const item = items.value[cursorIndex.value]
    const column = TABLE_COLUMNS[columnIndex.value]
    if (!item || !column) return
    if (!getCellEditor(column, item)) return void useActionStore().runAction(column.actionId ?? 'item.edit')
    selection.select([item.id], item.id)
    isEditing.value = true
  }

  const moveColumnCursor = (columnOffset: number) =>
    (columnIndex.value = Math.max(0, Math.min(columnIndex.value + columnOffset, TABLE_COLUMNS.length - 1)))

  function finishEditing(columnOffset?: number) {
    isEditing.value = false
    if (columnOffset === undefined) return
    moveColumnCursor(columnOffset)
    grid.value?.focus({ preventScroll: true })
    const item = items.value[cursorIndex.value]
    const column = TABLE_COLUMNS[columnIndex.value]
    if (columnOffset !== 0 && item && column && getCellEditor(column, item)) startEditing()
  }

  function onKeydown(event: KeyboardEvent) {
    // Alt+arrow reorders items on the board, which does not apply to a sorted table.
    if (event.target !== grid.value || event.altKey) return
    const handler = {
      ArrowLeft: () => moveColumnCursor(-1),
      ArrowRight: () => moveColumnCursor(1),
      Enter: startEditing,
      F2: startEditing,
    }[event.key]
    if (!handler) return list.listeners.keydown(event)
    event.preventDefault()
    handler()
  }

  function onClick(event: MouseEvent) {
    const cell = (event.target as HTMLElement).closest<HTMLElement>('[data-column]')
    if (!cell) return
    if (Number(cell.dataset.column) !== columnIndex.value) isEditing.value = false
    columnIndex.value = Number(cell.dataset.column)
    list.listeners.click(event)
  }

  const onDoubleClick = (event: MouseEvent) =>
    (event.target as HTMLElement).closest('[data-column]') && startEditing()
  const onFocus = () => cursorIndex.value < 0 && grid.value?.matches(':focus-visible') && list.moveCursorTo(0)
  const { contextmenu } = list.listeners
  return {
    cursorIndex,
    columnIndex,
    isEditing,
    finishEditing,
    listeners: { keydown: onKeydown, click: onClick, dblclick: onDoubleClick, focus: onFocus, contextmenu },
  }
}
