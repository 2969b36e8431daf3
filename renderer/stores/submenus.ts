export const SUBMENU_LABELS = {
  arrange: 'Arrange',
  exchange: 'Import and export',
  mark: 'Mark',
  Secrets: 'Secrets',
  stack: 'Stack',
  travel: 'Travel',
}

export type SubmenuId = keyof typeof SUBMENU_LABELS
