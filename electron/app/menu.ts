import { app, Menu, type MenuItemConstructorOptions as MenuItemOptions, type WebContents } from 'electron'
import type { MenuEntry } from '#shared'
import { getMainWindow, sendEvent } from '../windows/main-window'

const isMac = process.platform === 'darwin'
const SEPARATOR: MenuItemOptions = { type: 'separator' }
const CLIPBOARD_ITEMS: MenuItemOptions[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }]

/** On macOS, text fields receive undo, redo and select-all only via the menu, where app actions use the same `keys`. */
function applyTextEditShortcut(keys: string, webContents: WebContents) {
  const shortcut = keys.replace(/(CmdOrCtrl|CommandOrControl|Cmd|Command)\+/, '⌘')
  if (shortcut === '⌘Z') webContents.undo()
  else if (shortcut === '⌘Shift+Z' || shortcut === 'Shift+⌘Z') webContents.redo()
  else if (shortcut === '⌘A') webContents.selectAll()
}

function createMenuItem({ id, label, keys }: MenuEntry): MenuItemOptions {
  return {
    id,
    label: label.replaceAll('&', '&&'),
    accelerator: keys,
    // The renderer handles shortcuts. macOS ignores this option and sends unhandled shortcuts to the menu.
    registerAccelerator: false,
    click(_item, _window, event) {
      if (event.triggeredByAccelerator && keys) applyTextEditShortcut(keys, getMainWindow().webContents)
      else sendEvent('menuItemClicked', id)
    },
  }
}

function createGroupItems(entries: MenuEntry[]): MenuItemOptions[] {
  const createSubmenuItems = (submenuLabel?: string) =>
    entries.filter(({ submenu }) => submenu === submenuLabel).map(createMenuItem)
  const submenuLabels = new Set(entries.flatMap(({ submenu }) => submenu ?? []))
  return [
    ...createSubmenuItems(undefined),
    ...[...submenuLabels].map((label) => ({ label, submenu: createSubmenuItems(label) })),
  ]
}

export function setMenu(entries: MenuEntry[]) {
  function createMenu(
    label: string,
    name: MenuEntry['menu'],
    ...nativeGroups: MenuItemOptions[][]
  ): MenuItemOptions[] {
    const menuEntries = entries.filter((entry) => entry.menu === name)
    const groups = [...new Set(menuEntries.map((entry) => entry.group))].map((group) =>
      createGroupItems(menuEntries.filter((entry) => entry.group === group)),
    )
    const submenu = [...groups, ...nativeGroups]
      .flatMap((items) => (items.length ? [SEPARATOR, ...items] : []))
      .slice(1)
    return submenu.length ? [{ label, submenu }] : []
  }

  const selectAll: MenuItemOptions[] = entries.some((entry) => /^\w+\+A$/.test(entry.keys ?? ''))
    ? []
    : [{ role: 'selectAll' }]
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' } satisfies MenuItemOptions] : []),
      ...createMenu('&File', 'file', [{ role: isMac ? 'close' : 'quit' }]),
      ...createMenu('&Edit', 'edit', [...CLIPBOARD_ITEMS, ...selectAll]),
      ...createMenu('&Item', 'item'),
      ...createMenu('&Column', 'column'),
      ...createMenu('&Party', 'party'),
      ...createMenu(
        '&View',
        'view',
        [
          { role: 'zoomIn' },
          { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
          { role: 'zoomOut' },
          { role: 'resetZoom' },
        ],
        [{ role: 'togglefullscreen' }],
        app.isPackaged ? [] : [{ role: 'toggleDevTools' }],
      ),
      ...(isMac ? [{ role: 'windowMenu' } satisfies MenuItemOptions] : []),
      ...createMenu('&Help', 'help'),
    ]),
  )
}

export function registerTextContextMenu(webContents: WebContents) {
  webContents.on('context-menu', (_, { isEditable }) => {
    if (!isEditable) return
    const items: MenuItemOptions[] = [
      { role: 'undo' },
      { role: 'redo' },
      SEPARATOR,
      ...CLIPBOARD_ITEMS,
      { role: 'selectAll' },
    ]
    Menu.buildFromTemplate(items).popup()
  })
}
