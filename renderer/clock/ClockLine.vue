<script setup lang="ts">
import { Eye, EyeOff, FastForward, Flame, Hourglass, Pause, Play, Sparkles, X } from '@lucide/vue'
import { computed } from 'vue'
import {
  findNextLight,
  formatDuration,
  getLitItems,
  getRootHolder,
  getTimedEffects,
  getTimeRules,
  isHidden,
  isPresent,
  type Item,
  TURN_SECONDS,
} from '#shared'
import { useActionStore } from '../stores/action-registry'
import { useCampaignStore } from '../stores/campaign'
import { useClockStore } from '../stores/clock'
import { useOverlayStore } from '../stores/overlays'
import { useSelectionStore } from '../stores/selection'

const campaign = useCampaignStore()
const clock = useClockStore()
const selection = useSelectionStore()
const actions = useActionStore()

const lights = computed(() =>
  getLitItems(campaign.state)
    .map((item) => ({ item, holder: getRootHolder(campaign.state, item.id) }))
    .filter(({ holder }) => holder.kind === 'stash' || holder.party === selection.party.id),
)
const effects = computed(() => getTimedEffects(campaign.state))
const isLastTurn = (seconds: number) => seconds - clock.pendingSeconds <= TURN_SECONDS
const carriedLight = computed(() =>
  lights.value.find(({ holder }) => holder.kind !== 'stash' && isPresent(holder)),
)
const warning = computed(() => {
  if (carriedLight.value) return isLastTurn(carriedLight.value.item.flame.left) ? 'Dark within a turn.' : ''
  if (!campaign.settings.tracksLight) return ''
  return lights.value.length > 0 ? 'Nobody here carries a light.' : 'It is dark.'
})
const nextLight = computed(() =>
  warning.value ? findNextLight(campaign.state, selection.party.id) : undefined,
)

function formatTimeLeft(seconds: number) {
  const secondsLeft = Math.max(0, seconds - clock.pendingSeconds)
  if (!clock.isRunning) return formatDuration(secondsLeft, getTimeRules(campaign.rules).light.inTurns)
  return `${Math.floor(secondsLeft / 60)}:${String(secondsLeft % 60).padStart(2, '0')}`
}

async function lightItem({ id }: Item) {
  await clock.commitPendingTime()
  await campaign.runCommand({ type: 'useItem', itemId: id })
}

const editTimeLeft = (item: Item) =>
  useOverlayStore().openDialog(() => import('./TimeLeftDialog.vue'), { item })
</script>

<template>
  <div class="clock" role="group" aria-label="Clock">
    <div class="timers">
      <span role="status" :class="{ 'for-screen-readers': !warning }">
        <template v-if="warning">
          <b class="error-text">{{ warning }}</b>
          {{
            nextLight
              ? `Next: ${getRootHolder(campaign.state, nextLight.id).name}’s ${nextLight.name}.`
              : 'Nobody has another light.'
          }}
        </template>
      </span>
      <button v-if="nextLight" class="button" @click="lightItem(nextLight)"><Flame />Light it</button>
      <button
        v-for="{ item, holder } in lights"
        :key="item.id"
        class="button timer"
        title="Set the time left"
        @click="editTimeLeft(item)"
      >
        <EyeOff v-if="isHidden(campaign.state, item.id)" aria-label="Hidden from the players" /><Flame
          v-else
        />
        {{ item.name }} <span class="muted">{{ holder.name }}</span>
        <b class="tabular" :class="{ 'error-text': isLastTurn(item.flame.left) }">{{
          formatTimeLeft(item.flame.left)
        }}</b>
      </button>
      <span v-for="{ effect, secondsLeft } in effects" :key="effect.id" class="timer">
        <Sparkles />{{ effect.name }}
        <b class="tabular" :class="{ 'error-text': isLastTurn(secondsLeft) }">{{
          formatTimeLeft(secondsLeft)
        }}</b>
      </span>
    </div>
    <button
      class="button"
      title="10 minutes pass (.)"
      data-repeatable
      @click="actions.runAction('clock.nextTurn')"
    >
      <Hourglass />Next turn
    </button>
    <button
      class="icon-button"
      aria-label="Advance time"
      title="Advance time"
      @click="actions.runAction('clock.advance')"
    >
      <FastForward />
    </button>
    <template v-if="clock.deadlines.length > 0">
      <button
        class="icon-button"
        :aria-label="clock.isRunning ? 'Pause real time' : 'Run in real time'"
        :title="clock.isRunning ? 'Pause real time' : 'Run in real time'"
        @click="actions.runAction('clock.realTime')"
      >
        <component :is="clock.isRunning ? Pause : Play" />
      </button>
      <button
        class="icon-button"
        aria-label="Players see the time left"
        :title="`Players ${campaign.settings.showsTimeLeft ? 'see' : 'do not see'} the time left`"
        :aria-pressed="Boolean(campaign.settings.showsTimeLeft)"
        @click="actions.runAction('clock.showTimeLeft')"
      >
        <component :is="campaign.settings.showsTimeLeft ? Eye : EyeOff" />
      </button>
    </template>
    <button
      v-else
      class="icon-button"
      aria-label="Stop tracking light"
      title="Stop tracking light"
      @click="campaign.runCommand({ type: 'editSettings', set: { tracksLight: null } })"
    >
      <X />
    </button>
  </div>
</template>

<style scoped>
.clock {
  display: flex;
  flex: none;
  gap: 2px;
  align-items: center;
  margin: -6px 16px 8px;
  padding: 2px 4px 2px 10px;
  border-radius: var(--radius);
  background: var(--gold-wash);
}
.timers {
  position: relative;
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 0 10px;
  align-items: center;
  min-width: 0;
  max-height: 52px;
  overflow: hidden auto;
}
.clock button {
  height: 26px;
  min-height: 0;
}
.clock .timer {
  display: flex;
  gap: 5px;
  align-items: center;
  padding: 0 4px;
  border-color: transparent;
  background: none;
}
.timer .lucide {
  color: var(--gold);
}
</style>
