import type { Page } from '@playwright/test'
import { buildCampaign, type Command, type NewItem } from '#shared'
import { BoardPageObject } from '../page-objects/board'
import type { AppDriver } from './app-driver'

export const createGearItem = (name: string, weight: number, overrides?: Partial<NewItem>): NewItem => ({
  name,
  weight,
  category: 'gear',
  quantity: 1,
  ...overrides,
})

const createCharacterCommand = (name: string, score: number, items: NewItem[]): Command => ({
  type: 'addHolder',
  kind: 'character',
  profile: { name, score },
  items,
})

export const createPartyCampaign = (...extraCommands: Command[]) =>
  buildCampaign('The Barrow', 'party', [
    createCharacterCommand('Knight', 300, [
      createGearItem('Chain mail', 90, { category: 'armour', equipped: 'worn', value: 7500 }),
      createGearItem('Backpack', 5, {
        category: 'container',
        value: 200,
        contents: [createGearItem('Épée', 15, { tags: ['quest'], value: 6000 })],
      }),
      createGearItem('Gold', 0, { category: 'coin', coin: 'gp', quantity: 40 }),
    ]),
    createCharacterCommand('Wizard', 100, [createGearItem('Spellbook', 70, { value: 5000 })]),
    createCharacterCommand('Thief', 200, [createGearItem('Torch', 2, { quantity: 6, value: 1 })]),
    { type: 'addItems', to: 'loot', items: [createGearItem('Idol', 1, { value: 20_000 })] },
    ...extraCommands,
  ])

export const getSearchBox = (page: Page) => page.getByRole('combobox', { name: /^Search/ })

export async function startOnBoard(app: AppDriver, campaign = createPartyCampaign()) {
  const { page } = await BoardPageObject.attach(await app.startWith(campaign))
  return page
}

export async function findIdByName(app: AppDriver, name: string) {
  const { holders, items } = await app.getCampaign()
  return [...holders, ...items].find((record) => record.name === name)!.id
}

export const getBoardRow = (page: Page, name: string) => page.getByRole('treeitem', { name })
