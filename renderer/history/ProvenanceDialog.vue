<script setup lang="ts">
import { computed } from 'vue'
import {
  formatCount,
  formatNumber,
  getRootHolder,
  type Item,
  formatLocationPath,
  getProvenance,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useHistoryStore } from '../stores/history'
import BaseDialog from '../ui/BaseDialog.vue'
import { formatShortDate } from '../ui/dates'

const MAX_RECORDS = 200

const { item } = defineProps<{ item: Item }>()
const campaign = useCampaignStore()
const history = useHistoryStore()
void history.loadHistory()

const records = computed(() => getProvenance(history.entries, item.id))
const locationPath = formatLocationPath(campaign.state, item.parent)
const holder = getRootHolder(campaign.state, item.parent)
</script>

<template>
  <BaseDialog :title="`Who has had ${item.name}`" :width="520">
    <p>
      Now with <b>{{ locationPath }}</b>.
    </p>
    <ol v-if="records.length > 0" tabindex="0" aria-label="Holders, the latest first">
      <li v-for="(record, index) in records.slice(0, MAX_RECORDS)" :key="index">
        <span>
          <b>{{ record.holderName }}</b> <span class="muted">{{ record.description }}</span>
          <span v-if="record.quantity > 1 || item.quantity > 1" class="chip"
            >×{{ formatNumber(record.quantity) }}</span
          >
        </span>
        <span class="muted small tabular">Day {{ record.day }} · {{ formatShortDate(record.at) }}</span>
      </li>
    </ol>
    <p v-if="history.errorMessage" class="error-text" role="alert">{{ history.errorMessage }}</p>
    <p v-else-if="history.state !== 'read'" class="muted">Reading the history…</p>
    <p v-else-if="records.length === 0" class="muted">
      {{ holder.name }} has had it since this history began.
    </p>
    <p v-else-if="records.length > MAX_RECORDS" class="muted">
      And {{ formatCount(records.length - MAX_RECORDS, 'time') }} before that.
    </p>
  </BaseDialog>
</template>

<style scoped>
ol {
  margin: 0;
  padding: 0;
  border-radius: 4px;
}
li {
  display: flex;
  gap: 16px;
  align-items: baseline;
  justify-content: space-between;
  padding: 7px 0;
  border-top: 1px solid var(--line);
}
.chip {
  margin-left: 6px;
}
</style>
