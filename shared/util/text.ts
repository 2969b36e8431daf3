/** Letters that NFKD normalisation does not decompose into a base letter and a combining mark. */
const ASCII_EQUIVALENTS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
}

/** Lowercases `text` and removes its diacritics and apostrophes. */
export function normalizeForSearch(text: string): string {
  if (/^[ -&(-~\n]*$/.test(text)) return text.toLowerCase()
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, '')
    .replace(/[ßæœøłđðþı]/g, (letter) => ASCII_EQUIVALENTS[letter] ?? letter)
}
