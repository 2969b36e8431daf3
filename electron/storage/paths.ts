import { join } from 'node:path'

/** Campaign directories are named by generated ids, never by user input. */
export const CAMPAIGN_ID_PATTERN = /^[0-9a-f]{12}$/
export const createCampaignId = () => crypto.randomUUID().slice(-12)

export const getCampaignPaths = (directory: string) => ({
  campaign: join(directory, 'campaign.json'),
  history: join(directory, 'history.jsonl'),
  undo: join(directory, 'undo.jsonl'),
  origin: join(directory, 'origin'),
  /** Written by Haversack 1.0.0 only. */
  restoring: join(directory, 'restoring'),
  stagedCampaign: join(directory, 'restoring-campaign'),
  stagedUndo: join(directory, 'restoring-undo'),
  stagedHistory: join(directory, 'restoring-history'),
  backups: join(directory, 'backups'),
  setAside: join(directory, 'set-aside'),
})

/** Resolves to undefined if `operation` fails with ENOENT, and rethrows any other error. */
export const ignoreNotFound = <T>(operation: Promise<T>) =>
  operation.catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error
    return undefined
  })

export type StorageArea = 'campaigns' | 'trash'
export const getAreaDirectory = (dataDirectory: string, area: StorageArea) => join(dataDirectory, area)
