import type { Backup } from '#shared'
import { cleanUpBackups, createBackup, pruneBackups } from '../storage/backups'
import { captureResultAsync, runInBackground } from '../storage/fs-errors'
import type { CampaignSnapshot } from '../storage/snapshot'

const INITIAL_BACKUP_DELAY_MS = 1000
const BACKUP_INTERVAL_MS = 10 * 60_000
const RETRY_INTERVAL_MS = 60_000

export type BackupScheduler = ReturnType<typeof startBackupScheduler>

/**
 * Backs up the initial state after the first paint, then the current state every `BACKUP_INTERVAL_MS` and on close.
 * `onOutcome` receives the cause if a backup fails, and undefined if it succeeds.
 */
export function startBackupScheduler(
  directory: string,
  getSnapshot: () => CampaignSnapshot,
  onOutcome: (cause: string | undefined) => void,
) {
  let initialSnapshot: CampaignSnapshot | undefined = getSnapshot()
  let queueTail = Promise.resolve()
  let failureCause: string | undefined

  function enqueueBackup(snapshot: CampaignSnapshot, reason: Backup['reason']) {
    queueTail = queueTail.then(() =>
      runInBackground(async () => {
        await captureResultAsync(() => cleanUpBackups(directory))
        const { error } = await captureResultAsync(() => createBackup(directory, snapshot, reason))
        failureCause = error?.message
        onOutcome(failureCause)
        await pruneBackups(directory)
      }),
    )
    return queueTail
  }

  /** Resolves when every pending backup has been written. */
  function flush() {
    if (initialSnapshot) void enqueueBackup(initialSnapshot, 'opened')
    initialSnapshot = undefined
    return queueTail
  }

  function backUpNow(reason: Backup['reason']) {
    void flush()
    return enqueueBackup(getSnapshot(), reason)
  }

  const retryIfFailed = () => (failureCause ? backUpNow('play') : queueTail)

  const initialTimer = setTimeout(flush, INITIAL_BACKUP_DELAY_MS)
  const intervalTimer = setInterval(() => backUpNow('play'), BACKUP_INTERVAL_MS)
  const retryTimer = setInterval(retryIfFailed, RETRY_INTERVAL_MS)
  return {
    flush,
    retryIfFailed,
    backUpOnClose: () => backUpNow('closed'),
    cancelTimers() {
      clearTimeout(initialTimer)
      clearInterval(intervalTimer)
      clearInterval(retryTimer)
    },
  }
}
