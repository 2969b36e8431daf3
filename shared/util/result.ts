import type { ErrorCode } from './error-code'

export type { ErrorCode }

/** An expected failure that is shown to the user. Programming errors are thrown as ordinary exceptions. */
export interface DomainError {
  code: ErrorCode
  /** User-facing text. */
  message: string
  /** The name of the form field that caused the error. */
  field?: string
  /** For `doesNotFit`: the largest quantity that fits. */
  fits?: number
}

export type Result<T> = { value: T; error?: undefined } | { error: DomainError; value?: undefined }

/** Carries a `DomainError` up the stack to the nearest `captureResult`. */
export class DomainException extends Error {
  readonly error: DomainError
  constructor(error: DomainError) {
    super(error.message)
    this.error = error
  }
}

export function throwDomainError(
  code: ErrorCode,
  message: string,
  details?: Pick<DomainError, 'field' | 'fits'>,
): never {
  throw new DomainException({ code, message, ...details })
}

/** Runs `callback` and converts a `DomainException` to an error result. Any other exception propagates. */
export function captureResult<T>(callback: () => T): Result<T> {
  try {
    return { value: callback() }
  } catch (exception) {
    if (exception instanceof DomainException) return { error: exception.error }
    throw exception
  }
}

/** Returns `result.value`, or throws `result.error` as a `DomainException`. */
export function unwrapResult<T>(result: Result<T>): T {
  if (result.error) throw new DomainException(result.error)
  return result.value
}
