import { buildCampaign } from '#shared'
import { BoardPageObject } from '../page-objects/board'
import { expect, test } from '../support/fixture'

test('the toast shows an inferred category, and corrects it in one click', async ({ app }) => {
  const campaign = buildCampaign('Derelict', 'solar-blades', [
    { type: 'addHolder', kind: 'character', partyId: 'party', profile: { name: 'Kaylia', score: 13 } },
  ])
  const board = await BoardPageObject.attach(await app.startWith(campaign))
  await board.quickAdd('Kaylia', 'space suit')
  await expect(board.toast).toContainText('Filed under clothing')
  await board.expectMeters({ Kaylia: '0 of 13' })
  await board.toast.getByRole('button', { name: 'Make it gear' }).click()
  await board.expectMeters({ Kaylia: '1 of 13' })

  await board.quickAdd('Kaylia', 'sarong')
  await board.expectMeters({ Kaylia: '2 of 13' })
  await board.toast.getByRole('button', { name: 'Make it clothing' }).click()
  await expect(board.toast).not.toContainText('Filed under')
  await expect(board.getRow('Kaylia', 'Sarong')).toBeVisible()
  await board.expectMeters({ Kaylia: '1 of 13' })
})
