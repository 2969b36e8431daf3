<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref } from 'vue'
import { formatCount, LIMITS, getGameNights } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useHistoryStore } from '../stores/history'
import { useOverlayStore } from '../stores/overlays'
import { formatShortDate } from '../ui/dates'
import HistoryList from './HistoryList.vue'
import WealthChart from './WealthChart.vue'

const MAX_LISTED_NIGHTS = 8

const campaign = useCampaignStore()
const history = useHistoryStore()
const note = ref('')
void history.loadHistory()

const gameNights = computed(() => getGameNights(history.entries))
const showRecap = (startSeq: number) =>
  useOverlayStore().openDialog(() => import('./RecapDialog.vue'), { startSeq })

async function addNote() {
  if (await campaign.runCommand({ type: 'addNote', text: note.value })) note.value = ''
}
</script>

<template>
  <div class="page">
    <div class="header">
      <div>
        <h2>History</h2>
        <p class="muted small tabular">
          {{ formatCount(history.entries.length, 'entry', 'entries')
          }}{{ history.state === 'read' ? '' : ' so far' }}
        </p>
      </div>
      <form @submit.prevent="addNote">
        <input
          v-model="note"
          class="input"
          aria-label="Note"
          placeholder="Write a note: “Promised the guide a share”"
          :maxlength="LIMITS.notes"
        />
        <button class="button" :disabled="!note.trim()">Add note</button>
      </form>
    </div>
    <div class="log"><HistoryList @recap="showRecap" /></div>
    <div class="sidebar">
      <WealthChart v-for="party in campaign.state.getSorted('parties')" :key="party.id" :party />
      <section class="card" aria-label="Game nights">
        <h3>Game nights</h3>
        <button class="button primary" @click="campaign.runCommand({ type: 'startGameNight' })">
          <Dices />Start a game night
        </button>
        <p v-if="gameNights.length === 0" class="muted small">
          Mark the start of each, and copy a recap of it for your players afterwards.
        </p>
        <button
          v-for="{ seq, at, day } in gameNights.slice(0, MAX_LISTED_NIGHTS)"
          :key="seq"
          class="game-night"
          @click="showRecap(seq)"
        >
          <span
            >{{ formatShortDate(at) }} <span class="muted small">from day {{ day }}</span></span
          >
          <span class="link">Recap</span>
        </button>
        <p v-if="gameNights.length > MAX_LISTED_NIGHTS" class="muted small">
          Search for is:night to find the other {{ gameNights.length - MAX_LISTED_NIGHTS }}.
        </p>
      </section>
    </div>
  </div>
</template>

<style scoped>
.page {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) min(316px, 34vw);
  gap: 0 10px;
  height: 100%;
  min-height: 240px;
  padding: 0 16px 16px;
}
.header {
  display: flex;
  gap: 24px;
  align-items: center;
  padding: 12px 0;
}
h2 {
  font-size: 17px;
}
form {
  display: flex;
  flex: 1;
  gap: 8px;
}
.log,
.card {
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--card);
}
.log {
  display: flex;
  grid-row: 2;
  overflow: hidden;
}
.sidebar {
  display: grid;
  grid-area: 1 / 2 / 3;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  align-content: start;
  padding-top: 14px;
  overflow: auto;
}
.card {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  padding: 12px 14px;
}
.card :deep(h3) {
  font-size: 15px;
}
.game-night {
  display: flex;
  justify-content: space-between;
  margin: -2px -6px;
  padding: 5px 6px;
  border-radius: 6px;
}
.game-night:hover {
  background: var(--gold-wash);
}
.link {
  color: var(--gold);
  font-weight: 600;
}
</style>
