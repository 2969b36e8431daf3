import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { basename, join } from 'node:path'
import fc from 'fast-check'
import { parseCampaignFile, type IpcRequests } from '#shared'
import { expect, test } from '../support/fixture'
import { createAddItemCommand } from './helpers'

test('the renderer exposes only the bridge, and network access, popups and navigation are blocked', async ({
  app,
}) => {
  let requestCount = 0
  const server = createServer((_, response) => response.end(String(++requestCount)))
    .listen(0, '127.0.0.1')
    .unref()
  await once(server, 'listening')
  const serverUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
  const page = await app.startSample('keep')

  const rendererResults = await page.evaluate(async (serverUrl) => {
    const pageGlobal = globalThis as any
    const script = Object.assign(pageGlobal.document.createElement('script'), {
      text: 'globalThis.ran = true',
    })
    pageGlobal.document.body.append(script)
    const getFetchStatus = (url: string) =>
      fetch(url).then(
        ({ status }) => status,
        () => 'blocked',
      )
    const rendererResults = {
      node: [typeof pageGlobal.require, typeof pageGlobal.process],
      bridge: Object.keys(pageGlobal.haversack),
      inlineScript: pageGlobal.ran,
      popup: pageGlobal.open(serverUrl),
      network: await getFetchStatus(serverUrl),
      outsideBundle: await getFetchStatus('/..%2fmain%2findex.cjs'),
      notifications: await pageGlobal.Notification.requestPermission(),
    }
    pageGlobal.location.href = serverUrl
    return rendererResults
  }, serverUrl)
  expect(rendererResults).toEqual({
    node: ['undefined', 'undefined'],
    bridge: ['invoke', 'on'],
    inlineScript: undefined,
    popup: null,
    network: 'blocked',
    outsideBundle: 404,
    notifications: 'denied',
  })

  const mainResults = await app.electron.evaluate(async ({ BrowserWindow, net }, serverUrl) => {
    const request = await net.fetch(serverUrl).then(
      () => 'sent',
      () => 'blocked',
    )
    const pages = BrowserWindow.getAllWindows().map(({ webContents }) => webContents)
    return {
      request,
      urls: pages.map((page) => page.getURL()),
      preferences: (pages[0] as any).getLastWebPreferences(),
    }
  }, serverUrl)
  expect(mainResults).toMatchObject({
    request: 'blocked',
    urls: ['app://haversack/index.html'],
    preferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, webSecurity: true },
  })
  expect(requestCount).toBe(0)
  server.close()
  app.errors = app.errors.filter((error) => !/Content Security Policy|404/.test(error))
})

test('IPC requests from another window are rejected, even with the same preload', async ({ app }) => {
  await app.startSample('keep')
  const response = await app.electron.evaluate(async ({ app, BrowserWindow }) => {
    const preload = `${app.getAppPath()}/out/preload/index.cjs`
    const { webContents } = new BrowserWindow({ show: false, webPreferences: { preload, sandbox: true } })
    await webContents.loadURL('app://haversack/index.html')
    return webContents.executeJavaScript('haversack.invoke("listCampaigns").catch(String)')
  })
  expect(response).toMatch(/IPC request rejected: sender \d+ is not the main frame of the main window\./)
  await app.kill()
  // The second window logs errors because its IPC requests are rejected; internal errors still fail the test.
  app.errors = app.errors.filter((error) => error.startsWith('[haversack] Internal error'))
})

test('markup in names is rendered as text, and names are never used as paths', async ({ app }) => {
  const page = await app.start()
  const markup = '<img src=x onerror="globalThis.ran=true"><b>Bold</b>'
  for (const [name, expectedFileName] of [
    ['../../outside', '_._.._outside.haversack'],
    ['CON', '_.haversack'],
  ] as const) {
    const campaignId = (await app.invoke('createCampaign', name, 'party')).value!
    await app.stubSaveDialog('export.haversack')
    await app.invoke('exportCampaign', campaignId)
    expect(basename(await app.getSuggestedPath())).toBe(expectedFileName)
  }
  await app.invoke('createCampaign', markup, 'party')
  await app.executeCommand({ type: 'addHolder', kind: 'character', profile: { name: markup } })
  await app.executeCommand(createAddItemCommand(markup))
  await expect(page.getByRole('region', { name: markup })).toBeVisible()
  await app.chooseMenu('Campaigns…')
  await expect(page.getByRole('dialog').getByText(markup)).toBeVisible()
  expect(await page.locator('img[src=x]').count()).toBe(0)

  expect(readdirSync(app.tempDirectory).sort()).toEqual(['data', 'export.haversack'])
  expect(readdirSync(join(app.dataDirectory, 'campaigns'))).toEqual(
    Array(3).fill(expect.stringMatching(/^[0-9a-f]{12}$/)),
  )
})

test('a full run makes no network request', async ({ app }) => {
  const netLogPath = app.createTempFile('net.json')
  const page = await app.start({ args: [`--log-net-log=${netLogPath}`] })
  await page.getByRole('button', { name: 'New campaign' }).click()
  await page.getByRole('textbox', { name: 'Name' }).pressSequentially('Mispeled wurds evrywhere ')
  await page.keyboard.press('Enter')
  await app.invoke('createSampleCampaign', 'keep')
  await app.executeCommand(createAddItemCommand('Idol'))
  await app.waitForSave()
  const isSpellCheckerEnabled = await app.electron.evaluate(({ session }) =>
    session.defaultSession.isSpellCheckerEnabled(),
  )
  await app.quit()

  const { events } = JSON.parse(readFileSync(netLogPath, 'utf8'))
  const networkEvents = events.filter(({ params }: any) => params?.url || params?.host || params?.address)
  expect([isSpellCheckerEnabled, networkEvents]).toEqual([false, []])
})

test('malformed IPC requests are rejected without a state change, and the saved file stays valid', async ({
  app,
}) => {
  await app.startSample('keep')
  const { campaignId, campaign } = (await app.invoke('getCurrentCampaign'))!
  const ids = fc.constantFrom(...[...campaign.items, ...campaign.holders].map(({ id }) => id))
  const invalidValue = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom('..', '../trash', '__proto__', -1, 0.5, 1e300, NaN),
  )
  const mixWithInvalid = (valid: fc.Arbitrary<unknown>) =>
    fc.oneof({ weight: 4, arbitrary: valid }, { weight: 1, arbitrary: invalidValue })
  const command = fc.oneof(
    fc.record({
      type: mixWithInvalid(fc.constant('moveItems')),
      itemIds: mixWithInvalid(fc.tuple(mixWithInvalid(ids))),
      to: mixWithInvalid(ids),
      quantity: mixWithInvalid(fc.constant(1)),
    }),
    fc.record({
      type: fc.constant('editItems'),
      itemIds: fc.tuple(ids),
      set: mixWithInvalid(
        fc.record({ weight: mixWithInvalid(fc.nat(99)), name: mixWithInvalid(fc.string()) }),
      ),
    }),
  )
  const requestNames = [
    'executeCommand',
    'undo',
    'redo',
    'getHistoryPage',
    'openCampaign',
    'createCampaign',
    'createSampleCampaign',
    'renameCampaign',
    'deleteCampaign',
    'restoreFromTrash',
    'listBackups',
    'restoreBackup',
    'setMenu',
    'setTheme',
    'constructor',
  ]
  const request = fc.oneof(
    fc.tuple(fc.constant('executeCommand'), fc.constant(campaignId), command),
    fc.tuple(fc.constantFrom(...requestNames), mixWithInvalid(fc.constant(campaignId)), invalidValue),
    fc.tuple(fc.constantFrom(...requestNames), invalidValue),
  )

  let acceptedCount = 0
  let { seq } = campaign
  for (const [name, ...args] of fc.sample(request, { seed: 7, numRuns: 300 })) {
    const response: any = await app
      .invoke(name as keyof IpcRequests, ...(args as []))
      .catch((error: Error) => {
        expect(error.message).toMatch(/Unknown IPC request name|Invalid IPC request arguments/)
        return { error }
      })
    if (response?.error) {
      expect(response.error.message).not.toMatch(/TypeError|Cannot read|is not a function/)
      expect((await app.getCampaign()).seq).toBe(seq)
    } else {
      acceptedCount++
      seq = (await app.getCampaign()).seq
    }
  }
  expect(acceptedCount).toBeGreaterThan(20)
  await app.waitForSave()
  expect(parseCampaignFile(readFileSync(app.getCampaignPath(campaignId), 'utf8')).value).toMatchObject({
    campaign: await app.getCampaign(),
    repairs: [],
  })
})
