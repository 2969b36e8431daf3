<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import { isHidden, type Item } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { getItemIcon } from '../ui/icons'
import CellField from './CellField.vue'
import { TABLE_COLUMNS, getCellEditor, formatItemRemarks } from './columns'

/** `cursorColumn` is the index of the cursor's column; it is set only in the cursor's row. */
const { item } = defineProps<{ item: Item; cursorColumn?: number; isEditing: boolean }>()
defineEmits<{ done: [columnOffset?: number] }>()
const campaign = useCampaignStore()
const isItemHidden = computed(() => isHidden(campaign.state, item.id))
const remarks = computed(() => formatItemRemarks(campaign.state, item))
const cells = computed(() =>
  TABLE_COLUMNS.map((column) => ({
    column,
    text: column.getText(item, campaign.state),
    editor: getCellEditor(column, item),
  })),
)
</script>

<template>
  <div :id="`row-${item.id}`" role="row" :data-id="item.id">
    <div
      v-for="({ column, text, editor }, index) in cells"
      :id="index === cursorColumn ? 'table-cursor' : undefined"
      :key="column.id"
      role="gridcell"
      :data-column="index"
      :class="{ numeric: column.isNumeric, muted: !column.editor }"
    >
      <component :is="getItemIcon(item)" v-if="index === 0" class="muted" />
      <span class="clipped" :title="text">{{ text }}</span>
      <template v-if="index === 0">
        <EyeOff
          v-if="isItemHidden"
          class="mark muted"
          role="img"
          aria-hidden="false"
          aria-label="hidden from the players"
        />
        <span v-if="remarks" class="remarks clipped muted small" :title="remarks">{{ remarks }}</span>
      </template>
      <CellField
        v-if="isEditing && index === cursorColumn && editor"
        :item
        :editor
        :label="`${column.getLabel(campaign.state)} of ${item.name}`"
        @done="$emit('done', $event)"
      />
    </div>
  </div>
</template>

<style scoped>
.mark {
  width: 12px;
  height: 12px;
}
.remarks {
  flex-shrink: 1000;
}
</style>
