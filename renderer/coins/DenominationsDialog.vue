<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue'
import { reactive, ref } from 'vue'
import {
  type Command,
  sortCoinsDescending,
  LIMITS,
  getMainCoin,
  parseNumber,
  throwDomainError,
  toAmount,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { createNumberField } from '../components/field-codecs'
import { unwrapField, parseNameField } from '../ui/form'
import FormDialog from '../components/FormDialog.vue'
import TextField from '../ui/TextField.vue'

const { coins } = useCampaignStore().settings
const rows = reactive(
  sortCoinsDescending(coins).map(({ id, name, code, value, rare }) => ({
    id,
    name,
    code,
    value: createNumberField().format(value),
    isChangeCoin: !rare,
  })),
)
const mainId = ref(getMainCoin(coins).id)

const buildCommand = (): Command => ({
  type: 'setCoins',
  coins: rows.map((row, index) => {
    const getFieldPath = (name: string) => `coins.${index}.${name}`
    const value = unwrapField(getFieldPath('value'), parseNumber(row.value))
    if (value.equals(0))
      throwDomainError('tooSmall', 'A coin is worth more than 0.', { field: getFieldPath('value') })
    return {
      id: row.id,
      name: parseNameField(row.name, getFieldPath('name')),
      code: parseNameField(row.code, getFieldPath('code')),
      value: toAmount(value),
      rare: !row.isChangeCoin || undefined,
      main: row.id === mainId.value || undefined,
    }
  }),
})

const addRow = () =>
  rows.push({ id: crypto.randomUUID().slice(0, 8), name: '', code: '', value: '', isChangeCoin: true })
</script>

<template>
  <FormDialog title="Denominations" submit="Save" :command="buildCommand" :width="600">
    <p class="muted">
      A coin of worth 100 buys 100 times what one of worth 1 does. Items keep their worth when coins change,
      and the rules set what coins weigh.
    </p>
    <div class="coins">
      <div class="row muted small" aria-hidden="true">
        <span>Name</span><span>Short</span><span>Worth</span><span>Prices in</span><span>As change</span>
      </div>
      <div
        v-for="(row, index) in rows"
        :key="`${row.id} ${index}`"
        class="row"
        role="group"
        :aria-label="row.name || 'New coin'"
      >
        <TextField v-model="row.name" label="Name" :name="`coins.${index}.name`" hide-label />
        <TextField v-model="row.code" label="Short name" :name="`coins.${index}.code`" hide-label />
        <TextField v-model="row.value" label="Worth" :name="`coins.${index}.value`" hide-label />
        <input
          v-model="mainId"
          type="radio"
          name="main"
          :value="row.id"
          aria-label="Prices are quoted in it"
        />
        <input v-model="row.isChangeCoin" type="checkbox" aria-label="Given as change" />
        <button
          type="button"
          class="icon-button muted"
          aria-label="Remove"
          :disabled="rows.length === 1"
          @click="rows.splice(index, 1)"
        >
          <Trash2 />
        </button>
      </div>
    </div>
    <template #aside>
      <button type="button" class="button" :disabled="rows.length >= LIMITS.denominations" @click="addRow">
        <Plus />Add a coin
      </button>
    </template>
  </FormDialog>
</template>

<style scoped>
.coins {
  display: grid;
  gap: 6px;
}
.row {
  display: grid;
  grid-template-columns: 2fr 1fr 1fr 60px 64px 28px;
  gap: 8px;
  align-items: start;
}
.row > input {
  margin: 9px auto;
}
</style>
