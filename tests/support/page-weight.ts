import { gzipSync } from 'node:zlib'
import type { Browser } from 'playwright-core'
import { reactStarted } from './browser'

/** What a first visit costs, scrolled to the end, with fonts and images arriving after the text. */
export async function weighPage(browser: Browser, url: string, width = 375) {
  const page = await browser.newPage({ viewport: { width, height: 800 } })
  const loading: Promise<Buffer>[] = []
  const sizes: Promise<number>[] = []
  page.on('requestfinished', (request) => {
    const type = request.resourceType()
    if (type === 'script') loading.push(request.response().then((answer) => answer!.body()))
    if (type !== 'image')
      sizes.push(request.sizes().then((size) => size.responseHeadersSize + size.responseBodySize))
  })
  await page.route(/\.woff2|\/images\//, async (route) => {
    await page.waitForFunction(
      () => performance.getEntriesByName('first-contentful-paint').length > 0,
      null,
      { polling: 50 },
    )
    await route.continue()
  })
  await page.goto(url, { waitUntil: 'networkidle', timeout: 90_000 })
  await reactStarted(page)
  const layoutShift = await page.evaluate(async () => {
    const observer = new PerformanceObserver(() => {})
    const nextFrame = () => new Promise(requestAnimationFrame)
    for (let top = 0; top < document.body.scrollHeight; top += innerHeight) {
      scrollTo(0, top)
      await nextFrame()
      await nextFrame()
    }
    await Promise.allSettled(
      [...document.images]
        .filter((image) => image.checkVisibility())
        .map((image) => image.decode()),
    )
    await nextFrame()
    observer.observe({ type: 'layout-shift', buffered: true })
    return observer
      .takeRecords()
      .reduce((sum, shift) => sum + (shift as unknown as { value: number }).value, 0)
  })
  const scripts = await Promise.all(loading)
  const inline = await page.locator('script:not([src], [type$=json])').allTextContents()
  const bytesWithoutPictures = (await Promise.all(sizes)).reduce((sum, size) => sum + size)
  await page.close()
  const gzippedBytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0)
  return {
    layoutShift,
    code: scripts.join('\n'),
    /** Of the script files. */
    gzippedBytes,
    allScriptBytes: gzippedBytes + gzipSync(inline.join('\n')).length,
    /** As sent, with the headers. */
    bytesWithoutPictures,
  }
}
