import { nextTick } from 'vue'
import type { Command, DomainError } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { type ToastButton, useToastStore } from '../stores/toast'

/**
 * Executes `command`, which must produce a change. Prepends `buttons` to the resulting toast's buttons, and
 * appends `note` to its text.
 */
export async function sendWithToastAction(
  command: Command,
  buttons: ToastButton | ToastButton[],
  note?: string,
): Promise<DomainError | undefined> {
  const toast = useToastStore()
  const error = await useCampaignStore().sendCommand(command)
  await nextTick()
  const { current } = toast
  if (!error && current)
    toast.showInfo(note ? `${current.text}. ${note}` : current.text, ...[buttons].flat(), ...current.buttons)
  return error
}
