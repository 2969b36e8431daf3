import type { Command, Holder } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import type { ScopedAction } from '../stores/action-registry'

export type HolderAction = Omit<ScopedAction<'holder'>, 'on'>
export type HolderSubject = { holder: Holder }

export const isCarrierSubject = ({ holder }: HolderSubject) => holder.kind !== 'stash'

/** Creates an action callback that runs the command which `buildCommand` returns for the selected holder. */
export const createHolderAction =
  (buildCommand: (holderId: string) => Command) =>
  ({ holder }: HolderSubject) =>
    useCampaignStore().runCommand(buildCommand(holder.id))
