<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { isBuiltInEntry } from '#shared'
import { useDraggable } from '../components/drag-and-drop'
import { useCampaignStore } from '../stores/campaign'
import type { DragPayload } from '../stores/drag'
import {
  getListingIcon,
  isEntry,
  getListingName,
  type Listing,
  formatListingPrice,
  formatListingWeight,
} from './listings'

const { listing, getDragPayload } = defineProps<{
  listing: Listing
  getDragPayload: (listing: Listing) => DragPayload | undefined
}>()
const campaign = useCampaignStore()
useDraggable(useTemplateRef('row'), () => getDragPayload(listing))
</script>

<template>
  <div ref="row" role="option" class="listing">
    <component
      :is="getListingIcon(listing)"
      :class="isEntry(listing) && !isBuiltInEntry(listing) ? 'custom' : 'muted'"
    />
    <span class="clipped" :title="getListingName(listing)">{{ getListingName(listing) }}</span>
    <span v-if="isEntry(listing) && listing.item.contents" class="chip">kit</span>
    <span v-else-if="isEntry(listing) && listing.item.quantity > 1" class="chip"
      >×{{ listing.item.quantity }}</span
    >
    <span class="price muted small tabular">{{ formatListingPrice(campaign.state, listing) }}</span>
    <span class="weight muted tabular">{{ formatListingWeight(campaign.state, listing) }}</span>
  </div>
</template>

<style scoped>
.listing {
  position: absolute;
  inset: 0 4px auto;
  display: flex;
  gap: 7px;
  align-items: center;
  padding: 0 8px;
  border-radius: 6px;
  cursor: grab;
}
.listing:hover {
  background: var(--chip);
}
.listing[aria-selected='true'] {
  background: var(--gold-wash);
}
.custom {
  color: var(--gold);
}
.price {
  margin-left: auto;
}
.weight {
  min-width: 26px;
  text-align: end;
}
</style>
