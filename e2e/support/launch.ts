import { join } from 'node:path'
import { _electron } from '@playwright/test'

export const PROJECT_ROOT = join(import.meta.dirname, '../..')

export interface LaunchOptions {
  /** Extra command-line arguments: a campaign file path or switches. */
  args?: string[]
  env?: Record<string, string>
}

export const buildLaunchArguments = (dataDirectory: string, args: string[] = []) => [
  PROJECT_ROOT,
  `--user-data-dir=${dataDirectory}`,
  '--disable-background-networking',
  ...args,
]

/** Launches the built app with `dataDirectory` as its user data directory. */
export const launchApp = (dataDirectory: string, { args, env }: LaunchOptions = {}) =>
  _electron.launch({
    args: buildLaunchArguments(dataDirectory, args),
    env: { ...(process.env as Record<string, string>), ...env },
    // Playwright would otherwise force the light theme.
    colorScheme: null,
  })
