import { defineStore } from 'pinia'
import { type Component, computed, shallowRef, watch } from 'vue'
import type { MenuItem } from '../ui/menu'
import { useCampaignStore } from './campaign'

interface Overlay {
  key: number
  component: Component
  props: object
}

type ComponentLoader<Props> = () => Promise<{ default: new () => { $props: Props } }>

/** Dialogs, the side panel and the popup menu. Their components are loaded on first use. */
export const useOverlayStore = defineStore('overlays', () => {
  const dialogs = shallowRef<Overlay[]>([])
  const panel = shallowRef<Overlay>()
  const menu = shallowRef<{ label: string; items: MenuItem[]; anchorRect: DOMRect }>()
  const loadingDialogCount = shallowRef(0)
  /** True while a dialog is open or loading. Global shortcuts are disabled. */
  const isModal = computed(() => dialogs.value.length + loadingDialogCount.value > 0)
  let nextKey = 0

  async function loadOverlay<Props>(load: ComponentLoader<Props>, props?: Props): Promise<Overlay> {
    return { key: nextKey++, component: (await load()).default as Component, props: props ?? {} }
  }

  async function openDialog<Props>(load: ComponentLoader<Props>, props?: NoInfer<Props>) {
    loadingDialogCount.value++
    const dialog = await loadOverlay(load, props).finally(() => loadingDialogCount.value--)
    // Replace an open instance, so that a shortcut pressed twice during loading opens one dialog.
    dialogs.value = [...dialogs.value.filter(({ component }) => component !== dialog.component), dialog]
  }

  function closeDialog(key: number) {
    dialogs.value = dialogs.value.filter((dialog) => dialog.key !== key)
  }

  async function openPanel<Props>(load: ComponentLoader<Props>, props?: NoInfer<Props>) {
    panel.value = await loadOverlay(load, props)
  }

  const closePanel = () => void (panel.value = undefined)

  /** Opens the menu at the pointer if `source` is a right click, and otherwise under its element. */
  function openMenu(label: string, items: MenuItem[], source: MouseEvent | Element) {
    const isRightClick = source instanceof MouseEvent && source.type === 'contextmenu' && source.button === 2
    const element = source instanceof MouseEvent ? (source.currentTarget as Element) : source
    menu.value = {
      label,
      items,
      anchorRect: isRightClick ? new DOMRect(source.x, source.y) : element.getBoundingClientRect(),
    }
  }

  watch(
    () => useCampaignStore().id,
    () => {
      dialogs.value = []
      panel.value = menu.value = undefined
    },
  )

  return { dialogs, isModal, panel, menu, openDialog, closeDialog, openPanel, closePanel, openMenu }
})
