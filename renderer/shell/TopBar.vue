<script setup lang="ts">
import { ChevronDown, Redo2, Undo2 } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import SaveStatus from '../campaigns/SaveStatus.vue'
import PlayerViewButton from '../players/PlayerViewButton.vue'
import { useActionStore } from '../stores/action-registry'
import { useCampaignStore } from '../stores/campaign'
import { useLayoutStore } from '../stores/layout'
import { PAGES } from './pages'

const SearchBox = defineAsyncComponent(() => import('../search/SearchBox.vue'))

const campaign = useCampaignStore()
const layout = useLayoutStore()
const actions = useActionStore()

const showCampaignMenu = (event: MouseEvent) =>
  actions.showMenu(
    'Campaign',
    ({ on, menu = 'file', paletteOnly }) =>
      (on === 'app' || on === 'campaign') && (menu === 'file' || paletteOnly === true),
    event,
  )
</script>

<template>
  <header>
    <h1>
      <button aria-haspopup="menu" :title="campaign.settings.name" @click="showCampaignMenu">
        <span class="clipped">{{ campaign.settings.name }}</span>
        <ChevronDown class="muted" />
      </button>
    </h1>
    <p class="system muted small">
      <span class="clipped">{{ campaign.rules.name }}</span>
      <span class="tabular">Day {{ campaign.settings.day }}</span>
    </p>
    <nav aria-label="Pages">
      <button
        v-for="{ id, label } in PAGES"
        :key="id"
        :aria-current="layout.page === id ? 'page' : undefined"
        @click="layout.page = id"
      >
        {{ label }}
      </button>
    </nav>
    <div class="tools">
      <!-- Actions are registered after the first paint, so this defers loading the search box. -->
      <SearchBox v-if="actions.registeredActions.length > 0" />
      <PlayerViewButton />
      <button
        class="icon-button"
        aria-label="Undo"
        data-repeatable
        :title="`Undo: ${campaign.undoLabels.undo ?? 'nothing yet'}`"
        :disabled="!campaign.undoLabels.undo"
        @click="campaign.stepHistory('undo')"
      >
        <Undo2 />
      </button>
      <button
        class="icon-button"
        aria-label="Redo"
        data-repeatable
        :title="`Redo: ${campaign.undoLabels.redo ?? 'nothing'}`"
        :disabled="!campaign.undoLabels.redo"
        @click="campaign.stepHistory('redo')"
      >
        <Redo2 />
      </button>
      <SaveStatus />
    </div>
  </header>
</template>

<style scoped>
header {
  display: flex;
  gap: 12px;
  align-items: center;
  height: 48px;
  padding: 0 16px;
  border-bottom: 1px solid var(--line);
  user-select: none;
}
h1 {
  min-width: 70px;
  max-width: 28vw;
  font-size: 17px;
}
h1 button {
  display: flex;
  gap: 3px;
  align-items: center;
  max-width: 100%;
  border-radius: 4px;
}
.system {
  display: flex;
  flex-shrink: 20;
  gap: 4px;
  min-width: min-content;
}
.system .clipped {
  max-width: 200px;
}
.system .clipped::after {
  content: ' ·';
}
nav {
  display: flex;
  align-self: stretch;
  gap: 2px;
}
nav button {
  margin-bottom: -1px;
  padding: 2px 8px 0;
  border-bottom: 2px solid transparent;
  color: var(--muted);
  white-space: nowrap;
  outline-offset: -4px;
}
nav button:hover,
nav [aria-current] {
  color: var(--text);
}
nav [aria-current] {
  border-color: var(--gold-fill);
}
.tools {
  display: flex;
  flex: 1;
  gap: 4px;
  align-items: center;
  justify-content: end;
}
@media (max-width: 1080px) {
  .system .clipped {
    display: none;
  }
}
@media (max-width: 660px) {
  header {
    flex-wrap: wrap;
    gap: 0 12px;
    height: auto;
    padding-bottom: 4px;
  }
  .system {
    display: none;
  }
  nav {
    height: 32px;
  }
  .tools {
    flex-basis: 100%;
    margin-top: 4px;
  }
}
</style>
