<script setup lang="ts">
import { useLocalStorage } from '@vueuse/core'
import { computed, ref } from 'vue'
import { type Result, getBoardHolders, PAPER_SIZES, buildPrintDocument, type PrintJob } from '#shared'
import { invoke } from '../api'
import { useCampaignStore } from '../stores/campaign'
import { useToastStore } from '../stores/toast'
import BaseDialog from '../ui/BaseDialog.vue'
import CheckField from '../ui/CheckField.vue'
import { useCloseDialog } from '../ui/dialog'
import SelectField from '../ui/SelectField.vue'
import PrintPages from './PrintPages.vue'

const PREVIEW_ROW_COUNT = 40
const LETTER_LOCALE_PATTERN = /-(?:US|CA|MX|PH)$/

const { holderId } = defineProps<{ holderId?: string }>()
const campaign = useCampaignStore()
const close = useCloseDialog()

const holders = getBoardHolders(campaign.state)
const characterIds = holders.filter(({ kind }) => kind === 'character').map(({ id }) => id)
const subjects = [
  { label: 'Party sheet', holderIds: undefined },
  ...(characterIds.length > 1 ? [{ label: 'A hand-out for each character', holderIds: characterIds }] : []),
  ...holders.map(({ id, name }) => ({ label: `Hand-out: ${name}`, holderIds: [id] })),
]
const subjectIndex = ref(
  Math.max(
    0,
    subjects.findLastIndex(({ holderIds }) => holderId && holderIds?.[0] === holderId),
  ),
)
const size = useLocalStorage<PrintJob['size']>(
  'paper',
  LETTER_LOCALE_PATTERN.test(navigator.language) ? 'Letter' : 'A4',
)
const secrets = ref(false)
const isBusy = ref(false)
const errorMessage = ref('')

const job = computed(() => ({
  holderIds: subjects[subjectIndex.value]?.holderIds,
  secrets: secrets.value,
  size: size.value,
}))
const printDocument = computed(() => buildPrintDocument(campaign.state, job.value))
const omitsUnrevealed = computed(
  () =>
    !secrets.value &&
    !job.value.holderIds &&
    campaign.state.getAll('items').some(({ unrevealed }) => unrevealed),
)
const isBlank = computed(() => printDocument.value.handouts?.length === 0)

async function submitJob(request: 'printDocument' | 'savePdf') {
  if (isBusy.value || isBlank.value) return
  isBusy.value = true
  const response: Promise<Result<string | boolean | null>> = invoke(request, campaign.id ?? '', job.value)
  const { value, error } = await response.finally(() => (isBusy.value = false))
  errorMessage.value = error?.message ?? ''
  if (!value) return
  close()
  useToastStore().showInfo(value === true ? 'Sent to the printer' : `Saved ${value}`)
}
</script>

<template>
  <BaseDialog
    title="Print or save as PDF"
    :width="720"
    style="--top: 12px"
    @submit="submitJob('printDocument')"
  >
    <div class="choices">
      <SelectField
        v-model="subjectIndex"
        label="What to print"
        :options="subjects.map(({ label }, value) => ({ value, label }))"
      />
      <SelectField
        v-model="size"
        label="Paper"
        :options="PAPER_SIZES.map((value) => ({ value, label: value }))"
      />
      <CheckField v-model="secrets" label="Include secrets" hint="for the GM’s eyes" />
    </div>
    <div class="preview-pane" :class="size" role="group" aria-label="Preview" tabindex="0">
      <p v-if="isBlank" class="muted">This stash is hidden. Include secrets to print it.</p>
      <PrintPages v-else :print-document :max-rows="PREVIEW_ROW_COUNT" />
    </div>
    <p v-if="errorMessage" class="error-text" role="alert">{{ errorMessage }}</p>
    <template #footer>
      <progress v-if="isBusy" aria-label="Laying out the pages" />
      <p v-else-if="omitsUnrevealed" class="footnote muted small">Unrevealed loot is left out.</p>
      <button type="button" class="button" @click="close">Cancel</button>
      <button type="button" class="button" :disabled="isBlank" @click="submitJob('savePdf')">
        Save as PDF…
      </button>
      <button class="button primary" :disabled="isBlank">Print…</button>
    </template>
  </BaseDialog>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: 1fr 100px auto;
  gap: 12px;
  align-items: end;
}
.choices > label {
  margin-bottom: 7px;
}
.preview-pane {
  --sheet-width: 210mm;
  --sheet-height: 297mm;
  height: min(640px, 100vh - 235px);
  min-height: 120px;
  padding: 16px;
  overflow: auto;
  border-radius: var(--radius);
  background: var(--chip);
}
.Letter {
  --sheet-width: 8.5in;
  --sheet-height: 11in;
}
.preview-pane :deep(.page) {
  width: var(--sheet-width);
  min-height: var(--sheet-height);
  margin: 0 auto 20px;
  padding: 15mm;
  background: #fff;
  box-shadow: 0 1px 6px #0004;
  zoom: 0.78;
}
progress,
.footnote {
  align-self: center;
  margin-right: auto;
}
</style>
