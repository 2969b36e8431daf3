<script setup lang="ts">
import { computed, reactive, ref, useTemplateRef, watch } from 'vue'
import {
  getPartyCharacters,
  type Command,
  countCoins,
  formatCoins,
  formatCoinsByOwner,
  formatOutOfReachCoins,
  getContentTotals,
  getOwnerId,
  isSplitInPlaceByDefault,
  isValidOwner,
  formatValue,
  getHiddenPurseStacks,
  getMainCoin,
  parseCoins,
  parseNumber,
  parsePrice,
  getPurseStacks,
  toAmount,
  getCoinsValue,
  type CampaignState,
  formatCoinAmount,
} from '#shared'
import DebtList from '../division/DebtList.vue'
import { useCampaignStore } from '../stores/campaign'
import { useSelectionStore } from '../stores/selection'
import CheckField from '../ui/CheckField.vue'
import { unwrapField } from '../ui/form'
import { createNumberField } from '../components/field-codecs'
import FormDialog from '../components/FormDialog.vue'
import { getPurseOptions } from '../ui/options'
import SegmentedControl from '../ui/SegmentedControl.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const { purseId } = defineProps<{ purseId: string }>()
const campaign = useCampaignStore()
const { coins } = campaign.settings
const holder = campaign.state.get('holders', purseId)
const purseOptions = getPurseOptions(campaign.state)
const recipientOptions = purseOptions.filter(({ value }) => value !== purseId)

const OPERATION_LABELS = { add: 'Add', pay: 'Pay', give: 'Give', split: 'Split', exchange: 'Exchange' }
type Operation = keyof typeof OPERATION_LABELS

const operations: Operation[] = ['add', 'pay', 'give', 'split']
if (holder && coins.length > 1) operations.push('exchange')

const includeOutOfReach = ref(false)
const outOfReachText = computed(() => formatOutOfReachCoins(campaign.state, purseId))
/** The coins on `holder` that are in another purse. */
const otherCoinsText = computed(() => {
  const { state } = campaign
  if (!holder) return ''
  const isInOtherPurse = (ownerId: string) =>
    holder.kind === 'character' ? ownerId !== purseId : state.get('holders', ownerId)?.kind === 'character'
  const stacks = getContentTotals(state, purseId).coinStacks
  return formatCoinsByOwner(
    state,
    purseId,
    stacks.filter(({ id }) => isInOtherPurse(getOwnerId(state, id))),
  )
})
const emptyBalanceText = computed(() =>
  outOfReachText.value ? 'No coins to hand' : otherCoinsText.value ? 'No coins of their own' : 'No coins',
)
const getPurseCounts = (state: CampaignState, id: string, includesAll = includeOutOfReach.value) =>
  countCoins(getPurseStacks(state, id, includesAll))
const purseCounts = computed(() => getPurseCounts(campaign.state, purseId))
const hiddenCoinsText = computed(() =>
  formatCoins(countCoins(getHiddenPurseStacks(campaign.state, purseId)), coins),
)
const operation = ref<Operation>(
  !formatCoins(purseCounts.value, coins) && !outOfReachText.value
    ? 'add'
    : holder?.kind === 'stash'
      ? 'split'
      : 'pay',
)
const amount = ref('')
const reason = ref('')
const isLoan = ref(false)
const to = ref(recipientOptions[0]?.value ?? '')
const makeChange = ref(true)
const shouldHandOver = reactive({ give: true, split: !isSplitInPlaceByDefault(campaign.state, purseId) })
const isSpending = computed(() => ['pay', 'give', 'split'].includes(operation.value))
const canGiveInPlace = computed(() => isValidOwner(campaign.state, to.value))
const canLend = computed(() => canGiveInPlace.value && isValidOwner(campaign.state, purseId))
const { party } = useSelectionStore()
const shares = reactive(
  [
    ...getPartyCharacters(campaign.state, party.id),
    ...(purseId === party.id ? [] : [{ id: party.id, name: 'Party fund', presence: 'away' }]),
  ].map(({ id, name, presence }) => ({
    id,
    name,
    text:
      presence === 'away' ? '0' : createNumberField().format(campaign.state.get('holders', id)?.share ?? 1),
  })),
)

const parseAmountCoins = () => unwrapField('amount', parseCoins(amount.value, coins, getMainCoin(coins)))
const COMMAND_BUILDERS: Record<Operation, () => Command> = {
  add: () => ({ type: 'addCoins', purse: purseId, counts: parseAmountCoins(), reason: reason.value }),
  pay: () => ({
    type: 'payCoins',
    reason: reason.value,
    purse: purseId,
    value: toAmount(unwrapField('amount', parsePrice(amount.value, coins))),
    includeOutOfReach: includeOutOfReach.value || undefined,
  }),
  give: () => ({
    type: 'giveCoins',
    reason: reason.value,
    loan: (canLend.value && isLoan.value) || undefined,
    purse: purseId,
    to: to.value,
    counts: parseAmountCoins(),
    includeOutOfReach: includeOutOfReach.value || undefined,
    inPlace: (canGiveInPlace.value && !shouldHandOver.give) || undefined,
  }),
  exchange: () => ({ type: 'exchangeCoins', holderId: purseId }),
  split: () => ({
    type: 'splitCoins',
    purse: purseId,
    makeChange: makeChange.value,
    includeOutOfReach: includeOutOfReach.value || undefined,
    inPlace: !shouldHandOver.split,
    shares: shares.map(({ id, text }) => ({
      to: id,
      share: toAmount(unwrapField(id, parseNumber(text || '0'))),
    })),
  }),
}

/** Formats the value that purse `id` gains in `nextState`. */
function formatGain(nextState: CampaignState | undefined, id: string) {
  const getPurseValue = (state: CampaignState) => getCoinsValue(getPurseCounts(state, id, true), coins)
  return nextState && id !== purseId
    ? formatValue(getPurseValue(nextState).sub(getPurseValue(campaign.state)), coins)
    : ''
}

// Focus the first input after a pointer selection. After a keyboard selection, focus stays in the control.
const fieldsElement = useTemplateRef('fieldsElement')
watch(
  operation,
  () =>
    document.activeElement?.matches(':focus-visible') || fieldsElement.value?.querySelector('input')?.focus(),
  { flush: 'post' },
)
</script>

<template>
  <FormDialog
    v-slot="{ preview, error }"
    :title="holder ? `${holder.name}: coins` : 'Party fund'"
    :submit="OPERATION_LABELS[operation]"
    :command="() => COMMAND_BUILDERS[operation]()"
  >
    <p class="balance">{{ formatCoins(purseCounts, coins) || emptyBalanceText }}</p>
    <p v-if="otherCoinsText" class="muted small">Also here: {{ otherCoinsText }}.</p>
    <p v-if="outOfReachText" class="muted small">Out of reach: {{ outOfReachText }}.</p>
    <p v-if="hiddenCoinsText" class="muted small">
      Another {{ hiddenCoinsText }} is hidden from the players, and is not spent.
    </p>
    <SegmentedControl
      v-model="operation"
      label="What to do"
      :options="operations.map((value) => ({ value, label: OPERATION_LABELS[value] }))"
    />
    <div ref="fieldsElement" class="stack">
      <template v-if="operation === 'split'">
        <p class="share muted small" aria-hidden="true">
          <span>Who</span><span>Shares</span><span>Gets</span>
        </p>
        <div v-for="(share, index) in shares" :key="share.id" class="share">
          <span class="clipped">{{ share.name }}</span>
          <TextField
            v-model="share.text"
            :label="`${share.name}’s shares`"
            :name="share.id"
            hide-label
            :autofocus="index === 0"
          />
          <span class="muted tabular clipped">{{ formatGain(preview?.nextState, share.id) }}</span>
        </div>
        <CheckField
          v-if="coins.length > 1"
          v-model="makeChange"
          label="Make change"
          hint="break coins that do not divide"
        />
      </template>
      <p v-else-if="operation === 'exchange'" class="muted">
        Swap the coins here for the fewest of the same value.
      </p>
      <div v-else class="fields">
        <TextField
          v-model="amount"
          label="Amount"
          name="amount"
          :placeholder="`e.g. ${formatCoinAmount('40', getMainCoin(coins).code)}`"
          autofocus
        />
        <SelectField
          v-if="operation === 'give'"
          v-model="to"
          label="To"
          name="to"
          :options="recipientOptions"
        />
      </div>
      <TextField
        v-if="['add', 'pay', 'give'].includes(operation)"
        v-model="reason"
        label="Reason"
        name="reason"
        placeholder="Optional"
      />
      <CheckField
        v-if="operation === 'give' && canLend"
        v-model="isLoan"
        label="As a loan"
        hint="recorded as a debt"
      />
      <CheckField
        v-if="operation === 'split' || (operation === 'give' && canGiveInPlace)"
        v-model="shouldHandOver[operation]"
        label="Hand the coins over"
        hint="or only their owner changes"
      />
      <CheckField
        v-if="outOfReachText && isSpending"
        v-model="includeOutOfReach"
        label="Use the coins out of reach too"
      />
    </div>
    <p class="remainder muted">
      {{
        preview
          ? `Leaves ${formatCoins(getPurseCounts(preview.nextState, purseId), coins) || 'nothing'}`
          : error
      }}
    </p>
    <DebtList :purse-id />
  </FormDialog>
</template>

<style scoped>
.balance {
  color: var(--gold);
  font-size: 16px;
  font-weight: 600;
}
.share {
  display: grid;
  grid-template-columns: 1fr 80px 1fr;
  gap: 12px;
  align-items: center;
  margin-bottom: -6px;
}
.share:last-of-type {
  margin-bottom: 0;
}
.remainder {
  min-height: 1.4em;
}
</style>
