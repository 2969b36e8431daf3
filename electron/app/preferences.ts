import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { app, type Rectangle } from 'electron'
import { decodeUtf8, unwrapResult, type Theme, THEMES, ROW_VALUES, type RowValues } from '#shared'
import { CAMPAIGN_ID_PATTERN } from '../storage/paths'

/** The contents of preferences.json: state that persists across launches and is not part of a campaign. */
interface Preferences {
  theme: Theme
  lastCampaign?: string
  bounds?: Rectangle
  maximised?: boolean
  folded?: string[]
  rowValues?: RowValues
}

const preferencesPath = join(app.getPath('userData'), 'preferences.json')

// Validated manually, because zod is not loaded before the first paint.
function loadPreferences(): Preferences {
  try {
    const { theme, lastCampaign, bounds, maximised, folded, rowValues } = JSON.parse(
      unwrapResult(decodeUtf8(readFileSync(preferencesPath))),
    ) as Preferences
    const { x, y, width, height } = bounds ?? {}
    return {
      theme: THEMES.includes(theme) ? theme : 'system',
      lastCampaign:
        typeof lastCampaign === 'string' && CAMPAIGN_ID_PATTERN.test(lastCampaign) ? lastCampaign : undefined,
      bounds: [x, y, width, height].every(Number.isSafeInteger) ? bounds : undefined,
      maximised: maximised === true,
      folded: Array.isArray(folded) ? folded.map(String) : undefined,
      rowValues: ROW_VALUES.find((value) => value === rowValues),
    }
  } catch {
    return { theme: 'system' }
  }
}

export const preferences = loadPreferences()

export async function savePreferences(changes: Partial<Preferences>) {
  Object.assign(preferences, changes)
  const { writeFileAtomic } = await import('../storage/atomic-write')
  // Best effort: the campaign's save status already reports a full or read-only disk.
  await writeFileAtomic(preferencesPath, [JSON.stringify(preferences)]).catch(() => undefined)
}
