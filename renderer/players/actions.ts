import { CircleHelp, Eye, EyeOff, Presentation, Sparkles } from '@lucide/vue'
import { getUnrevealedStacks } from '#shared'
import { invoke } from '../api'
import { useCampaignStore } from '../stores/campaign'
import { defineActions } from '../stores/action-registry'
import { usePlayersStore } from '../stores/players'
import { promptName } from '../components/prompts'

export function setup(): void {
  void usePlayersStore().refreshStatus()
}

export const actions = defineActions([
  {
    id: 'players.show',
    on: 'campaign',
    menu: 'view',
    group: '2',
    label: 'Player view',
    icon: Presentation,
    keys: 'F8',
    run: () => invoke('showPlayerWindow'),
  },
  {
    id: 'item.reveal',
    on: 'items',
    group: '3',
    label: 'Reveal to players',
    icon: Eye,
    when: ({ items }) =>
      items.some(
        ({ id, unrevealed }) => unrevealed ?? getUnrevealedStacks(useCampaignStore().state, id).length > 0,
      ),
    run: ({ itemIds }) => useCampaignStore().runCommand({ type: 'revealItems', itemIds }),
  },
  {
    id: 'holder.reveal',
    on: 'holder',
    group: '4',
    paletteOnly: true,
    label: 'Reveal all that is new',
    icon: Eye,
    when: ({ holder }) =>
      holder.unrevealed ?? getUnrevealedStacks(useCampaignStore().state, holder.id).length > 0,
    run: ({ holder }) => useCampaignStore().runCommand({ type: 'revealStash', holderId: holder.id }),
  },
  {
    id: 'item.hide',
    on: 'items',
    group: '3',
    submenu: 'Secrets',
    label: 'Hidden from players',
    icon: EyeOff,
    keys: 'H',
    checked: ({ items }) => items.every(({ hidden }) => hidden),
    run: ({ items, itemIds }) =>
      useCampaignStore().runCommand({
        type: 'editItems',
        itemIds,
        set: { hidden: items.every(({ hidden }) => hidden) ? null : true },
      }),
  },
  {
    id: 'item.disguise',
    on: 'items',
    group: '3',
    submenu: 'Secrets',
    label: 'Make unidentified…',
    icon: CircleHelp,
    when: ({ items }) => items.every(({ coin }) => !coin),
    run: ({ item, itemIds }) =>
      promptName(
        {
          title: 'What do the players call it?',
          submit: 'Disguise',
          initial: item.shownAs,
          hint: 'They see this name and its weight. Given the name of an item they know, it looks just like that item.',
        },
        (shownAs) => ({ type: 'editItems', itemIds, set: { shownAs } }),
      ),
  },
  {
    id: 'item.identify',
    on: 'items',
    group: '3',
    submenu: 'Secrets',
    label: 'Identify',
    icon: Sparkles,
    when: ({ items }) => items.some(({ shownAs }) => shownAs),
    run: ({ itemIds }) =>
      useCampaignStore().runCommand({ type: 'editItems', itemIds, set: { shownAs: null } }),
  },
  {
    id: 'holder.hide',
    on: 'holder',
    group: '4',
    label: 'Hidden from players',
    icon: EyeOff,
    when: ({ holder }) => holder.kind === 'stash',
    checked: ({ holder }) => holder.hidden,
    run: ({ holder }) =>
      useCampaignStore().runCommand({
        type: 'editHolder',
        holderId: holder.id,
        set: { hidden: holder.hidden ? null : true },
      }),
  },
])
