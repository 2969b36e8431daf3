const BUTTON_SELECTOR = 'button, [role^=menuitem]'
const CONTROL_SELECTOR = `${BUTTON_SELECTOR}, label, input, select, textarea, summary, [role=option], [role=treeitem], [role=row]`
/** Keys that repeat while focus moves. */
const NAVIGATION_KEY_PATTERN = /^(Tab|Arrow.+|Page(Up|Down))$/

const findControl = ({ target }: Event) =>
  target instanceof Element ? target.closest(CONTROL_SELECTOR) : null

function cancelEvent(event: Event) {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/** Enter and Space activate once per press, and a held key does not type into an element that it focused. */
function guardKeyRepeat() {
  let initialTarget: EventTarget | null = null
  function onKeydown(event: KeyboardEvent) {
    const { key, target, repeat, ctrlKey, metaKey } = event
    if (!repeat) return void (initialTarget = target)
    const isActivation =
      !(target instanceof HTMLTextAreaElement) &&
      (key === 'Enter' || (key === ' ' && !(target instanceof HTMLInputElement)))
    const hasLeftTarget =
      target !== initialTarget && !NAVIGATION_KEY_PATTERN.test(key) && !ctrlKey && !metaKey
    if (isActivation || hasLeftTarget) cancelEvent(event)
  }
  window.addEventListener('keydown', onKeydown, { capture: true })
}

/**
 * A double click activates a button once, unless it has `data-repeatable`. Its second click never reaches a
 * control that the first click moved under the pointer.
 */
function guardDoubleClick() {
  let initialControl: Element | null = null
  function onMouseEvent(event: MouseEvent) {
    const control = findControl(event)
    if (event.type === 'mousedown' && event.detail === 1) initialControl = control
    // A label forwards its click to its input.
    if (event.detail < 2 || (event.type === 'click' && control instanceof HTMLInputElement)) return
    const isRepeatedActivation = control?.matches(`:is(${BUTTON_SELECTOR}):not([data-repeatable])`)
    if (control !== initialControl || isRepeatedActivation) cancelEvent(event)
  }
  for (const type of ['mousedown', 'click', 'dblclick'] as const)
    window.addEventListener(type, onMouseEvent, { capture: true })
}

/** Cancels key repeats and extra clicks in the capture phase, before any component receives them. */
export function installInputGuards() {
  guardKeyRepeat()
  guardDoubleClick()
}
