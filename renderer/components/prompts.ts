import type { Command } from '#shared'
import { useOverlayStore } from '../stores/overlays'
import type { CommandChoice } from './choice'

export const promptChoice = (title: string, choices: CommandChoice[], hint?: string) =>
  useOverlayStore().openDialog(() => import('./ChoiceDialog.vue'), { title, choices, hint })

export const promptName = (
  props: { title: string; submit: string; initial?: string; hint?: string },
  command: (name: string) => Command,
) => useOverlayStore().openDialog(() => import('./NameDialog.vue'), { ...props, command })
