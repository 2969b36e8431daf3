<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { LIMITS, setTierSpeed, createTierAfter, type TierFormState, getUnitName } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import CheckField from '../ui/CheckField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { ROUNDING_OPTIONS } from './rounding-options'

const THRESHOLD_OPTIONS = [
  { value: true, label: 'at' },
  { value: false, label: 'above' },
]

defineProps<{ path: string; noun: string }>()
const tiers = defineModel<TierFormState[]>({ required: true })
const { units, rules } = useCampaignStore()
const unitName = getUnitName(units)
const speedUnitSuffix = rules.speed.unit && ` (${rules.speed.unit.trim()})`
// Not reactive, so that clearing a field does not collapse the section that has the focus.
const initiallyExpandedTiers = new Set(
  tiers.value.filter(
    (tier) => tier.plus || tier.minus || tier.atLeast || tier.atMost || tier.step || tier.floor,
  ),
)

const insertTierAfter = (index: number) =>
  (tiers.value = tiers.value.toSpliced(index + 1, 0, createTierAfter(tiers.value, index)))
</script>

<template>
  <div class="tiers">
    <div
      v-for="(tier, index) in tiers"
      :key="index"
      role="group"
      :aria-label="`${noun} ${index}`"
      class="tier"
    >
      <div class="main">
        <TextField v-model="tier.name" label="Tier’s name" :name="`${path}.${index}.name`" />
        <template v-if="index > 0">
          <SelectField v-model="tier.reached" label="Begins" :options="THRESHOLD_OPTIONS" />
          <TextField v-model="tier.percent" label="% of capacity" :name="`${path}.${index}.from.share`" />
          <TextField
            :model-value="tier.speedPercent"
            @update:model-value="setTierSpeed(tier, $event)"
            label="% of speed"
            :name="`${path}.${index}.speed.times`"
          />
          <div class="effects">
            <TextField
              v-model="tier.effects"
              label="Effects, one to a line"
              :name="`${path}.${index}.effects`"
              multiline
            />
          </div>
        </template>
        <p v-else class="first muted">Any lighter load.</p>
        <div class="buttons">
          <button
            type="button"
            class="icon-button muted"
            title="Add a tier below"
            :aria-label="`Add a tier after ${tier.name}`"
            :disabled="tiers.length >= LIMITS.tiers"
            @click="insertTierAfter(index)"
          >
            <Plus />
          </button>
          <button
            v-if="index > 0"
            type="button"
            class="icon-button muted"
            title="Remove"
            :aria-label="`Remove ${tier.name}`"
            @click="tiers = tiers.toSpliced(index, 1)"
          >
            <X />
          </button>
        </div>
      </div>
      <details v-if="index > 0" :open="initiallyExpandedTiers.has(tier)">
        <summary class="small">Flat amounts and rounding</summary>
        <div class="advanced">
          <TextField
            v-model="tier.plus"
            :label="`Begins later by (${unitName})`"
            :name="`${path}.${index}.from.plus`"
            placeholder="0"
          />
          <TextField
            v-model="tier.minus"
            :label="`Speed reduced by${speedUnitSuffix}`"
            :name="`${path}.${index}.speed.minus`"
            placeholder="0"
          />
          <TextField
            v-model="tier.atLeast"
            :label="`Speed at least${speedUnitSuffix}`"
            :name="`${path}.${index}.speed.atLeast`"
          />
          <TextField
            v-model="tier.atMost"
            :label="`Speed at most${speedUnitSuffix}`"
            :name="`${path}.${index}.speed.atMost`"
          />
          <TextField
            v-model="tier.step"
            :label="`Speed in steps of${speedUnitSuffix}`"
            :name="`${path}.${index}.speed.roundTo.step`"
          />
          <SelectField
            v-if="tier.step.trim()"
            v-model="tier.stepRounding"
            label="To a step, it is"
            :options="ROUNDING_OPTIONS"
          />
          <CheckField v-model="tier.floor" class="floor" label="Round the threshold down" />
        </div>
      </details>
    </div>
  </div>
</template>

<style scoped>
.tiers {
  container-type: inline-size;
  border: 1px solid var(--line);
  border-radius: 10px;
}
.tier {
  padding: 8px 6px 8px 12px;
}
.tier + .tier {
  border-top: 1px solid var(--line);
}
.main {
  display: grid;
  grid-template-columns: minmax(156px, 3fr) 80px 80px 68px minmax(0, 4fr) 56px;
  gap: 8px;
  align-items: start;
}
.first {
  grid-column: span 4;
  padding-top: 26px;
}
.buttons {
  display: flex;
  padding-top: 21px;
}
details {
  margin-top: 5px;
}
details[open] > summary {
  margin-bottom: 6px;
}
.advanced {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 8px;
  align-items: start;
  padding-right: 6px;
}
.floor {
  grid-column: span 2;
  padding-top: 26px;
}
@container (520px < width < 680px) {
  .main {
    grid-template-columns: minmax(0, 1fr) repeat(3, 90px) 56px;
  }
  .first {
    grid-column: span 3;
  }
  .effects {
    grid-area: 2 / 1 / auto / span 4;
  }
}
@container (max-width: 520px) {
  .main,
  .advanced {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .first {
    grid-column: auto;
  }
}
</style>
