import {
  draggable,
  dropTargetForElements,
  monitorForElements,
} from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter'
import { pointerOutsideOfPreview } from '@atlaskit/pragmatic-drag-and-drop/utils/pointer-outside-of-preview'
import { setCustomNativeDragPreview } from '@atlaskit/pragmatic-drag-and-drop/utils/set-custom-native-drag-preview'
import { dequal } from 'dequal/lite'
import { getCurrentInstance, h, onScopeDispose, type Ref, render, shallowRef, watch } from 'vue'
import { useCampaignStore } from '../stores/campaign'
import { type DragPayload, type DropTarget, useDragStore } from '../stores/drag'
import DragPreview from './DragPreview.vue'

type ElementRef = Readonly<Ref<HTMLElement | null>>
type Axis = 'horizontal' | 'vertical'

function attachWhileMounted(element: ElementRef, attach: (element: HTMLElement) => () => void) {
  watch(element, (mountedElement, _, onCleanup) => mountedElement && onCleanup(attach(mountedElement)), {
    flush: 'post',
  })
}

/** Makes `element` draggable onto the board's columns while `getPayload` returns a payload. */
export function useDraggable(element: ElementRef, getPayload: () => DragPayload | undefined) {
  const appContext = getCurrentInstance()?.appContext ?? null
  attachWhileMounted(element, (mountedElement) =>
    draggable({
      element: mountedElement,
      canDrag: () => getPayload() !== undefined,
      onGenerateDragPreview({ nativeSetDragImage }) {
        useDragStore().payload = getPayload()
        setCustomNativeDragPreview({
          nativeSetDragImage,
          getOffset: pointerOutsideOfPreview({ x: '12px', y: '6px' }),
          render({ container }) {
            render(Object.assign(h(DragPreview), { appContext }), container)
            return () => render(null, container)
          },
        })
      },
    }),
  )
}

/** Makes `element` the drag handle that reorders the column of `getHolderId()`. */
export function useDraggableColumn(element: ElementRef, getHolderId: () => string | undefined) {
  attachWhileMounted(element, (mountedElement) =>
    draggable({
      element: mountedElement,
      canDrag: () => getHolderId() !== undefined,
      getInitialData: () => ({ holderId: getHolderId(), loadCount: useCampaignStore().loadCount }),
    }),
  )
}

interface ColumnDropHandlers {
  getDropTarget(clientX: number, clientY: number): DropTarget | undefined
  canDropColumn(holderId: string): boolean
  dropColumn(holderId: string, side: 'before' | 'after'): void
}

/** Registers a column as a drop target. Returns the side on which a dragged column would be inserted. */
export function useDropTarget(element: ElementRef, axis: Axis, handlers: ColumnDropHandlers) {
  const drag = useDragStore()
  const side = shallowRef<'before' | 'after'>()
  attachWhileMounted(element, (mountedElement) =>
    dropTargetForElements({
      element: mountedElement,
      canDrop: ({ source: { data } }) =>
        !data.holderId ||
        (data.loadCount === useCampaignStore().loadCount && handlers.canDropColumn(String(data.holderId))),
      getData({ input, source }) {
        if (!source.data.holderId)
          return { dropTarget: drag.payload && handlers.getDropTarget(input.clientX, input.clientY) }
        const { left, width, top, height } = mountedElement.getBoundingClientRect()
        const isBefore =
          axis === 'horizontal' ? input.clientX < left + width / 2 : input.clientY < top + height / 2
        side.value = isBefore ? 'before' : 'after'
        return {}
      },
      onDragLeave: () => (side.value = undefined),
      onDrop({ source }) {
        if (side.value) handlers.dropColumn(String(source.data.holderId), side.value)
        side.value = undefined
      },
    }),
  )
  return side
}

/** Auto-scrolls `element` when a drag nears its edge. The library is loaded in an idle callback. */
export function useScrollWhileDragging(element: ElementRef, axis: Axis) {
  attachWhileMounted(element, (mountedElement) => {
    let cleanup: (() => void) | undefined
    const idleCallbackId = requestIdleCallback(async () => {
      const { autoScrollForElements } = await import('@atlaskit/pragmatic-drag-and-drop-auto-scroll/element')
      if (mountedElement.isConnected)
        cleanup = autoScrollForElements({ element: mountedElement, getAllowedAxis: () => axis })
    })
    return () => {
      cancelIdleCallback(idleCallbackId)
      cleanup?.()
    }
  })
}

/** Monitors all drags globally, because a virtualised list may unmount the source row during the drag. */
export function useDropMonitor(
  onDrop: (payload: DragPayload, dropTarget: DropTarget, isShiftPressed: boolean) => unknown,
) {
  const drag = useDragStore()
  const campaign = useCampaignStore()
  type DragEventArgs = Parameters<NonNullable<Parameters<typeof monitorForElements>[0]['onDrag']>>[0]
  function updateDropTarget({ location }: DragEventArgs) {
    const dropTarget = location.current.dropTargets[0]?.data.dropTarget as DropTarget | undefined
    if (!dequal(dropTarget, drag.dropTarget)) drag.dropTarget = dropTarget
  }
  onScopeDispose(
    monitorForElements({
      onDrag: updateDropTarget,
      onDropTargetChange: updateDropTarget,
      async onDrop(event) {
        updateDropTarget(event)
        const { payload, dropTarget } = drag
        const clearDrag = () => drag.payload === payload && (drag.payload = drag.dropTarget = undefined)
        // Keep the preview until the change is applied, so that the meters do not flicker.
        const cleanup = watch(() => campaign.lastChange, clearDrag, { flush: 'sync' })
        try {
          if (payload && dropTarget) await onDrop(payload, dropTarget, event.location.current.input.shiftKey)
        } finally {
          cleanup()
          clearDrag()
        }
      },
    }),
  )
}
