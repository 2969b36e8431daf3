<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import {
  type ImportPreview,
  type ColumnField,
  COLUMN_FIELDS,
  type PreviewRow,
  type RowType,
  getRowKey,
  getWeightLabel,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'

const ROW_HEIGHT = 26
const SKIPPED_ROW_LABELS: Record<RowType, string> = {
  item: 'Left out: see below',
  excluded: 'Left out',
  blank: '',
  title: 'Title',
  header: 'Header',
  heading: 'Heading',
  total: 'Total',
  note: 'Note',
}

const { preview, getRows } = defineProps<{
  preview: ImportPreview
  getRows: (start: number, end: number) => Promise<PreviewRow[]>
}>()
const emit = defineEmits<{
  assignField: [columnIndex: number, field: ColumnField | null]
  answer: [key: string, value: string]
}>()
const campaign = useCampaignStore()
const scroller = useTemplateRef('scroller')

const virtualizer = useVirtualizer(
  computed(() => ({
    count: preview.rowCount,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW_HEIGHT,
    overscan: 12,
    initialRect: { width: 0, height: innerHeight },
  })),
)
const start = computed(() => virtualizer.value.getVirtualItems()[0]?.index ?? 0)
const end = computed(() => (virtualizer.value.getVirtualItems().at(-1)?.index ?? -1) + 1)
const visibleRows = shallowRef<PreviewRow[]>([])
watch([start, end, () => preview], async () => (visibleRows.value = await getRows(start.value, end.value)), {
  immediate: true,
})
const rowCountAbove = computed(() => (visibleRows.value[0]?.row ?? 1) - 1)
const rowCountBelow = computed(() =>
  Math.max(0, preview.rowCount - rowCountAbove.value - visibleRows.value.length),
)

const getColumnField = (columnIndex: number) => preview.table?.mapping.columns[columnIndex] ?? ''
const emitColumnField = (columnIndex: number, { target }: Event) =>
  emit('assignField', columnIndex, ((target as HTMLSelectElement).value as ColumnField) || null)

// Roving tabindex: the row checkboxes are one tab stop, navigated with the arrow keys.
const canToggle = ({ rowType }: PreviewRow) => rowType !== 'blank' && rowType !== 'header'
const focusedRow = ref(0)
const tabStopRow = computed(() => {
  const toggleableRows = visibleRows.value.filter(canToggle)
  return (toggleableRows.find(({ row }) => row === focusedRow.value) ?? toggleableRows[0])?.row
})
async function moveFocus(offset: 1 | -1) {
  const toggleableRows = visibleRows.value.filter(canToggle)
  focusedRow.value =
    toggleableRows[toggleableRows.findIndex(({ row }) => row === tabStopRow.value) + offset]?.row ??
    focusedRow.value
  await nextTick()
  scroller.value?.querySelector<HTMLElement>('input[tabindex="0"]')?.focus()
}
</script>

<template>
  <div
    ref="scroller"
    class="scroller"
    :class="{ sheet: preview.table }"
    role="group"
    aria-label="Rows"
    tabindex="0"
  >
    <table aria-label="Preview" :aria-rowcount="preview.rowCount + 1">
      <thead>
        <tr aria-rowindex="1">
          <th v-if="preview.table" class="number">Row</th>
          <th
            v-for="{ columnIndex, letter, headerText } in preview.table?.visibleColumns"
            :key="columnIndex"
            class="source"
            :class="getColumnField(columnIndex) || 'unmapped'"
          >
            <p class="clipped small" aria-hidden="true">
              <span class="muted">{{ letter }}</span> {{ headerText }}
            </p>
            <select
              class="input"
              :aria-label="`Column ${letter} ${headerText}`.trim()"
              :value="getColumnField(columnIndex)"
              @change="emitColumnField(columnIndex, $event)"
            >
              <option value="">Not read</option>
              <option v-for="(label, field) in COLUMN_FIELDS" :key="field" :value="field">
                {{ label }}
              </option>
            </select>
          </th>
          <th class="result">
            <div class="parts">
              <span>Arrives as</span><span>Qty</span><span>{{ getWeightLabel(campaign.units) }}</span
              ><span>Value</span><span>Where</span>
            </div>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-if="rowCountAbove" aria-hidden="true" :style="{ height: `${rowCountAbove * ROW_HEIGHT}px` }" />
        <tr
          v-for="previewRow in visibleRows"
          :key="previewRow.row"
          :aria-rowindex="previewRow.row + 1"
          :class="{ muted: !previewRow.result }"
          :style="{ height: `${ROW_HEIGHT}px` }"
        >
          <td v-if="preview.table" class="number muted">
            <label>
              <input
                v-if="canToggle(previewRow)"
                type="checkbox"
                :aria-label="`Import row ${previewRow.row}`"
                :checked="previewRow.rowType === 'item'"
                :tabindex="previewRow.row === tabStopRow ? 0 : -1"
                @focus="focusedRow = previewRow.row"
                @change="
                  emit(
                    'answer',
                    getRowKey(previewRow.row),
                    previewRow.rowType === 'item' ? 'excluded' : 'item',
                  )
                "
                @keydown.down.prevent="moveFocus(1)"
                @keydown.up.prevent="moveFocus(-1)"
              />{{ previewRow.row }}
            </label>
          </td>
          <td
            v-for="({ text, isFlagged }, index) in previewRow.cells"
            :key="index"
            class="clipped"
            :class="{
              'is-flagged': isFlagged,
              muted: !getColumnField(preview.table?.visibleColumns[index]?.columnIndex ?? -1),
              'header-cell': previewRow.rowType === 'header',
            }"
            :title="text"
          >
            {{ text }}
          </td>
          <td class="result">
            <div v-if="previewRow.result" class="parts">
              <span class="clipped" :title="previewRow.result.name">{{ previewRow.result.name }}</span>
              <span class="clipped">{{ previewRow.result.quantity }}</span>
              <span class="clipped">{{ previewRow.result.weight || '?' }}</span>
              <span class="clipped" :title="previewRow.result.value">{{ previewRow.result.value }}</span>
              <span class="clipped muted" :title="previewRow.result.location">{{
                previewRow.result.location
              }}</span>
            </div>
            <i v-else>{{ SKIPPED_ROW_LABELS[previewRow.rowType] }}</i>
          </td>
        </tr>
        <tr v-if="rowCountBelow" aria-hidden="true" :style="{ height: `${rowCountBelow * ROW_HEIGHT}px` }" />
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.scroller {
  flex: 1;
  min-height: 110px;
  overflow: auto;
  overflow-anchor: none;
  scroll-padding: 84px clamp(330px, 34vw, 460px) 30px 76px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}
table {
  width: 100%;
  border-spacing: 0;
  font-size: 12px;
  table-layout: fixed;
}
th,
td {
  padding: 0 8px;
  background: var(--card);
  box-shadow: 0 -1px var(--line) inset;
}
th {
  position: sticky;
  top: 0;
  z-index: 1;
  height: 34px;
  background: var(--well);
  font-weight: 600;
  text-align: start;
}
.source {
  width: 98px;
  padding: 3px 3px 5px;
}
.source p {
  padding: 0 5px 2px;
}
.source.name {
  width: 130px;
}
select {
  min-height: 26px;
  padding: 2px;
  border-color: var(--gold);
  background: var(--gold-wash);
}
.unmapped select {
  border-color: var(--edge);
  background: var(--well);
  color: var(--muted);
  font-weight: 400;
}
.number {
  position: sticky;
  left: 0;
  width: 76px;
  font-variant-numeric: tabular-nums;
  text-align: end;
}
label {
  display: flex;
  justify-content: end;
  white-space: nowrap;
}
input {
  margin: 2px auto 0 0;
}
th:is(.number, .result) {
  z-index: 2;
}
.sheet .result {
  position: sticky;
  right: 0;
  width: clamp(330px, 34vw, 460px);
  border-left: 2px solid var(--gold-fill);
  background: var(--well);
}
.parts {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(30px, 0.8fr) minmax(44px, 1fr) minmax(56px, 1.7fr) minmax(
      0,
      2fr
    );
  gap: 8px;
  font-variant-numeric: tabular-nums;
}
.scroller:not(.sheet) .parts {
  grid-template-columns: minmax(0, 1fr) 48px 56px 96px minmax(0, 1fr);
}
.parts > :not(:first-child, :last-child) {
  text-align: end;
}
.parts > :last-child {
  padding-left: 6px;
}
.header-cell {
  font-weight: 600;
}
.is-flagged {
  color: var(--tier-2);
  font-weight: 600;
  text-decoration: underline wavy;
}
</style>
