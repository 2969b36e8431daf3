/**
 * One element per column: its list, or its expand button if it is collapsed. `data-focus-target` is the holder id.
 * Each element handles a `focus-column` event, whose `detail` is the row index.
 */
const getFocusTargets = () => [...document.querySelectorAll<HTMLElement>('[data-focus-target]')]

const dispatchFocus = (target: HTMLElement | undefined, rowIndex?: number) =>
  target?.dispatchEvent(new CustomEvent('focus-column', { detail: rowIndex }))

export function focusAdjacentColumn(currentTarget: EventTarget | null, direction: 1 | -1, rowIndex = 0) {
  const targets = getFocusTargets()
  dispatchFocus(targets[targets.findIndex((target) => target === currentTarget) + direction], rowIndex)
}

/** Focuses the column of `holderId`, or the first column if that holder has none. */
export function focusColumn(holderId: string | undefined) {
  const targets = getFocusTargets()
  dispatchFocus(targets.find(({ dataset }) => dataset.focusTarget === holderId) ?? targets[0])
}
