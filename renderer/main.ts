import './ui/theme.css'
import './ui/controls.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import AppShell from './shell/AppShell.vue'
import { useCampaignStore } from './stores/campaign'
import { useLayoutStore } from './stores/layout'
import { observeFirstPaint } from './ui/first-paint'
import { installInputGuards } from './ui/input-guards'

async function mountApp() {
  // Mount after the fonts load, or each font would trigger another layout. index.html preloads them.
  const fontsLoaded = document.fonts.load('1em "Inter Latin", "Inter Symbols", "Fraunces Latin"')
  const app = createApp(AppShell).use(createPinia())
  const [payload] = await Promise.all([useCampaignStore().connect(), fontsLoaded])
  useLayoutStore().collapsedIds = new Set(payload?.folded)
  useLayoutStore().rowValues = payload?.rowValues ?? 'weight'
  observeFirstPaint()
  installInputGuards()
  app.mount('#app')
}

await mountApp()
