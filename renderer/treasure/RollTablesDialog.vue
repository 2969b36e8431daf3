<script setup lang="ts">
import { computed, ref } from 'vue'
import {
  type Command,
  type DomainError,
  findRowProblem,
  formatCount,
  formatTableCsv,
  formatTableText,
  getTableCells,
  parseRollTable,
  readFileText,
} from '#shared'
import { invoke } from '../api'
import { useCampaignStore } from '../stores/campaign'
import { useToastStore } from '../stores/toast'
import BaseDialog from '../ui/BaseDialog.vue'
import { useCloseDialog } from '../ui/dialog'
import { provideForm } from '../ui/form'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { getSortedTables, getTableContext } from './table-context'

const PLACEHOLDER = 'd6 | Result\n1–3 | 2d6 x 10 gp\n4–5 | dagger, 1d4 torches\n6 | 2 × [Gems]'
const FILE_FILTERS = [{ name: 'Tables', extensions: ['csv', 'tsv', 'txt', 'md', 'xlsx'] }]

const { initialTableId = '' } = defineProps<{ initialTableId?: string }>()
const emit = defineEmits<{ saved: [tableId: string] }>()
const campaign = useCampaignStore()
const close = useCloseDialog()
const form = provideForm()
const tableId = ref(initialTableId)
/** Unsaved edits by table id, so that choosing another table does not lose them. The empty id is a new table. */
const drafts = ref(new Map<string, { name: string; text: string }>())

const tableOptions = computed(() => [
  { value: '', label: 'New table' },
  ...getSortedTables().map(({ id, name }) => ({ value: id, label: name })),
])
const draft = computed(() => {
  const table = campaign.state.get('rollTables', tableId.value)
  return (
    drafts.value.get(tableId.value) ?? { name: table?.name ?? '', text: table ? formatTableText(table) : '' }
  )
})
const text = computed(() => draft.value.text)
const parsed = computed(() => parseRollTable(text.value))
const name = computed(() => draft.value.name.trim() || parsed.value.value?.name || '')
const previewRows = computed(() => {
  const table = parsed.value.value
  const context = getTableContext('preview')
  return (table ? getTableCells(table) : []).map(([key, rowText]) => ({
    key,
    rowText,
    problem: findRowProblem(rowText, context),
  }))
})

function editDraft(patch: { name?: string; text?: string }) {
  drafts.value.set(tableId.value, { ...draft.value, ...patch })
  form.error.value = undefined
}

async function sendCommand(command: Command): Promise<boolean> {
  if (campaign.pendingCount > 0) return false
  const error = await campaign.sendCommand(command)
  await form.showError(error)
  if (!error) drafts.value.delete(tableId.value)
  return !error
}

const showRowsError = (error: DomainError) => form.showError({ ...error, field: 'rows' })

async function saveTable() {
  const { value, error } = parsed.value
  if (error) return showRowsError(error)
  const table = { ...value, name: name.value }
  if (!table.name) return form.showError({ code: 'empty', message: 'A name is needed.', field: 'name' })
  if (!(await sendCommand({ type: 'saveRollTable', table, replacing: tableId.value || undefined }))) return
  emit('saved', getSortedTables().find((saved) => saved.name === table.name)?.id ?? '')
  const [pendingTableId] = drafts.value.keys()
  if (pendingTableId === undefined) close()
  else tableId.value = pendingTableId
}

async function deleteTable() {
  if (await sendCommand({ type: 'removeRollTable', tableId: tableId.value })) tableId.value = ''
}

async function openFile() {
  const file = await invoke('pickFile', FILE_FILTERS)
  if (file.error) return showRowsError(file.error)
  if (!file.value) return
  const { value, error } = await readFileText(file.value.bytes)
  if (error) return showRowsError(error)
  const table = parseRollTable(value).value
  tableId.value = ''
  editDraft({
    name: table?.name || file.value.name.replace(/\.\w+$/, ''),
    text: table ? formatTableText(table) : value,
  })
}

async function exportTable() {
  if (parsed.value.error) return showRowsError(parsed.value.error)
  const table = { ...parsed.value.value, name: name.value || 'Roll table' }
  const filter = { name: 'CSV', extensions: ['csv'] }
  const { value, error } = await invoke('saveFile', table.name, filter, formatTableCsv(table))
  if (error) await form.showError(error)
  if (value) useToastStore().showInfo(`Saved ${value}`)
}
</script>

<template>
  <BaseDialog title="Roll tables" :width="800" @submit="saveTable">
    <div class="fields">
      <SelectField v-if="tableOptions.length > 1" v-model="tableId" label="Table" :options="tableOptions" />
      <TextField
        :model-value="draft.name"
        label="Name"
        name="name"
        :placeholder="parsed.value?.name"
        @update:model-value="editDraft({ name: $event })"
      />
    </div>
    <div class="fields editor">
      <TextField
        :model-value="text"
        label="Rows"
        name="rows"
        multiline
        spellcheck="false"
        :placeholder="PLACEHOLDER"
        hint="Type, or paste from a spreadsheet or a book. [Gems] rolls on your table called Gems."
        @update:model-value="editDraft({ text: $event })"
      />
      <div class="reading" role="group" aria-label="Reading" tabindex="0">
        <template v-if="parsed.value">
          <p class="muted small">
            {{ formatCount(previewRows.length, 'row') }},
            {{ parsed.value.dice ? `rolled with ${parsed.value.dice}` : 'chosen by weight' }}
          </p>
          <div v-for="({ key, rowText, problem }, index) in previewRows" :key="index" class="row">
            <span class="tabular muted">{{ key }}</span>
            <span>
              {{ rowText }}
              <span v-if="problem" class="problem error-text small">{{ problem }}</span>
            </span>
          </div>
        </template>
        <p v-else-if="text.trim()" class="error-text">{{ parsed.error.message }}</p>
        <p v-else class="muted">
          Each row is a die range or a weight, then anything that the add line takes. Only you see your
          tables.
        </p>
      </div>
    </div>
    <p v-if="form.formErrorMessage.value" class="error-text" role="alert">
      {{ form.formErrorMessage.value }}
    </p>
    <template #footer>
      <div class="aside">
        <button type="button" class="button" @click="openFile">Open a file…</button>
        <button v-if="text.trim()" type="button" class="button" @click="exportTable">Export…</button>
        <button v-if="tableId" type="button" class="button danger" @click="deleteTable">Delete</button>
      </div>
      <button type="button" class="button" @click="close">Cancel</button>
      <button class="button primary">Save</button>
    </template>
  </BaseDialog>
</template>

<style scoped>
.editor :deep(textarea.input) {
  height: 260px;
  max-height: none;
  field-sizing: fixed;
}
.reading {
  max-height: 280px;
  overflow: auto;
}
.row {
  display: grid;
  grid-template-columns: 56px minmax(0, 1fr);
  gap: 8px;
  padding: 2px 0;
}
.problem {
  display: block;
}
.aside {
  display: flex;
  gap: 8px;
  margin-right: auto;
}
</style>
