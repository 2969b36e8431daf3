import { Coins, FoldHorizontal, Pencil, Plus, Sigma, Trash2 } from '@lucide/vue'
import { getPartyCharacters, type Holder, getSortedHolders, getBoardHolders, type ItemSortKey } from '#shared'
import { defineActions } from '../stores/action-registry'
import { useBoardStore } from '../stores/board'
import { useCampaignStore } from '../stores/campaign'
import { useLayoutStore } from '../stores/layout'
import { useOverlayStore } from '../stores/overlays'
import { promptChoice, promptName } from '../components/prompts'
import { createHolderAction, isCarrierSubject, type HolderAction, type HolderSubject } from './action-helpers'
import { travelActions } from './travel-actions'

const isLoot = ({ holder }: HolderSubject) => holder.id === useCampaignStore().settings.loot
const isStash = (subject: HolderSubject) => !isCarrierSubject(subject) && !isLoot(subject)
const getColumns = () => getBoardHolders(useCampaignStore().state)

const createSortAction = (by: ItemSortKey, label: string): HolderAction => ({
  id: `holder.sort.${by}`,
  paletteOnly: by === 'weight' || by === 'valuePerWeight',
  group: '5',
  submenu: 'arrange',
  label: `Sort by ${label}`,
  run: createHolderAction((locationId) => ({ type: 'sortItems', locationId, by })),
})

function createReorderAction(direction: 1 | -1): HolderAction {
  const getSiblings = (holder: Holder) =>
    getSortedHolders(useCampaignStore().state).filter((other) =>
      isCarrierSubject({ holder })
        ? isCarrierSubject({ holder: other }) && other.party === holder.party
        : isStash({ holder: other }) && !other.putAway,
    )
  const getSiblingAt = (holder: Holder, offset: number) =>
    getSiblings(holder)[getSiblings(holder).indexOf(holder) + offset]
  return {
    id: direction < 0 ? 'holder.left' : 'holder.right',
    paletteOnly: true,
    group: '5',
    submenu: 'arrange',
    label: `Move column ${direction < 0 ? 'left' : 'right'}`,
    keys: direction < 0 ? 'Alt+Left' : 'Alt+Right',
    when: (subject) =>
      useLayoutStore().page === 'board' && !isLoot(subject) && getSiblingAt(subject.holder, direction),
    async run({ holder }) {
      await useCampaignStore().runCommand({
        type: 'reorderHolder',
        holderId: holder.id,
        before: getSiblingAt(holder, direction < 0 ? -1 : 2)?.id ?? null,
      })
      await useLayoutStore().focusEntity(holder.id)
    },
  }
}

const stashActions: HolderAction[] = [
  {
    id: 'holder.leaveBehind',
    group: '4',
    label: 'Leave behind…',
    when: isLoot,
    run: ({ holder }) =>
      promptName(
        {
          title: 'Leave the loot behind',
          submit: 'Leave behind',
          initial: holder.title ?? `Left on day ${useCampaignStore().settings.day}`,
          hint: 'It becomes a stash, put away until you show it from the party’s menu.',
        },
        (name) => ({ type: 'stashLoot', name }),
      ),
  },
  {
    id: 'holder.putAway',
    group: '4',
    label: 'Put away',
    hint: 'Off the board until “Show a stash”. Nothing is lost.',
    when: isStash,
    run: ({ holder }) =>
      useCampaignStore().runCommand({ type: 'editHolder', holderId: holder.id, set: { putAway: true } }),
  },
  {
    id: 'holder.claim',
    paletteOnly: true,
    group: '4',
    label: 'Stash belongs to…',
    title: () => 'Belongs to…',
    when: isStash,
    run: ({ holder }) =>
      promptChoice(
        `Who owns ${holder.name}?`,
        [{ id: null, name: 'Nobody yet' }, ...useCampaignStore().state.getSorted('parties')].map(
          ({ id, name }) => ({
            label: name,
            command: { type: 'claimStash', holderId: holder.id, partyId: id },
          }),
        ),
        'What lies in a party’s stash counts toward its wealth and its fund.',
      ),
  },
]

const holderActions: HolderAction[] = [
  {
    id: 'holder.edit',
    group: '1',
    label: 'Edit this column…',
    title: () => 'Edit…',
    icon: Pencil,
    keys: 'E',
    run: ({ holder }) =>
      useOverlayStore().openDialog(() => import('./HolderDialog.vue'), { kind: holder.kind, holder }),
  },
  {
    id: 'holder.addItem',
    paletteOnly: true,
    group: '1',
    label: 'Add an item',
    icon: Plus,
    keys: 'A',
    run: ({ holder }) => useLayoutStore().focusEntity(holder.id, 'quickAdd'),
  },
  {
    id: 'holder.coins',
    group: '1',
    label: 'Coins…',
    icon: Coins,
    keys: 'C',
    run: ({ holder }) =>
      useOverlayStore().openDialog(() => import('../coins/PurseDialog.vue'), { purseId: holder.id }),
  },
  {
    id: 'holder.sum',
    paletteOnly: true,
    group: '1',
    label: 'How the load adds up',
    icon: Sigma,
    keys: 'I',
    when: isCarrierSubject,
    run: ({ holder }) => useOverlayStore().openDialog(() => import('./LoadBreakdownDialog.vue'), { holder }),
  },
  {
    id: 'holder.hero',
    group: '3',
    label: 'Marked as a hero',
    when: ({ holder }) => useCampaignStore().rules.hero && holder.kind === 'character',
    checked: ({ holder }) => holder.hero,
    run: ({ holder }) =>
      useCampaignStore().runCommand({
        type: 'editHolder',
        holderId: holder.id,
        set: { hero: holder.hero ? null : true },
      }),
  },
  {
    id: 'holder.bonus',
    paletteOnly: true,
    group: '3',
    label: 'Give the hero bonus',
    when: ({ holder }) =>
      useCampaignStore().rules.hero &&
      holder.hero &&
      getPartyCharacters(useCampaignStore().state, holder.party ?? '').filter(({ hero }) => hero).length > 1,
    checked: ({ holder }) => useCampaignStore().state.get('parties', holder.party)?.bonusTo === holder.id,
    run({ holder }) {
      const isChosen = useCampaignStore().state.get('parties', holder.party)?.bonusTo === holder.id
      return useCampaignStore().runCommand({
        type: 'giveHeroBonus',
        partyId: holder.party ?? '',
        holderId: isChosen ? null : holder.id,
      })
    },
  },
  {
    id: 'holder.enchant',
    paletteOnly: true,
    group: '3',
    label: 'Enchant…',
    when: isCarrierSubject,
    run: ({ holder }) =>
      useOverlayStore().openDialog(() => import('../parties/EnchantDialog.vue'), {
        partyId: holder.party ?? '',
        targetId: holder.id,
      }),
  },
  ...travelActions,
  ...stashActions,
  createSortAction('name', 'name'),
  createSortAction('weight', 'weight'),
  createSortAction('value', 'value'),
  createSortAction('valuePerWeight', 'value per weight'),
  createReorderAction(-1),
  createReorderAction(1),
  {
    id: 'holder.foldOthers',
    paletteOnly: true,
    group: '5',
    submenu: 'arrange',
    label: 'Collapse the other columns',
    run({ holder }) {
      for (const carrier of useBoardStore().carriers) useLayoutStore().setCollapsed(carrier.id, true)
      useLayoutStore().openHolder(holder.id)
    },
  },
  {
    id: 'holder.unfoldAll',
    paletteOnly: true,
    group: '5',
    submenu: 'arrange',
    label: 'Expand every column',
    when: () => getColumns().some(({ id }) => useLayoutStore().collapsedIds.has(id)),
    run: () => getColumns().forEach(({ id }) => useLayoutStore().setCollapsed(id, false)),
  },
  {
    id: 'holder.fold',
    group: '5',
    label: 'Collapse or expand column',
    icon: FoldHorizontal,
    keys: '-',
    // Works with an item selected too, where − lowers the count.
    alternateKeys: '_',
    title: ({ holder }) => (useBoardStore().isOpen(holder.id) ? 'Collapse column' : 'Expand column'),
    run: ({ holder }) =>
      useBoardStore().isOpen(holder.id)
        ? useLayoutStore().setCollapsed(holder.id, true)
        : useLayoutStore().focusEntity(holder.id),
  },
  {
    id: 'holder.remove',
    group: '9',
    label: 'Remove from the campaign',
    icon: Trash2,
    when: (subject) => !isLoot(subject),
    run: createHolderAction((holderId) => ({ type: 'removeHolder', holderId })),
  },
]

export const actions = defineActions(holderActions.map((action) => ({ ...action, on: 'holder' })))
