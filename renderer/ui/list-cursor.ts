import { computed, ref, useId } from 'vue'

/**
 * The active option of a combobox, which wraps at both ends, and its ARIA attributes. `minIndex` is the initial
 * index: 0 for the first option, or -1 for no option, meaning the input text itself.
 */
export function useListCursor(getOptionCount: () => number, minIndex: 0 | -1) {
  const listId = useId()
  const activeIndex = ref<number>(minIndex)
  const getOptionId = (index: number) => `${listId}-${index}`

  function moveCursor(direction: 1 | -1) {
    const positionCount = Math.max(1, getOptionCount() - minIndex)
    activeIndex.value =
      ((activeIndex.value - minIndex + direction + positionCount) % positionCount) + minIndex
    document.getElementById(getOptionId(activeIndex.value))?.scrollIntoView({ block: 'nearest' })
  }

  const fieldAttrs = computed(() => {
    const isOpen = getOptionCount() > 0
    return {
      role: 'combobox',
      'aria-expanded': isOpen,
      'aria-controls': isOpen ? listId : undefined,
      'aria-activedescendant': isOpen && activeIndex.value >= 0 ? getOptionId(activeIndex.value) : undefined,
    }
  })

  const getOptionAttrs = (index: number) => ({
    id: getOptionId(index),
    role: 'option',
    class: 'option',
    'aria-selected': index === activeIndex.value,
  })

  return { listId, activeIndex, moveCursor, fieldAttrs, getOptionAttrs }
}
