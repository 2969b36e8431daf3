import {
  chmodSync,
  chownSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../support/fixture'
import type { AppDriver } from '../support/app-driver'
import { createAddItemCommand, getItemNames, getSaveStatusLocator } from './helpers'

const NOBODY_UID = 65534
const FAILED_FETCH_PATTERN = /Failed to load resource|Failed to fetch dynamically|Unable to preload/

test('fsyncs history.jsonl, campaign.json and the directory, in that order, before the status is "saved"', async ({
  app,
}) => {
  await app.startSample('keep')
  const campaignId = await app.getCampaignId()
  await app.invoke('listBackups', campaignId)
  // Patch the internal binding, which both the callback and promise APIs of fsync and rename call.
  await app.electron.evaluate(({ BrowserWindow }) => {
    const operations: unknown[] = ((globalThis as any).operations = [])
    const fs = (process as any).binding('fs')
    const { fstatSync } = process.getBuiltinModule('node:fs')
    for (const method of ['fsync', 'rename']) {
      const original = fs[method]
      fs[method] = (...args: any[]) => {
        const operation = method === 'fsync' ? fstatSync(args[0]).ino : method
        const { oncomplete } = args.at(-1)
        if (!oncomplete) return original(...args).then(() => void operations.push(operation))
        args.at(-1).oncomplete = (error: unknown) => oncomplete(error, operations.push(operation))
        return original(...args)
      }
    }
    const { webContents } = BrowserWindow.getAllWindows()[0]!
    const send = webContents.send.bind(webContents)
    webContents.send = (channel, messages) => {
      for (const { event, payload } of messages)
        if (event === 'saveStatusChanged') operations.push(JSON.parse(payload).state)
      send(channel, messages)
    }
  })
  await app.executeCommand(createAddItemCommand('Idol'))
  await app.waitForSave()

  const getInode = (name: string) => statSync(app.getCampaignPath(campaignId, name)).ino
  const directoryInodes = process.platform === 'win32' ? [] : [getInode('.')]
  const expected = [
    'saving',
    getInode('history.jsonl'),
    getInode('campaign.json'),
    'rename',
    ...directoryInodes,
    'saved',
  ]
  const operations = await app.electron.evaluate(() => (globalThis as any).operations as unknown[])
  const operationsFromHistory = operations.slice(operations.indexOf(getInode('history.jsonl')))
  expect([
    operations[0],
    ...operationsFromHistory.filter((step) => expected.includes(step as string)),
  ]).toEqual(expected)
})

test('quitting and switching campaign wait for the save', async ({ app }) => {
  await app.startSample('keep')
  const keepId = await app.getCampaignId()
  await app.page.evaluate(
    ([campaignId, command]) => {
      const { invoke } = (globalThis as any).haversack
      return Promise.all([
        invoke('executeCommand', campaignId, command),
        invoke('createSampleCampaign', 'derelict'),
      ])
    },
    [keepId, createAddItemCommand('Idol')],
  )
  expect(getItemNames(app.readSavedCampaign(keepId))).toContain('Idol')

  const derelictId = await app.getCampaignId()
  await app.electron.evaluate(({ app, BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]!
    webContents.send = (_, messages) =>
      void (messages.some(({ event }: any) => event === 'campaignChanged') && app.quit())
  })
  const closed = app.electron.waitForEvent('close')
  await app
    .invoke('executeCommand', derelictId, createAddItemCommand('Beacon'))
    .catch(() => 'the window closed before the response')
  await closed
  expect(getItemNames(app.readSavedCampaign(derelictId))).toContain('Beacon')
})

/** Closes the window, responding to each message box with the next of `buttons`. Returns the first one's text. */
async function closeWithResponses(app: AppDriver, ...buttons: string[]) {
  return app.electron.evaluate(
    ({ dialog, BrowserWindow }, buttons) =>
      new Promise<string>((resolve) => {
        dialog.showMessageBox = async (...args: any[]) => {
          const { message, detail, buttons: offeredButtons } = args.at(-1)
          resolve(`${message}. ${detail}`)
          return { response: offeredButtons.indexOf(buttons.shift()), checkboxChecked: false }
        }
        setImmediate(() => BrowserWindow.getAllWindows()[0]!.close())
      }),
    buttons,
  )
}

test('a read-only directory shows “Not saved”, blocks closing, and saves once writable', async ({ app }) => {
  test.skip(process.platform === 'win32', 'Windows has no mode bits on directories.')
  await app.startSample('keep')
  const campaignId = await app.getCampaignId()
  await app.invoke('listBackups', campaignId)
  await expect(getSaveStatusLocator(app)).toHaveText('Saved')
  // Block resource loads: the warning must work even if the app's own files are on the failing drive.
  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]!.webContents.session.webRequest.onBeforeRequest((_, callback) =>
      callback({ cancel: true }),
    ),
  )
  // Root bypasses file permissions, so switch the app to an unprivileged user.
  if (process.getuid?.() === 0) {
    const files = readdirSync(app.tempDirectory, { recursive: true, withFileTypes: true }).filter(
      (file) => !file.isSymbolicLink(),
    )
    const campaignPaths = files
      .map((file) => join(file.parentPath, file.name))
      .filter((path) => path.includes('campaigns'))
    for (const path of [app.tempDirectory, app.dataDirectory, ...campaignPaths])
      chownSync(path, NOBODY_UID, NOBODY_UID)
    await app.electron.evaluate((_, uid) => process.seteuid!(uid), NOBODY_UID)
  }
  chmodSync(app.getCampaignPath(campaignId, '.'), 0o555)

  await app.executeCommand(createAddItemCommand('Idol'))
  await expect(getSaveStatusLocator(app)).toHaveText('Not saved')
  await expect(app.page.getByText('read-only')).toBeVisible()
  expect(await closeWithResponses(app, 'Cancel')).toMatch(/The Sunken Keep is not saved.*read-only/)
  expect((await app.invoke('createSampleCampaign', 'derelict')).error?.code).toBe('notSaved')
  expect(getItemNames(app.readSavedCampaign(campaignId))).not.toContain('Idol')

  chmodSync(app.getCampaignPath(campaignId, '.'), 0o755)
  await expect(getSaveStatusLocator(app)).toHaveText('Saved')
  expect(getItemNames(app.readSavedCampaign(campaignId))).toContain('Idol')

  // Idle prefetches may have failed, because resource loads were blocked.
  await app.quit()
  app.errors = app.errors.filter((error) => !FAILED_FETCH_PATTERN.test(error))
})

test.describe('on a full disk', () => {
  test.skip(process.platform !== 'linux', 'Only Linux has /dev/full.')

  test.beforeEach(async ({ app }) => {
    await app.startSample('keep')
    await app.executeCommand(createAddItemCommand('Candle'))
    await app.waitForSave()
    const historyPath = app.getCampaignPath(await app.getCampaignId(), 'history.jsonl')
    renameSync(historyPath, app.createTempFile('history'))
    symlinkSync('/dev/full', historyPath)
    await app.executeCommand(createAddItemCommand('Idol'))
    await expect(getSaveStatusLocator(app)).toHaveText('Not saved')
    await expect(app.page.getByText('The disk is full.')).toBeVisible()
  })

  test('commands still run, a copy can be saved, and nothing is lost once space is available', async ({
    app,
  }) => {
    await app.executeCommand(createAddItemCommand('Lamp'))
    const copyPath = await app.stubSaveDialog('copy.haversack')
    await app.page.getByRole('button', { name: 'Save a copy…' }).click()
    await expect(app.page.getByText('copy.haversack').first()).toBeVisible()
    expect(getItemNames(JSON.parse(readFileSync(copyPath, 'utf8')))).toEqual(
      expect.arrayContaining(['Idol', 'Lamp']),
    )

    const campaignId = await app.getCampaignId()
    rmSync(app.getCampaignPath(campaignId, 'history.jsonl'))
    renameSync(app.createTempFile('history'), app.getCampaignPath(campaignId, 'history.jsonl'))
    await expect(getSaveStatusLocator(app)).toHaveText('Saved')
    expect(
      readFileSync(app.getCampaignPath(campaignId, 'history.jsonl'), 'utf8').match(/Candle|Idol|Lamp/g),
    ).toEqual(['Candle', 'Idol', 'Lamp'])
  })

  test('the window closes once a copy is saved', async ({ app }) => {
    const copyPath = await app.stubSaveDialog('copy.haversack')
    const closed = app.electron.waitForEvent('close')
    expect(await closeWithResponses(app, 'Try again', 'Save a copy…')).toContain('The disk is full.')
    await closed
    expect(readFileSync(copyPath, 'utf8')).toContain('Idol')
  })
})
