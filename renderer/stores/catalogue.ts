import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import {
  type Catalogue,
  type CatalogueEntry,
  loadBasicCatalogue,
  loadCatalogue,
  searchEntries,
} from '#shared'
import { useCampaignStore } from './campaign'

/** The campaign's custom entries and its rule system's built-in entries. Import only from lazily loaded modules. */
export const useCatalogueStore = defineStore('catalogue', () => {
  const campaign = useCampaignStore()
  const builtInCatalogue = shallowRef<Catalogue>({ entries: [], carriers: [] })
  let basicLoad = Promise.resolve()
  let loadFully = () => basicLoad

  // The magic list is not part of the first completion: it loads when the page is idle, or on demand.
  watch(
    [() => campaign.rules, () => campaign.settings.edition],
    ([rules, edition]) => {
      const isCurrent = () => rules === campaign.rules && edition === campaign.settings.edition
      const storeCatalogue = (catalogue: Catalogue) => {
        if (isCurrent()) builtInCatalogue.value = catalogue
      }
      const pendingBasicLoad = loadBasicCatalogue(rules, edition).then(storeCatalogue)
      let fullLoad: Promise<void> | undefined
      basicLoad = pendingBasicLoad
      loadFully = () =>
        (fullLoad ??= pendingBasicLoad.then(() => loadCatalogue(rules, edition)).then(storeCatalogue))
      void pendingBasicLoad.then(() => requestIdleCallback(() => loadFully(), { timeout: 200 }))
    },
    { immediate: true, flush: 'sync' },
  )

  // Keep the previous array while its elements are unchanged: the search index is cached by array identity.
  const customEntries = computed<CatalogueEntry[]>((previousEntries) => {
    const nextEntries = campaign.state.getAll('entries')
    return previousEntries?.length === nextEntries.length &&
      nextEntries.every((entry, index) => entry === previousEntries[index])
      ? previousEntries
      : nextEntries
  })
  const entries = computed(() => [...customEntries.value, ...builtInCatalogue.value.entries])
  const carriers = computed(() => builtInCatalogue.value.carriers)

  // A search builds the indexes, so that the next keystroke does not.
  watch(entries, () => requestIdleCallback(() => searchEntries('a', entries.value, 1)))

  return { entries, carriers, waitUntilLoaded: () => loadFully(), waitUntilBasicLoaded: () => basicLoad }
})
