import { buildCampaign } from '#shared'
import { BoardPageObject } from './page-objects/board'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixture'
import { createGearItem } from './support/party-fixtures'

const createCrawl = (rulesId: string) =>
  buildCampaign('Crawl', rulesId, [
    {
      type: 'addHolder',
      kind: 'character',
      profile: { name: 'Ada' },
      items: [
        createGearItem('Torch', 1, { quantity: 3 }),
        createGearItem('Lantern', 1),
        createGearItem('Oil', 1, { quantity: 2 }),
      ],
    },
  ])

test('an OSE torch expires on turn 6, a lantern is refilled, and each step undoes', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startWith(createCrawl('ose')))
  const clock = board.page.getByRole('group', { name: 'Clock' })
  const litRow = board.page.getByRole('treeitem', { name: /, lit / })
  const getRecords = async () => {
    const { items, settings } = await app.getCampaign()
    return { settings, items: items.toSorted((a, b) => a.id.localeCompare(b.id)) }
  }
  const snapshots: unknown[] = []
  async function runStep(action: () => Promise<unknown>) {
    const before = await getRecords()
    snapshots.push(before)
    await action()
    await expect.poll(getRecords).not.toEqual(before)
  }

  await expect(clock).toBeHidden()
  await board.getRow('Ada', 'Torch').click()
  await runStep(() => board.pressKeys('u'))
  await expect(litRow).toHaveAccessibleName(/^Torch, lit 6 turns/)
  for (let turn = 0; turn < 5; turn++)
    await runStep(() => clock.getByRole('button', { name: 'Next turn' }).click())
  await expect(clock).toContainText('Dark within a turn.')
  await expectAccessible(board.page)
  await runStep(() => board.pressKeys('.'))
  await expect(litRow).toBeHidden()
  await expect(clock).toContainText('It is dark. Next: Ada’s Torch.')

  await board.getRow('Ada', 'Lantern').click()
  await runStep(() => board.pressKeys('u'))
  await clock.getByRole('button', { name: 'Advance time' }).click()
  await runStep(() => board.submitDialog({ Time: '24 turns' }))
  await expect(litRow).toBeHidden()
  await board.getRow('Ada', 'Lantern').click()
  await runStep(() => board.pressKeys('u'))
  await expect(litRow).toHaveAccessibleName(/^Lantern, lit 24 turns/)
  await expect(board.getRow('Ada', 'Oil')).toBeHidden()

  for (const expected of snapshots.toReversed()) {
    await board.pressKeys('ControlOrMeta+z')
    await expect.poll(getRecords).toEqual(expected)
  }
  await expect(clock).toBeHidden()
})

test('a Shadowdark torch burns for a real hour, excluding pauses, sleep and a restart', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startWith(createCrawl('shadowdark')))
  let { page } = board
  const getClock = () => page.getByRole('group', { name: 'Clock' })
  /** Advances in steps below the gap that counts as sleep. */
  async function advanceMinutes(minuteCount: number) {
    for (let minute = 0; minute < minuteCount; minute++) await page.clock.fastForward(60_000)
  }
  await page.clock.install()
  await board.getRow('Ada', 'Torch').click()
  await board.pressKeys('u')
  await expect(getClock().getByRole('button', { name: 'Pause real time' })).toBeVisible()
  const { seq: initialSeq } = await app.getCampaign()
  await advanceMinutes(10)
  await page.clock.fastForward('02:00:00')
  await expect(getClock()).toContainText(/(50:00|49:\d\d)/)
  await getClock().getByRole('button', { name: 'Pause real time' }).click()
  await advanceMinutes(5)
  await getClock().getByRole('button', { name: 'Run in real time' }).click()
  await advanceMinutes(10)
  await expect(getClock()).toContainText(/(40:00|39:\d\d)/)

  page = await app.restart()
  await expect(getClock()).toContainText(/(40:00|39:\d\d)/)
  await getClock().getByRole('button', { name: 'Pause real time' }).click()
  await page.clock.install()
  await getClock().getByRole('button', { name: 'Run in real time' }).click()
  await advanceMinutes(39)
  await expect(getClock()).toContainText('Dark within a turn.')
  await advanceMinutes(1)
  await expect(getClock()).toContainText('It is dark.')
  // One change for each pause, and one for the expiry.
  expect((await app.getCampaign()).seq).toBe(initialSeq + 3)
})
