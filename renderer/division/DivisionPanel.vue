<script setup lang="ts">
import { ClipboardCopy, X } from '@lucide/vue'
import { computed, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import {
  capitalizeFirst,
  formatCount,
  formatDivisionText,
  getDivisionStacks,
  type ItemDecision,
  needsAgreedValue,
} from '#shared'
import { invoke } from '../api'
import { useClosePanel } from '../components/panel'
import { usePlannerWorker } from '../planner/use-planner-worker'
import { useCampaignStore } from '../stores/campaign'
import { useOverlayStore } from '../stores/overlays'
import { useSelectionStore } from '../stores/selection'
import { useToastStore } from '../stores/toast'
import CheckField from '../ui/CheckField.vue'
import { provideForm } from '../ui/form'
import TextField from '../ui/TextField.vue'
import { applyDivision } from './apply-division'
import DivisionItems from './DivisionItems.vue'
import { getItemMenu } from './item-menu'
import { useDivisionRequest } from './use-division-request'

const { sources } = defineProps<{ sources?: string[] }>()
const campaign = useCampaignStore()
const partyId = useSelectionStore().party.id
const close = useClosePanel()
const element = useTemplateRef('element')
onMounted(() => element.value?.focus())

const { form, members, request } = useDivisionRequest(partyId, sources)
const { error: formError, formErrorMessage } = provideForm()
watch(request, ({ error }) => (formError.value = error), { immediate: true })
const { result, errorMessage, isComputing } = usePlannerWorker(
  () => request.value.value,
  (api, snapshot, divisionRequest) => api.computeDivision(snapshot, divisionRequest),
)

const scope = computed(() => getDivisionStacks(campaign.state, { partyId, sources }))
const unvaluedItems = computed(() =>
  scope.value.stacks.filter((item) => needsAgreedValue(item) && form.decisions[item.id]?.type !== 'keep'),
)
const rows = computed(() =>
  members.value.map((member) => ({
    ...member,
    account: result.value?.summary.accounts.find(({ id }) => id === member.id),
  })),
)
const hasDebts = computed(() =>
  campaign.settings.debts?.some(({ debtor, creditor }) =>
    [debtor, creditor].every((id) => rows.value.some((row) => row.id === id)),
  ),
)
const problem = computed(() => {
  if (scope.value.stacks.length === 0) return 'There is nothing here that is not already someone’s.'
  const count = result.value?.unvaluedIds.length
  return (
    formErrorMessage.value ??
    errorMessage.value ??
    (count ? `Give ${formatCount(count, 'thing')} a value first.` : undefined)
  )
})
const finalResult = computed(() =>
  isComputing.value || problem.value || formError.value ? undefined : result.value,
)

function setDecision(itemId: string, decision: ItemDecision | undefined) {
  if (decision) form.decisions[itemId] = decision
  else Reflect.deleteProperty(form.decisions, itemId)
}

function openItemMenu(itemId: string, event: MouseEvent) {
  const item = campaign.state.get('items', itemId)
  if (!item) return
  const menuItems = getItemMenu(item, {
    characters: members.value.filter(({ id, takesPart }) => takesPart && id !== partyId),
    decision: form.decisions[itemId],
    setDecision: (decision) => setDecision(itemId, decision),
  })
  useOverlayStore().openMenu(item.shownAs ?? item.name, menuItems, event)
}

const draggedId = shallowRef<string>()
const itemListeners = { openMenu: openItemMenu, startDrag: (itemId: string) => (draggedId.value = itemId) }
function createDropListeners(decision: ItemDecision) {
  function canDrop() {
    const item = campaign.state.get('items', draggedId.value)
    return item && !(decision.type === 'sell' && needsAgreedValue(item))
  }
  return {
    dragover: (event: DragEvent) => canDrop() && event.preventDefault(),
    drop() {
      if (draggedId.value) setDecision(draggedId.value, decision)
      draggedId.value = undefined
    },
  }
}

async function copySummary() {
  if (!finalResult.value) return
  await invoke('copyText', formatDivisionText(finalResult.value.summary))
  useToastStore().showInfo('Copied the division')
}

async function submitDivision() {
  if (finalResult.value && campaign.pendingCount === 0 && (await applyDivision(finalResult.value))) close()
}
</script>

<template>
  <section
    ref="element"
    class="division"
    aria-label="Divide the treasure"
    tabindex="-1"
    @keydown.esc.stop="close"
    @dragend="draggedId = undefined"
  >
    <div class="row">
      <h2 class="fill clipped">Divide {{ result?.summary.total }}</h2>
      <button type="button" class="icon-button" aria-label="Cancel" title="Cancel (Esc)" @click="close">
        <X />
      </button>
    </div>
    <div class="options small">
      <CheckField v-model="form.useSaleValues" label="Count at sale value" />
      <CheckField v-model="form.excludeClaims" label="Leave claims out of the sum" />
      <CheckField v-if="hasDebts" v-model="form.settleDebts" label="Settle earlier debts" />
      <CheckField v-if="campaign.rules.treasureXp" v-model="form.awardXp" label="Count for XP" />
    </div>
    <div class="body" :class="{ dragging: draggedId }" :aria-busy="isComputing">
      <div v-if="unvaluedItems.length > 0" class="card" role="group" aria-label="Agreed values">
        <p class="small">What do these count as? The value is for this division only.</p>
        <div v-for="{ id, name, shownAs, quantity } in unvaluedItems" :key="id" class="row">
          <DivisionItems
            class="fill"
            :items="[{ itemId: id, label: shownAs ?? name, value: shownAs ? 'unidentified' : 'no price' }]"
            :decisions="form.decisions"
            v-on="itemListeners"
          />
          <div class="value-field">
            <TextField
              :model-value="form.valueTexts[id] ?? ''"
              :label="`Agreed value of ${shownAs ?? name}`"
              :name="id"
              :placeholder="quantity > 1 ? 'Value of one' : 'Value'"
              hide-label
              @update:model-value="form.valueTexts[id] = $event"
            />
          </div>
        </div>
      </div>
      <div
        v-for="{ id, name, shareText, takesPart, account } in rows"
        :key="id"
        class="card target"
        role="group"
        :aria-label="name"
        v-on="
          takesPart
            ? createDropListeners(id === partyId ? { type: 'keep' } : { type: 'claim', claimantId: id })
            : {}
        "
      >
        <div class="row">
          <strong v-if="id === partyId" class="fill">{{ name }}</strong>
          <strong v-else class="fill" title="Takes part"
            ><CheckField
              :model-value="takesPart"
              :label="name"
              @update:model-value="form.takesPart[id] = $event"
          /></strong>
          <template v-if="takesPart">
            <span class="entitlement tabular">{{ account?.entitlement }}</span>
            <span class="muted small" aria-hidden="true">share</span>
            <div class="share-field">
              <TextField
                :model-value="shareText"
                :label="`${name}’s share`"
                :name="id"
                hide-label
                @update:model-value="form.shareTexts[id] = $event"
              />
            </div>
          </template>
        </div>
        <div v-if="account" class="options">
          <DivisionItems :items="account.items" :decisions="form.decisions" v-on="itemListeners" />
          <p v-if="account.coins || account.notes.length > 0" class="small">
            {{
              capitalizeFirst(
                [...(account.coins ? [`${account.coins} in coins`] : []), ...account.notes].join('; '),
              )
            }}
          </p>
          <CheckField
            v-if="account.excess"
            class="small"
            :model-value="form.paysIn[id] ?? false"
            label="Pay in"
            :title="`Pays the ${account.excess} above the share from the purse`"
            @update:model-value="form.paysIn[id] = $event"
          />
        </div>
      </div>
      <div
        class="card target"
        role="group"
        aria-label="To be sold"
        v-on="createDropListeners({ type: 'sell' })"
      >
        <div class="row">
          <strong class="fill">To be sold</strong>
          <span v-if="result?.summary.soldItems.length" class="entitlement tabular">{{
            result.summary.proceeds
          }}</span>
        </div>
        <DivisionItems
          :items="result?.summary.soldItems ?? []"
          :decisions="form.decisions"
          v-on="itemListeners"
        />
      </div>
      <p class="muted small">
        Drag a thing to whoever claims it, or to the fund to keep it for the party. Click it for more.
        <template v-if="scope.hiddenCount > 0"
          >Left out: {{ formatCount(scope.hiddenCount, 'hidden thing') }}.</template
        >
      </p>
    </div>
    <div class="row">
      <p class="fill small" :class="problem ? 'error-text' : 'muted'" role="status">
        {{
          problem ??
          (finalResult
            ? finalResult.isOptimal
              ? 'The fairest possible'
              : 'The fairest found in the time'
            : isComputing
              ? 'Working it out…'
              : '')
        }}
      </p>
      <button type="button" class="button" :disabled="!finalResult" @click="copySummary">
        <ClipboardCopy />Copy
      </button>
      <button type="button" class="button primary" :disabled="!finalResult" @click="submitDivision">
        Apply
      </button>
    </div>
  </section>
</template>

<style scoped>
.division,
.body,
.card {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 5px;
}
.division {
  width: min(440px, 60vw);
  padding: 10px;
  border: 1px solid var(--gold-fill);
  border-radius: 12px;
  background: var(--card);
  outline: none;
}
.body {
  position: relative;
  flex: 1 1 0;
  overflow: hidden auto;
}
.card {
  gap: 2px;
  padding: 3px 8px;
  border: 1px dashed transparent;
  border-radius: var(--radius);
  background: var(--well);
}
.dragging .target {
  border-color: var(--gold);
}
.row,
.options {
  display: flex;
  gap: 2px 8px;
  align-items: center;
}
.options {
  flex-wrap: wrap;
}
.fill {
  flex: 1;
  min-width: 0;
}
h2 {
  font-size: 16px;
}
.entitlement {
  color: var(--gold);
  font-weight: 600;
}
.card :deep(.input) {
  height: 24px;
  min-height: 0;
  padding-block: 0;
}
.share-field {
  width: 56px;
}
.value-field {
  width: 120px;
}
</style>
