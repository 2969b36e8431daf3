<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { type Debt, formatValue, getAccountName, getPurseStacks, toFraction } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import CheckField from '../ui/CheckField.vue'

/** Lists the debts and credits of `purseId`, or by default all debts. */
const { purseId } = defineProps<{ purseId?: string }>()
const campaign = useCampaignStore()
const includeOutOfReach = shallowRef(false)
const errorMessage = shallowRef<string>()
const debts = computed(() =>
  (campaign.settings.debts ?? []).filter(
    ({ debtor, creditor }) => !purseId || [debtor, creditor].includes(purseId),
  ),
)
const hasCoinsOutOfReach = computed(() =>
  debts.value.some(
    ({ debtor }) =>
      getPurseStacks(campaign.state, debtor, true).length > getPurseStacks(campaign.state, debtor).length,
  ),
)

const formatDebt = ({ debtor, creditor, value }: Debt) =>
  `${getAccountName(campaign.state, debtor)} owes ${formatValue(toFraction(value), campaign.settings.coins)} to ${getAccountName(campaign.state, creditor)}`

async function closeDebt(type: 'repayDebt' | 'forgiveDebt', { debtor, creditor }: Debt) {
  const error = await campaign.sendCommand(
    type === 'repayDebt'
      ? { type, debtor, creditor, includeOutOfReach: includeOutOfReach.value || undefined }
      : { type, debtor, creditor },
  )
  errorMessage.value = error?.message
}
</script>

<template>
  <template v-if="debts.length > 0">
    <div
      v-for="debt in debts"
      :key="`${debt.debtor} ${debt.creditor}`"
      class="debt"
      role="group"
      :aria-label="formatDebt(debt)"
    >
      <span>{{ formatDebt(debt) }}</span>
      <button type="button" class="button" @click="closeDebt('repayDebt', debt)">Repay</button>
      <button type="button" class="button" @click="closeDebt('forgiveDebt', debt)">Forgive</button>
    </div>
    <p v-if="errorMessage" class="error-text" role="alert">{{ errorMessage }}</p>
    <CheckField
      v-if="errorMessage && hasCoinsOutOfReach"
      v-model="includeOutOfReach"
      label="Repay with the coins out of reach too"
    />
  </template>
</template>

<style scoped>
.debt {
  display: grid;
  grid-template-columns: 1fr auto auto;
  gap: 6px;
  align-items: center;
}
</style>
