<script setup lang="ts">
import { HandCoins } from '@lucide/vue'
import ShareOutButton from '../planner/ShareOutButton.vue'
import { useActionStore } from '../stores/action-registry'
import { useCampaignStore } from '../stores/campaign'
import { useSelectionStore } from '../stores/selection'

const { stashId } = defineProps<{ stashId: string }>()
const campaign = useCampaignStore()

function openDivision() {
  useSelectionStore().focusHolder(stashId)
  void useActionStore().runAction('divide.stash')
}
</script>

<template>
  <div v-if="campaign.state.getChildren(stashId).length > 0" class="stash-buttons">
    <ShareOutButton class="share-out" :stash-id />
    <button
      class="icon-button"
      aria-label="Divide…"
      title="Divide…: settles who owns what"
      @click="openDivision"
    >
      <HandCoins />
    </button>
  </div>
</template>

<style scoped>
.stash-buttons {
  display: flex;
  gap: 4px;
  align-items: center;
}
.share-out {
  flex: 1;
  min-width: 0;
}
</style>
