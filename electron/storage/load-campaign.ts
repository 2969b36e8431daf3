import { isDeepStrictEqual } from 'node:util'
import {
  type Campaign,
  type CampaignSummary,
  decodeUtf8,
  DomainException,
  FILE_TOO_LARGE_ERROR,
  FORMAT_VERSION,
  LIMITS,
  parseCampaignFile,
  SYSTEMS,
  unwrapResult,
} from '#shared'
import { readRawCampaign } from './read-raw-campaign'

export const parseCampaignBytes = (bytes: Buffer) =>
  unwrapResult(parseCampaignFile(unwrapResult(decodeUtf8(bytes))))

export const summarizeCampaign = ({ settings, ruleSets, holders, items }: Campaign): CampaignSummary => ({
  name: settings.name,
  rules: [...ruleSets, ...SYSTEMS].find(({ id }) => id === settings.rules)?.name ?? settings.rules,
  day: settings.day,
  characters: holders.filter(({ kind }) => kind === 'character').length,
  stacks: items.length,
})

/** Appends `suffix` in parentheses to the campaign name, truncating the name to fit `LIMITS.name`. */
export const appendNameSuffix = (campaign: Campaign, suffix: string): Campaign => ({
  ...campaign,
  settings: {
    ...campaign.settings,
    name: `${campaign.settings.name.slice(0, LIMITS.name - suffix.length - 3)} (${suffix})`,
  },
})

/** Compares the stored records of two campaigns, ignoring `seq` and key order. */
export function hasSameContent(a: Campaign, b: Campaign) {
  const normalizeCampaign = (campaign: Campaign): unknown =>
    JSON.parse(JSON.stringify({ ...campaign, seq: 0 }))
  return isDeepStrictEqual(normalizeCampaign(a), normalizeCampaign(b))
}

/** Loads the campaign in `directory`, migrating and repairing it in memory only. */
export async function loadCampaign(directory: string) {
  const raw = await readRawCampaign(directory)
  if (!raw) throw new DomainException(FILE_TOO_LARGE_ERROR)
  const { campaign, repairs, storedVersion } = raw.canSkipValidation
    ? { campaign: JSON.parse(raw.bytes.toString()) as Campaign, repairs: [], storedVersion: FORMAT_VERSION }
    : parseCampaignBytes(raw.bytes)
  return { ...raw, campaign, repairs, storedVersion }
}
