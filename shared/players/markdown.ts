/** Escapes `text` as one line of Markdown. U+2060 after each @ stops "@everyone" from becoming a chat mention. */
export const escapeMarkdown = (text: string) =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_~|<>[\]#&]|^[-+]|(?<=^\d+)[.)]/g, '\\$&')
    .replaceAll('@', '@\u2060')
