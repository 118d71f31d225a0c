import type { FrameLocator, Locator, Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { paragraph } from '../support/articles'
import { slowTest } from '../support/slow-test'
import {
  documentAction,
  field,
  openPreview,
  openStudio,
  previewFrame,
  typeInto,
} from '../support/studio'
import { openOffice } from './office'

const office = openOffice()

/** Clicks as a person does: once the outline has appeared under the pointer. */
async function clickToEdit(frame: FrameLocator, target: Locator) {
  await expect
    .poll(async () => {
      await frame.locator('body').hover({ position: { x: 1, y: 1 }, force: true })
      await target.hover()
      return frame.locator('sanity-visual-editing [data-hovered]').count()
    })
    .toBeGreaterThan(0)
  await target.click()
}

const expectOpen = (page: Page, place: string) =>
  expect.poll(() => decodeURIComponent(page.url())).toContain(`/studio/presentation/${place}`)

test('an editor clicks a text or a picture in the preview, and lands on its field', async () => {
  const { cover, author } = await office.client.fetch('*[defined(cover) && defined(author)][0]')
  await office.addArticle('drafts.clicks', {
    author,
    cover: { ...cover, alt: 'The cover' },
    content: [paragraph('An opening.'), paragraph('A paragraph to click.')],
  })
  const { page, problems } = await office.staff('editor')
  const frame = await openPreview(page, '/blog/clicks')
  await expectOpen(page, 'article/clicks')

  await clickToEdit(frame, frame.getByText('A paragraph to click.'))
  await expectOpen(page, 'article/clicks/content[_key=="Aparagraphtoclick"]')
  await clickToEdit(frame, frame.locator('img[alt^="The cover"]'))
  await expectOpen(page, 'article/clicks/cover')
  await clickToEdit(frame, frame.locator('h1'))
  await expectOpen(page, 'article/clicks/title')

  // The path of a new article follows its title, and the preview follows the article.
  await field(page, 'path').fill('a-title')
  await typeInto(page, 'title', ' that grows')
  await frame.locator('h1', { hasText: 'A title that grows' }).waitFor()
  expect(await field(page, 'path').inputValue()).toBe('a-title-that-grows')

  const { name } = (await office.client.getDocument(author._ref))!
  await clickToEdit(frame, frame.locator('article').getByText(name).first())
  await expectOpen(page, `author/${author._ref}/name`)

  // A link loads a new page into the frame. The Studio follows it, and drafts still show.
  await frame.getByRole('banner').getByRole('link', { name: 'Blog' }).click()
  await expect.poll(() => new URL(page.url()).searchParams.get('preview')).toMatch(/\/blog$/)
  await frame.locator('main li', { hasText: 'A title that grows' }).waitFor()
  // Sanity opens the new page's document by itself, which would undo an earlier click.
  await expectOpen(page, 'blogPage/blogPage')
  await clickToEdit(frame, frame.locator('h1'))
  await expectOpen(page, 'blogPage/blogPage/heading')

  await page.getByTestId('preview-viewport-toggle').click()
  await expect.poll(() => frame.locator('html').evaluate(() => innerWidth)).toBeLessThan(400)
  expect(problems).toEqual([])
})

test('an editor follows a link in the text, and then one click is enough to type', async () => {
  const callout = { _type: 'callout', _key: 'box', tone: 'tip', content: [paragraph('In a box.')] }
  const rows = ['Heading', 'In a cell.'].map((cell, at) => ({
    _type: 'tableRow',
    _key: `row${at}`,
    cells: [cell],
  }))
  await office.addArticle('drafts.linked', {
    content: [paragraph('In the text.'), callout, { _type: 'table', _key: 'table', rows }],
  })
  const mark = { _type: 'link', href: '/blog/linked' }
  await office.addArticle('drafts.linking', { content: [paragraph('A link.', { mark })] })
  const { page, problems } = await office.staff('editor')
  const frame = await openPreview(page, '/blog/linking')
  await clickToEdit(frame, frame.getByRole('link', { name: 'A link.' }))
  await frame.getByText('In the text.').first().waitFor()

  // The first click is dropped on its way to Sanity's listener, as it is during a handshake.
  await page.evaluate(() => {
    const dropOnce = (event: MessageEvent) => {
      if (event.isTrusted || !event.data?.type?.endsWith('/focus')) return
      event.stopImmediatePropagation()
      removeEventListener('message', dropOnce, true)
    }
    addEventListener('message', dropOnce, true)
  })
  const stored = async () => JSON.stringify(await office.client.getDocument('drafts.linked'))
  for (const [index, text] of ['In the text.', 'In a box.', 'In a cell.'].entries()) {
    await clickToEdit(frame, frame.locator('article').getByText(text).last())
    const focused = () =>
      (document.activeElement as any).value ??
      ((document.activeElement as any).isContentEditable && getSelection()!.focusNode!.textContent)
    await expect.poll(() => page.evaluate(focused)).toBe(text)
    await page.keyboard.type(`Typed${index}`)
    await expect.poll(stored).toMatch(new RegExp(`Typed${index}${text}|${text}Typed${index}`))
    await frame.getByText(`Typed${index}`).first().waitFor()
    if (index > 0) await page.getByRole('button', { name: 'Close dialog' }).click()
  }
  expect(problems).toEqual([])
})

slowTest('an editor goes from any kind of document to a preview of its draft', async () => {
  const { client } = office
  const usedIn = (name: string) => client.fetch<string>(`*[defined(${name})][0].${name}._ref`)
  const kinds = [
    // These three have nothing but a name.
    { type: 'article', id: 'bare-article', name: 'title' },
    { type: 'externalForm', id: 'bare-form', name: 'name' },
    { type: 'service', id: 'bare-service', name: 'name' },
    { type: 'author', id: await usedIn('author'), name: 'name' },
    { type: 'series', id: await usedIn('series'), name: 'title' },
    { type: 'settings', id: 'settings', name: 'companyName' },
    { type: 'homePage', id: 'homePage', name: 'hero.heading' },
    ...['servicesPage', 'blogPage', 'contactPage', 'calculatorPage', 'privacyPage'].map((type) => ({
      type,
      id: type,
      name: 'heading',
    })),
  ]
  for (const { type, id, name } of kinds) {
    const published = await client.getDocument(id)
    await client
      .transaction()
      .create({ ...published, _id: `drafts.${id}`, _type: type })
      .patch(`drafts.${id}`, { set: { [name]: `Draft of ${type}` } })
      .commit()
  }

  const { page, problems } = await office.staff('editor')
  await openStudio(page)
  for (const { type, id, name } of kinds) {
    // A preview that is still settling sets its own address again, so leaving it may take two tries.
    const openInContent = async () => {
      const isInPreview = page.url().includes('/presentation')
      if (isInPreview) await page.getByRole('link', { name: 'Content', exact: true }).click()
      else if (!page.url().includes('/intent/') && !page.url().includes(id))
        await followLink(page, `/studio/intent/edit/id=${id};type=${type}`)
      return page.url()
    }
    await expect.poll(openInContent, { interval: 700 }).toMatch(new RegExp(`/structure/.*${id}`))
    await expect.poll(() => field(page, name).inputValue()).toBe(`Draft of ${type}`)
    await page.getByText(/^Used on .* Open a preview$/).click()
    await page.getByTestId('form-view').locator('a[href*="presentation"]').first().click()
    await previewFrame(page).getByText(`Draft of ${type}`).first().waitFor({ state: 'attached' })
    await expectOpen(page, `${type}/${id}`)
  }
  expect(problems).toEqual([])
})

slowTest('an editor on the office network shares a draft, then revokes the link', async () => {
  await office.addArticle('drafts.for-review', { title: 'For review' })
  // Plain HTTP, and not localhost: no Secure cookie is kept, and there is no navigator.clipboard.
  const baseURL = `http://office.test:${office.site.port}`
  const editor = await office.staff('editor', undefined, { baseURL })
  const { page } = editor
  const frame = await openPreview(page, '/blog/for-review')
  await frame.locator('h1', { hasText: 'For review' }).waitFor()
  await documentAction(page, 'Share this draft')
  await page.getByRole('button', { name: 'Make a link' }).click()
  const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue()

  const reader = await office.visitor({ baseURL })
  await reader.page.goto(link)
  await reader.page.locator('h1', { hasText: 'For review' }).waitFor()
  await office.client.patch('drafts.for-review').set({ title: 'For review today' }).commit()
  await reader.page.locator('h1', { hasText: 'For review today' }).waitFor()

  await reader.page.getByRole('link', { name: 'Exit preview' }).click()
  await reader.page.getByText('not found').waitFor()
  await reader.page.goto(link)
  await page.getByRole('button', { name: 'Revoke' }).click()
  await reader.page.getByRole('heading', { name: 'This preview has ended' }).waitFor()
  expect((await reader.page.goto('/blog/for-review'))?.status()).toBe(404)
  expect((await reader.page.goto(link))?.status()).toBe(401)

  // The editor's own preview goes on.
  await page.keyboard.press('Escape')
  await field(page, 'title').fill('For review today only')
  await frame.locator('h1', { hasText: 'For review today only' }).waitFor()
  expect([...editor.problems, ...reader.problems]).toEqual([])
})

slowTest('View site keeps to the public site while the Studio goes on previewing', () =>
  viewSiteBesidePreview('localhost'),
)

// Browsers tell the server whether a request is a frame's only over HTTPS and on localhost.
slowTest('it does so over plain HTTP too', () => viewSiteBesidePreview('office.test'))

async function viewSiteBesidePreview(host: string) {
  await office.addArticle('viewed', { title: 'Published words' })
  await office.addArticle('drafts.viewed', { title: 'Draft words' })
  const baseURL = `http://${host}:${office.site.port}`
  const { page, context, problems } = await office.staff('editor', undefined, { baseURL })
  const opens = async (button: Locator) =>
    (await Promise.all([context.waitForEvent('page'), button.click()]))[0]
  const title = (where: Page | FrameLocator, hasText: string) =>
    where.locator('h1', { hasText }).waitFor()
  const frame = await openPreview(page, '/blog/viewed')
  await title(frame, 'Draft words')

  const tab = await opens(page.getByRole('button', { name: 'View site' }))
  await tab.waitForURL(`${baseURL}/`)
  const expectPublicTab = async () => {
    await tab.goto('/blog/viewed', { waitUntil: 'commit' })
    await title(tab, 'Published words')
    expect(await tab.getByRole('link', { name: 'Exit preview' }).count()).toBe(0)
  }
  await office.client.patch('drafts.viewed').set({ title: 'Newer words' }).commit()
  await title(frame, 'Newer words')
  await expectPublicTab()
  await openPreview(page, '/blog/viewed')
  await title(frame, 'Newer words')
  await expectPublicTab()

  // A preview that is opened in a tab on purpose shows drafts, on its next pages too.
  await office.client.patch('drafts.viewed').set({ title: 'Newest words' }).commit()
  await title(frame, 'Newest words')
  const popup = await opens(page.getByRole('link', { name: 'Open preview' }))
  await popup.getByRole('link', { name: 'Exit preview' }).waitFor()
  await popup.waitForFunction(() => !document.cookie.includes('preview_studio_only'))
  await popup.goto('/blog/viewed')
  await title(popup, 'Newest words')
  expect(problems).toEqual([])
}

slowTest(
  'the Studio’s preview comes back when draft mode ends between a poll and its refresh',
  async () => {
    await office.addArticle('raced', { title: 'Published words' })
    await office.addArticle('drafts.raced', { title: 'Draft words' })
    const { page, context } = await office.staff('editor')
    const frame = await openPreview(page, '/blog/raced')
    await frame.locator('h1', { hasText: 'Draft words' }).waitFor()
    const reentry = page.waitForRequest(/draft-mode\/enable/)
    await context.route('**/draft-mode/status', async (route) => {
      await context.clearCookies({ name: '__prerender_bypass' })
      await route.fulfill({ json: { version: 'changed' } })
    })
    await reentry
    await context.unrouteAll({ behavior: 'ignoreErrors' })
    await office.client.patch('drafts.raced').set({ title: 'Newer words' }).commit()
    await frame.locator('h1', { hasText: 'Newer words' }).waitFor()
  },
)

slowTest('a preview that nobody uses pauses, and catches up when it is used again', async () => {
  await office.addArticle('drafts.forgotten')
  const { page, context } = await office.staff('editor')
  await openPreview(page, '/blog/forgotten')
  await page.close()
  const tab = await context.newPage()
  await tab.clock.install()
  await tab.addInitScript(() => {
    const { fetch } = window
    Object.assign(window, { polls: 0 })
    window.fetch = (url, options) => {
      if (String(url).endsWith('/draft-mode/status')) (window as any).polls++
      return fetch(url, options)
    }
  })
  const polls = () => tab.evaluate(() => (window as any).polls)
  await Promise.all([tab.waitForResponse('**/blog/forgotten?_rsc=*'), tab.goto('/blog/forgotten')])

  await tab.clock.fastForward('10:00')
  const notice = tab.getByText('Updates are paused')
  await notice.waitFor()
  const before = await polls()
  await office.client.patch('drafts.forgotten').set({ title: 'Changed meanwhile' }).commit()
  await tab.clock.runFor('05:00')
  expect(await polls()).toBe(before)

  await tab.mouse.move(100, 100)
  await tab.locator('h1', { hasText: 'Changed meanwhile' }).waitFor()
  expect(await notice.count()).toBe(0)
})

/** As a link within the Studio does, without loading it again. */
function followLink(page: Page, href: string) {
  return page.evaluate((to) => {
    history.pushState(null, '', to)
    dispatchEvent(new PopStateEvent('popstate'))
  }, href)
}
