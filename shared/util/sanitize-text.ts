/** Fast path: short printable ASCII needs no normalisation. */
const isShortAscii = (text: string) => text.length <= 200 && /^[!-~]+(?: [!-~]+)*$/.test(text)

/** Returns `text` as one NFC-normalised line without ANSI colour codes or control characters. */
export function sanitizeText(text: string) {
  if (isShortAscii(text)) return text
  return text
    .replace(/\p{Cc}\[[\d;]*m/gu, '')
    .replace(/[\p{Cc}\u00a0\u202f\u2028\u2029]+/gu, ' ')
    .normalize('NFC')
    .trim()
}

/** Returns a comparison key that is equal for "Thief", " THIEF." and "Ｔｈｉｅｆ". */
export function normalizeKey(text: string) {
  const normalized = isShortAscii(text)
    ? text
    : text.normalize('NFKC').replaceAll('’', "'").replace(/\s+/g, ' ').trim()
  return normalized.toLowerCase().replace(/[.:]$/, '')
}

export const quoteText = (text: string) => `“${text.length > 60 ? `${text.slice(0, 59)}…` : text}”`
