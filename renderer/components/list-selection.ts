import { type Ref, watch } from 'vue'
import { useActionStore } from '../stores/action-registry'
import { useCampaignStore } from '../stores/campaign'
import { useLayoutStore } from '../stores/layout'
import { useSelectionStore } from '../stores/selection'
import { hasPrimaryModifier, matchesAccelerator } from '../ui/keys'
import type { ListRow } from './list-rows'
import { focusAdjacentColumn } from './focus-navigation'

const PAGE_ROW_COUNT = 10

/** Pointer and keyboard handlers for selecting and reordering `rows`. `cursorIndex` is -1 if no row has the cursor. */
export function useListSelection(
  rows: Readonly<Ref<ListRow[]>>,
  cursorIndex: Readonly<Ref<number>>,
  list: Readonly<Ref<HTMLElement | null>>,
) {
  const campaign = useCampaignStore()
  const selection = useSelectionStore()
  const layout = useLayoutStore()
  selection.registerList(rows)
  const findRowIndex = (id: string | undefined) => rows.value.findIndex(({ item }) => item.id === id)
  const getItemIds = (listRows: ListRow[]) => listRows.map(({ item }) => item.id)

  function moveCursorTo(index: number, event?: MouseEvent | KeyboardEvent) {
    const targetIndex = Math.max(0, Math.min(index, rows.value.length - 1))
    const id = rows.value[targetIndex]?.item.id
    const anchorIndex = event?.shiftKey ? findRowIndex(selection.anchorId) : -1
    if (!id) selection.select([])
    else if (anchorIndex >= 0)
      selection.select(
        getItemIds(
          rows.value.slice(Math.min(anchorIndex, targetIndex), Math.max(anchorIndex, targetIndex) + 1),
        ),
        id,
      )
    else if (!event || !hasPrimaryModifier(event)) selection.select([id], id)
    else if (event instanceof MouseEvent) selection.toggle(id)
    else selection.cursorId = id
  }

  const moveToColumn = (direction: 1 | -1) =>
    focusAdjacentColumn(list.value, direction, Math.max(0, cursorIndex.value))

  function reorderSelection(direction: 1 | -1) {
    const item = rows.value[cursorIndex.value]?.item
    const siblings = rows.value.map((row) => row.item).filter(({ parent }) => parent === item?.parent)
    const movedItems = siblings.filter(({ id }) => selection.ids.has(id))
    const leadingItem = direction < 0 ? movedItems[0] : movedItems.at(-1)
    const leadingIndex = leadingItem ? siblings.indexOf(leadingItem) : -1
    if (!leadingItem || !siblings[leadingIndex + direction]) return
    const before = siblings[direction < 0 ? leadingIndex - 1 : leadingIndex + 2]?.id ?? null
    void campaign.runCommand({
      type: 'moveItems',
      itemIds: movedItems.map(({ id }) => id),
      to: leadingItem.parent,
      before,
    })
  }

  function onKeydown(event: KeyboardEvent) {
    const row = rows.value[cursorIndex.value]
    const createStepHandler = (direction: 1 | -1) => () =>
      event.altKey ? reorderSelection(direction) : moveCursorTo(cursorIndex.value + direction, event)
    const handlersByKey: Record<string, (() => void) | false> = {
      ArrowUp: createStepHandler(-1),
      ArrowDown: createStepHandler(1),
      ArrowLeft: !event.altKey && (() => moveToColumn(-1)),
      ArrowRight: !event.altKey && (() => moveToColumn(1)),
      PageUp: () => moveCursorTo(cursorIndex.value - PAGE_ROW_COUNT, event),
      PageDown: () => moveCursorTo(cursorIndex.value + PAGE_ROW_COUNT, event),
      Home: () => moveCursorTo(0, event),
      End: () => moveCursorTo(Infinity, event),
      Escape: selection.ids.size > 0 && (() => selection.select([])),
      ' ': () =>
        row &&
        (row.open === undefined || hasPrimaryModifier(event)
          ? selection.toggle(row.item.id)
          : layout.setCollapsed(row.item.id)),
    }
    const selectAll = () => selection.select(getItemIds(rows.value), (row ?? rows.value[0])?.item.id)
    const handler = matchesAccelerator('CmdOrCtrl+A', event) ? selectAll : handlersByKey[event.key]
    if (!handler) return
    event.preventDefault()
    handler()
  }

  const getPointerRowIndex = (event: MouseEvent) =>
    findRowIndex((event.target as HTMLElement).closest<HTMLElement>('[data-id]')?.dataset.id)

  function onClick(event: MouseEvent) {
    if (getPointerRowIndex(event) >= 0) moveCursorTo(getPointerRowIndex(event), event)
    else selection.select([])
    if ((event.target as HTMLElement).hasAttribute('data-opens-editor')) onDblclick(event)
  }

  function onDblclick(event: MouseEvent) {
    if (getPointerRowIndex(event) >= 0) void useActionStore().runAction('item.edit')
  }

  function onContextmenu(event: MouseEvent) {
    const isFromKeyboard = event.button !== 2
    const row = rows.value[isFromKeyboard ? cursorIndex.value : getPointerRowIndex(event)]
    if (!row) return
    event.stopPropagation()
    event.preventDefault()
    if (!selection.ids.has(row.item.id)) selection.select([row.item.id], row.item.id)
    const element = document.getElementById(`row-${row.item.id}`)
    void useActionStore().showMenu(row.item.name, 'items', isFromKeyboard && element ? element : event)
  }

  // If the cursor row is moved or deleted, select the row now at its index, unless a `focusRequest` is pending.
  watch(cursorIndex, (index, previousIndex) => {
    if (index >= 0 || previousIndex < 0 || layout.focusRequest || !list.value?.matches(':focus-visible'))
      return
    moveCursorTo(previousIndex)
    // If the stack was used up, clear the selection so that repeating the shortcut cannot use the next item.
    const [event] = campaign.lastChange?.change.events ?? []
    if (event?.type === 'lost' && event.how === 'used') selection.select([])
  })

  return {
    moveCursorTo,
    listeners: { keydown: onKeydown, click: onClick, dblclick: onDblclick, contextmenu: onContextmenu },
  }
}
