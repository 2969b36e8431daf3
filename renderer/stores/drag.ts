import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { type Command, formatItemRef, getRootHolder, type NewItem } from '#shared'
import { useCampaignStore } from './campaign'
import { tryPreviewCommand, usePreview } from './preview'

/** Existing stacks from the board, or a new item from the catalogue. */
export type DragPayload =
  | { itemIds: string[]; label?: string; item?: undefined }
  | { item: NewItem; command(to: string, before?: string | null): Command; itemIds?: undefined }

/** The destination of a drop, and the indicator that the list draws for it. */
export interface DropTarget {
  holderId: string
  locationId: string
  /** The `before` parameter of the `moveItems` command. */
  before?: string | null
  /** The container under the pointer, or the stack that the payload would merge with. */
  ontoItemId?: string
  /** The line is drawn above the row at `rowIndex`, indented by `depth`. */
  insertionLine?: { rowIndex: number; depth: number }
}

export const createDropCommand = (payload: DragPayload, to: string, before?: string | null): Command =>
  payload.item ? payload.command(to, before) : { type: 'moveItems', itemIds: payload.itemIds, to, before }

export const useDragStore = defineStore('drag', () => {
  const campaign = useCampaignStore()
  const payload = shallowRef<DragPayload>()
  const dropTarget = shallowRef<DropTarget>()

  // A duplicate or a restored backup has the same item ids, so the drop would succeed there.
  watch(
    () => campaign.loadCount,
    () => (payload.value = dropTarget.value = undefined),
    { flush: 'sync' },
  )

  const draggedIds = computed(() => new Set(payload.value?.itemIds))
  const items = computed(() => [...draggedIds.value].flatMap((id) => campaign.state.get('items', id) ?? []))
  const sourceHolderIds = computed(
    () => new Set(items.value.map(({ id }) => getRootHolder(campaign.state, id).id)),
  )
  /** The payload as display text: "the Battleaxe", "3 Torch", "12 stacks". */
  const label = computed(() => {
    if (payload.value?.itemIds && payload.value.label) return payload.value.label
    const singleItem = payload.value?.item ?? (items.value.length === 1 ? items.value[0] : undefined)
    if (!singleItem) return `${items.value.length} stacks`
    const { name, quantity } = singleItem
    return quantity === 1 ? `the ${name}` : formatItemRef({ name, quantity })
  })

  // Loads depend only on `locationId`, so moving the pointer within one list does not recompute the preview.
  const targetLocationId = computed(() => dropTarget.value?.locationId)
  const dropPreview = usePreview(() =>
    payload.value && targetLocationId.value
      ? createDropCommand(payload.value, targetLocationId.value)
      : undefined,
  )
  /** The campaign state with the dragged stacks moved to the loot pile. */
  const stateWithoutPayload = computed(() => {
    if (!payload.value?.itemIds) return undefined
    const { state } = campaign
    return tryPreviewCommand(state, createDropCommand(payload.value, state.settings.loot))?.value?.nextState
  })

  return { payload, dropTarget, draggedIds, items, sourceHolderIds, label, dropPreview, stateWithoutPayload }
})
