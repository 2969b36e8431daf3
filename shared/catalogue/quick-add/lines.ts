import { sanitizeText } from '../../util/sanitize-text'

const BULLET_PATTERN = /^(?:[-–—*+]\s+|[•◦▪·]\s*|\d+[.)]\s+|#+\s+)(?:\[[ x]\]\s*)?/i
const RULE_PATTERN = /^[-–—*=_•]*$/
/** A line that ends like this is continued by the next. */
const INCOMPLETE_PATTERN = /\b(?:and|an?|the|of|worth|with|contains|containing)$/
/** The shortest line that is taken to be wrapped from a book's column. */
const MIN_WRAPPED_LENGTH = 30

/** Splits `text` into lines without bullets or emphasis marks, and joins the lines of a wrapped paragraph. */
export function splitIntoLines(rawLines: string[]): { text: string; lineNumber: number }[] {
  const lines = rawLines.map((line) =>
    line
      .split('\t')
      .map(sanitizeText)
      .join('\t')
      .replace(/[^\S\t\u00a0\u202f]+|(?<!\d)[\u00a0\u202f]|[\u00a0\u202f](?!\d)/g, ' ')
      .trim(),
  )
  // Whether the sentence on each line runs on to a full stop on a later line.
  const isWrapped: boolean[] = []
  for (let index = lines.length - 2; index >= 0; index--) {
    const line = lines[index] ?? ''
    const next = lines[index + 1] ?? ''
    const reachesStop = isWrapped[index + 1] || /[.!?](?: |$)/.test(next)
    isWrapped[index] =
      !BULLET_PATTERN.test(next) &&
      !RULE_PATTERN.test(next) &&
      (INCOMPLETE_PATTERN.test(line) ||
        (/\d$/.test(line) && /^[cesgp]p\b(?!:? \d)/.test(next)) ||
        (line.length >= MIN_WRAPPED_LENGTH && !/[.!?:]$/.test(line) && reachesStop))
  }
  const joinedLines: { text: string; lineNumber: number }[] = []
  for (const [index, line] of lines.entries()) {
    if (RULE_PATTERN.test(line)) continue
    const text = line
      .replace(BULLET_PATTERN, '')
      .replace(/(?<![\p{L}\d])(\*{1,3}|_{1,2})(\p{L}[^*_]*)\1/gu, '$2')
    const previous = isWrapped[index - 1] ? joinedLines.at(-1) : undefined
    if (!previous) joinedLines.push({ text, lineNumber: index + 1 })
    else if (/\p{L}-$/u.test(previous.text)) previous.text = previous.text.slice(0, -1) + text
    else previous.text += ` ${text}`
  }
  return joinedLines
}
