<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { Holder } from '#shared'
import { useScrollWhileDragging } from '../components/drag-and-drop'
import { isPainted } from '../ui/first-paint'
import HolderCard from './HolderCard.vue'

/** More than fit in the tallest window. The rest are rendered after the first paint. */
const FIRST_PAINT_CARD_COUNT = 30

const { holders, columnCount = 1 } = defineProps<{
  holders: Holder[]
  columnCount?: number
  showsStatus?: boolean
}>()
useScrollWhileDragging(useTemplateRef('scroller'), 'vertical')
const renderedHolders = computed(() => (isPainted.value ? holders : holders.slice(0, FIRST_PAINT_CARD_COUNT)))
</script>

<template>
  <div
    ref="scroller"
    class="cards"
    :style="{ gridTemplateColumns: `repeat(${columnCount}, minmax(0, 1fr))` }"
  >
    <template v-for="(holder, index) in renderedHolders" :key="holder.id">
      <slot name="before" :holder :previous-holder="holders[index - 1]" />
      <HolderCard :holder :shows-status />
    </template>
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-auto-rows: max-content;
  gap: 6px 8px;
  min-height: 0;
  overflow: hidden auto;
}
</style>
