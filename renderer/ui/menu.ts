import type { Component } from 'vue'

export interface MenuItem {
  label: string
  /** A second line, under `label`. */
  hint?: string
  icon?: Component
  /** An Electron accelerator, for display only. */
  keys?: string
  /** A separator is drawn between adjacent items whose `group` differs. */
  group?: string
  checked?: boolean
  /** The items of the submenu that this item opens. */
  items?: MenuItem[]
  run?(): unknown
}
