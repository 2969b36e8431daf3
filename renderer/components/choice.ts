import type { Command } from '#shared'

export interface CommandChoice {
  label: string
  /** Secondary text, displayed after `label`. */
  detail?: string
  command: Command
  /** The carrier whose resulting load and tier are shown. */
  holderId?: string
  /** If present, it is called instead of executing `command`, which is then only previewed. */
  run?(): unknown
}
