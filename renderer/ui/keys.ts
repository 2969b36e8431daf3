type ModifierState = Pick<KeyboardEvent, 'ctrlKey' | 'metaKey'>
export type KeyState = ModifierState & Pick<KeyboardEvent, 'key' | 'code' | 'altKey' | 'shiftKey'>

/** Accelerator key names that differ from `KeyboardEvent.key`. */
const EVENT_KEYS: Record<string, string> = {
  Plus: '+',
  Up: 'ArrowUp',
  Down: 'ArrowDown',
  Left: 'ArrowLeft',
  Right: 'ArrowRight',
}

const KEY_LABELS: Record<string, string> = {
  Plus: '+',
  Up: '↑',
  Down: '↓',
  Left: '←',
  Right: '→',
  CmdOrCtrl: 'Ctrl',
}
const MAC_KEY_LABELS: Record<string, string> = { ...KEY_LABELS, CmdOrCtrl: '⌘', Alt: '⌥', Shift: '⇧' }

const isMacPlatform = () => navigator.userAgent.includes('Macintosh')

/** Whether `event` has the `CmdOrCtrl` modifier: Command on macOS, Ctrl elsewhere. */
export const hasPrimaryModifier = (event: ModifierState, isMac = isMacPlatform()) =>
  isMac ? event.metaKey : event.ctrlKey

/** Whether `event` matches an Electron `accelerator` such as "CmdOrCtrl+Shift+Z". */
export function matchesAccelerator(accelerator: string, event: KeyState, isMac = isMacPlatform()): boolean {
  const parts = accelerator.split('+')
  const keyName = parts.at(-1) ?? ''
  const expectedKey = EVENT_KEYS[keyName] ?? keyName
  // Shift is ignored for symbols and digits: whether they need it depends on the keyboard layout.
  const ignoresShift = /^[^\p{L}]$/u.test(expectedKey)
  // Non-Latin layouts produce a non-ASCII `key`, so use the physical `code` instead.
  const latinKey = /^[^\0-~]$/.test(event.key) ? event.code.replace('Key', '') : event.key
  const actualKey = isMac && latinKey === 'Backspace' ? 'Delete' : latinKey
  return (
    actualKey.toLowerCase() === expectedKey.toLowerCase() &&
    parts.includes('CmdOrCtrl') === hasPrimaryModifier(event, isMac) &&
    parts.includes('Alt') === event.altKey &&
    (ignoresShift || parts.includes('Shift') === event.shiftKey)
  )
}

/** Formats `accelerator` for display: "Ctrl+Shift+Z", or "⌘⇧Z" on macOS. */
export function formatAccelerator(accelerator: string, isMac = isMacPlatform()): string {
  const labels = isMac ? MAC_KEY_LABELS : KEY_LABELS
  return accelerator
    .split('+')
    .map((part) => labels[part] ?? part)
    .join(isMac ? '' : '+')
}
