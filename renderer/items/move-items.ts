import { type CommandOf, excludeNestedItems } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { type DragPayload, type DropTarget, createDropCommand } from '../stores/drag'
import { useOverlayStore } from '../stores/overlays'
import { useToastStore } from '../stores/toast'

/** Sends `command`. On a `doesNotFit` error, offers to move the quantity that fits or to ignore the capacity. */
export async function sendMoveCommand(command: CommandOf<'moveItems' | 'gatherStacks'>) {
  const error = await useCampaignStore().sendCommand(command)
  if (error?.code === 'doesNotFit') {
    await useOverlayStore().openDialog(() => import('./ContainerFullDialog.vue'), { command, error })
  } else if (error) useToastStore().showWarning(error.message)
}

export function handleDrop(
  payload: DragPayload,
  { locationId, before, ontoItemId }: DropTarget,
  isShiftPressed: boolean,
) {
  const campaign = useCampaignStore()
  const command = createDropCommand(payload, locationId, before)
  if (command.type !== 'moveItems') return campaign.runCommand(command)
  if (ontoItemId && ontoItemId !== locationId)
    return campaign.runCommand({ type: 'mergeStacks', itemId: ontoItemId, sourceIds: command.itemIds })

  if (!isShiftPressed) return sendMoveCommand(command)

  const { state } = campaign
  const items = excludeNestedItems(
    state,
    command.itemIds.flatMap((id) => state.get('items', id) ?? []),
  )
  const [item, secondItem] = items
  const { openDialog } = useOverlayStore()
  if (item && !secondItem)
    return openDialog(() => import('./SplitDialog.vue'), { item, to: locationId, before })
  if (items.every(({ quantity, indivisible }) => quantity === 1 || indivisible))
    return sendMoveCommand(command)
  return openDialog(() => import('./SplitSeveralDialog.vue'), { items, to: locationId, before })
}
