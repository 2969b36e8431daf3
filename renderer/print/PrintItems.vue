<script setup lang="ts">
import { computed } from 'vue'
import { formatNumber, formatItemViewRemarks, type HolderView, type ItemView } from '#shared'

const { holder, maxRows, withNotes } = defineProps<{
  holder: HolderView
  unit: string
  maxRows?: number
  withNotes?: boolean
  /** The number of empty ruled rows to append. */
  blankLineCount?: number
}>()

function formatRemarks(item: ItemView) {
  const { fill, coins, secrets } = item
  const hidden = [secrets?.hidden && 'hidden', secrets?.shownAs && `known as ${secrets.shownAs}`]
  return [fill && `holds ${fill}`, coins, ...formatItemViewRemarks(item), ...hidden]
    .filter(Boolean)
    .join(' · ')
}

const flattenItems = (items: ItemView[], depth: number): { item: ItemView; depth: number }[] =>
  items.flatMap((item) => [{ item, depth }, ...flattenItems(item.contents ?? [], depth + 1)])
const allItems = computed(() => flattenItems(holder.items, 0))
const rows = computed(() =>
  allItems.value.slice(0, maxRows).map(({ item, depth }) => ({
    item,
    indent: `${Math.min(depth, 6) * 4}mm`,
    remarks: formatRemarks(item),
    notes: [withNotes && item.notes, item.secrets?.gmNotes && `GM: ${item.secrets.gmNotes}`]
      .filter(Boolean)
      .join('\n'),
  })),
)
</script>

<template>
  <table>
    <thead>
      <tr>
        <th><slot /></th>

        <th class="number">{{ unit }}</th>
        <th class="number">Value</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ item, indent, remarks, notes } in rows" :key="item.id">
        <td :style="{ paddingLeft: indent }">
          <bdi :class="{ container: item.contents }">{{ item.name }}</bdi>
          <b v-if="item.quantity > 1" class="count">×{{ formatNumber(item.quantity) }}</b>
          <span v-if="remarks" class="faint remarks">{{ remarks }}</span>
          <p v-if="notes" class="faint notes">{{ notes }}</p>
        </td>

        <td class="number">{{ item.weight ?? '?' }}</td>
        <td class="number">{{ item.value }}</td>
      </tr>
      <tr v-if="allItems.length > rows.length">
        <td colspan="3" class="faint">
          {{ formatNumber(allItems.length - rows.length) }} more will be printed
        </td>
      </tr>
      <tr v-if="allItems.length === 0 && !blankLineCount">
        <td colspan="3" class="faint">No items</td>
      </tr>
      <tr v-for="line in blankLineCount" :key="line" class="blank">
        <td colspan="3" />
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.container {
  font-weight: 650;
}
.count {
  font-weight: 600;
}
.count::before,
.remarks::before {
  content: ' ';
  margin-right: 0.5mm;
}
.notes {
  white-space: pre-line;
}
.blank {
  height: 7.5mm;
}
</style>
