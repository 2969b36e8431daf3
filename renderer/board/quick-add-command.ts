import { equipFirstArmour, type NewItem } from '#shared'
import { useCampaignStore } from '../stores/campaign'

export const createAddCommand = (to: string, items: NewItem[]) =>
  ({ type: 'addItems', to, items: equipFirstArmour(useCampaignStore().state, to, items) }) as const
