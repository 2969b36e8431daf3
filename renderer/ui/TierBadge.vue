<script setup lang="ts">
import { computed } from 'vue'
import { type LoadState, getTierSeverity } from '#shared'
import { SEVERITY_ICONS } from './icons'

const { loadState } = defineProps<{
  loadState: Pick<LoadState, 'tier'> & { tiers: { name: string }[] }
  iconOnly?: boolean
}>()
const severity = computed(() => getTierSeverity(loadState.tier, loadState.tiers.length))
</script>

<template>
  <span class="badge" :data-severity="severity">
    <component :is="SEVERITY_ICONS[severity]" />
    <span :class="iconOnly ? 'for-screen-readers' : 'clipped'">{{
      loadState.tiers[loadState.tier]?.name
    }}</span>
  </span>
</template>

<style scoped>
.badge {
  position: relative;
  display: inline-flex;
  gap: 4px;
  align-items: center;
  min-width: 0;
  height: 20px;
  padding: 0 8px;
  border-radius: 10px;
  background: color-mix(in srgb, var(--bar) 15%, var(--card));
  color: var(--tier);
  font-size: 11px;
  font-weight: 600;
}
.lucide {
  width: 13px;
  height: 13px;
  stroke-width: 2;
}
</style>
