import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createSampleCampaign } from '#shared'
import { serializeCampaign } from './serializer'

const campaign = createSampleCampaign('keep')
const createStack = (index: number) => ({ ...campaign.items[0]!, id: `n${index}`, name: `"Épée" ${index}\n` })
const stacks = Array.from({ length: 3000 }, (_, index) => createStack(index))

test('serializeCampaign round-trips after any insertions, deletions and replacements', async () => {
  const splices = fc.array(fc.tuple(fc.nat(3000), fc.nat(600), fc.nat(3)), { maxLength: 8 })
  const property = fc.asyncProperty(splices, async (splices) => {
    let items = stacks
    for (const [start, removedCount, addedCount] of splices) {
      items = items.toSpliced(
        start,
        removedCount,
        ...Array.from({ length: addedCount }, (_, index) => createStack(-start - index)),
      )
      const text = Buffer.concat(await serializeCampaign({ ...campaign, items })).toString()
      expect(JSON.stringify(JSON.parse(text)) === JSON.stringify({ ...campaign, items })).toBe(true)
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 25 })
})

test('serializeCampaign reuses the chunks whose records are unchanged', async () => {
  const items = stacks.map((item) => ({ ...item }))
  const before = new Set(await serializeCampaign({ ...campaign, items }))
  const after = await serializeCampaign({ ...campaign, items: items.with(1500, createStack(-1)) })
  const getSize = (chunks: Buffer[]) => Buffer.concat(chunks).length
  expect(getSize(after.filter((chunk) => !before.has(chunk)))).toBeLessThan(getSize(after) * 0.4)
})
