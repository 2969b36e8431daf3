import AxeBuilder from '@axe-core/playwright'
import { expect, type Page } from '@playwright/test'

/** Asserts that axe reports no violations inside `selector`, in the light and dark color schemes. */
export async function expectAccessible(page: Page, label = 'the page', selector = 'html') {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    // Legacy mode: Electron cannot open the blank page that axe otherwise uses to merge results.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().include(selector).analyze()
    const descriptions = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
    expect.soft(descriptions, `${label}, ${colorScheme}`).toEqual([])
  }
  await page.emulateMedia({ colorScheme: null })
}
