<script setup lang="ts">
import { Link } from '@lucide/vue'
import { computed } from 'vue'
import { formatList, getContentTotals } from '#shared'
import { useCampaignStore } from '../stores/campaign'

const { holderId } = defineProps<{ holderId: string }>()
const campaign = useCampaignStore()
const names = computed(() => getContentTotals(campaign.state, holderId).attunedItems.map(({ name }) => name))
const countText = computed(() =>
  [names.value.length, campaign.rules.attunementLimit ?? []].flat().join(' of '),
)
</script>

<template>
  <span
    v-if="names.length > 0"
    class="chip attunement"
    role="img"
    :aria-label="`Attuned: ${countText}`"
    :title="`Attuned to ${formatList(names)}`"
    ><Link />{{ countText }}</span
  >
</template>

<style scoped>
.attunement {
  display: inline-flex;
  flex: none;
  gap: 3px;
  align-items: center;
}
.lucide {
  width: 11px;
  height: 11px;
}
</style>
