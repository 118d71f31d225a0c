import { expect, test } from 'vitest'
import { article, paragraph } from '../support/articles'
import { slowTest } from '../support/slow-test'
import {
  documentAction,
  field,
  newStaff,
  openDocument,
  openStudio,
  paneAction,
  publish,
  publishButton,
} from '../support/studio'
import { writersDesk } from './writing-desk'

const { desk, draft, advice, toast } = writersDesk()

/** The status, and where a redirect leads. */
const visit = (path: string) =>
  expect.poll(async () => {
    const { status, headers } = await desk.site.fetch(path)
    const location = headers.get('location')
    return location ? `${status} ${new URL(location, desk.site.url).pathname}` : String(status)
  })

test('an editor schedules an article, and it appears on time with nobody signed in', async () => {
  const { page, site, client } = desk
  // The editor is in New York.
  await client.patch('settings').set({ timeZone: 'America/Chicago' }).commit()
  await client.create(article('drafts.later'))
  await openDocument(page, 'article', 'later')
  await expect.poll(() => field(page, 'date').isEditable()).toBe(true)
  // A half-typed date must not leave the earlier one standing.
  await field(page, 'date').press('Backspace')
  await advice('date').toBe('Fill in the whole date and time.')
  await expect.poll(() => publishButton(page).isDisabled()).toBe(true)

  await field(page, 'date').fill('2099-07-01T09:30')
  await page
    .getByText('Press Schedule to have it appear on Wed, Jul 1, 2099, 9:30 AM CDT')
    .waitFor()
  await page.getByRole('button', { name: 'Schedule', exact: true }).click()
  await toast('“Title of later” is scheduled for Wed, Jul 1, 2099, 9:30 AM CDT')
  await page.getByText('Scheduled. Readers will see this article from Wed, Jul 1, 2099').waitFor()
  await expect
    .poll(() => client.getDocument('later'))
    .toMatchObject({ date: '2099-07-01T14:30:00.000Z' })
  await page.getByText('In the site’s time zone (America/Chicago)').first().waitFor()
  await openStudio(page, '/structure/articles;all')
  await page.getByText('Scheduled for Wed, Jul 1, 2099, 9:30 AM CDT').waitFor()
  await page.goto('about:blank')
  await visit('/blog/later').toBe('404')
  const lists = ['/blog', '/feed.xml', '/sitemap.xml']
  for (const path of lists) expect(await site.text(path)).not.toContain('/blog/later')

  // The field takes only whole minutes, so the API sets a date that is seconds away.
  const due = Date.now() + 3000
  await client
    .patch('later')
    .set({ date: new Date(due).toISOString() })
    .commit()
  await visit('/blog/later').toBe('200')
  expect(Date.now()).toBeGreaterThanOrEqual(due)
  for (const path of lists) await expect.poll(() => site.text(path)).toContain('/blog/later')
})

slowTest('an editor is asked before a future date takes a live article off the site', async () => {
  const { page, client } = desk
  await client.patch('settings').set({ timeZone: 'America/New_York' }).commit()
  await client.create(article('live'))
  await openDocument(page, 'article', 'live')
  await field(page, 'date').fill('2099-07-01T09:30')
  const schedule = page.getByRole('button', { name: 'Schedule', exact: true })
  const dialog = page.getByRole('dialog', { name: 'Take this article off the site?' })
  await schedule.click()
  await dialog.getByText('returns on Wed, Jul 1, 2099, 9:30 AM EDT').waitFor()
  await dialog.getByRole('button', { name: 'Cancel' }).click()
  await expect.poll(() => draft('live')).toMatchObject({ date: '2099-07-01T13:30:00.000Z' })
  await visit('/blog/live').toBe('200')

  await schedule.click()
  await dialog.getByRole('button', { name: 'Hide it until then' }).click()
  await toast('“Title of live” is scheduled for')
  await visit('/blog/live').toBe('404')
})

/** Reverts to the version that was first stored. */
async function revertToFirst(type: string, id: string) {
  const { page } = desk
  await openDocument(page, type, id)
  await paneAction(page, 'History')
  await page.getByTestId('timeline-item-button').filter({ hasText: 'Changed' }).last().click()
  await page.getByTestId('action-reverttorevision').click()
  await page.getByTestId('confirm-popover-confirm-button').click()
}

/** Publishes through a draft, as the Studio does, so that it is an entry of its own in History. */
async function publishVersion(document: { _id: string; _type: string }) {
  const [publishedId, draftId] = [document._id, `drafts.${document._id}`]
  await desk.client.create({ ...document, _id: draftId })
  await desk.client.action({ actionType: 'sanity.action.document.publish', draftId, publishedId })
}

slowTest(
  'an editor reverts an article that has since moved and lost its author, series, cover and link',
  async () => {
    const { page, site, client } = desk
    const ref = (_ref: string) => ({ _type: 'reference', _ref })
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="9"/>'
    const cover = await client.assets.upload('image', Buffer.from(svg))
    await client.create({ _id: 'leaver', _type: 'author', name: 'Lee Leaver' })
    await client.create({ _id: 'ended', _type: 'series', title: 'Ended' })
    await client.create(article('linked'))
    const mark = { _type: 'articleLink', article: { ...ref('linked'), _weak: true } }
    await client.create(
      article('earlier', {
        author: ref('leaver'),
        series: ref('ended'),
        seriesNumber: 1,
        cover: { _type: 'image', asset: ref(cover._id), alt: 'A blank' },
        content: [paragraph('The earlier words', { mark })],
      }),
    )
    const moved = { path: { _type: 'slug', current: 'moved' }, formerPaths: ['earlier'] }
    await publishVersion(article('earlier', { ...moved, title: 'Regretted' }))
    for (const id of ['leaver', 'ended', 'linked', cover._id]) await client.delete(id)

    await revertToFirst('article', 'earlier')
    await toast('“Title of earlier” was restored as a draft')
    await toast('Its earlier author is no longer on the site')
    expect(await page.locator('[data-ui="Toast"]').count()).toBe(1)
    const restored = await draft('earlier')
    expect(restored).toMatchObject(moved)
    for (const name of ['author', 'series', 'seriesNumber', 'cover'])
      expect(restored).not.toHaveProperty(name)

    await publishButton(page).click()
    const check = page.getByRole('dialog', { name: 'Check before publishing' })
    await check.getByText('leads to something that has no published page').waitFor()
    await check.getByRole('button', { name: 'Publish' }).click()
    await toast('“Title of earlier” was published')
    await expect.poll(() => site.text('/blog/moved')).toContain('The earlier words')
    expect(await site.text('/blog/moved')).not.toContain('/blog/linked')
    await visit('/blog/earlier').toBe('308 /blog/moved')
  },
)

slowTest('an editor reverts a questionnaire, and it keeps its address', async () => {
  const { page, site, client } = desk
  const form = { _id: 'survey', _type: 'externalForm', form_url: 'https://forms.test/survey' }
  await client.create({ ...form, name: 'Survey', path: { _type: 'slug', current: 'old' } })
  const moved = { path: { _type: 'slug', current: 'new' }, formerPaths: ['old'] }
  await publishVersion({ ...form, ...moved, name: 'Regretted' })
  await revertToFirst('externalForm', 'survey')
  await toast('It keeps its present URL')
  await publish(page, site, 'survey')
  expect(await client.getDocument('survey')).toMatchObject({ ...moved, name: 'Survey' })
  await visit('/form/old').toBe('308 /form/new')
})

test('an editor changes a published path, and each old address leads straight to the present one', async () => {
  const { page, site, client } = desk
  await client.create(article('first'))
  await openDocument(page, 'article', 'first')
  const moveTo = async (path: string) => {
    await field(page, 'path').fill(path)
    await page.getByText('the old URL will send readers to the new one').waitFor()
    await expect.poll(() => draft('first')).toMatchObject({ path: { current: path } })
    await publish(page, site, 'first')
    await visit(`/blog/${path}`).toBe('200')
  }
  await moveTo('second')
  await visit('/blog/first').toBe('308 /blog/second')
  await moveTo('third')
  await visit('/blog/first').toBe('308 /blog/third')
  await visit('/blog/second').toBe('308 /blog/third')
  await moveTo('first')
  await visit('/blog/second').toBe('308 /blog/first')
  await visit('/blog/third').toBe('308 /blog/first')

  await field(page, 'title').fill('A new title moves nothing')
  await expect
    .poll(() => draft('first'))
    .toMatchObject({ title: 'A new title moves nothing', path: { current: 'first' } })
})

slowTest(
  'an editor is warned before unpublishing an article that others link to, and no page breaks',
  async () => {
    const { page, site, client } = desk
    const byReference = {
      _type: 'articleLink',
      article: { _type: 'reference', _ref: 'target', _weak: true },
    }
    const byAddress = { _type: 'link', href: `${site.url}/blog/target/#details` }
    const callout = {
      _type: 'callout',
      _key: 'tip',
      content: [paragraph('See this', { mark: byAddress })],
    }
    await client
      .transaction()
      .create(article('target'))
      .create(
        article('referring', { content: [paragraph('Read the other one', { mark: byReference })] }),
      )
      .create(article('typed', { content: [callout] }))
      .commit()
    await expect.poll(() => site.text('/blog/referring')).toMatch(/>Read the other one<\/a>/)

    await openDocument(page, 'article', 'target')
    await documentAction(page, 'Unpublish')
    const dialog = page.getByRole('dialog')
    await expect
      .poll(() => dialog.getByRole('link').allInnerTexts())
      .toEqual(['Title of referring', 'Title of typed'])
    await visit('/blog/target').toBe('200')
    await dialog.getByRole('button', { name: 'Unpublish anyway' }).click()
    await toast('“Title of target” is off the site, and kept as a draft')
    await visit('/blog/target').toBe('404')
    await visit('/blog/referring').toBe('200')
    expect(await site.text('/blog/referring')).toContain('Read the other one')
    expect(await site.text('/blog/referring')).not.toContain('/blog/target')

    await field(page, 'path').fill('returned')
    await expect.poll(() => draft('target')).toMatchObject({ path: { current: 'returned' } })
    await publish(page, site, 'target')
    await visit('/blog/target').toBe('308 /blog/returned')
    expect(await site.text('/blog/referring')).toMatch(/\/blog\/returned"[^>]*>Read the other one/)
  },
)

slowTest('an editor deletes an author, and hands their articles to another', async () => {
  const { page, site, client } = desk
  const id = await client.fetch('*[name == "Alex Example"][0]._id')
  await openDocument(page, 'author', id)
  await documentAction(page, 'Delete')
  const dialog = page.getByRole('dialog', { name: 'Delete “Alex Example”?' })
  await dialog.getByRole('link', { name: 'What is phishing?' }).waitFor()
  await dialog.getByLabel('Their author from now on').selectOption({ label: 'Sam Placeholder' })
  await dialog.getByRole('button', { name: 'Delete anyway' }).click()
  await expect.poll(() => client.getDocument(id)).toBeUndefined()
  await expect.poll(() => site.text('/blog/what-is-phishing')).toContain('Sam Placeholder')
})

slowTest('a contributor is not offered a way to take a published article down', async () => {
  const { browser, site } = desk
  const { page, context } = await newStaff(browser, site, await site.addUser('contributor'))
  await openDocument(page, 'article', 'article-where-to-start')
  await field(page, 'title').fill('A suggestion')
  await expect.poll(() => draft('article-where-to-start')).toBeDefined()
  await page.getByTestId('action-menu-button').click()
  await expect.poll(() => page.getByRole('menuitem', { name: 'Discard' }).isEnabled()).toBe(true)
  for (const name of ['Unpublish', 'Delete']) {
    expect(await page.getByRole('menuitem', { name }).isDisabled()).toBe(true)
  }
  await context.close()
})
