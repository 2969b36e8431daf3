import { DomainException, type Result } from '#shared'

const PERMISSION_MESSAGE = 'The file or its folder is read-only, or Haversack has no permission to use it.'
const MESSAGES_BY_CODE: Record<string, string> = {
  ENOSPC: 'The disk is full.',
  EDQUOT: 'Your share of the disk is full.',
  EFBIG: 'The disk does not take a file this large.',
  EROFS: 'The disk is read-only.',
  EACCES: PERMISSION_MESSAGE,
  EPERM: PERMISSION_MESSAGE,
  EBUSY: 'Another program is holding the file.',
  ENOENT: 'The file or its folder is no longer there.',
  ENOTDIR: 'A file stands where a folder should be.',
  EEXIST: 'A file stands where a folder should be.',
  EISDIR: 'A folder stands where a file should be.',
  EIO: 'The disk reported a fault.',
}

const loggedErrors = new WeakSet<Error>()

/** Logs a programming error with its stack, once however often it is rethrown. The e2e tests match the prefix. */
export function logInternalError(error: unknown) {
  if (error instanceof Error) {
    if (loggedErrors.has(error)) return
    loggedErrors.add(error)
  }
  console.error('[haversack] Internal error:', error)
}

/**
 * Runs `operation`, and converts a `DomainException` or an error with an `errno` to an error result.
 * Any other exception is a programming error, which is logged and rethrown.
 */
export async function captureResultAsync<T>(operation: () => T | Promise<T>): Promise<Result<T>> {
  try {
    return { value: await operation() }
  } catch (exception) {
    if (exception instanceof DomainException) return { error: exception.error }
    const { errno, code = '', message }: NodeJS.ErrnoException = Object(exception)
    if (typeof errno === 'number')
      return { error: { code: 'file', message: MESSAGES_BY_CODE[code] ?? message } }
    logInternalError(exception)
    throw exception
  }
}

/** Runs a best-effort `operation` that no request waits for. Never rejects, and logs only programming errors. */
export async function runInBackground(operation: () => unknown) {
  await captureResultAsync(operation).catch(logInternalError)
}
