<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useTemplateRef, watch } from 'vue'
import { ROW_HEIGHT } from '../components/list-rows'
import type { DragPayload } from '../stores/drag'
import CatalogueRow from './CatalogueRow.vue'
import type { Listing } from './listings'

const { listings } = defineProps<{
  id: string
  listings: readonly Listing[]
  getDragPayload: (listing: Listing) => DragPayload | undefined
}>()
/** An index into `listings`, or -1 for no selection. */
const activeIndex = defineModel<number>({ required: true })
const emit = defineEmits<{ submit: [] }>()
const list = useTemplateRef('list')

const virtualizer = useVirtualizer(
  computed(() => ({
    count: listings.length,
    getScrollElement: () => list.value,
    estimateSize: () => ROW_HEIGHT,
    overscan: 3,
  })),
)
const visibleRows = computed(() =>
  virtualizer.value.getVirtualItems().flatMap(({ index, start }) => {
    const listing = listings[index]
    return listing
      ? { listing, index, style: { height: `${ROW_HEIGHT}px`, transform: `translateY(${start}px)` } }
      : []
  }),
)
watch([activeIndex, () => listings], ([index]) => virtualizer.value.scrollToIndex(Math.max(0, index)), {
  flush: 'post',
})
</script>

<template>
  <div
    :id
    ref="list"
    role="listbox"
    aria-label="Catalogue entries"
    tabindex="0"
    class="list"
    :aria-activedescendant="
      visibleRows.some(({ index }) => index === activeIndex) ? `${id}-${activeIndex}` : undefined
    "
  >
    <div class="rows" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <CatalogueRow
        v-for="{ listing, index, style } in visibleRows"
        :id="`${id}-${index}`"
        :key="index"
        :listing
        :get-drag-payload
        :style
        :aria-selected="index === activeIndex"
        :aria-setsize="listings.length"
        :aria-posinset="index + 1"
        @click="activeIndex = index"
        @dblclick="emit('submit')"
      />
    </div>
  </div>
</template>

<style scoped>
.list {
  flex: 1;
  min-height: 60px;
  overflow: hidden auto;
  outline-offset: -2px;
}
.rows {
  position: relative;
}
</style>
