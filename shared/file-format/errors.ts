import { FORMAT_VERSION, LIMITS } from '../model/limits'
import type { DomainError } from '../util/result'

export const FILE_SIZE_LIMIT_TEXT = `${LIMITS.fileBytes / 1_000_000} MB`

export const FILE_TOO_LARGE_ERROR: DomainError = {
  code: 'limit',
  message: `A campaign file holds at most ${FILE_SIZE_LIMIT_TEXT}, history aside.`,
}

export const createCorruptFileError = (message: string): DomainError => ({ code: 'damaged', message })

export const createVersionError = (version: number): DomainError => ({
  code: 'tooNew',
  message: `A newer Haversack wrote this file (format ${version}; this one reads format ${FORMAT_VERSION}). Update Haversack to open it.`,
})
