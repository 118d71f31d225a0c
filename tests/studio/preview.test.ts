import type { FrameLocator, Locator, Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { paragraph } from '../support/articles'
import { releaseTest } from '../support/release-test'
import { field, openPreview, openStudio, previewFrame, typeInto } from '../support/studio'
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
  await clickToEdit(frame, frame.locator('h1'))
  await expectOpen(page, 'blogPage/blogPage/heading')

  await page.getByTestId('preview-viewport-toggle').click()
  await expect.poll(() => frame.locator('html').evaluate(() => innerWidth)).toBeLessThan(400)
  expect(problems).toEqual([])
})

releaseTest('an editor goes from any kind of document to a preview of its draft', async () => {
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

test('an editor on the office network shares a preview, then switches it off', async () => {
  await office.addArticle('drafts.for-review', { title: 'For review' })
  // Plain HTTP, and not localhost: no Secure cookie is kept, and there is no navigator.clipboard.
  const baseURL = `http://office.test:${office.site.port}`
  const editor = await office.staff('editor', undefined, { baseURL })
  const { page } = editor
  const frame = await openPreview(page, '/blog/for-review')
  await frame.locator('h1', { hasText: 'For review' }).waitFor()
  const sharing = page.getByRole('menu').getByRole('checkbox')
  await page.locator('#share-menu').click()
  await sharing.click()
  await page.getByRole('menuitem', { name: 'Copy preview link' }).click()
  const reader = await office.visitor({ baseURL })
  await reader.page.setContent('<input autofocus>')
  await reader.page.locator('input').press('Control+V')
  const link = await reader.page.locator('input').inputValue()

  await reader.page.goto(link)
  await reader.page.locator('h1', { hasText: 'For review' }).waitFor()
  await reader.page.getByText('Visitors cannot see these drafts.').waitFor()
  await typeInto(page, 'title', ' today')
  await reader.page.locator('h1', { hasText: 'For review today' }).waitFor()

  await reader.page.getByRole('link', { name: 'Exit preview' }).click()
  await reader.page.getByText('not found').waitFor()
  await reader.page.goto(link)
  await page.locator('#share-menu').click()
  await sharing.click()
  await reader.page.getByRole('heading', { name: 'This preview has ended' }).waitFor()
  expect((await reader.page.goto('/blog/for-review'))?.status()).toBe(404)
  expect((await reader.page.goto(link))?.status()).toBe(401)

  // The editor's own preview goes on.
  await page.keyboard.press('Escape')
  await field(page, 'title').fill('For review today only')
  await frame.locator('h1', { hasText: 'For review today only' }).waitFor()
  expect([...editor.problems, ...reader.problems]).toEqual([])
})

/** As a link within the Studio does, without loading it again. */
function followLink(page: Page, href: string) {
  return page.evaluate((to) => {
    history.pushState(null, '', to)
    dispatchEvent(new PopStateEvent('popstate'))
  }, href)
}
