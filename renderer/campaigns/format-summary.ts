import { type CampaignSummary, formatCount } from '#shared'

export const formatCampaignSummary = ({ day, characters, stacks }: CampaignSummary) =>
  `Day ${day} · ${formatCount(characters, 'character')} · ${formatCount(stacks, 'stack')}`
