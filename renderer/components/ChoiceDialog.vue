<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { formatCount, normalizeForSearch, previewCommand, formatLoad, findEncumbrance } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { usePreview } from '../stores/preview'
import BaseDialog from '../ui/BaseDialog.vue'
import type { CommandChoice } from './choice'
import { useCloseDialog } from '../ui/dialog'
import { useListCursor } from '../ui/list-cursor'
import TierBadge from '../ui/TierBadge.vue'

/** Each visible choice runs a full preview, so the list is truncated and the filter finds the rest. */
const MAX_VISIBLE_CHOICES = 16

const { choices } = defineProps<{ title: string; choices: CommandChoice[]; hint?: string }>()
const campaign = useCampaignStore()
const close = useCloseDialog()
const filter = ref('')

const matchingChoices = computed(() => {
  const query = normalizeForSearch(filter.value.trim())
  const getMatchIndex = ({ label, detail }: CommandChoice) =>
    normalizeForSearch(`${label} ${detail ?? ''}`).indexOf(query)
  // Prefix matches (index 0) sort first. Other matches keep their order.
  return choices
    .filter((choice) => getMatchIndex(choice) >= 0)
    .sort((a, b) => Math.sign(getMatchIndex(a)) - Math.sign(getMatchIndex(b)))
})
const visibleRows = computed(() =>
  matchingChoices.value.slice(0, MAX_VISIBLE_CHOICES).map((choice) => {
    const { value, error } = previewCommand(campaign.state, choice.command)
    const encumbrance =
      value && choice.holderId ? findEncumbrance(value.nextState, choice.holderId) : undefined
    return {
      choice,
      error,
      encumbrance,
      formattedLoad: encumbrance && formatLoad(encumbrance, campaign.units),
    }
  }),
)
const { listId, activeIndex, moveCursor, fieldAttrs, getOptionAttrs } = useListCursor(
  () => visibleRows.value.length,
  0,
)
usePreview(() => visibleRows.value[activeIndex.value]?.choice.command)
watch(filter, () => (activeIndex.value = 0))

function runChoice(choice = visibleRows.value[activeIndex.value]?.choice) {
  if (!choice) return
  close()
  void (choice.run ? choice.run() : campaign.runCommand(choice.command))
}
</script>

<template>
  <BaseDialog :title :width="460" @submit="runChoice()">
    <p v-if="hint" class="muted">{{ hint }}</p>
    <input
      v-model="filter"
      class="input"
      v-bind="fieldAttrs"
      aria-label="Find"
      placeholder="Type to find, Enter to choose"
      @keydown.down.prevent="moveCursor(1)"
      @keydown.up.prevent="moveCursor(-1)"
    />
    <div v-if="visibleRows.length > 0" :id="listId" role="listbox" :aria-label="title">
      <div
        v-for="({ choice, error, encumbrance, formattedLoad }, index) in visibleRows"
        :key="index"
        v-bind="getOptionAttrs(index)"
        @pointermove="activeIndex = index"
        @click="runChoice(choice)"
      >
        <span class="label"
          ><span class="clipped">{{ choice.label }}</span>
          <span class="detail clipped muted small">{{ choice.detail }}</span></span
        >
        <span v-if="error" class="error error-text small">{{ error.message }}</span>
        <template v-else-if="encumbrance && formattedLoad">
          <TierBadge :load-state="encumbrance" />
          <span class="next-load muted tabular small"
            >→ {{ formattedLoad.load }} / {{ formattedLoad.capacity }}</span
          >
        </template>
      </div>
    </div>
    <p v-else class="muted">Nothing here is called that.</p>
    <p v-if="matchingChoices.length > MAX_VISIBLE_CHOICES" class="muted small">
      Type to find {{ formatCount(matchingChoices.length - MAX_VISIBLE_CHOICES, 'other') }}.
    </p>
  </BaseDialog>
</template>

<style scoped>
[role='listbox'] {
  margin: -4px -8px -6px;
}
.option {
  gap: 10px;
  min-height: 34px;
  padding-block: 2px;
}
/* Containers with the same name differ only in `.detail`, so it has a minimum width. */
.label {
  display: flex;
  flex: 1;
  gap: 4px;
  align-items: baseline;
  min-width: 0;
}
.detail {
  flex: 1 0 80px;
  max-width: max-content;
}
.next-load {
  min-width: 84px;
  text-align: end;
}
.error {
  max-width: 55%;
  text-align: right;
}
</style>
