import { describe, expect, test } from 'vitest'
import { formatAccelerator, type KeyState, matchesAccelerator } from './keys'

const createKeyState = (overrides: Partial<KeyState>): KeyState => ({
  key: '',
  code: '',
  ctrlKey: false,
  metaKey: false,
  altKey: false,
  shiftKey: false,
  ...overrides,
})

describe('matchesAccelerator', () => {
  test.each([
    ['M', { key: 'm' }, true],
    ['M', { key: 'M' }, true],
    ['M', { key: 'n' }, false],
    ['M', { key: 'M', shiftKey: true }, false],
    ['M', { key: 'm', ctrlKey: true }, false],
    ['M', { key: 'm', altKey: true }, false],
    ['Shift+U', { key: 'U', shiftKey: true }, true],
    ['Shift+U', { key: 'U' }, false],
    ['CmdOrCtrl+Z', { key: 'z', ctrlKey: true }, true],
    ['CmdOrCtrl+Z', { key: 'z', metaKey: true }, false],
    ['CmdOrCtrl+Z', { key: 'Z', ctrlKey: true, shiftKey: true }, false],
    ['CmdOrCtrl+Shift+Z', { key: 'Z', ctrlKey: true, shiftKey: true }, true],
    ['Alt+Left', { key: 'ArrowLeft', altKey: true }, true],
    ['Alt+Left', { key: 'ArrowLeft' }, false],
    ['F3', { key: 'F3', shiftKey: true }, false],
    ['Delete', { key: 'Backspace' }, false],
  ])('on Windows and Linux, %s with %j returns %s', (accelerator, event, expected) => {
    expect(matchesAccelerator(accelerator, createKeyState(event), false)).toBe(expected)
  })

  test.each([
    ['CmdOrCtrl+Z', { key: 'z', metaKey: true }, true],
    ['CmdOrCtrl+Z', { key: 'z', ctrlKey: true }, false],
    ['Delete', { key: 'Backspace' }, true],
    ['Delete', { key: 'Delete' }, true],
  ])('on macOS, %s with %j returns %s', (accelerator, event, expected) => {
    expect(matchesAccelerator(accelerator, createKeyState(event), true)).toBe(expected)
  })

  test.each([
    ['US', '?', { key: '?', code: 'Slash', shiftKey: true }, true],
    ['US', '/', { key: '?', code: 'Slash', shiftKey: true }, false],
    ['German', '/', { key: '/', code: 'Digit7', shiftKey: true }, true],
    ['German', 'CmdOrCtrl+Z', { key: 'z', code: 'KeyY', ctrlKey: true }, true],
    ['German', 'CmdOrCtrl+Z', { key: 'y', code: 'KeyZ', ctrlKey: true }, false],
    ['French', 'CmdOrCtrl+1', { key: '1', code: 'Digit1', ctrlKey: true, shiftKey: true }, true],
    ['Russian', 'CmdOrCtrl+Z', { key: 'я', code: 'KeyZ', ctrlKey: true }, true],
    ['Greek', 'M', { key: 'μ', code: 'KeyM' }, true],
  ])('with the %s layout, %s with %j returns %s', (_layout, accelerator, event, expected) => {
    expect(matchesAccelerator(accelerator, createKeyState(event), false)).toBe(expected)
  })
})

test.each([
  ['CmdOrCtrl+Shift+Z', 'Ctrl+Shift+Z', '⌘⇧Z'],
  ['Alt+Left', 'Alt+←', '⌥←'],
  ['F8', 'F8', 'F8'],
])('formatAccelerator formats %s as %s, and as %s on macOS', (accelerator, expected, expectedOnMac) => {
  expect(formatAccelerator(accelerator, false)).toBe(expected)
  expect(formatAccelerator(accelerator, true)).toBe(expectedOnMac)
})
