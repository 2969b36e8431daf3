import {
  type Division,
  type DivisionSummary,
  formatDivisionText,
  getHandOverCommand,
  getRootHolder,
} from '#shared'
import { invoke } from '../api'
import { sendWithToastAction } from '../components/toast-action'
import { useCampaignStore } from '../stores/campaign'
import { useOverlayStore } from '../stores/overlays'
import { useToastStore } from '../stores/toast'

/** Executes `command`, and offers to set the carriers and to copy `summary`. Returns true on success. */
export async function applyDivision({ command, summary }: Division & { summary: DivisionSummary }) {
  const campaign = useCampaignStore()
  const { state } = campaign
  const previousOwners = new Map(state.getAll('items').map(({ id, owner }) => [id, owner]))
  const itemIds = [...command.coinIds, ...command.allocations.map(({ itemId }) => itemId)]
  const holders = new Set(itemIds.map((id) => getRootHolder(state, id)))
  const sources = [...holders].filter(({ kind }) => kind === 'stash').map(({ id }) => id)
  const initialJob = sources.length > 0 ? { job: 'share' as const, sources } : { job: 'rebalance' as const }
  function handToOwners() {
    const dividedItems = campaign.state
      .getAll('items')
      .filter(({ id, owner }) => owner !== previousOwners.get(id))
    return campaign.runCommand(getHandOverCommand(campaign.state, dividedItems))
  }
  const error = await sendWithToastAction(command, [
    {
      label: 'Plan who carries it…',
      run: () => useOverlayStore().openPanel(() => import('../planner/PlannerPanel.vue'), { initialJob }),
    },
    ...(sources.length > 0 ? [{ label: 'Hand to owners', run: handToOwners }] : []),
    { label: 'Copy', run: () => invoke('copyText', formatDivisionText(summary)) },
  ])
  if (error) useToastStore().showWarning(error.message)
  return !error
}
