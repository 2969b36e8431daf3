<script setup lang="ts">
import { computed } from 'vue'
import { type Encumbrance, formatCount, getUnitName } from '#shared'
import LoadMeter from '../components/LoadMeter.vue'
import LoadValues from '../components/LoadValues.vue'
import { useActionStore } from '../stores/action-registry'
import { useCampaignStore } from '../stores/campaign'
import { useDragStore } from '../stores/drag'
import TierBadge from '../ui/TierBadge.vue'
import { useCarrierPreview } from './use-carrier-preview'

const { encumbrance } = defineProps<{ encumbrance: Encumbrance }>()
const campaign = useCampaignStore()
const drag = useDragStore()
const { nextEncumbrance, displayedEncumbrance, dropError, currentStatus, status, severity } =
  useCarrierPreview({ getEncumbrance: () => encumbrance, getPayloadLabel: () => drag.label })

const unweighedText = computed(() => {
  const { unknownWeightCount } = encumbrance
  return unknownWeightCount > 0 ? `${formatCount(unknownWeightCount, 'stack')} not weighed` : ''
})
const unitSuffix = computed(() => (campaign.units.measure === 'lb' ? getUnitName(campaign.units) : ''))
</script>

<template>
  <div class="load opens-dialog" :data-severity="severity" @click="useActionStore().runAction('holder.sum')">
    <div class="top">
      <LoadValues :load-state="encumbrance" :next-load-state="nextEncumbrance" :suffix="unitSuffix" />
      <TierBadge :load-state="displayedEncumbrance" />
    </div>
    <LoadMeter
      :load-state="encumbrance"
      :next-load-state="nextEncumbrance"
      :label="`${encumbrance.holder.name}’s load`"
      show-thresholds
    />
    <div class="status" :data-sizing-text="[currentStatus, unweighedText].filter(Boolean).join('. ')">
      <p :class="dropError ? 'error-text' : 'muted'">
        {{ status
        }}<template v-if="unweighedText && !drag.payload"
          >. <span class="unweighed">{{ unweighedText }}</span></template
        >
      </p>
    </div>
    <button class="cover" :aria-label="`How ${encumbrance.holder.name}’s load adds up`" />
  </div>
</template>

<style scoped>
.load {
  position: relative;
  padding: 0 12px;
}
.top {
  display: flex;
  gap: 6px;
  align-items: center;
  justify-content: space-between;
  height: 24px;
  margin-bottom: 5px;
}
.status {
  position: relative;
  min-height: 2.7em;
  margin-top: 21px;
  font-size: 12px;
  line-height: 1.35;
  overflow-wrap: anywhere;
}
/* The current status sets the height, so that a preview never moves the rows under the pointer. */
.status::before {
  content: attr(data-sizing-text);
  visibility: hidden;
}
.status p {
  position: absolute;
  inset: 0 0 auto;
  z-index: 1;
  background: var(--card);
  pointer-events: none;
}
.absent .status p {
  background: var(--well);
}
.opens-dialog .cover {
  z-index: 2;
}
.long-values .status {
  margin-top: 41px;
}
.long-values .badge {
  position: absolute;
  top: 56px;
  max-width: calc(100% - 24px);
}
.unweighed {
  color: var(--tier-1);
}
@media (max-height: 520px) {
  .status {
    min-height: 1.35em;
  }
}
</style>
