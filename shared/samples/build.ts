import { createCampaign } from '../state/create-campaign'
import type { Campaign } from '../model/schema'
import { previewCommand } from '../commands/preview'
import type { Command } from '../commands/schemas'
import { CampaignState } from '../state/campaign-state'

/** Builds a campaign by running `commands`, so the result satisfies every command invariant. Its stashes start revealed. */
export function buildCampaign(name: string, rulesId: string, commands: Command[]): Campaign {
  const state = new CampaignState(createCampaign(name, rulesId))
  for (const [index, command] of commands.entries()) {
    const { value, error } = previewCommand(state, command, `s${index}`)
    if (error)
      throw new Error(`Command ${index} (${command.type}) of campaign "${name}" failed: ${error.message}`)
    state.apply(value.change.edits)
  }
  const campaign = state.toCampaign(0)
  return {
    ...campaign,
    holders: campaign.holders.map(({ unrevealed, ...holder }) => holder),
    items: campaign.items.map(({ unrevealed, ...item }) => item),
  }
}
