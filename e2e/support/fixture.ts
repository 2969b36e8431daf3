import { mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { AppDriver } from './app-driver'

export { expect }

/** `app` is not running yet: begin with `app.start()`, `app.startSample(…)` or `app.startWith(campaign)`. */
export const test = base.extend<{ app: AppDriver }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads fixture dependencies from this pattern.
  app: async ({}, use) => {
    const tempDirectory = mkdtempSync(join(tmpdir(), 'haversack-'))
    const app = new AppDriver(tempDirectory)
    await use(app)
    // Kill instead of quitting: with unsaved changes the app blocks the quit.
    await app.kill()
    // Retry: Chromium's child processes keep writing briefly after the main process exits.
    await rm(tempDirectory, { recursive: true, force: true, maxRetries: 10 })
    expect(app.errors).toEqual([])
  },
})
