import { mkdir, readdir, readFile, rename, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import {
  type Campaign,
  LIMITS,
  type CampaignListItem,
  type ChangedImport,
  DomainException,
  FILE_TOO_LARGE_ERROR,
} from '#shared'
import { listBackups } from './backup-files'
import { CampaignAdapter } from './campaign-adapter'
import { captureResultAsync } from './fs-errors'
import { syncDirectory, writeDirectoryAtomic, writeFileAtomic } from './atomic-write'
import { serializeCampaign, getByteLength } from './serializer'
import {
  getCampaignPaths,
  CAMPAIGN_ID_PATTERN,
  ignoreNotFound,
  createCampaignId,
  type StorageArea,
  getAreaDirectory,
} from './paths'
import { hasSameContent, summarizeCampaign, loadCampaign } from './load-campaign'

/** Returns the name in the latest backup, for a campaign whose file cannot be loaded. */
export const findLastKnownName = async (directory: string) => (await listBackups(directory))[0]?.name

/** Lists, adds, moves and deletes the campaign directories in `dataDirectory`. */
export class CampaignRepository {
  readonly dataDirectory: string
  /** Keyed by campaign id, and invalidated by the modification time of campaign.json. */
  readonly #listItems = new Map<string, CampaignListItem>()

  constructor(dataDirectory: string) {
    this.dataDirectory = dataDirectory
  }

  getDirectory(id: string, area: StorageArea = 'campaigns') {
    return join(getAreaDirectory(this.dataDirectory, area), id)
  }

  async #listIds(area: StorageArea) {
    return ((await ignoreNotFound(readdir(getAreaDirectory(this.dataDirectory, area)))) ?? []).filter((id) =>
      CAMPAIGN_ID_PATTERN.test(id),
    )
  }

  async hasCampaign(id: string) {
    return (await this.#listIds('campaigns')).includes(id)
  }

  async #getListItem(id: string, directory: string): Promise<CampaignListItem | undefined> {
    const { value: stats } = await captureResultAsync(() =>
      ignoreNotFound(stat(getCampaignPaths(directory).campaign)),
    )
    const changedAt = stats?.mtimeMs ?? 0
    const cached = this.#listItems.get(id)
    if (cached?.changedAt === changedAt) return cached
    const { value: contents, error } = await captureResultAsync(async () =>
      summarizeCampaign((await loadCampaign(directory)).campaign),
    )
    if (contents) return this.#listItems.set(id, { id, name: contents.name, changedAt, contents }).get(id)
    const { value: name } = await captureResultAsync(() => findLastKnownName(directory))
    // A directory with neither a campaign file nor a backup is left over from an interrupted `addCampaign`.
    return stats || name
      ? { id, name: name ?? 'Unreadable campaign', changedAt, problem: error.message }
      : undefined
  }

  async listCampaigns(area: StorageArea) {
    const listItems: CampaignListItem[] = []
    for (const id of await this.#listIds(area)) {
      const listItem = await this.#getListItem(id, this.getDirectory(id, area))
      if (listItem) listItems.push(listItem)
    }
    return listItems.sort((a, b) => b.changedAt - a.changedAt)
  }

  /** `sourceHash` is the SHA-256 of the imported file, if any. Returns the new campaign id. */
  async addCampaign(
    campaign: Campaign,
    historyChunks: Iterable<Buffer> | AsyncIterable<Buffer> = [],
    sourceHash?: string,
  ) {
    if (getByteLength(await serializeCampaign(campaign)) > LIMITS.fileBytes)
      throw new DomainException(FILE_TOO_LARGE_ERROR)
    const id = createCampaignId()
    await writeDirectoryAtomic(this.getDirectory(id), async (directory) => {
      const adapter = new CampaignAdapter(directory, () =>
        Promise.reject(
          new Error(`The new campaign directory "${directory}" already contains campaign.json.`),
        ),
      )
      for await (const chunk of historyChunks) adapter.historyLog.append(chunk)
      await adapter.write(campaign)
      if (sourceHash) await writeFileAtomic(adapter.paths.origin, [sourceHash])
    })
    return id
  }

  /** Among the campaigns imported from `sourceHash`, finds one that still equals `source`, or the latest changed. */
  async findImports(sourceHash: string, source: Campaign) {
    let latestChanged: ChangedImport | undefined
    for (const id of await this.#listIds('campaigns')) {
      const directory = this.getDirectory(id)
      const { value: loaded } = await captureResultAsync(async () =>
        (await readFile(getCampaignPaths(directory).origin, 'utf8')) === sourceHash
          ? loadCampaign(directory)
          : undefined,
      )
      // A corrupt campaign does not match, so that its source file can be imported again.
      if (!loaded) continue
      if (hasSameContent(loaded.campaign, source)) return { identicalId: id }
      const changedAt = loaded.stats.mtimeMs
      if (changedAt > (latestChanged?.changedAt ?? -Infinity))
        latestChanged = { id, changedAt, ...summarizeCampaign(loaded.campaign) }
    }
    return { latestChanged }
  }

  async moveCampaign(id: string, source: StorageArea, target: StorageArea) {
    await mkdir(getAreaDirectory(this.dataDirectory, target), { recursive: true })
    await rename(this.getDirectory(id, source), this.getDirectory(id, target))
    await syncDirectory(getAreaDirectory(this.dataDirectory, target))
  }

  deletePermanently(id: string) {
    return rm(this.getDirectory(id, 'trash'), { recursive: true })
  }
}
