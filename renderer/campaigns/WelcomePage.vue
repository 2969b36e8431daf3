<script setup lang="ts">
import { Backpack, Castle, Crown, FolderOpen, Plus, Rocket } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import { openNewCampaignDialog } from './dialogs'
import { openCampaignFile, openSample, SAMPLES } from './operations'

const CampaignList = defineAsyncComponent(() => import('./CampaignList.vue'))
const ICONS = { barrow: Crown, keep: Castle, derelict: Rocket }
</script>

<template>
  <main>
    <div class="content">
      <header>
        <Backpack class="emblem" />
        <h1>Haversack</h1>
        <p class="muted">Who carries what, and how fast they can run with it.</p>
      </header>
      <div class="inline start-buttons">
        <button class="button primary" @click="openNewCampaignDialog"><Plus /> New campaign</button>
        <button class="button" @click="openCampaignFile"><FolderOpen /> Open campaign file…</button>
      </div>
      <div class="samples">
        <button
          v-for="{ id, name, description } in SAMPLES"
          :key="id"
          :aria-label="`Sample: ${name}`"
          :aria-describedby="`description-${id}`"
          @click="openSample(id)"
        >
          <component :is="ICONS[id]" />
          <strong>Sample: {{ name }}</strong>
          <span :id="`description-${id}`" class="muted">{{ description }}</span>
        </button>
      </div>
      <CampaignList />
    </div>
  </main>
</template>

<style scoped>
main {
  height: 100vh;
  padding: max(24px, 50vh - 240px) 24px 24px;
  overflow: auto;
}
.content {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 24px;
  max-width: 860px;
  margin: auto;
}
header {
  display: grid;
  gap: 4px;
  justify-items: center;
  font-size: 15px;
  text-align: center;
}
.emblem {
  width: 52px;
  height: 52px;
  color: var(--gold);
  stroke-width: 1.25;
}
h1 {
  font-size: 40px;
}
.start-buttons {
  gap: 10px;
  justify-content: center;
}
.start-buttons .button {
  height: 38px;
  padding: 0 18px;
  font-size: 14px;
}
.samples {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
  gap: 12px;
}
.samples button {
  display: grid;
  grid-template: auto 1fr / auto 1fr;
  gap: 3px 14px;
  padding: 16px;
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--card);
}
.samples button:hover {
  border-color: var(--gold);
}
.samples .lucide {
  grid-row: span 2;
  width: 26px;
  height: 26px;
  color: var(--gold);
  stroke-width: 1.4;
}
.samples strong {
  font: 600 15px var(--serif);
}
</style>
