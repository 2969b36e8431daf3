import { writeFileSync } from 'node:fs'
import { readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { splitLines } from './append-log'
import { isTempFileName, PARTIAL_SUFFIX, writeFileAtomic } from './atomic-write'
import { cleanUpBackups } from './backups'
import { captureResultAsync } from './fs-errors'
import { CAMPAIGN_ID_PATTERN, getAreaDirectory, getCampaignPaths, ignoreNotFound } from './paths'

/** Contains the path of the temporary file of the export in progress. */
const getExportMarkerPath = (dataDirectory: string) => join(dataDirectory, 'exporting')

/** `writeFileAtomic` for a `path` outside `dataDirectory`. If it is killed, `removeOrphans` finds its temporary file. */
export async function writeExportFile(dataDirectory: string, path: string, chunks: (string | Uint8Array)[]) {
  const markerPath = getExportMarkerPath(dataDirectory)
  try {
    await writeFileAtomic(path, chunks, (tempPath) => {
      try {
        writeFileSync(markerPath, tempPath)
      } catch {
        // An export must work when the data directory is full or read-only.
      }
    })
  } finally {
    await captureResultAsync(() => rm(markerPath, { force: true }))
  }
}

async function removeInterruptedExport(dataDirectory: string) {
  const markerPath = getExportMarkerPath(dataDirectory)
  const tempPath = await readFile(markerPath, 'utf8')
  if (isTempFileName(tempPath)) await rm(tempPath, { force: true })
  await rm(markerPath)
}

/** Haversack 1.0.0 created a campaign in place, logs first. Such a directory has no change in its undo log. */
async function isUnfinishedCampaign(directory: string) {
  const fileNames = (await readdir(directory)).filter((name) => !isTempFileName(name))
  if (fileNames.some((name) => name !== 'history.jsonl' && name !== 'undo.jsonl')) return false
  return fileNames.length === 0 || splitLines(await readFile(getCampaignPaths(directory).undo)).length <= 1
}

async function listCampaignDirectories(dataDirectory: string) {
  const areaDirectory = getAreaDirectory(dataDirectory, 'campaigns')
  return ((await ignoreNotFound(readdir(areaDirectory))) ?? [])
    .filter((name) => CAMPAIGN_ID_PATTERN.test(name.replace(PARTIAL_SUFFIX, '')))
    .map((name) => join(areaDirectory, name))
}

/** Deletes what a killed export, duplicate or import left. Must not run while a campaign is being added. */
export async function removeOrphans(dataDirectory: string) {
  await captureResultAsync(() => removeInterruptedExport(dataDirectory))
  for (const directory of await listCampaignDirectories(dataDirectory)) {
    await captureResultAsync(async () => {
      if (directory.endsWith(PARTIAL_SUFFIX) || (await isUnfinishedCampaign(directory)))
        await rm(directory, { recursive: true })
    })
  }
}

/** Deletes the partial backups of every campaign, including those that are not opened again. */
export async function removePartialBackups(dataDirectory: string) {
  for (const directory of await listCampaignDirectories(dataDirectory)) {
    await captureResultAsync(() => cleanUpBackups(directory))
  }
}
