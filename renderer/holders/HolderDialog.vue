<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import {
  captureResult,
  getBaseCapacity,
  capitalizeFirst,
  type Command,
  formatWeightWithUnit,
  type Holder,
  NEEDS,
  getUnitName,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useCatalogueStore } from '../stores/catalogue'
import CheckField from '../ui/CheckField.vue'
import { createNumberField, weightField } from '../components/field-codecs'
import { toPatch } from '../ui/form'
import FormDialog from '../components/FormDialog.vue'
import { toOption } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { useHolderForm } from './holder-form'

/** Edits `holder` if given; otherwise adds a holder of `kind`. */
const { kind, holder, partyId } = defineProps<{ kind: Holder['kind']; holder?: Holder; partyId?: string }>()
const campaign = useCampaignStore()
const catalogue = useCatalogueStore()
const { rules, units } = campaign
const { form, parseProfile, fillForm } = useHolderForm(kind, rules, holder ?? {})
const dialog = useTemplateRef('dialog')
const nameField = useTemplateRef('nameField')

const presets = computed(() =>
  catalogue.carriers.filter((carrier) => carrier.kind === kind).map(({ profile }) => profile),
)
const presetName = ref<string>()
watch(presetName, (selectedName) =>
  fillForm(presets.value.find(({ name }) => name === selectedName) ?? { name: '' }),
)

/** False where capacity equals the score; a beast then needs only the capacity field. */
const isCapacityDerived =
  rules.score &&
  !getBaseCapacity({ name: '', kind, score: rules.score.usual }, rules).base.equals(rules.score.usual)
const hasScore = computed(
  () => rules.score && (kind === 'character' || form.score !== '' || (kind === 'beast' && isCapacityDerived)),
)
const capacityHint = computed(() => {
  const profile = captureResult(parseProfile).value
  const base = profile && getBaseCapacity({ ...profile, kind }, rules).base
  return base && !base.equals(profile.score ?? 0)
    ? `Capacity ${formatWeightWithUnit(base, units)}`
    : undefined
})

const buildCommand = (): Command =>
  holder
    ? { type: 'editHolder', holderId: holder.id, set: toPatch(parseProfile()) }
    : { type: 'addHolder', kind, partyId, profile: parseProfile() }

async function addAnother() {
  if (!(await dialog.value?.send())) return
  fillForm({ name: '' })
  await nextTick()
  nameField.value?.querySelector('input')?.focus()
}
</script>

<template>
  <FormDialog
    ref="dialog"
    :title="holder ? `Edit ${holder.name}` : `Add a ${kind}`"
    :submit="holder ? 'Save' : 'Add'"
    :command="buildCommand"
    :width="480"
    @keydown.shift.enter.prevent="holder || addAnother()"
  >
    <SelectField
      v-if="!holder && presets.length > 0"
      v-model="presetName"
      label="Start from"
      :options="[
        { value: undefined, label: 'Your own figures' },
        ...presets.map(({ name }) => ({ value: name, label: name })),
      ]"
    />
    <div ref="nameField" class="fields">
      <TextField v-model="form.name" label="Name" name="name" />
      <TextField
        v-if="hasScore"
        v-model="form.score"
        :label="rules.score?.label ?? ''"
        name="score"
        :hint="capacityHint"
        :placeholder="`e.g. ${rules.score?.usual}`"
      />
      <TextField
        v-if="kind === 'beast' || kind === 'vehicle' || holder?.capacity !== undefined"
        v-model="form.capacity"
        :label="`Capacity (${getUnitName(units)})`"
        name="capacity"
        :placeholder="
          kind === 'vehicle' && rules.pull ? 'As its team can pull' : hasScore ? 'From its score' : ''
        "
      />
    </div>
    <div class="fields">
      <TextField
        v-model="form.title"
        :label="kind === 'character' ? 'Class or role' : 'Description'"
        name="title"
        :hint="kind === 'stash' ? 'Players see this once the stash is revealed.' : 'Players see this.'"
        placeholder="Optional"
      />
      <SelectField
        v-if="kind !== 'stash' && hasScore && rules.sizes.length > 0"
        v-model="form.size"
        label="Size"
        name="size"
        :options="rules.sizes.map(toOption)"
      />
      <TextField
        v-if="kind !== 'stash'"
        v-model="form.speed"
        :label="rules.speed.unit ? `Speed (${rules.speed.unit.trim()})` : 'Speed'"
        name="speed"
        :placeholder="kind === 'vehicle' ? 'Blank if drawn' : createNumberField().format(rules.speed.usual)"
      />
    </div>
    <CheckField v-if="kind === 'stash'" v-model="form.hidden" label="Hidden from the players" />
    <template v-else>
      <CheckField
        v-if="kind === 'character' && rules.hero"
        v-model="form.hero"
        label="Marked as a hero"
        hint="keeps the bonus among companions; one to a party"
      />
      <CheckField
        v-if="rules.powerfulBuild && hasScore"
        v-model="form.powerfulBuild"
        label="Powerful Build"
        hint="carries as if one size larger"
      />
      <CheckField
        v-if="hasScore && rules.sizes.some(({ quadruped }) => quadruped)"
        v-model="form.quadruped"
        label="Quadruped"
      />
      <details>
        <summary>{{ kind === 'vehicle' ? 'Its own weight' : 'Body weight and daily needs' }}</summary>
        <div class="stack">
          <TextField
            v-model="form.bodyWeight"
            :label="`${kind === 'vehicle' ? 'Weight when empty' : 'Body weight'} (${getUnitName(units)})`"
            name="bodyWeight"
            :placeholder="kind === 'vehicle' ? '0' : weightField.format(rules.bodyWeight)"
            hint="Counts when carried or drawn."
          />
          <div v-if="kind !== 'vehicle'" class="inline">
            <CheckField
              v-for="need in NEEDS"
              :key="need"
              v-model="form.needs[need]"
              :label="capitalizeFirst(need)"
            />
          </div>
        </div>
      </details>
      <details v-if="kind === 'character'">
        <summary>Share of treasure and wage</summary>
        <div class="stack">
          <div class="fields">
            <TextField v-model="form.share" label="Share" name="share" placeholder="1" hint="1, ½, 2…" />
            <TextField
              v-model="form.wage"
              label="Daily wage"
              name="wage"
              placeholder="None"
              hint="End day pays it from the party fund."
            />
          </div>
          <CheckField v-if="rules.treasureXp" v-model="form.hireling" label="Retainer" hint="earns half XP" />
        </div>
      </details>
    </template>
    <template v-if="!holder && kind === 'character'" #aside>
      <button type="button" class="button" title="Shift+Enter" @click="addAnother">Add and next</button>
    </template>
  </FormDialog>
</template>
