import { buildCampaign, type NewItem } from '#shared'
import { BoardPageObject } from '../page-objects/board'
import { expect, test } from '../support/fixture'
import { createGearItem } from '../support/party-fixtures'

const createCampaignWith = (rulesId: string, score: number, items: NewItem[]) =>
  buildCampaign('Previews', rulesId, [
    { type: 'addHolder', kind: 'character', profile: { name: 'Ayla', score }, items },
    { type: 'addHolder', kind: 'character', profile: { name: 'Bram', score } },
  ])

test('a drag previews only outcomes that a drop gives, and merges or splits just what was dragged', async ({
  app,
}) => {
  const items = [
    createGearItem('Torch', 2, { quantity: 7 }),
    createGearItem('Spike', 1, { quantity: 10 }),
    createGearItem('Pouch', 1, { category: 'container', holds: 5, contents: [createGearItem('Stone', 4)] }),
  ]
  const board = await BoardPageObject.attach(await app.startWith(createCampaignWith('party', 300, items)))
  const loadValues = board.getColumn('Ayla').locator('.load-values')

  await test.step('a stack that does not fit its owner’s pouch leaves the load as it is', async () => {
    await board.startDrag(board.getRow('Ayla', 'Torch'))
    await board.dragOver(board.getRow('Ayla', 'Pouch'))
    await expect(board.getColumn('Ayla')).toContainText('Pouch has room for 1 Enc')
    await expect(loadValues).not.toContainText('→')
    await board.dragOver(board.getRow('Ayla', 'Torch'))
    await app.page.mouse.up()
  })

  await test.step('a pack nudged on its own row neither previews nor warns', async () => {
    await board.startDrag(board.getRow('Ayla', 'Pouch'))
    await board.dragOver(board.getRow('Ayla', 'Pouch'))
    await expect(board.getColumn('Ayla')).toContainText('Without the Pouch: 24')
    await expect(loadValues).not.toContainText('→')
    await app.page.mouse.up()
    await expect(board.getColumn('Ayla')).toContainText('Full speed')
    await expect(board.toast).toHaveText('')
  })

  await test.step('dropping the stack of 1 on the stack of 2 leaves the stack of 4', async () => {
    const itemId = (await app.getCampaign()).items.find(({ name }) => name === 'Torch')!.id
    for (const quantity of [2, 1]) await app.executeCommand({ type: 'splitStack', itemId, quantity })
    const torches = board.getRow('Ayla', 'Torch')
    await expect(torches).toHaveCount(3)
    await board.drag(torches.filter({ hasNotText: '×' }), torches.filter({ hasText: '×2' }))
    await expect(torches).toHaveText([/×4/, /×3/])
  })

  await test.step('a Shift-drop of several stacks asks for each', async () => {
    await board.getRow('Ayla', 'Torch').first().click()
    await board.getRow('Ayla', 'Spike').click({ modifiers: ['ControlOrMeta'] })
    await board.startDrag(board.getRow('Ayla', 'Spike'))
    await app.page.keyboard.down('Shift')
    await board.dragOver('Bram')
    await app.page.mouse.up()
    await app.page.keyboard.up('Shift')
    await board.submitDialog({ 'Torch: how many of 4': '1', 'Spike: how many of 10': '3' })
    await board.expectMeters({ Ayla: '24 of 300', Bram: '5 of 300' })
  })

  await test.step('the count changes with the buttons that appear on hover', async () => {
    await board.getRow('Bram', 'Spike').hover()
    await board.getRow('Bram', 'Spike').getByTitle('One fewer').dblclick()
    await board.expectMeters({ Bram: '3 of 300' })
  })
})

test('a tier’s penalties are shown whole at every window size', async ({ app }) => {
  const items = [createGearItem('Scrap', 1, { quantity: 15 })]
  const board = await BoardPageObject.attach(
    await app.startWith(createCampaignWith('solar-blades', 10, items)),
  )
  const penalties = board.getColumn('Ayla').getByText(/Move or act each round/)
  for (const [width, height] of [
    [1366, 700],
    [900, 600],
  ]) {
    await app.resize(width, height)
    await expect(penalties).toBeInViewport({ ratio: 1 })
    await expect(async () => {
      const text = (await penalties.boundingBox())!
      expect(text.y + text.height).toBeLessThanOrEqual((await board.getList('Ayla').boundingBox())!.y)
      expect(await penalties.evaluate((element) => element.scrollHeight - element.clientHeight)).toBe(0)
    }).toPass()
  }
})
