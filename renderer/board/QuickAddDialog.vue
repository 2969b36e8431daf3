<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed, nextTick, shallowRef, useTemplateRef } from 'vue'
import {
  type DomainError,
  getEntityName,
  previewQuickAdd,
  type QuickAddContext,
  type QuickAddPreview,
  throwDomainError,
} from '#shared'
import FormDialog from '../components/FormDialog.vue'
import { useCampaignStore } from '../stores/campaign'
import { createAddCommand } from './quick-add-command'
import { formatPreviewRow } from './quick-add-preview'
import QuickAddLines from './QuickAddLines.vue'

/** An editable row. Its `preview` changes only when its text does, so no other row is rolled again. */
interface Field {
  key: number
  text: string
  preview: QuickAddPreview
}

const { holderId, preview, context } = defineProps<{
  holderId: string
  preview: QuickAddPreview
  context: QuickAddContext
}>()

const emit = defineEmits<{ added: [] }>()

const campaign = useCampaignStore()
const list = useTemplateRef('list')
const fields = shallowRef<Field[]>(
  preview.rows.map((row, key) => ({ key, text: row.text, preview: { rows: [row], unusedPhrases: [] } })),
)
const unusedPhrases = shallowRef(preview.unusedPhrases)
let nextKey = preview.rows.length
const rows = computed(() => fields.value.flatMap((field) => field.preview.rows))
const firstErrorKey = fields.value.find((field) => field.preview.rows[0]?.error)?.key

function createField(key: number, text: string): Field {
  const { value, error } = previewQuickAdd(text, { ...context, seed: `${context.seed}/${key}` })
  const createErrorPreview = (rowError: DomainError) => ({
    rows: [{ text: '', lineNumber: 1, items: [], notes: [], error: rowError }],
    unusedPhrases: [],
  })
  return { key, text, preview: error ? createErrorPreview(error) : value }
}

function editField(key: number, event: Event) {
  const { value } = event.target as HTMLInputElement
  fields.value = fields.value.map((field) => (field.key === key ? createField(key, value) : field))
}

async function focusField(index: number) {
  await nextTick()
  list.value?.querySelectorAll<HTMLElement>('input, .append')[index]?.focus()
}

function removeField(index: number) {
  fields.value = fields.value.toSpliced(index, 1)
  void focusField(index)
}

function appendField(text: string) {
  fields.value = [...fields.value, createField(nextKey++, text)]
  void focusField(fields.value.length - 1)
}

function restorePhrase(index: number) {
  appendField(unusedPhrases.value[index] ?? '')
  unusedPhrases.value = unusedPhrases.value.toSpliced(index, 1)
}

function createCommand() {
  const invalidRow = rows.value.find(({ error }) => error)
  if (invalidRow) throwDomainError('unclear', `Correct or remove “${invalidRow.text}” first.`)
  const items = rows.value.flatMap((row) => row.items)
  if (items.length === 0) throwDomainError('empty', 'There is nothing to add.')
  return createAddCommand(holderId, items)
}
</script>

<template>
  <FormDialog
    :title="`Add to ${getEntityName(campaign.state, holderId)}`"
    submit="Add"
    :command="createCommand"
    :width="680"
    @sent="emit('added')"
  >
    <div ref="list" class="rows" role="group" aria-label="Will be added">
      <div v-for="(field, index) in fields" :key="field.key" class="row">
        <input
          class="input"
          :value="field.text"
          :aria-label="`Row ${index + 1}`"
          :aria-invalid="field.preview.rows.some(({ error }) => error)"
          :autofocus="field.key === firstErrorKey"
          @input="editField(field.key, $event)"
        />
        <div>
          <QuickAddLines :lines="field.preview.rows.flatMap(formatPreviewRow)" />
          <p v-if="field.preview.unusedPhrases.length > 0" class="muted small">
            Not used: {{ field.preview.unusedPhrases.join(' … ') }}
          </p>
        </div>
        <button
          type="button"
          class="icon-button muted"
          :aria-label="`Remove row ${index + 1}`"
          @click="removeField(index)"
        >
          <X />
        </button>
      </div>
      <button type="button" class="append button" @click="appendField('')"><Plus />Another row</button>
    </div>
    <div v-if="unusedPhrases.length > 0" class="unused" role="group" aria-label="Not used">
      <p class="muted small">Not used. Click any of these to make it a row.</p>
      <button
        v-for="(phrase, index) in unusedPhrases"
        :key="index"
        type="button"
        class="button"
        @click="restorePhrase(index)"
      >
        {{ phrase }}
      </button>
    </div>
  </FormDialog>
</template>

<style scoped>
.rows {
  display: grid;
  gap: 4px;
}
.row {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto;
  gap: 8px;
  align-items: center;
}
.append {
  justify-self: start;
}
.unused {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
.unused p {
  width: 100%;
}
.unused .button {
  height: auto;
  min-height: 28px;
  font-weight: normal;
  text-align: left;
  white-space: normal;
}
</style>
