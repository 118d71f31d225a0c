import { expect, test } from 'vitest'
import { article, paragraph } from '../support/articles'
import { slowTest } from '../support/slow-test'
import {
  field,
  formLoaded,
  openDocument,
  openPreview,
  openStudio,
  previewFrame,
  publish,
  publishButton,
} from '../support/studio'
import { writersDesk } from './writing-desk'

const { desk, advice, choose } = writersDesk()

test('an owner starts an About page, previews it, publishes it and puts it in the menu', async () => {
  const { page, site, client } = desk
  await openStudio(page, '/structure/ownPages')
  await choose('New About page')
  await formLoaded(page)
  const path = page.getByTestId('field-path').getByRole('textbox')
  await path.fill('studio')
  await advice('path').toContain('The site itself uses /studio')
  await path.fill(`${site.url}/Company/About Us/`)
  await path.blur()
  const draftId = () => client.fetch('*[path.current == "company/about-us"][0]._id')
  await expect.poll(draftId).toBeTruthy()
  const id = (await draftId()).replace('drafts.', '')
  await page.getByRole('button', { name: 'Search engines and sharing' }).click()
  await field(page, 'seo.title').fill('Who we are')
  await page
    .getByRole('figure', { name: 'In a search result' })
    .getByText('Who we are | Example Security')
    .waitFor()
  await expect
    .poll(() => client.getDocument(`drafts.${id}`))
    .toHaveProperty('seo.title', 'Who we are')

  await openPreview(page, '/company/about-us')
  await previewFrame(page).getByRole('heading', { name: 'How we work' }).waitFor()
  await expect.poll(() => field(page, 'title').inputValue()).toBe('About')
  expect((await site.fetch('/company/about-us')).status).toBe(404)
  await publish(page, site, id)

  await openDocument(page, 'settings', 'settings')
  const menu = page.getByTestId('field-menu')
  await menu.getByRole('button', { name: 'Change the standard links' }).click()
  await expect.poll(() => publishButton(page).isEnabled()).toBe(true)
  await menu.getByRole('button', { name: 'Add item' }).click()
  // An item that leads nowhere cannot be published.
  await expect.poll(() => publishButton(page).isEnabled()).toBe(false)
  await page.getByRole('dialog').getByRole('combobox').fill('About')
  await page.getByRole('option', { name: '/company/about-us' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Close dialog' }).click()
  await publish(page, site, 'settings')
  await expect
    .poll(() => site.text('/company/about-us'))
    .toContain('>Contact</a></li><li><a href="/company/about-us" aria-current="page">About</a>')
})

slowTest(
  'a redirect that is taken, would hide a page or goes in a circle is refused with the reason',
  async () => {
    const { page, site, client } = desk
    await client.create({ _id: 'first', _type: 'redirect', from: '/one', to: '/two' })
    await client.create({ _id: 'drafts.second', _type: 'redirect', from: '/ONE/', to: '/one' })
    await openDocument(page, 'redirect', 'second')
    await advice('from').toContain('already sends this URL to /two')
    await field(page, 'from').fill('/blog/what-is-phishing')
    await advice('from').toContain('a page always wins')
    await field(page, 'from').fill('/two')
    await advice('to').toContain('circle: /two → /one → /two')
    expect(await publishButton(page).isDisabled()).toBe(true)
    await field(page, 'to').fill('/contact')
    await publish(page, site, 'second')
    await expect
      .poll(async () => (await site.fetch('/one')).headers.get('location'))
      .toMatch(/\/contact$/)
  },
)

slowTest(
  'an owner swaps a starter statistic for a sourced one, and removes the starter content but for the services',
  async () => {
    const { page, site, client } = desk
    await client.create(
      article('own', { content: [paragraph('See', { mark: { _type: 'link', href: '/gone' } })] }),
    )
    await openStudio(page, '/structure/checklist')
    await page.getByText('A link in “Title of own” leads to /gone').waitFor()
    await choose('The statistic “60%”')
    await page.getByRole('button', { name: 'Use instead of “60%”' }).first().click()
    await expect.poll(() => client.getDocument('drafts.homePage')).toBeDefined()
    await publishButton(page).dblclick()
    await expect.poll(() => client.getDocument('drafts.homePage')).toBeUndefined()

    await page.getByRole('button', { name: 'Remove starter content' }).click()
    const dialog = page.getByRole('dialog')
    await dialog.getByText('“The statistics” stays, as it has been edited.').waitFor()
    await dialog.getByRole('checkbox', { name: 'Services' }).click()
    await dialog.getByRole('button', { name: 'Remove 30 items' }).click()
    await page.getByText('Removed 30 items').waitFor()
    expect(
      await client.fetch('[count(*[_type == "article"]), count(*[_type == "service"])]'),
    ).toEqual([1, 6])
    await expect.poll(() => site.text('/')).toContain('Cyber Security Breaches Survey 2025')
  },
)
