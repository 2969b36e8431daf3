<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import {
  captureResult,
  createRandom,
  formatList,
  type Item,
  type ItemDecision,
  parseNumber,
  rollOff,
  throwDomainError,
  toFraction,
} from '#shared'
import { priceField } from '../components/field-codecs'
import BaseDialog from '../ui/BaseDialog.vue'
import CheckField from '../ui/CheckField.vue'
import { useCloseDialog } from '../ui/dialog'
import { provideForm, unwrapField } from '../ui/form'
import TextField from '../ui/TextField.vue'

const { item, characters, claim, setDecision } = defineProps<{
  item: Item
  characters: { id: string; name: string }[]
  claim?: Extract<ItemDecision, { type: 'claim' }>
  setDecision: (decision: ItemDecision) => void
}>()
const close = useCloseDialog()
const form = provideForm()
const rows = reactive(
  characters.map(({ id, name }) => ({
    id,
    name,
    isClaimant: claim?.claimantId === id,
    bidText: priceField.format(claim?.claimantId === id ? claim.bid : undefined),
  })),
)
const quantityText = ref(String(claim?.quantity ?? item.quantity))
const rollResult = ref<ReturnType<typeof rollOff>>()
const getName = (id: string) => rows.find((row) => row.id === id)?.name
const rollText = computed(() => {
  if (!rollResult.value) return ''
  const { rounds, winnerId } = rollResult.value
  const roundTexts = rounds.map((round) => formatList(round.map(({ id, roll }) => `${getName(id)} ${roll}`)))
  return `${roundTexts.join('; then ')}. ${getName(winnerId)} wins.`
})

/** The first submission of a tie shows the roll-off, and the second accepts it. */
function settleClaims() {
  const quantity = unwrapField(
    'quantity',
    parseNumber(quantityText.value, { min: 1, max: item.quantity, integer: true }),
  ).valueOf()
  const claims = rows
    .filter(({ isClaimant, bidText }) => isClaimant || bidText.trim())
    .map(({ id, bidText }) => ({ id, bid: priceField.parse(id, bidText) }))
  const leaders = claims.filter(({ bid }) =>
    claims.every((other) => toFraction(bid ?? -1).gte(toFraction(other.bid ?? -1))),
  )
  const leader = leaders[0] ?? throwDomainError('nobody', 'Tick whoever claims it.')
  if (leaders.length > 1 && !rollResult.value) {
    rollResult.value = rollOff(
      leaders.map(({ id }) => id),
      createRandom(crypto.randomUUID()),
    )
    return
  }
  setDecision({
    type: 'claim',
    claimantId: rollResult.value?.winnerId ?? leader.id,
    bid: leader.bid,
    quantity,
  })
  close()
}

function resetResult() {
  rollResult.value = undefined
  void form.showError(undefined)
}
</script>

<template>
  <BaseDialog
    :title="`Claims on ${item.shownAs ?? item.name}`"
    @submit="form.showError(captureResult(settleClaims).error)"
    @input="resetResult"
  >
    <p class="muted small">
      The highest bid wins, and counts against the winner’s share in place of the value. Without bids, or on a
      tie, the claimants roll off.
    </p>
    <div v-for="row in rows" :key="row.id" class="claim">
      <CheckField v-model="row.isClaimant" :label="row.name" />
      <TextField
        v-model="row.bidText"
        :label="`${row.name}’s bid`"
        :name="row.id"
        placeholder="No bid"
        hide-label
      />
    </div>
    <TextField
      v-if="item.quantity > 1 && !item.indivisible"
      v-model="quantityText"
      label="Pieces claimed"
      name="quantity"
      hint="The rest are dealt."
    />
    <p v-if="form.formErrorMessage.value" class="error-text" role="alert">
      {{ form.formErrorMessage.value }}
    </p>
    <p role="status">{{ rollText }}</p>
    <template #footer>
      <button type="button" class="button" @click="close">Cancel</button>
      <button class="button primary">
        {{ rollResult ? `Give it to ${getName(rollResult.winnerId)}` : 'Settle' }}
      </button>
    </template>
  </BaseDialog>
</template>

<style scoped>
.claim {
  display: grid;
  grid-template-columns: 1fr 140px;
  gap: 12px;
  align-items: center;
  margin-bottom: -6px;
}
</style>
