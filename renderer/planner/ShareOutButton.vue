<script setup lang="ts">
import { Scale } from '@lucide/vue'
import { useCampaignStore } from '../stores/campaign'
import { useActionStore } from '../stores/action-registry'
import { useSelectionStore } from '../stores/selection'

const { stashId } = defineProps<{ stashId: string }>()
const campaign = useCampaignStore()

function shareOut() {
  useSelectionStore().focusHolder(stashId)
  void useActionStore().runAction('plan.shareStash')
}
</script>

<template>
  <button
    v-if="campaign.state.getChildren(stashId).length > 0"
    class="button"
    :class="{ primary: stashId === campaign.settings.loot }"
    title="Plans who carries what, for the most value at each pace. Nothing moves until you apply a plan."
    @click="shareOut"
  >
    <Scale /><span class="label"
      >Share out…<span class="hint" aria-hidden="true">Plan who carries what</span></span
    >
  </button>
</template>

<style scoped>
.button {
  height: 36px;
}
.label {
  display: grid;
  line-height: 1.15;
}
.hint {
  font-size: 11px;
  font-weight: 400;
}
</style>
