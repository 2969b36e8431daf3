import { mkdtempSync, rmdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { app } from 'electron'
import { preferences } from './preferences'
import { getAreaDirectory } from '../storage/paths'
import { readRawCampaign } from '../storage/read-raw-campaign'

/** Returns the campaign file argument. In an unpackaged app, the first positional argument is the app path. */
export function getFileArgument() {
  const path = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))[
    process.defaultApp ? 1 : 0
  ]
  // A Linux file manager may pass a `file:` URL.
  return path?.startsWith('file:///') ? fileURLToPath(path) : path && resolve(path)
}

/** In a full or read-only data directory, the single-instance lock fails although no other instance holds it. */
export function canWriteDataDirectory() {
  try {
    rmdirSync(mkdtempSync(join(app.getPath('userData'), 'probe-')))
    return true
  } catch {
    return false
  }
}

/**
 * Start-up fast path: builds the first `getCurrentCampaign` response from the last campaign's bytes without
 * parsing them. Returns undefined if the file needs the full load path.
 */
export async function readInitialResponse() {
  const campaignId = preferences.lastCampaign
  if (!campaignId) return 'null'
  const directory = join(getAreaDirectory(app.getPath('userData'), 'campaigns'), campaignId)
  const raw = await readRawCampaign(directory).catch(() => undefined)
  if (!raw?.canSkipValidation) return undefined
  const header = JSON.stringify({
    campaignId,
    folded: preferences.folded,
    rowValues: preferences.rowValues,
    ...raw.undo?.stack.labels,
  })
  return `${header.slice(0, -1)},"campaign":${raw.bytes.toString()}}`
}
