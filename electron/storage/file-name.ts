import sanitize from 'sanitize-filename'

/** Converts `name` to a file name with `extension` that is valid on every platform. */
export function toSafeFileName(name: string, extension: string) {
  const stem = name.endsWith(`.${extension}`) ? name.slice(0, -extension.length - 1) : name
  return `${sanitize([...stem].slice(0, 50).join(''), { replacement: '_' }).replace(/^\./, '_') || 'Campaign'}.${extension}`
}
