import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { createSampleCampaign } from '#shared'
import { expect, test } from '../support/fixture'
import { buildLaunchArguments } from '../support/launch'
import { createAddItemCommand, getItemNames } from './helpers'

test('the last campaign, undo stack, window size and theme persist across a restart', async ({ app }) => {
  await app.startSample('derelict')
  await app.invoke('createSampleCampaign', 'keep')
  await app.executeCommand(createAddItemCommand('Idol'))
  await app.invoke('setTheme', 'dark')
  const getWindow = () => app.electron.browserWindow(app.page)
  await (await getWindow()).evaluate((window) => window.setSize(1010, 710))

  const page = await app.restart()
  await expect(page.getByRole('region', { name: 'Knight' })).toBeVisible()
  expect(await (await getWindow()).evaluate((window) => window.getSize())).toEqual([1010, 710])
  expect(await page.evaluate('matchMedia("(prefers-color-scheme: dark)").matches')).toBe(true)
  await app.chooseMenu('Undo')
  await expect.poll(async () => getItemNames(await app.getCampaign())).not.toContain('Idol')
})

test('invalid values in preferences.json do not prevent startup', async ({ app }) => {
  writeFileSync(
    join(app.dataDirectory, 'preferences.json'),
    '{"theme":7,"lastCampaign":"../..","bounds":{"x":"far"}}',
  )
  const page = await app.start()
  await expect(page.getByRole('button', { name: 'New campaign' })).toBeVisible()
})

test('a second instance passes its file to the first, and reopening a file does not duplicate it', async ({
  app,
}) => {
  await app.startSample('keep')
  const keepId = await app.getCampaignId()
  app.createTempFile('the wreck.haversack', JSON.stringify(createSampleCampaign('derelict')))
  const binary = await app.electron.evaluate(() => process.execPath)
  const launchSecondInstance = () =>
    promisify(execFile)(
      binary,
      buildLaunchArguments(app.dataDirectory, ['--no-sandbox', 'the wreck.haversack']),
      {
        cwd: app.tempDirectory,
      },
    )

  await launchSecondInstance()
  await expect(app.page.getByRole('region', { name: 'Kaylia' })).toBeVisible()
  const wreckId = await app.getCampaignId()
  await app.invoke('openCampaign', keepId)
  await launchSecondInstance()
  await expect.poll(() => app.getCampaignId()).toBe(wreckId)
  expect((await app.invoke('listCampaigns')).value?.campaigns).toHaveLength(2)
})

test('a crashed renderer reloads with the current campaign', async ({ app }) => {
  await app.startSample('keep')
  await app.executeCommand(createAddItemCommand('Idol of the deep'))
  // Playwright's `Page` is unusable after a crash, so read the reloaded page through the main process.
  await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]!
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', () => resolve(null)))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await reloaded
  })
  const readBodyText = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0]!.webContents.executeJavaScript('document.body.innerText'),
    )
  await expect.poll(readBodyText).toContain('Idol of the deep')
})
