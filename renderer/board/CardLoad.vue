<script setup lang="ts">
import type { Encumbrance } from '#shared'
import LoadMeter from '../components/LoadMeter.vue'
import LoadValues from '../components/LoadValues.vue'
import TierBadge from '../ui/TierBadge.vue'
import { useCarrierPreview } from './use-carrier-preview'

const { encumbrance, isNearViewport } = defineProps<{
  encumbrance: Encumbrance
  isNearViewport: boolean
  showsStatus?: boolean
}>()
const { nextEncumbrance, displayedEncumbrance, dropError, dragStatus, currentStatus, severity } =
  useCarrierPreview({
    getEncumbrance: () => encumbrance,
    getPayloadLabel: () => (isNearViewport ? 'it' : undefined),
  })
</script>

<template>
  <div class="card-load" :data-severity="severity">
    <div class="name"><slot /></div>
    <LoadMeter
      :load-state="encumbrance"
      :next-load-state="nextEncumbrance"
      :label="`${encumbrance.holder.name}’s load`"
    />
    <div class="details">
      <LoadValues :load-state="encumbrance" :next-load-state="nextEncumbrance" />
      <p v-if="dragStatus" class="drag-status" :class="dropError ? 'error-text' : 'muted'">
        {{ dragStatus }}
      </p>
      <TierBadge v-else :load-state="displayedEncumbrance" />
    </div>
    <p v-if="showsStatus && (encumbrance.tier > 0 || encumbrance.holder.presence)" class="status muted">
      {{ currentStatus }}
    </p>
  </div>
</template>

<style scoped>
.card-load {
  padding: 0 8px 3px;
}
.name {
  display: flex;
  gap: 4px;
  align-items: center;
  height: 22px;
  padding-right: 16px;
}
.card-load .meter,
.card-load :deep(.slots) {
  height: 7px;
}
.card-load :deep(.slots) {
  gap: 1px;
}
.card-load :deep(.tick) {
  height: 11px;
}
.details {
  position: relative;
  display: grid;
  justify-items: start;
  height: 34px;
  padding-top: 2px;
}
.card-load .load-values {
  font-size: 12px;
  line-height: 16px;
}
.card-load .badge {
  max-width: 100%;
  height: 16px;
  padding: 0;
  background: none;
}
/* Covers the current load, so that a drag never changes the card's height. */
.drag-status {
  position: absolute;
  inset: 3px -4px auto;
  z-index: 1;
  min-height: 31px;
  padding: 0 4px;
  background: var(--card);
  font-size: 11.5px;
  line-height: 1.3;
}
.status {
  padding-bottom: 3px;
  font-size: 11.5px;
  line-height: 1.3;
}
</style>
