<script setup lang="ts">
import { watch } from 'vue'
import { invoke } from '../api'
import { useLayoutStore } from '../stores/layout'
import SegmentedControl from '../ui/SegmentedControl.vue'

const OPTIONS = [
  { value: 'weight', label: 'Weight' },
  { value: 'value', label: 'Value' },
  { value: 'both', label: 'Both' },
] as const

const layout = useLayoutStore()
watch(
  () => layout.rowValues,
  (rowValues) => invoke('setRowValues', rowValues),
)
</script>

<template>
  <aside aria-label="Board view">
    <SegmentedControl
      v-model="layout.rowValues"
      label="Carriers’ rows show"
      :options="OPTIONS"
      class="switch"
    />
  </aside>
</template>

<style scoped>
aside .switch {
  padding: 0;
  border: 0;
  background: none;
  font-size: 11.5px;
}
aside .switch :deep(label) {
  padding: 3px 8px;
}
</style>
