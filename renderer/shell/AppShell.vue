<script setup lang="ts">
import { whenever } from '@vueuse/core'
import { computed, defineAsyncComponent, watchEffect } from 'vue'
// Imported statically: when a save fails, the drive that holds the app's chunks may be unreadable.
import SaveAlert from '../campaigns/SaveAlert.vue'
import { useSaveStatusStore } from '../stores/save-status'
import { useCampaignStore } from '../stores/campaign'
import { useLayoutStore } from '../stores/layout'
import { useOverlayStore } from '../stores/overlays'
import DialogSlot from '../components/DialogSlot.vue'
import { isPainted } from '../ui/first-paint'
import { PAGES } from './pages'
import RowValuesSwitch from './RowValuesSwitch.vue'
import ToastBar from './ToastBar.vue'
import TopBar from './TopBar.vue'

const WelcomePage = defineAsyncComponent(() => import('../campaigns/WelcomePage.vue'))
const PopupMenu = defineAsyncComponent(() => import('../ui/PopupMenu.vue'))

const campaign = useCampaignStore()
const layout = useLayoutStore()
const overlays = useOverlayStore()
const saveStatus = useSaveStatusStore()
const pageComponent = computed(() => PAGES.find(({ id }) => id === layout.page)?.component)

watchEffect(() => (document.title = campaign.id ? `${campaign.settings.name} – Haversack` : 'Haversack'))

whenever(isPainted, async () => (await import('./install-actions')).installActions(), { immediate: true })
</script>

<template>
  <div v-if="campaign.id" :key="campaign.loadCount" class="shell">
    <div>
      <TopBar />
      <SaveAlert :status="saveStatus.status" />
    </div>
    <main><component :is="pageComponent" /></main>
    <div class="status-bar"><RowValuesSwitch v-if="layout.page === 'board'" /></div>
  </div>
  <WelcomePage v-else />
  <DialogSlot v-for="{ key, component, props } in overlays.dialogs" :id="key" :key="key">
    <component :is="component" v-bind="props" />
  </DialogSlot>
  <PopupMenu v-if="overlays.menu" v-bind="overlays.menu" @close="overlays.menu = undefined" />
  <ToastBar />
</template>

<style scoped>
.shell {
  display: grid;
  grid-template: auto minmax(0, 1fr) 30px / minmax(0, 1fr);
  height: 100vh;
}
/* The toast appears here, where it covers nothing. */
.status-bar {
  display: flex;
  align-items: center;
  justify-content: end;
  padding: 0 14px;
}
main {
  overflow: auto;
}
</style>
