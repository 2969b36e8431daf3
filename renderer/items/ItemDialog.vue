<script setup lang="ts">
import { computed } from 'vue'
import {
  capitalizeFirst,
  CATEGORIES,
  type Command,
  formatWeight,
  ICONS,
  getMainCoin,
  NEEDS,
  type NewItem,
  getUnitName,
  getWeightLabel,
  getWeightForQuantity,
  formatCoinAmount,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import CheckField from '../ui/CheckField.vue'
import FormDialog from '../components/FormDialog.vue'
import { getOwnerOptions } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { useItemForm } from './item-form'
import MagicFields from './MagicFields.vue'

const { item, command } = defineProps<{
  title: string
  item: NewItem
  command: (editedItem: NewItem) => Command
  /** Hides the owner, equipped and plan fields, for a catalogue entry. */
  isEntry?: boolean
}>()
const campaign = useCampaignStore()
const { form, parseItem } = useItemForm(item)

const toOptions = <Value extends string>(values: readonly Value[]) =>
  values.map((value) => ({ value, label: capitalizeFirst(value) }))
const withEmptyOption = <Value,>(label: string, options: { value: Value; label: string }[]) => [
  { value: undefined, label },
  ...options,
]
const PLAN_OPTIONS = [
  { value: 'pinned', label: 'Pinned to its carrier' },
  { value: 'movable', label: 'Free to move' },
  { value: 'mustTake', label: 'Must take' },
  { value: 'junk', label: 'Junk' },
] as const

const unit = getUnitName(campaign.units)
const weightNoun = getWeightLabel(campaign.units)
const weightLabel = weightNoun.toLowerCase() === unit.toLowerCase() ? weightNoun : `${weightNoun} (${unit})`
const defaultWeightText = computed(() => {
  const weight = getWeightForQuantity({ name: '', category: form.category, per: 1 }, 1, campaign.rules)
  return weight ? formatWeight(weight, campaign.units) : 'Unknown'
})
const isContainer = computed(() => form.category === 'container')
const notesHint = computed(() =>
  form.shownAs.trim() ? 'Players see these once it is identified.' : 'Players see these, on hand-outs.',
)
const needsWeight = !item.coin && item.name && getWeightForQuantity(item, 1, campaign.rules) === undefined
</script>

<template>
  <FormDialog :title submit="Save" :width="560" :command="() => command(parseItem())">
    <div class="fields wide-first-column">
      <TextField
        v-model="form.name"
        :hint="
          form.shownAs.trim()
            ? `Players see “${form.shownAs.trim()}”.`
            : 'Players see every field that is not marked as yours.'
        "
        label="Name"
        name="name"
        :disabled="Boolean(item.coin)"
        :autofocus="!item.coin && !needsWeight"
      />
      <TextField v-model="form.quantity" label="Quantity" name="quantity" :autofocus="Boolean(item.coin)" />
    </div>
    <template v-if="!item.coin">
      <div class="fields">
        <TextField
          v-model="form.weight"
          :label="weightLabel"
          name="weight"
          :placeholder="defaultWeightText"
          :autofocus="needsWeight"
        />
        <TextField
          v-model="form.per"
          label="For how many pieces"
          name="per"
          placeholder="1"
          hint="That weigh this much together: 20 for a bundle of arrows"
        />
        <TextField
          v-model="form.value"
          label="Value of one"
          name="value"
          :placeholder="`e.g. ${formatCoinAmount('5', getMainCoin(campaign.settings.coins).code)}`"
        />
        <SelectField
          v-model="form.category"
          label="Category"
          name="category"
          :options="toOptions(CATEGORIES.filter((category) => category !== 'coin'))"
        />
      </div>
      <template v-if="isContainer">
        <div class="fields">
          <TextField v-model="form.holds" :label="`Holds (${unit})`" name="holds" placeholder="No limit" />
          <TextField v-model="form.bonus" label="Capacity bonus" name="bonus" placeholder="None" />
          <TextField v-model="form.ignores" label="Ignores when worn" name="ignores" placeholder="Nothing" />
        </div>
        <CheckField v-model="form.weightless" label="Weightless" hint="its contents weigh nothing" />
      </template>
      <CheckField
        v-else
        v-model="form.indivisible"
        label="Indivisible"
        hint="a matched set that stays together"
      />
    </template>
    <div class="fields">
      <TextField v-model="form.notes" label="Notes" name="notes" multiline :hint="notesHint" />
      <TextField
        v-model="form.gmNotes"
        label="GM-only notes"
        name="gmNotes"
        multiline
        hint="Only you see these."
      />
    </div>
    <details :open="Boolean(item.owner || item.tags || item.charges || item.plan || item.coin)">
      <summary>Owner, tags and supplies</summary>
      <div class="stack">
        <div v-if="!isEntry" class="fields">
          <SelectField
            v-model="form.owner"
            label="Belongs to"
            name="owner"
            :options="withEmptyOption('Whoever carries it', getOwnerOptions(campaign.state))"
          />
          <SelectField
            v-if="!item.coin"
            v-model="form.equipped"
            label="Carried how"
            name="equipped"
            :options="withEmptyOption('Packed', toOptions(['worn', 'wielded'] as const))"
          />
          <SelectField
            v-model="form.plan"
            label="In a plan"
            hint="Only you see this."
            :options="withEmptyOption('As usual', [...PLAN_OPTIONS])"
          />
        </div>
        <div class="fields wide-first-column">
          <TextField
            v-model="form.tags"
            label="Tags"
            name="tags"
            placeholder="quest, magic"
            hint="Only you see tags."
          />
          <SelectField
            v-if="!item.coin"
            v-model="form.icon"
            label="Icon"
            :options="withEmptyOption('By category', toOptions(ICONS))"
          />
        </div>
        <template v-if="!isContainer && !item.coin">
          <div class="fields">
            <SelectField
              v-model="form.supply"
              label="Used up daily as"
              :options="withEmptyOption('Not a supply', toOptions(NEEDS))"
            />
            <TextField v-model="form.charges" label="Charges left" name="charges" placeholder="None" />
            <TextField
              v-model="form.maxCharges"
              label="Charges when full"
              name="maxCharges"
              placeholder="None"
            />
          </div>
          <CheckField
            v-if="form.charges || form.maxCharges"
            v-model="form.dawn"
            label="Charges return at dawn"
          />
          <TextField
            v-if="form.dawn && (form.charges || form.maxCharges)"
            v-model="form.recharge"
            label="How many return"
            name="recharge"
            placeholder="All, or a roll such as 1d6+1"
          />
          <TextField
            v-model="form.burnTime"
            label="Burns for"
            name="burnTime"
            placeholder="As the rules say, or a time such as 2 h"
          />
        </template>
      </div>
    </details>
    <details v-if="!item.coin" :open="Boolean(item.rarity || item.attunement || item.effect)">
      <summary>Magic</summary>
      <MagicFields v-model="form.magic" />
    </details>
    <details :open="Boolean(item.shownAs || item.hidden)">
      <summary>Secrets</summary>
      <div class="stack">
        <TextField
          v-if="!item.coin"
          v-model="form.shownAs"
          label="Unidentified: shown as"
          name="shownAs"
          hint="The players see this name, and not its own value, notes or charges."
        />
        <CheckField v-model="form.hidden" label="Hidden from the players" />
      </div>
    </details>
  </FormDialog>
</template>

<style scoped>
.wide-first-column {
  grid-template-columns: minmax(0, 3.3fr);
}
</style>
