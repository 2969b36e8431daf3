<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import {
  captureResult,
  type CatalogueEntry,
  getRootHolder,
  getBoardHolders,
  isBuiltInEntry,
  parseQuantity,
} from '#shared'
import { createCarrierPayload } from '../components/carrier-payload'
import { useCampaignStore } from '../stores/campaign'
import { type DragPayload, useDragStore } from '../stores/drag'
import { usePreview } from '../stores/preview'
import { useSelectionStore } from '../stores/selection'
import { provideForm, unwrapField } from '../ui/form'
import { toOption, getPurseOptions } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { editEntry } from './entries'
import {
  formatListingDetail,
  getListingIcon,
  createAddCarrierCommand,
  createAcquireCommand,
  isEntry,
  getListingName,
  type Listing,
  type Payer,
  formatListingPrice,
} from './listings'

const { listing, isPreviewing } = defineProps<{ listing: Listing | undefined; isPreviewing: boolean }>()
const campaign = useCampaignStore()
const selection = useSelectionStore()
const drag = useDragStore()
const form = provideForm()

const entry = computed(() => (listing && isEntry(listing) ? listing : undefined))
const quantity = ref('1')
const payer = shallowRef<Payer>('nobody')
const payerOptions = computed<{ value: Payer; label: string }[]>(() => [
  { value: 'nobody', label: 'Nobody' },
  { value: 'receiver', label: 'Whoever gets it' },
  ...getPurseOptions(campaign.state).map(({ value, label }) => ({ value: { purse: value }, label })),
])
const holderOptions = computed(() => getBoardHolders(campaign.state).map(toOption))
/** The destination follows the focused holder, so clicking a board column selects it. */
const destinationId = computed({
  get: () => selection.holder?.id ?? campaign.settings.loot,
  set: selection.focusHolder,
})

const commandResult = computed(() =>
  captureResult(() => {
    if (!listing) return undefined
    if (!isEntry(listing)) return createAddCarrierCommand(listing, selection.party.id, payer.value)
    const item = { ...listing.item, quantity: unwrapField('quantity', parseQuantity(quantity.value)) }
    return createAcquireCommand(campaign.state, item, { to: destinationId.value, payer: payer.value })
  }),
)

/** Suppresses the preview after a change, so that the meters show the actual load rather than a second order. */
const isSubmitted = ref(false)
usePreview(() =>
  isPreviewing && !isSubmitted.value && !drag.payload ? commandResult.value.value : undefined,
)
watch(
  () => listing,
  () => (quantity.value = String(entry.value?.item.quantity ?? 1)),
)
watch([() => listing, quantity, payer, destinationId], () => {
  isSubmitted.value = false
  void form.showError(undefined)
})
watch(
  () => campaign.lastChange,
  () => (isSubmitted.value = true),
)

async function submit() {
  const { value, error } = commandResult.value
  await form.showError(error ?? (value && (await campaign.sendCommand(value))))
}

function getDragPayload(draggedListing: Listing): DragPayload {
  if (!isEntry(draggedListing)) {
    return createCarrierPayload(draggedListing.profile.name, getListingIcon(draggedListing), (locationId) =>
      createAddCarrierCommand(
        draggedListing,
        getRootHolder(campaign.state, locationId).party ?? selection.party.id,
        payer.value,
      ),
    )
  }
  const enteredQuantity =
    draggedListing === listing && commandResult.value.value ? parseQuantity(quantity.value).value : undefined
  const item = { ...draggedListing.item, quantity: enteredQuantity ?? draggedListing.item.quantity }
  return {
    item,
    command: (locationId, before) =>
      createAcquireCommand(campaign.state, item, { to: locationId, before, payer: payer.value }),
  }
}

const price = computed(
  () => listing && formatListingPrice(campaign.state, listing, parseQuantity(quantity.value).value),
)

const openEntryEditor = (targetEntry: CatalogueEntry) =>
  editEntry(
    `Edit ${targetEntry.item.name} in the catalogue`,
    targetEntry.item,
    isBuiltInEntry(targetEntry) ? undefined : targetEntry.id,
  )

defineExpose({ submit, getDragPayload })
</script>

<template>
  <form class="order stack" novalidate @submit.prevent="submit">
    <div class="summary">
      <div v-if="listing" class="title">
        <b class="clipped">{{ getListingName(listing) }}</b><span class="price muted tabular">{{
          price
        }}</span>
        <template v-if="entry">
          <button
            type="button"
            class="icon-button muted"
            title="Edit"
            :aria-label="`Edit ${entry.item.name}`"
            @click="openEntryEditor(entry)"
          >
            <Pencil />
          </button>
          <button
            v-if="!isBuiltInEntry(entry)"
            type="button"
            class="icon-button muted"
            title="Remove from the catalogue"
            :aria-label="`Remove ${entry.item.name}`"
            @click="campaign.runCommand({ type: 'removeEntry', entryId: entry.id })"
          >
            <Trash2 />
          </button>
        </template>
      </div>
      <p v-if="form.formErrorMessage.value" class="error-text small" role="alert">
        {{ form.formErrorMessage.value }}
      </p>
      <p v-else-if="listing" class="detail muted small" :title="formatListingDetail(campaign.state, listing)">
        {{ formatListingDetail(campaign.state, listing) }}
      </p>
      <p v-else class="muted">Drag something onto a column, or choose it and press Enter.</p>
    </div>
    <div v-if="entry || !listing" class="fields destination-fields">
      <TextField v-model="quantity" label="Quantity" name="quantity" />
      <SelectField v-model="destinationId" label="To" :options="holderOptions" />
    </div>
    <div class="fields payment-fields">
      <SelectField v-model="payer" label="Paid by" :options="payerOptions" />
      <button class="button primary" :disabled="!listing">
        {{ payer === 'nobody' ? 'Add' : 'Buy' }}
      </button>
    </div>
  </form>
</template>

<style scoped>
.order {
  gap: 8px;
  padding: 6px 12px 12px;
  border-top: 1px solid var(--line);
}
.summary {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  min-height: 60px;
  overflow-wrap: anywhere;
}
.summary > p:first-child {
  padding-top: 6px;
}
.title {
  display: flex;
  align-items: center;
  height: 28px;
}
.title b {
  flex: 1;
}
.detail {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.fields {
  gap: 8px;
}
.destination-fields {
  grid-template-columns: minmax(0, 0.5fr);
}
.payment-fields {
  grid-template-columns: minmax(0, 2fr);
  align-items: end;
}
.price {
  margin: 0 4px 0 8px;
}
</style>
