<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, watch } from 'vue'
import { formatCount, formatRoundedValue, getEntityName, TREASURE_KINDS, type TreasureKind } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useOverlayStore } from '../stores/overlays'
import BaseDialog from '../ui/BaseDialog.vue'
import CheckField from '../ui/CheckField.vue'
import { useCloseDialog } from '../ui/dialog'
import { provideForm } from '../ui/form'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import HoardRows from './HoardRows.vue'
import HoardSummary from './HoardSummary.vue'
import { getSortedTables } from './table-context'
import { useHoard } from './use-hoard'

const KIND_LABELS: Record<TreasureKind, string> = {
  coins: 'Coins',
  gems: 'Gems',
  art: 'Art',
  goods: 'Goods',
  magic: 'Magic',
}

const { holderId } = defineProps<{ holderId: string }>()
const campaign = useCampaignStore()
const close = useCloseDialog()
const form = provideForm()
const {
  fields,
  rows,
  error,
  table,
  items,
  target,
  characterCount,
  existingValue,
  rollAgain,
  rerollRow,
  toggleLock,
} = useHoard(holderId)
const stashName = getEntityName(campaign.state, holderId)
const sourceOptions = computed(() => [
  { value: '', label: 'A hoard of a given worth' },
  ...getSortedTables().map(({ id, name }) => ({ value: id, label: name })),
])
// `showError` would move the focus while the user is typing.
watch(error, (nextError) => (form.error.value = nextError), { immediate: true })
watch(sourceOptions, () => table.value ?? (fields.tableId = ''))

function formatShare(kind: TreasureKind) {
  const totalShare = TREASURE_KINDS.reduce((total, other) => total + fields.mix[other], 0)
  return fields.mix[kind] > 0 ? `${Math.round((100 * fields.mix[kind]) / totalShare)}%` : 'none'
}

const openTables = () =>
  useOverlayStore().openDialog(() => import('./RollTablesDialog.vue'), {
    initialTableId: table.value?.id,
    onSaved: (tableId: string) => (fields.tableId = tableId),
  })

async function addTreasure() {
  if (campaign.pendingCount > 0) return
  const failure =
    error.value ?? (await campaign.sendCommand({ type: 'addTreasure', holderId, items: items.value }))
  if (failure) await form.showError(failure)
  else close()
}
</script>

<template>
  <BaseDialog :title="`Roll treasure for ${stashName}`" :width="800" @submit="addTreasure">
    <div class="layout">
      <div class="stack">
        <SelectField
          v-if="sourceOptions.length > 1"
          v-model="fields.tableId"
          label="Roll"
          :options="sourceOptions"
        />
        <TextField v-if="table" v-model="fields.rollCount" label="Times" name="rollCount" />
        <template v-else>
          <div class="fields">
            <TextField v-model="fields.target" label="Worth" name="target" autofocus />
            <TextField
              v-model="fields.level"
              label="Or party level"
              name="level"
              :hint="`for ${formatCount(characterCount, 'character')}`"
            />
          </div>
          <CheckField
            v-if="existingValue.gt(0)"
            v-model="fields.includesExisting"
            :label="`Count the ${formatRoundedValue(existingValue, campaign.settings.coins)} already here`"
          />
          <div class="mix" role="group" aria-label="Mix">
            <template v-for="kind in TREASURE_KINDS" :key="kind">
              <span>{{ KIND_LABELS[kind] }}</span>
              <input
                v-model.number="fields.mix[kind]"
                type="range"
                min="0"
                max="10"
                :aria-label="KIND_LABELS[kind]"
                :aria-valuetext="formatShare(kind)"
              />
              <span class="tabular muted small">{{ formatShare(kind) }}</span>
            </template>
          </div>
        </template>
        <TextField
          v-model="fields.seed"
          label="Seed"
          hint="The same seed and choices roll the same treasure."
        />
      </div>
      <div class="result">
        <p v-if="form.formErrorMessage.value" class="error-text" role="alert">
          {{ form.formErrorMessage.value }}
        </p>
        <template v-if="!error">
          <HoardRows class="rows" :rows @reroll="rerollRow" @toggle-lock="toggleLock" />
          <HoardSummary v-if="items.length > 0" :items :target />
        </template>
      </div>
    </div>
    <template #footer>
      <button type="button" class="button" @click="openTables">Roll tables…</button>
      <span class="note muted small">Players see nothing until you reveal it.</span>
      <button type="button" class="button" data-repeatable @click="rollAgain"><Dices /> Roll again</button>
      <button class="button primary">Add treasure</button>
    </template>
  </BaseDialog>
</template>

<style scoped>
.layout {
  display: grid;
  grid-template-columns: 240px minmax(0, 1fr);
  gap: 20px;
  align-items: start;
}
.mix {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) 34px;
  gap: 6px 10px;
  align-items: center;
  accent-color: var(--gold);
}
/* A fixed height keeps the buttons under the pointer between rolls. */
.result {
  display: flex;
  flex-direction: column;
  height: clamp(240px, 100vh - 270px, 460px);
}
.rows {
  flex: 1;
}
.note {
  margin-right: auto;
}
@media (width < 640px) {
  .layout {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
