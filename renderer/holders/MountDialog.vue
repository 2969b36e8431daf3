<script setup lang="ts">
import { ref } from 'vue'
import {
  getBodyWeight,
  type Command,
  type Holder,
  type CampaignState,
  findEncumbrance,
  toAmount,
  getUnitName,
} from '#shared'
import { formatLoadAndTier } from '../components/carrier-status'
import { useCampaignStore } from '../stores/campaign'
import { weightField } from '../components/field-codecs'
import FormDialog from '../components/FormDialog.vue'
import { toOption } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { getCompanions, sortCharactersLast } from './companions'

const { holder } = defineProps<{ holder: Holder }>()
const { state, units } = useCampaignStore()
const bearers = sortCharactersLast(getCompanions(holder))
const bearerId = ref(holder.rides ?? bearers[0]?.id ?? '')
const initialBodyWeight = weightField.format(toAmount(getBodyWeight(state, holder)))
const bodyWeight = ref(initialBodyWeight)

const buildCommand = (): Command => ({
  type: 'setMount',
  holderId: holder.id,
  bearerId: bearerId.value,
  // The displayed text may be rounded, so it is parsed only if it was edited.
  bodyWeight:
    bodyWeight.value === initialBodyWeight ? undefined : weightField.parse('bodyWeight', bodyWeight.value),
})

/** Shown in the dialog because the bearer's column may be off screen. */
function formatBearerLoad(nextState: CampaignState) {
  const encumbrance = findEncumbrance(nextState, bearerId.value)
  return (
    encumbrance && `${encumbrance.holder.name}’s load would be ${formatLoadAndTier(nextState, encumbrance)}.`
  )
}
</script>

<template>
  <FormDialog
    v-slot="{ preview }"
    :title="`Who carries ${holder.name}?`"
    submit="Carry"
    :command="buildCommand"
  >
    <div class="fields">
      <SelectField v-model="bearerId" label="Bearer" :options="bearers.map(toOption)" />
      <TextField
        v-model="bodyWeight"
        :label="`Body weight (${getUnitName(units)})`"
        name="bodyWeight"
        :hint="
          state.rules.firstRiderFree
            ? 'A beast carries its first rider for nothing.'
            : 'Their load is added to it.'
        "
      />
    </div>
    <p v-if="preview">{{ formatBearerLoad(preview.nextState) }}</p>
  </FormDialog>
</template>
