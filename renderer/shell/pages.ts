import { type Component, defineAsyncComponent } from 'vue'
import BoardPage from '../board/BoardPage.vue'
import type { PageId } from '../stores/layout'

/** The tabs of the top bar. Every page except the board is loaded lazily. */
export const PAGES: { id: PageId; label: string; component: Component }[] = [
  { id: 'board', label: 'Board', component: BoardPage },
  {
    id: 'items',
    label: 'All items',
    component: defineAsyncComponent(() => import('../item-table/ItemsPage.vue')),
  },
  {
    id: 'history',
    label: 'History',
    component: defineAsyncComponent(() => import('../history/HistoryPage.vue')),
  },
  { id: 'rules', label: 'Rules', component: defineAsyncComponent(() => import('../rules/RulesPage.vue')) },
]
