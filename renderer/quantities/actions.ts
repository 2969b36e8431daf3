import { Minus, Plus, Undo } from '@lucide/vue'
import { getPartyMembers, getRecoverableAmmunition, type Holder, isPresent, type Party } from '#shared'
import { defineActions } from '../stores/action-registry'
import { useCampaignStore } from '../stores/campaign'

const adjustQuantities = (itemIds: string[], delta: number) =>
  useCampaignStore().runCommand({
    type: 'batch',
    commands: itemIds.map((itemId) => ({ type: 'adjustQuantity', itemId, delta })),
  })

const canRecover = (holder: Holder) => getRecoverableAmmunition(holder).length > 0
const getPresentMembers = (party: Party) =>
  getPartyMembers(useCampaignStore().state, party.id).filter(isPresent)
const recoverAmmunition = (holders: Holder[]) =>
  useCampaignStore().runCommand({ type: 'recoverAmmunition', holderIds: holders.map(({ id }) => id) })

export const actions = defineActions([
  {
    id: 'item.increment',
    on: 'items',
    group: '2',
    paletteOnly: true,
    label: 'One more',
    icon: Plus,
    keys: 'Plus',
    alternateKeys: '=',
    run: ({ itemIds }) => adjustQuantities(itemIds, 1),
  },
  {
    // Has no `when`, and sorts before `holder.fold`: with any selection, the key must not collapse the column.
    id: 'item.decrement',
    on: 'items',
    group: '2',
    paletteOnly: true,
    label: 'One fewer',
    icon: Minus,
    keys: '-',
    run: ({ itemIds }) => adjustQuantities(itemIds, -1),
  },
  {
    id: 'holder.recoverAmmunition',
    on: 'holder',
    group: '2',
    paletteOnly: true,
    label: 'Recover half the spent ammunition',
    icon: Undo,
    when: ({ holder }) => canRecover(holder),
    run: ({ holder }) => recoverAmmunition([holder]),
  },
  {
    id: 'party.recoverAmmunition',
    on: 'party',
    group: '3',
    paletteOnly: true,
    label: 'Recover the party’s ammunition',
    icon: Undo,
    keys: 'Shift+R',
    when: ({ party }) => getPresentMembers(party).some(canRecover),
    run: ({ party }) => recoverAmmunition(getPresentMembers(party)),
  },
])
