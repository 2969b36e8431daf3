import { CircleHelp, Link } from '@lucide/vue'
import { getDescendants, isMagic, type Item } from '#shared'
import { defineActions } from '../stores/action-registry'
import { useCampaignStore } from '../stores/campaign'

const canDisguise = ({ coin, shownAs }: Item) => !coin && !shownAs
const getUndisguisedMagic = (holderId: string) =>
  getDescendants(useCampaignStore().state, holderId).filter((item) => canDisguise(item) && isMagic(item))
const disguiseItems = async (items: Item[]) => (await import('./disguise')).disguiseItems(items)

export const actions = defineActions([
  {
    id: 'item.attune',
    on: 'items',
    group: '2',
    label: 'Attuned',
    icon: Link,
    keys: 'Shift+A',
    when: ({ items }) => items.every(({ attunement }) => attunement),
    checked: ({ items }) => items.every(({ attuned }) => attuned),
    run: ({ items, itemIds }) =>
      useCampaignStore().runCommand({
        type: 'batch',
        commands: itemIds.map((itemId) => ({
          type: 'setAttuned',
          itemId,
          attuned: !items.every(({ attuned }) => attuned),
        })),
      }),
  },
  {
    id: 'item.autoDisguise',
    on: 'items',
    group: '3',
    submenu: 'Secrets',
    label: 'Disguise',
    icon: CircleHelp,
    keys: 'Shift+D',
    when: ({ items }) => items.some(canDisguise),
    run: ({ items }) => disguiseItems(items.filter(canDisguise)),
  },
  {
    id: 'holder.disguiseMagic',
    on: 'holder',
    group: '4',
    label: 'Disguise all magic',
    icon: CircleHelp,
    when: ({ holder }) => holder.kind === 'stash' && getUndisguisedMagic(holder.id).length > 0,
    run: ({ holder }) => disguiseItems(getUndisguisedMagic(holder.id)),
  },
])
