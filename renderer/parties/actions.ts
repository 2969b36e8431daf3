import {
  Archive,
  Caravan,
  Coins,
  Eye,
  Handshake,
  PawPrint,
  Sigma,
  Sparkles,
  Swords,
  UserPlus,
} from '@lucide/vue'
import type { Component } from 'vue'
import {
  getPartyCharacters,
  formatCount,
  previewCommand,
  type Holder,
  isPresent,
  getPartyMembers,
  type Party,
  getContentTotals,
} from '#shared'
import { defineActions, type ScopedAction } from '../stores/action-registry'
import { useCampaignStore } from '../stores/campaign'
import { useLayoutStore } from '../stores/layout'
import { useOverlayStore } from '../stores/overlays'
import { promptChoice, promptName } from '../components/prompts'
import { followMembershipChanges } from './follow-changes'

type PartyAction = Omit<ScopedAction<'party'>, 'on'>

const getOtherParties = (party: Party) =>
  useCampaignStore()
    .state.getSorted('parties')
    .filter(({ id }) => id !== party.id)
const getPutAwayStashes = () =>
  useCampaignStore()
    .state.getSorted('holders')
    .filter((holder) => holder.putAway)

const ADD_ACTION_IDS = {
  character: 'party.addCharacter',
  beast: 'party.addBeast',
  vehicle: 'party.addVehicle',
  stash: 'party.addStash',
} as const

const createAddHolderAction = (kind: Holder['kind'], icon: Component, keys?: string): PartyAction => ({
  id: ADD_ACTION_IDS[kind],
  group: '1',
  label: `Add a ${kind}…`,
  icon,
  keys,
  run: ({ party }) =>
    useOverlayStore().openDialog(() => import('../holders/HolderDialog.vue'), {
      kind,
      partyId: kind === 'stash' ? undefined : party.id,
    }),
})

const countCharacters = (partyId: string) => getPartyCharacters(useCampaignStore().state, partyId).length

/** The smaller party merges into the larger, which keeps its name and board position. */
const getMergeDirection = (firstId: string, secondId: string) =>
  countCharacters(firstId) > countCharacters(secondId)
    ? { partyId: secondId, into: firstId }
    : { partyId: firstId, into: secondId }

const createJoinPrompt =
  (alliance: true | undefined, title: string, hint: string) =>
  ({ party }: { party: Party }) =>
    promptChoice(
      title,
      getOtherParties(party).map(({ id, name }) => ({
        label: name,
        detail: getPartyCharacters(useCampaignStore().state, id)
          .map((character) => character.name)
          .join(', '),
        command: { type: 'joinParties', ...getMergeDirection(id, party.id), alliance },
      })),
      hint,
    )

function toggleWatch({ party }: { party: Party }) {
  const buildCommand = (watcherId: string | null) =>
    ({ type: 'setWatcher', partyId: party.id, watcherId }) as const
  const presentCharacters = getPartyCharacters(useCampaignStore().state, party.id).filter(isPresent)
  const defaultCommand = buildCommand(party.watcher ? null : (presentCharacters[0]?.id ?? party.id))
  // If the command is invalid for any watcher, run it so that its error is shown.
  if (party.watcher || previewCommand(useCampaignStore().state, defaultCommand).error)
    return useCampaignStore().runCommand(defaultCommand)
  return promptChoice(
    'Who watches our stuff?',
    presentCharacters.map(({ id, name }) => ({ label: name, command: buildCommand(id) })),
    'Every character’s load counts as 0. The watcher is out of the battle and cannot attack.',
  )
}

const partyActions: PartyAction[] = [
  createAddHolderAction('character', UserPlus, 'CmdOrCtrl+Shift+N'),
  createAddHolderAction('beast', PawPrint),
  createAddHolderAction('vehicle', Caravan),
  createAddHolderAction('stash', Archive),
  {
    id: 'party.showStash',
    group: '2',
    label: 'Show a stash…',
    when: () => getPutAwayStashes().length > 0,
    run: () =>
      promptChoice(
        'Show a stash',
        getPutAwayStashes().map(({ id, name }) => {
          const command = { type: 'editHolder', holderId: id, set: { putAway: null } } as const
          async function run() {
            await useCampaignStore().runCommand(command)
            await useLayoutStore().focusEntity(id)
          }
          return {
            label: name,
            detail: formatCount(getContentTotals(useCampaignStore().state, id).stackCount, 'stack'),
            command,
            run,
          }
        }),
      ),
  },
  {
    id: 'party.sum',
    paletteOnly: true,
    group: '2',
    label: 'Loads and wealth',
    icon: Sigma,
    keys: 'Shift+I',
    run: ({ party }) => useOverlayStore().openDialog(() => import('./PartySummaryDialog.vue'), { party }),
  },
  {
    id: 'party.fund',
    group: '2',
    label: 'Party fund…',
    icon: Coins,
    run: ({ party }) =>
      useOverlayStore().openDialog(() => import('../coins/PurseDialog.vue'), { purseId: party.id }),
  },
  {
    id: 'party.enchant',
    group: '3',
    label: 'Enchantments…',
    icon: Sparkles,
    keys: 'Shift+E',
    run: ({ party }) =>
      useOverlayStore().openDialog(() => import('./EnchantDialog.vue'), {
        partyId: party.id,
        targetId: party.id,
      }),
  },
  {
    id: 'party.watch',
    paletteOnly: true,
    group: '3',
    label: 'Watch Our Stuff',
    icon: Eye,
    keys: 'Shift+O',
    when: () => useCampaignStore().rules.watchOurStuff,
    checked: ({ party }) => party.watcher,
    run: toggleWatch,
  },
  {
    id: 'party.combat',
    paletteOnly: true,
    group: '3',
    label: 'Combat phase',
    icon: Swords,
    keys: 'Shift+C',
    when: () => useCampaignStore().rules.watchOurStuff,
    checked: ({ party }) => party.combat,
    run: ({ party }) =>
      useCampaignStore().runCommand({ type: 'setCombatPhase', partyId: party.id, on: !party.combat }),
  },
  {
    id: 'party.rename',
    paletteOnly: true,
    group: '6',
    label: 'Rename party…',
    run: ({ party }) =>
      promptName({ title: 'Rename the party', submit: 'Rename', initial: party.name }, (name) => ({
        type: 'renameParty',
        partyId: party.id,
        name,
      })),
  },
  {
    id: 'party.add',
    paletteOnly: true,
    group: '6',
    label: 'New party…',
    run: () => promptName({ title: 'A new party', submit: 'Add' }, (name) => ({ type: 'addParty', name })),
  },
  {
    id: 'party.join',
    paletteOnly: true,
    group: '6',
    label: 'Join parties…',
    when: ({ party }) => getOtherParties(party).length > 0,
    run: createJoinPrompt(undefined, 'Join with…', 'The two parties become one.'),
  },
  {
    id: 'party.ally',
    paletteOnly: true,
    group: '6',
    label: 'Form alliance…',
    icon: Handshake,
    when: ({ party }) => useCampaignStore().rules.hero && getOtherParties(party).length > 0,
    run: createJoinPrompt(
      true,
      'Form an alliance with…',
      'Each lone character is marked as a hero. The strongest hero has the bonus.',
    ),
  },
  {
    id: 'party.remove',
    paletteOnly: true,
    group: '6',
    label: 'Remove this empty party',
    when: ({ party }) =>
      getOtherParties(party).length > 0 && getPartyMembers(useCampaignStore().state, party.id).length === 0,
    run: ({ party }) => useCampaignStore().runCommand({ type: 'removeParty', partyId: party.id }),
  },
]

export const actions = defineActions(partyActions.map((action) => ({ ...action, on: 'party' })))

export const setup = followMembershipChanges
