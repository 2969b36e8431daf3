import { formatList, getLinkedHolders, type Holder } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useOverlayStore } from '../stores/overlays'
import { promptChoice } from '../components/prompts'
import { getCompanions, sortCharactersLast } from './companions'
import { createHolderAction, isCarrierSubject, type HolderAction } from './action-helpers'

const getPartyVehicles = (holder: Holder) => getCompanions(holder).filter(({ kind }) => kind === 'vehicle')
const getDraughtCandidates = (vehicle: Holder) =>
  sortCharactersLast(
    getCompanions(vehicle).filter(({ kind, draws }) => kind !== 'vehicle' && draws !== vehicle.id),
  )
const getOtherParties = (holder: Holder) =>
  useCampaignStore()
    .state.getSorted('parties')
    .filter(({ id }) => id !== holder.party)

const createPresenceAction = (
  targetPresence: 'present' | 'scouting' | 'away',
  label: string,
): HolderAction => ({
  id: `holder.${targetPresence}`,
  group: '4',
  submenu: targetPresence === 'present' ? undefined : 'travel',
  label,
  when: (subject) => isCarrierSubject(subject) && (subject.holder.presence ?? 'present') !== targetPresence,
  run: createHolderAction((holderId) => ({ type: 'setPresence', holderId, presence: targetPresence })),
})

/** Prompts for whether the linked holders leave too, if `holder` has any. */
function leaveParty(holder: Holder) {
  const campaign = useCampaignStore()
  const command = { type: 'leaveParty', holderId: holder.id } as const
  const linkedNames = getLinkedHolders(campaign.state, holder)
    .filter(({ id }) => id !== holder.id)
    .map(({ name }) => name)
  if (linkedNames.length === 0) return campaign.runCommand(command)
  return promptChoice(
    `${holder.name} leaves for good…`,
    [
      { label: 'Alone', detail: `without ${formatList(linkedNames)}`, command },
      { label: `With ${formatList(linkedNames)}`, command: { ...command, includeLinked: true } },
    ],
    'Whatever the leavers carry for the party goes to the loot pile.',
  )
}

export const travelActions: HolderAction[] = [
  createPresenceAction('present', 'Return to the party'),
  createPresenceAction('scouting', 'Scout ahead'),
  createPresenceAction('away', 'Mark as away'),
  {
    id: 'holder.ride',
    group: '4',
    submenu: 'travel',
    label: 'Ride or be carried…',
    when: (subject) => isCarrierSubject(subject) && getCompanions(subject.holder).length > 0,
    run: ({ holder }) => useOverlayStore().openDialog(() => import('./MountDialog.vue'), { holder }),
  },
  {
    id: 'holder.dismount',
    group: '4',
    label: 'Dismount',
    when: ({ holder }) => holder.rides,
    run: createHolderAction((holderId) => ({ type: 'setMount', holderId, bearerId: null })),
  },
  {
    id: 'holder.hitch',
    paletteOnly: true,
    group: '4',
    submenu: 'travel',
    label: 'Draw a vehicle…',
    when: (subject) =>
      isCarrierSubject(subject) &&
      subject.holder.kind !== 'vehicle' &&
      getPartyVehicles(subject.holder).length > 0,
    run: ({ holder }) =>
      promptChoice(
        `${holder.name} draws…`,
        getPartyVehicles(holder).map(({ id, name }) => ({
          label: name,
          holderId: id,
          command: { type: 'setDrawnVehicle', holderId: holder.id, vehicleId: id },
        })),
      ),
  },
  {
    id: 'holder.team',
    group: '4',
    label: 'Hitch a team…',
    when: ({ holder }) => holder.kind === 'vehicle' && getDraughtCandidates(holder).length > 0,
    run: ({ holder }) =>
      promptChoice(
        `Who draws ${holder.name}?`,
        getDraughtCandidates(holder).map(({ id, name }) => ({
          label: name,
          holderId: holder.id,
          command: { type: 'setDrawnVehicle', holderId: id, vehicleId: holder.id },
        })),
      ),
  },
  {
    id: 'holder.unhitch',
    paletteOnly: true,
    group: '4',
    label: 'Unhitch',
    when: ({ holder }) => holder.draws,
    run: createHolderAction((holderId) => ({ type: 'setDrawnVehicle', holderId, vehicleId: null })),
  },
  {
    id: 'holder.join',
    paletteOnly: true,
    group: '4',
    submenu: 'travel',
    label: 'Join another party…',
    when: (subject) => isCarrierSubject(subject) && getOtherParties(subject.holder).length > 0,
    run: ({ holder }) =>
      promptChoice(
        `${holder.name} joins…`,
        getOtherParties(holder).map(({ id, name }) => ({
          label: name,
          holderId: holder.id,
          command: { type: 'moveToParty', holderId: holder.id, partyId: id },
        })),
      ),
  },
  {
    id: 'holder.leave',
    paletteOnly: true,
    group: '4',
    submenu: 'travel',
    label: 'Leave for good',
    when: (subject) => isCarrierSubject(subject) && getCompanions(subject.holder).length > 0,
    run: ({ holder }) => leaveParty(holder),
  },
]
