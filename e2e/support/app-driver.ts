import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { type ElectronApplication, expect, type Page } from '@playwright/test'
import type { Campaign, Command, IpcRequests, SampleId } from '#shared'
import { launchApp, type LaunchOptions } from './launch'

const MAIN_PROCESS_ERROR_PATTERN = /^\[haversack\] Internal error|Unhandled|Uncaught/
const STACK_FRAME_PATTERN = /^\s+at /

/** Drives the built app with its own data directory. `page` is replaced on each `start`. */
export class AppDriver {
  electron!: ElectronApplication
  page!: Page
  /** Renderer console errors, uncaught exceptions and main-process errors. Any left at teardown fail the test. */
  errors: string[] = []
  readonly dataDirectory: string
  #running = false

  constructor(readonly tempDirectory: string) {
    this.dataDirectory = join(tempDirectory, 'data')
    mkdirSync(this.dataDirectory)
  }

  async start(options?: LaunchOptions) {
    const electron = await launchApp(this.dataDirectory, options)
    this.electron = electron
    this.#running = true
    electron.on('close', () => (this.#running &&= this.electron !== electron))
    // Before the first window exists, so that startup errors are collected too.
    this.#collectErrors(electron)
    this.page = await electron.firstWindow()
    await this.page.waitForURL('app://**')
    return this.page
  }

  #collectErrors(electron: ElectronApplication) {
    const context = electron.context()
    context.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
    context.on('weberror', (webError) => this.errors.push(String(webError.error().stack)))
    let isInError = false
    createInterface({ input: electron.process().stderr! }).on('line', (line) => {
      if (isInError && STACK_FRAME_PATTERN.test(line)) {
        this.errors[this.errors.length - 1] += `\n${line}`
        return
      }
      isInError = MAIN_PROCESS_ERROR_PATTERN.test(line)
      if (isInError) this.errors.push(line)
    })
  }

  /** Starts the app with `campaign` written to a file and passed as its file argument. */
  async startWith(campaign: Campaign) {
    return this.start({ args: [this.createTempFile('prepared.haversack', JSON.stringify(campaign))] })
  }

  /** Starts the app and creates a sample campaign over IPC, bypassing the welcome screen. */
  async startSample(sampleId: SampleId) {
    await this.start()
    expect((await this.invoke('createSampleCampaign', sampleId)).error).toBeUndefined()
    return this.page
  }

  async quit() {
    if (this.#running) await this.electron.close()
  }

  async kill() {
    if (!this.#running) return
    this.#running = false
    const child = this.electron.process()
    const exited = once(child, 'exit')
    // On Windows `child` is a shell whose subprocess is the app, so kill the process tree.
    if (process.platform === 'win32') execFileSync('taskkill', ['/pid', String(child.pid), '/t', '/f'])
    else child.kill('SIGKILL')
    await exited
  }

  async restart(options?: LaunchOptions) {
    await this.quit()
    return this.start(options)
  }

  /** Returns the path of `name` in `tempDirectory`. Writes the file only if `content` is given. */
  createTempFile(name: string, content?: string | Uint8Array) {
    const path = join(this.tempDirectory, name)
    if (content !== undefined) writeFileSync(path, content)
    return path
  }

  /** Sends an IPC request through the preload bridge. */
  invoke<Name extends keyof IpcRequests>(name: Name, ...args: Parameters<IpcRequests[Name]>) {
    return this.page.evaluate(([name, args]) => (globalThis as any).haversack.invoke(name, ...args), [
      name,
      args,
    ] as [string, any[]]) as Promise<ReturnType<IpcRequests[Name]>>
  }

  async getCampaignId() {
    return (await this.invoke('getCurrentCampaign'))!.campaignId
  }

  /** Returns the main process's copy of the open campaign. */
  async getCampaign() {
    return (await this.invoke('getCurrentCampaign'))!.campaign
  }

  /** Executes `command` as test setup, and asserts that it succeeds. */
  async executeCommand(command: Command) {
    expect((await this.invoke('executeCommand', await this.getCampaignId(), command)).error).toBeUndefined()
  }

  async waitForSave() {
    await expect.poll(() => this.invoke('getSaveStatus')).toEqual({ state: 'saved' })
  }

  getCampaignPath(campaignId: string, name = 'campaign.json') {
    return join(this.dataDirectory, 'campaigns', campaignId, name)
  }

  readSavedCampaign(campaignId: string): Campaign {
    return JSON.parse(readFileSync(this.getCampaignPath(campaignId), 'utf8'))
  }

  /** Makes every later native open dialog return `path`, or cancel if `path` is null. */
  async stubOpenDialog(path: string | null) {
    await this.electron.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: !path, filePaths: path ? [path] : [] })
    }, path)
  }

  /** Makes every later native save dialog return `name` in `tempDirectory`. Returns that path. */
  async stubSaveDialog(name: string) {
    const filePath = this.createTempFile(name)
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async (...args: any[]) => {
        Object.assign(globalThis, { suggestedPath: args.at(-1).defaultPath })
        return { canceled: false, filePath }
      }
    }, filePath)
    return filePath
  }

  /** Returns the `defaultPath` of the last stubbed save dialog. */
  getSuggestedPath() {
    return this.electron.evaluate(() => (globalThis as any).suggestedPath as string)
  }

  /** Clicks the application menu item with `label`. Runs a palette-only action from the palette. */
  async chooseMenu(label: string) {
    const tryClickItem = () =>
      this.electron.evaluate(async ({ Menu }, label) => {
        // The inspector can interrupt a running function; a real click runs from the event loop.
        await new Promise(setImmediate)
        const items = [...(Menu.getApplicationMenu()?.items ?? [])]
        for (const { submenu } of items) items.push(...(submenu?.items ?? []))
        // Require an `id`: the initial menu has a built-in Undo item, which has none.
        const item =
          items.find((item) => item.label === label && item.id) ?? items.find(({ id }) => id === 'palette')
        item?.click({})
        return item?.label
      }, label)
    let clickedLabel: string | undefined
    await expect
      .poll(async () => (clickedLabel = await tryClickItem()), 'the application menu is set')
      .toBeTruthy()
    if (clickedLabel === label) return
    const palette = this.page.getByRole('dialog', { name: 'Commands' })
    await palette.getByRole('combobox').fill(label)
    await palette.getByRole('option', { name: label }).first().click()
  }

  readClipboard() {
    return this.electron.evaluate(({ clipboard }) => clipboard.readText())
  }

  async resize(width: number, height: number, zoom = 1) {
    // Retry: just after startup, the inspector sometimes drops a response from the main process.
    await expect(async () => {
      const window = await this.electron.browserWindow(this.page)
      await window.evaluate(
        (window, { width, height, zoom }) => {
          window.setContentSize(width, height)
          window.webContents.setZoomFactor(zoom)
        },
        { width, height, zoom },
      )
    }).toPass({ timeout: 10_000 })
    await expect.poll(() => this.page.evaluate('innerWidth'), { intervals: [20] }).toBe(width / zoom)
  }
}
