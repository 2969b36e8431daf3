import { CATEGORIES, type Category, CATEGORY_LABELS, formatList, type NewItem } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import type { ToastButton } from '../stores/toast'

const MAX_LISTED_ITEMS = 3

/**
 * Returns the toast note and buttons for the inferred categories of `inferredItems`, a subset of `items`.
 * A button calls `replaceItems` with the corrected `items`.
 */
export function createCategoryCorrection(
  items: NewItem[],
  inferredItems: NewItem[],
  replaceItems: (items: NewItem[]) => unknown,
): { note?: string; buttons: ToastButton[] } {
  const freeCategories = useCampaignStore().rules.free.categories
  const distinctItems = [...new Map(inferredItems.map((item) => [item.name, item])).values()]
  const [onlyItem] = distinctItems.length === 1 ? distinctItems : []

  const createButton = ({ name }: NewItem, category: Category, label: string): ToastButton => ({
    label,
    run: () => replaceItems(items.map((item) => (item.name === name ? { ...item, category } : item))),
  })

  // The default category is reported only where another would change the load.
  if (onlyItem && (onlyItem.category !== 'gear' || freeCategories.length > 0)) {
    const alternatives = CATEGORIES.filter(
      (category) =>
        category !== onlyItem.category &&
        (onlyItem.category === 'gear' ? freeCategories.includes(category) : category === 'gear'),
    )
    return {
      note: `Filed under ${CATEGORY_LABELS[onlyItem.category]}`,
      buttons: alternatives
        .slice(0, MAX_LISTED_ITEMS)
        .map((category) => createButton(onlyItem, category, `Make it ${category}`)),
    }
  }
  const listedItems = distinctItems.filter(({ category }) => category !== 'gear').slice(0, MAX_LISTED_ITEMS)
  if (listedItems.length === 0) return { buttons: [] }
  return {
    note: `Filed ${formatList(listedItems.map(({ name, category }) => `${name} under ${CATEGORY_LABELS[category]}`))}`,
    buttons: listedItems.map((item) => createButton(item, 'gear', `Make ${item.name.slice(0, 20)} gear`)),
  }
}
