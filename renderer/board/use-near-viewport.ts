import { whenever } from '@vueuse/core'
import { onScopeDispose, type Ref, shallowRef } from 'vue'
import { isPainted } from '../ui/first-paint'

const VIEWPORT_MARGIN = '200px'

/** Whether `element` is within `VIEWPORT_MARGIN` of the viewport. False until the first observation. */
export function useNearViewport(element: Readonly<Ref<HTMLElement | null>>) {
  const isNearViewport = shallowRef(false)
  const observer = new IntersectionObserver(
    (entries) => (isNearViewport.value = entries.at(-1)?.isIntersecting === true),
    { rootMargin: VIEWPORT_MARGIN, scrollMargin: VIEWPORT_MARGIN },
  )
  whenever(
    () => isPainted.value && element.value,
    (mountedElement) => observer.observe(mountedElement),
    { flush: 'post' },
  )
  onScopeDispose(() => observer.disconnect())
  return isNearViewport
}
