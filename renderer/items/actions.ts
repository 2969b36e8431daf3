import { ArrowRightLeft, CircleMinus, HandCoins, PackageOpen, Pencil, Split, Tag, Trash2 } from '@lucide/vue'
import {
  type CommandOf,
  getContainerChain,
  formatCount,
  getRootHolder,
  isConsumable,
  isContainer,
  isLightSource,
  isPresent,
  type Item,
  getPartyMembers,
  type NewItem,
  getItemFields,
  findMergeableStacks,
} from '#shared'
import { useClockStore } from '../stores/clock'
import { sendMoveCommand } from './move-items'
import { defineActions, type ScopedAction } from '../stores/action-registry'
import { useCampaignStore } from '../stores/campaign'
import { useOverlayStore } from '../stores/overlays'
import { useSelectionStore } from '../stores/selection'
import { promptChoice } from '../components/prompts'
import { toPatch } from '../ui/form'
import { getOwnerOptions } from '../ui/options'
import { getMoveChoices } from './move-choices'

type ItemAction = Omit<ScopedAction<'items'>, 'on'>

const isSingleItem = ({ items }: { items: Item[] }) => items.length === 1
function isUsable({ items, item }: { items: Item[]; item: Item }) {
  const { rules } = useCampaignStore()
  if (items.length > 1 || isContainer(item) || item.coin) return false
  return Boolean(item.charges) || isConsumable(item, rules) || isLightSource(item, rules)
}
const isInOwnedContainer = ({ parent }: Item) =>
  getContainerChain(useCampaignStore().state, parent).some(({ owner }) => owner)
const formatSelection = (items: Item[]) =>
  items.length === 1 ? items[0]?.name : formatCount(items.length, 'stack')
const createEditCommand = (itemIds: string[], set: CommandOf<'editItems'>['set']) =>
  ({ type: 'editItems', itemIds, set }) as const

function openItemDialog(item: Item) {
  const command = (editedItem: NewItem) => createEditCommand([item.id], toPatch(editedItem))
  const props = {
    title: `Edit ${item.name}`,
    item: { ...getItemFields(item), quantity: item.quantity },
    command,
  }
  return useOverlayStore().openDialog(() => import('./ItemDialog.vue'), props)
}

const createEquipAction = (equipped: 'worn' | 'wielded', label: string, keys: string): ItemAction => ({
  id: `item.${equipped}`,
  group: '3',
  submenu: 'mark',
  label,
  keys,
  when: ({ items }) =>
    items.every((item) => !item.coin && useCampaignStore().state.get('holders', item.parent)),
  checked: ({ items }) => items.every((item) => item.equipped === equipped),
  run: ({ items, itemIds }) =>
    useCampaignStore().runCommand(
      createEditCommand(itemIds, {
        equipped: items.every((item) => item.equipped === equipped) ? null : equipped,
      }),
    ),
})

const itemActions: ItemAction[] = [
  {
    id: 'item.edit',
    group: '1',
    label: 'Edit…',
    icon: Pencil,
    keys: 'Enter',
    alternateKeys: 'F2',
    when: isSingleItem,
    run: ({ item }) => openItemDialog(item),
  },
  {
    id: 'item.move',
    group: '1',
    label: 'Move to…',
    icon: ArrowRightLeft,
    keys: 'M',
    run: ({ items }) =>
      promptChoice(`Move ${formatSelection(items)} to…`, getMoveChoices(useCampaignStore().state, items)),
  },
  {
    id: 'item.split',
    group: '1',
    label: 'Split…',
    icon: Split,
    keys: 'S',
    when: isSingleItem,
    run: ({ item }) => useOverlayStore().openDialog(() => import('./SplitDialog.vue'), { item }),
  },
  {
    id: 'item.use',
    group: '2',
    label: 'Use one',
    icon: CircleMinus,
    keys: 'U',
    when: isUsable,
    title({ item }) {
      if (isLightSource(item, useCampaignStore().rules)) return item.flame?.lit ? 'Put out' : 'Light'
      return item.charges ? 'Use a charge' : 'Use one'
    },
    async run({ item }) {
      if (isLightSource(item, useCampaignStore().rules)) await useClockStore().commitPendingTime()
      await useCampaignStore().runCommand({ type: 'useItem', itemId: item.id })
    },
  },
  {
    id: 'item.useOn',
    paletteOnly: true,
    group: '2',
    label: 'Use on…',
    keys: 'Shift+U',
    when: (subject) =>
      isUsable(subject) && getPartyMembers(useCampaignStore().state, useSelectionStore().party.id).length > 0,
    run({ item }) {
      const userId = getRootHolder(useCampaignStore().state, item.id).id
      const members = getPartyMembers(useCampaignStore().state, useSelectionStore().party.id).filter(
        (member) => isPresent(member) || member.id === userId,
      )
      return promptChoice(
        `Use ${item.name} on…`,
        members.map(({ id, name }) => ({
          label: name,
          detail: id === userId ? 'self' : undefined,
          command: { type: 'useItem', itemId: item.id, on: id },
        })),
      )
    },
  },
  {
    id: 'item.refill',
    paletteOnly: true,
    group: '2',
    label: 'Refill',
    keys: 'R',
    when: ({ items }) => items.some(({ charges }) => charges && charges.left < charges.max),
    run: ({ itemIds }) => useCampaignStore().runCommand({ type: 'refillCharges', itemIds }),
  },
  {
    id: 'item.setDown',
    group: '2',
    label: 'Drop or pick up pack',
    icon: PackageOpen,
    keys: 'D',
    title: ({ item }) => (item.setDown ? 'Pick up pack' : 'Drop pack'),
    when: ({ items, item }) =>
      items.every(isContainer) &&
      (item.setDown ?? getRootHolder(useCampaignStore().state, item.id).kind !== 'stash'),
    run: ({ item, itemIds }) =>
      useCampaignStore().runCommand(createEditCommand(itemIds, { setDown: item.setDown ? null : true })),
  },
  {
    id: 'item.sell',
    group: '2',
    label: 'Sell…',
    icon: HandCoins,
    keys: '$',
    when: ({ items }) => items.some(({ coin }) => !coin),
    run: ({ items }) =>
      useOverlayStore().openDialog(() => import('../coins/SellDialog.vue'), {
        items: items.filter(({ coin }) => !coin),
      }),
  },
  createEquipAction('worn', 'Worn', 'W'),
  createEquipAction('wielded', 'Wielded', 'Shift+W'),
  {
    id: 'item.owner',
    group: '3',
    submenu: 'mark',
    label: 'Belongs to…',
    keys: 'O',
    run: ({ items, itemIds }) =>
      promptChoice(
        `Who owns ${formatSelection(items)}?`,
        [
          {
            value: null,
            label: items.some(isInOwnedContainer) ? 'Whoever owns its container' : 'Whoever carries it',
          },
          ...getOwnerOptions(useCampaignStore().state),
        ].map(({ value, label }) => ({
          label,
          detail: items.every(({ owner }) => (owner ?? null) === value) ? 'as now' : undefined,
          command: createEditCommand(itemIds, { owner: value }),
        })),
      ),
  },
  {
    id: 'item.tag',
    paletteOnly: true,
    group: '3',
    submenu: 'mark',
    label: 'Tags…',
    icon: Tag,
    keys: 'T',
    run: ({ items }) => useOverlayStore().openDialog(() => import('./TagDialog.vue'), { items }),
  },
  {
    id: 'item.merge',
    paletteOnly: true,
    group: '3',
    submenu: 'stack',
    label: 'Merge identical stacks',
    when: (subject) => findMergeableStacks(useCampaignStore().state, subject.item).length > 0,
    run: ({ item }) => useCampaignStore().runCommand({ type: 'mergeStacks', itemId: item.id }),
  },
  {
    id: 'item.gather',
    paletteOnly: true,
    group: '3',
    submenu: 'stack',
    label: 'Gather from everyone',
    keys: 'G',
    when: (subject) => isSingleItem(subject) && !isContainer(subject.item),
    run: ({ item }) =>
      sendMoveCommand({ type: 'gatherStacks', itemId: item.id, partyId: useSelectionStore().party.id }),
  },
  {
    id: 'item.deal',
    paletteOnly: true,
    group: '3',
    submenu: 'stack',
    label: 'Deal out evenly…',
    keys: 'Shift+G',
    when: (subject) => isSingleItem(subject) && !isContainer(subject.item),
    run: ({ item }) => useOverlayStore().openDialog(() => import('./DistributeDialog.vue'), { item }),
  },
  {
    id: 'item.delete',
    group: '9',
    label: 'Delete',
    icon: Trash2,
    keys: 'Delete',
    run: ({ itemIds }) => useCampaignStore().runCommand({ type: 'deleteItems', itemIds }),
  },
]

export const actions = defineActions(itemActions.map((action) => ({ ...action, on: 'items' })))
