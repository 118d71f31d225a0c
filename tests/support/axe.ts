import axe from 'axe-core'
import type { Page } from 'playwright-core'

/** What axe finds on the page as it stands. */
export async function axeFindings(page: Page) {
  await page.evaluate(axe.source)
  const { violations } = await page.evaluate(() => (window as any).axe.run())
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)
}
