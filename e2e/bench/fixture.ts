import type { Locator } from '@playwright/test'
import { type Command, createLargeCampaign } from '#shared'
import { BoardPageObject } from '../page-objects/board'
import type { AppDriver } from '../support/app-driver'
import { withApp } from './measure'

export interface BenchFixture {
  app: AppDriver
  board: BoardPageObject
  /** Returns a command that sets a new weight on the anvil, the Knight's first item. */
  createWeightEdit(): Command
  /** Unlike `app.executeCommand`, does not transfer the whole campaign over IPC to get its id. */
  sendCommand(command: Command): Promise<void>
}

export const getFirstRow = (board: BoardPageObject, holder: string) =>
  board.getColumn(holder).getByRole('treeitem').first()

/** Runs `callback` on a large campaign with one stack replaced by an anvil, heavy enough to change any meter. */
export function withFixture<T>(stackCount: number, callback: (fixture: BenchFixture) => Promise<T>) {
  const campaign = createLargeCampaign(stackCount)
  const parent = campaign.holders.find(({ name }) => name === 'Knight')!.id
  const replacedIndex = campaign.items.findIndex(
    (item) => item.parent === parent && item.category !== 'container',
  )
  campaign.items[replacedIndex] = {
    id: 'anvil',
    name: 'Anvil',
    category: 'gear',
    weight: 50,
    quantity: 1,
    parent,
    order: 'Zz',
  }
  let weight = 50
  return withApp(campaign, async (app) => {
    const campaignId = await app.getCampaignId()
    return callback({
      app,
      board: await BoardPageObject.attach(app.page),
      createWeightEdit: () => ({ type: 'editItems', itemIds: ['anvil'], set: { weight: ++weight } }),
      async sendCommand(command) {
        const { error } = await app.invoke('executeCommand', campaignId, command)
        if (error) throw new Error(error.message)
      },
    })
  })
}

/**
 * Measures, in the page, from the `eventType` event that `dispatchInput` causes to the end of the first frame
 * in which `observed` has changed. `wasSaving` is true if a save was in progress at the event.
 */
export async function measureInputToPaint(
  observed: Locator,
  eventType: 'drop' | 'dragstart' | 'keydown',
  dispatchInput: () => Promise<unknown>,
) {
  const probe = await observed.evaluateHandle((element, eventType) => {
    const { document, haversack, MutationObserver, requestAnimationFrame } = globalThis as any
    const abortController = new AbortController()
    let startTime = NaN
    let initialText = ''
    let saveState = 'saved'
    let wasSaving = false
    const unsubscribe = haversack.on(
      'saveStatusChanged',
      (status: { state: string }) => (saveState = status.state),
    )
    document.addEventListener(
      eventType,
      (event: Event) => {
        startTime = event.timeStamp
        initialText = element.getAttribute('aria-valuetext') ?? element.textContent
        wasSaving = saveState === 'saving'
      },
      { capture: true, signal: abortController.signal },
    )
    const painted = new Promise<{ time: number; wasSaving: boolean }>((resolve, reject) => {
      setTimeout(
        () =>
          reject(
            new Error(`Timed out after 20 s: the ${eventType} event did not change the observed element.`),
          ),
        20_000,
      )
      const observer = new MutationObserver(() => {
        if (
          Number.isNaN(startTime) ||
          (element.getAttribute('aria-valuetext') ?? element.textContent) === initialText
        )
          return
        observer.disconnect()
        abortController.abort()
        unsubscribe()
        // A message posted inside a frame is delivered once that frame is painted.
        const { port1, port2 } = new MessageChannel()
        port1.addEventListener('message', () => resolve({ time: performance.now() - startTime, wasSaving }))
        port1.start()
        requestAnimationFrame(() => port2.postMessage(null))
      })
      observer.observe(element, { attributes: true, characterData: true, childList: true, subtree: true })
    })
    return { painted }
  }, eventType)
  await dispatchInput()
  return probe.evaluate(({ painted }) => painted)
}
