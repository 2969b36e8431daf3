import type { Result, DomainError } from '#shared'
import { useToastStore } from '../stores/toast'

/** Returns undefined for code 'reported', which a storage alert already explains. */
export const getUnreportedMessage = (error?: DomainError) =>
  error?.code === 'reported' ? undefined : error?.message

/** Returns the result's value, or shows its error as a toast and returns undefined. */
export async function unwrapOrToast<T>(request: Promise<Result<T>>) {
  const { value, error } = await request
  const message = getUnreportedMessage(error)
  if (message) useToastStore().showWarning(message)
  return value
}
