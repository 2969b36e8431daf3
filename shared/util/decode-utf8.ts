import type { Result } from './result'

// Available in Node and in the browser, but not declared by the ES2023 library.
declare const TextDecoder: new (
  label: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string }

const decoder = new TextDecoder('utf-8', { fatal: true })

/** The decoder of all JSON that Haversack writes. Strips a byte-order mark, and rejects invalid UTF-8. */
export function decodeUtf8(bytes: Uint8Array): Result<string> {
  try {
    return { value: decoder.decode(bytes) }
  } catch {
    const message = 'The file is not UTF-8 text. If you edited it, save it again as UTF-8.'
    return { error: { code: 'damaged', message } }
  }
}
