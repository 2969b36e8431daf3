import { expect, test } from './fixture'

test('AppDriver.errors collects an internal error and its stack from main-process stderr', async ({
  app,
}) => {
  await app.start()
  await app.electron.evaluate(() => {
    // One line in two writes: a chunk boundary must not hide the prefix.
    process.stderr.write('\nA warning\n[haversack] Int')
    process.stderr.write('ernal error: TypeError\n    at example.ts:1:1\n')
  })
  await expect
    .poll(() => app.errors)
    .toEqual(['[haversack] Internal error: TypeError\n    at example.ts:1:1'])
  app.errors = []
})
