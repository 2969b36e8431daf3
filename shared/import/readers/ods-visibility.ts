import { strFromU8, unzipSync } from 'fflate'
import type { Sheet } from 'hucre'

const TAG_PATTERN = /<(style:style|style:table-properties|table:table|table:table-row)(?=[\s/>])([^<>]*)>/g
const getAttribute = (attributes: string, name: string) =>
  new RegExp(`\\s${name}=["']([^"']*)`).exec(attributes)?.[1]

/** Returns `sheets` with `hidden` and `rowDefs` set from the .ods file `bytes`, which `readOds` omits. */
export function addOdsVisibility(bytes: Uint8Array, sheets: Sheet[]): Sheet[] {
  const [content = new Uint8Array()] = Object.values(
    unzipSync(bytes, { filter: ({ name }) => name === 'content.xml' }),
  )
  const hiddenStyleNames = new Set<string | undefined>()
  const tables: Required<Pick<Sheet, 'hidden' | 'rowDefs'>>[] = []
  let styleName = ''
  let rowIndex = 0
  for (const [, tag, attributes = ''] of strFromU8(content).matchAll(TAG_PATTERN)) {
    if (tag === 'style:style') styleName = getAttribute(attributes, 'style:name') ?? ''
    else if (tag === 'style:table-properties') {
      if (getAttribute(attributes, 'table:display') === 'false') hiddenStyleNames.add(styleName)
    } else if (tag === 'table:table') {
      const hidden = hiddenStyleNames.has(getAttribute(attributes, 'table:style-name'))
      tables.push({ hidden, rowDefs: new Map() })
      rowIndex = 0
    } else {
      const endIndex = rowIndex + Number(getAttribute(attributes, 'table:number-rows-repeated') ?? 1)
      const rowCount = sheets[tables.length - 1]?.rows.length ?? 0
      if ((getAttribute(attributes, 'table:visibility') ?? 'visible') !== 'visible')
        for (; rowIndex < Math.min(endIndex, rowCount); rowIndex++)
          tables.at(-1)?.rowDefs.set(rowIndex, { hidden: true })
      rowIndex = endIndex
    }
  }
  return sheets.map((sheet, index) => ({ ...sheet, ...tables[index] }))
}
