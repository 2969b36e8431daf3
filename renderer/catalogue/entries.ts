import { toPurchasableItem, copyItemTree, type Item, type NewItem } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useOverlayStore } from '../stores/overlays'

/** Opens the item dialog for a catalogue entry. `replacing` is the id of the custom entry to overwrite. */
export const editEntry = (title: string, item: NewItem, replacing?: string) =>
  useOverlayStore().openDialog(() => import('../items/ItemDialog.vue'), {
    title,
    item,
    isEntry: true,
    command: (edited: NewItem) => ({ type: 'saveEntries' as const, items: [edited], replacing }),
  })

export const saveToCatalogue = (items: Item[]) =>
  useCampaignStore().runCommand({
    type: 'saveEntries',
    items: items.filter(({ coin }) => !coin).map(toPurchasableItem),
  })

/** Suggests a distinct name: under the container's name, the kit would override the empty container's entry. */
export function saveAsKit({ id, name }: Item) {
  const kit = copyItemTree(useCampaignStore().state, id)
  return kit && editEntry('Save as a kit', { ...kit, name: `${name} kit` })
}
