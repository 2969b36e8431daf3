<script setup lang="ts">
import { Caravan, PawPrint, Plus, X } from '@lucide/vue'
import { computed, onMounted, ref, useId, useTemplateRef, watch } from 'vue'
import { getWeightLabel } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useActionStore } from '../stores/action-registry'
import { useClosePanel } from '../components/panel'
import SelectField from '../ui/SelectField.vue'
import { editEntry } from './entries'
import CatalogueList from './CatalogueList.vue'
import { getListingName, type Listing } from './listings'
import OrderForm from './OrderForm.vue'
import { CATALOGUE_SECTIONS, useCatalogueFilter } from './use-catalogue-filter'

const INDEX_DELTA_BY_KEY: Partial<Record<string, number>> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
}

const { text, section, listings } = useCatalogueFilter()
const campaign = useCampaignStore()
const actions = useActionStore()
const listId = useId()
const searchInput = useTemplateRef('searchInput')
const orderForm = useTemplateRef('orderForm')
const hasFocus = ref(false)
const close = useClosePanel()
onMounted(() => searchInput.value?.focus())

const activeIndex = ref(-1)
const selectedListing = computed<Listing | undefined>(() => listings.value[activeIndex.value])
// A text change selects the best match. A catalogue edit shifts the indexes, so the selection is restored by
// name.
watch([listings, text], ([newListings, newText], [oldListings, oldText]) => {
  const oldListing = oldListings[activeIndex.value]
  if (newText !== oldText) activeIndex.value = newText.trim() ? 0 : -1
  else
    activeIndex.value = oldListing
      ? newListings.findIndex((listing) => getListingName(listing) === getListingName(oldListing))
      : -1
})

function onListKey(event: KeyboardEvent) {
  const delta = INDEX_DELTA_BY_KEY[event.key]
  if (delta) activeIndex.value = Math.max(0, Math.min(listings.value.length - 1, activeIndex.value + delta))
  else if (event.key === 'Enter' && !event.isComposing) void orderForm.value?.submit()
  // Delete and Backspace in the list must not reach the shortcut that deletes the selected board items.
  else if (event.target === searchInput.value || !['Delete', 'Backspace'].includes(event.key)) return
  event.preventDefault()
}

const emptyMessage = computed(() => {
  if (text.value.trim()) return 'Nothing here is called that.'
  return section.value === 'carriers'
    ? 'These rules list no beasts or vehicles.'
    : 'Nothing here yet. “Save to catalogue” in an item’s menu keeps it for next time.'
})

const addEntry = () =>
  editEntry('New catalogue entry', { name: text.value.trim(), category: 'gear', quantity: 1 })
</script>

<template>
  <aside
    @focusin="hasFocus = true"
    @focusout="hasFocus = false"
    aria-label="Catalogue"
    class="catalogue"
    @keydown.esc.prevent="close"
  >
    <div class="heading">
      <h2>Catalogue</h2>
      <button class="icon-button" aria-label="New entry" title="New entry" @click="addEntry"><Plus /></button>
      <button class="icon-button muted" aria-label="Close the catalogue" title="Close" @click="close">
        <X />
      </button>
    </div>
    <div class="fields">
      <input
        ref="searchInput"
        v-model="text"
        class="input"
        role="combobox"
        aria-label="Search the catalogue"
        placeholder="Search"
        :aria-expanded="listings.length > 0"
        :aria-controls="listings.length > 0 ? listId : undefined"
        :aria-activedescendant="selectedListing && `${listId}-${activeIndex}`"
        @keydown="onListKey"
      />
      <SelectField v-model="section" label="Show" hide-label :options="CATALOGUE_SECTIONS" />
    </div>
    <p v-if="listings.length > 0" class="legend muted small">Price · {{ getWeightLabel(campaign.units) }}</p>
    <CatalogueList
      v-if="listings.length > 0"
      :id="listId"
      v-model="activeIndex"
      :listings
      :get-drag-payload="(listing) => orderForm?.getDragPayload(listing)"
      @keydown="onListKey"
      @submit="orderForm?.submit()"
    />
    <div v-else class="empty-state">
      <p class="muted">{{ emptyMessage }}</p>
      <button v-if="section !== 'carriers'" class="button" @click="addEntry"><Plus />Make an entry</button>
      <template v-if="section === 'all' || section === 'carriers'">
        <button class="button" @click="actions.runAction('party.addBeast')"><PawPrint />Make a beast</button>
        <button class="button" @click="actions.runAction('party.addVehicle')">
          <Caravan />Make a vehicle
        </button>
      </template>
    </div>
    <OrderForm ref="orderForm" :listing="selectedListing" :is-previewing="hasFocus" />
  </aside>
</template>

<style scoped>
.catalogue {
  display: flex;
  flex: none;
  flex-direction: column;
  width: 290px;
  overflow: hidden auto;
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--card);
}
.heading {
  display: flex;
  align-items: center;
  padding: 10px 8px 8px 12px;
}
h2 {
  flex: 1;
  font-size: 17px;
}
.fields {
  grid-template-columns: minmax(0, 1.2fr);
  gap: 6px;
  padding: 0 12px 8px;
}
.legend {
  padding: 0 22px 2px;
  text-align: end;
}
.empty-state {
  display: grid;
  flex: 1;
  gap: 10px;
  place-content: center;
  justify-items: center;
  padding: 16px;
  text-align: center;
}
@media (max-width: 1080px) {
  .catalogue {
    width: 270px;
  }
}
</style>
