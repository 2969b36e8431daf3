import { shallowRef } from 'vue'

/** True after the window's first paint. Work that the first frame does not need waits for it. */
export const isPainted = shallowRef(false)

export function observeFirstPaint() {
  new PerformanceObserver(() => (isPainted.value = true)).observe({ type: 'paint', buffered: true })
}
