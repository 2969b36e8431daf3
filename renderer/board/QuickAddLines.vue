<script setup lang="ts">
import { CircleHelp } from '@lucide/vue'
import { getItemIcon } from '../ui/icons'
import type { PreviewLine } from './quick-add-preview'

defineProps<{ lines: PreviewLine[] }>()
</script>

<template>
  <ul>
    <li v-for="({ item, label, detail, isError }, index) in lines" :key="index">
      <component
        :is="item ? getItemIcon(item) : CircleHelp"
        v-if="item || isError"
        :class="isError ? 'error-text' : 'muted'"
      />
      <div>
        <span>{{ label }}</span>
        {{ ' ' }}
        <span class="small" :class="isError ? 'error-text' : 'muted'">{{ detail }}</span>
      </div>
    </li>
  </ul>
</template>

<style scoped>
ul {
  margin: 0;
  padding: 0;
  list-style: none;
}
li {
  display: flex;
  gap: 7px;
  padding: 2px 6px;
}
li > svg {
  flex: none;
  margin-top: 2px;
}
div {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  column-gap: 8px;
  align-items: baseline;
  justify-content: space-between;
  min-width: 0;
  overflow-wrap: anywhere;
}
</style>
