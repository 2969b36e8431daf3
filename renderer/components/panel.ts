import { useOverlayStore } from '../stores/overlays'

/** Call in a panel's setup. Returns a function that closes the panel and restores the previous focus. */
export function useClosePanel() {
  const previouslyFocused = document.activeElement as HTMLElement | null
  return () => {
    useOverlayStore().closePanel()
    previouslyFocused?.focus({ preventScroll: true })
  }
}
