import { computed, ref } from 'vue'
import {
  capitalizeFirst,
  CATEGORIES,
  CATEGORY_LABELS,
  searchEntries,
  type CatalogueEntry,
  normalizeForSearch,
  getEffectiveCatalogue,
  isBuiltInEntry,
} from '#shared'
import { useCatalogueStore } from '../stores/catalogue'
import type { Listing, CatalogueSection } from './listings'

export const CATALOGUE_SECTIONS: { value: CatalogueSection; label: string }[] = [
  { value: 'all', label: 'Everything' },
  { value: 'own', label: 'This campaign’s own' },
  { value: 'kits', label: 'Kits' },
  ...CATEGORIES.filter((category) => category !== 'coin').map((value) => ({
    value,
    label: capitalizeFirst(CATEGORY_LABELS[value]),
  })),
  { value: 'carriers', label: 'Beasts and vehicles' },
]

function isInSection(section: CatalogueSection, entry: CatalogueEntry): boolean {
  if (section === 'own') return !isBuiltInEntry(entry)
  return section === 'all' || section === (entry.item.contents ? 'kits' : entry.item.category)
}

const collator = new Intl.Collator('en')

/** Provides the listings of `section`: sorted by name, or by match score if `text` is not empty. */
export function useCatalogueFilter() {
  const catalogue = useCatalogueStore()
  const text = ref('')
  const section = ref<CatalogueSection>('all')
  const sortedEntries = computed(() =>
    getEffectiveCatalogue(catalogue.entries).toSorted((a, b) => collator.compare(a.item.name, b.item.name)),
  )
  const listings = computed<Listing[]>(() => {
    const query = text.value.trim()
    const entries = query ? searchEntries(query, catalogue.entries, 0) : sortedEntries.value
    const carriers = ['all', 'carriers'].includes(section.value)
      ? catalogue.carriers.filter(({ profile }) =>
          normalizeForSearch(profile.name).includes(normalizeForSearch(query)),
        )
      : []
    const items = entries.filter((entry) => isInSection(section.value, entry))
    // Carriers match by substring, so they rank above fuzzy item matches.
    return query.length > 2 ? [...carriers, ...items] : [...items, ...carriers]
  })
  return { text, section, listings }
}
