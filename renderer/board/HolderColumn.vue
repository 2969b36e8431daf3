<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { findEncumbrance, type Holder } from '#shared'
import StashButtons from './StashButtons.vue'
import { useCampaignStore } from '../stores/campaign'
import { useLayoutStore } from '../stores/layout'
import CarrierLoad from './CarrierLoad.vue'
import ColumnHeading from './ColumnHeading.vue'
import HolderRegion from './HolderRegion.vue'
import ItemList from './ItemList.vue'
import PurseLine from './PurseLine.vue'
import QuickAddInput from './QuickAddInput.vue'
import StashLoad from './StashLoad.vue'

const { holder } = defineProps<{ holder: Holder }>()
const campaign = useCampaignStore()
const layout = useLayoutStore()
const list = useTemplateRef('list')
const quickAddInput = useTemplateRef('quickAddInput')
const encumbrance = computed(() => findEncumbrance(campaign.state, holder.id))

watch(
  [() => layout.focusRequest, list],
  ([request]) => {
    if (request?.holderId !== holder.id || !list.value) return
    layout.focusRequest = undefined
    if (request.part === 'quickAdd') quickAddInput.value?.focus()
    else list.value.focusRow()
  },
  { flush: 'post' },
)
</script>

<template>
  <HolderRegion :holder :list axis="horizontal" class="column">
    <div class="head">
      <ColumnHeading :holder :encumbrance />
      <CarrierLoad v-if="encumbrance" :encumbrance />
      <StashLoad v-else :holder><StashButtons :stash-id="holder.id" /></StashLoad>
    </div>
    <div class="inventory">
      <ItemList ref="list" :holder />
      <PurseLine :holder />
      <QuickAddInput ref="quickAddInput" :holder />
    </div>
  </HolderRegion>
</template>

<style scoped>
.column {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}
.head {
  padding-bottom: 6px;
}
.inventory {
  display: flex;
  flex-direction: column;
  min-height: 0;
}
</style>
