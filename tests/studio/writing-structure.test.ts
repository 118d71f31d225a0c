import { expect, test } from 'vitest'
import { article } from '../support/articles'
import { slowTest } from '../support/slow-test'
import { documentAction, field, openDocument, openStudio, publish } from '../support/studio'
import { writersDesk } from './writing-desk'

const { desk, draft, toast, choose, listed } = writersDesk()

slowTest(
  'a writer finds drafts, scheduled and published articles in lists of their own',
  async () => {
    const { page, client } = desk
    await client
      .transaction()
      .create(article('drafts.ideas'))
      .create(article('tomorrow', { date: '2999-01-01T12:00:00Z' }))
      .create(article('today', { date: '2024-01-01T12:00:00Z' }))
      .create(article('drafts.today', { date: '2024-01-01T12:00:00Z', snippet: 'Being revised' }))
      .commit()
    await openStudio(page)
    await expect
      .poll(listed)
      .toEqual([
        'Articles',
        'Home page',
        'Services',
        'Pages',
        'Authors',
        'Questionnaires',
        'Other pages',
        'Waiting for review',
        'Scheduled',
        'Share links',
        'Site settings',
        'Redirects',
        'Launch checklist',
        'Recently deleted',
      ])
    await choose('Articles')
    await choose('Drafts')
    await expect
      .poll(async () => (await listed()).sort())
      .toEqual(['Title of ideas', 'Title of today'])
    await choose('Scheduled')
    await expect
      .poll(() => page.getByTestId('scheduled').getByRole('link').allInnerTexts())
      .toEqual(['Title of tomorrow'])
    await choose('Articles')
    await choose('Published')
    await expect
      .poll(async () => (await listed()).slice(0, 2))
      .toEqual(['Title of today', 'Why you need security policies'])
    expect(await listed()).not.toContain('Title of ideas')

    await client.create(article('drafts.colleague', { date: '2025-01-01T12:00:00Z' }))
    await client.patch('tomorrow').set({ date: '2023-01-01T12:00:00Z' }).commit()
    await expect
      .poll(async () => (await listed()).slice(0, 2))
      .toEqual(['Title of today', 'Title of tomorrow'])
  },
)

test('a writer starts an article by typing its title, and its path and date fill themselves', async () => {
  const { page, client } = desk
  const before = Date.now()
  await openStudio(page, '/structure/articles')
  await choose('New article')
  await expect.poll(() => field(page, 'title').isEditable()).toBe(true)
  await field(page, 'title').pressSequentially('A café’s Wi-Fi?')
  const find = () => client.fetch('*[title == "A café’s Wi-Fi?"][0]')
  await expect.poll(find).toMatchObject({ path: { current: 'a-cafés-wi-fi' } })
  const { _id, date } = await find()
  expect(Date.parse(date)).toBeGreaterThanOrEqual(before)
  expect(page.url()).toContain(_id.replace('drafts.', ''))

  await field(page, 'path').fill(' Guest Wi-Fi ')
  await field(page, 'title').fill('Another title')
  await expect
    .poll(() => client.getDocument(_id))
    .toMatchObject({ title: 'Another title', path: { current: 'guest-wi-fi' } })
})

slowTest(
  'a writer duplicates an article, and the copy claims no address or number of the original',
  async () => {
    const { page, client } = desk
    await openDocument(page, 'article', 'article-top-20-audit-logs')
    await documentAction(page, 'Duplicate')
    const copy = () => client.fetch('*[title match "Copy of*"][0]')
    await expect
      .poll(copy)
      .toMatchObject({ path: { current: 'copy-of-control-6-keep-logs-you-can-use' } })
    expect(await copy()).not.toHaveProperty('seriesNumber')
  },
)

slowTest('a writer finds what was deleted, and restores it as it last stood', async () => {
  const { page, site, client } = desk
  await client.create(article('mistake', { formerPaths: ['slip'] }))
  await client.create(article('drafts.mistake', { title: 'Discarded' }))
  await client.create({ _id: 'drafts.sketch', _type: 'externalForm', name: 'Only a draft' })
  await client.create({ _id: 'lead.private', _type: 'lead', name: 'Jane Prospect' })
  for (const id of ['drafts.mistake', 'drafts.sketch', 'lead.private']) await client.delete(id)
  await openDocument(page, 'article', 'mistake')
  await documentAction(page, 'Delete')
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await toast('“Title of mistake” was deleted')

  await choose('Recently deleted')
  const rows = () => page.getByTestId('recently-deleted').getByRole('listitem').allInnerTexts()
  const sketch = expect.stringMatching(/^Only a draft\s+Questionnaire, deleted /)
  await expect.poll(rows).toEqual([expect.stringMatching(/^Title of mistake\s+Article, /), sketch])
  await page.getByRole('button', { name: 'Restore Title of mistake' }).click()
  await toast('“Title of mistake” was restored as a draft')
  await expect.poll(() => field(page, 'title').inputValue()).toBe('Title of mistake')
  expect(await client.getDocument('mistake')).toBeUndefined()
  await publish(page, site, 'mistake')
  await expect.poll(() => site.text('/blog/mistake')).toContain('Text of mistake')
  expect(await client.getDocument('mistake')).toMatchObject({ formerPaths: ['slip'] })

  await openStudio(page)
  await choose('Recently deleted')
  await expect.poll(rows).toEqual([sketch])
  await page.getByRole('button', { name: 'Restore Only a draft' }).click()
  await expect.poll(() => field(page, 'name').inputValue()).toBe('Only a draft')
})

slowTest(
  'nobody can delete, unpublish or duplicate a single page, or make a second one',
  async () => {
    const { page } = desk
    await openStudio(page)
    for (const [name, id, path] of [
      ['Home page', 'homePage', 'hero.heading'],
      ['Site settings', 'settings', 'tagline'],
    ] as const) {
      await choose(name)
      await field(page, path).fill('Changed')
      await expect.poll(() => draft(id)).toBeDefined()
      await page.getByTestId('action-menu-button').click()
      await expect
        .poll(() => page.getByRole('menuitem').allInnerTexts())
        .toEqual([
          'Ask for review',
          'See what differs',
          ...(id === 'homePage' ? ['Share this draft'] : []),
          'Schedule this version',
          'Discard changes',
        ])
      await page.keyboard.press('Escape')
    }
    await page.getByTestId('new-document-button').click()
    await expect
      .poll(() => page.locator('[data-testid^="create-new-"]').allInnerTexts())
      .toEqual([
        'Article',
        'Author',
        'New About page',
        'New case study',
        'New Team page',
        'Page',
        'Questionnaire',
        'Redirect',
        'Series',
        'Service',
        'Topic',
      ])
  },
)

slowTest(
  'an editor adds a service and chooses the order in which visitors see the services',
  async () => {
    const { page, site, client } = desk
    await openStudio(page, '/structure/services')
    await choose('New service')
    await field(page, 'name').fill('Tabletop Exercises')
    const find = () => client.fetch('*[name == "Tabletop Exercises"][0]._id')
    await expect.poll(find).toBeTruthy()
    await publish(page, site, (await find()).replace('drafts.', ''))

    await choose('Order and introduction')
    await page.getByRole('button', { name: 'Move Tabletop Exercises up' }).click()
    await page.getByRole('button', { name: 'Move Red Team Operations down' }).click()
    const order = [
      'Network Penetration Testing',
      'Red Team Operations',
      'Web App Penetration Testing',
      'Physical Penetration Testing',
      'Social Engineering',
      'Tabletop Exercises',
      'General Security Advising',
    ]
    await expect.poll(listed).toEqual(['New service', 'Order and introduction', ...order])
    await publish(page, site, 'servicesPage')
    const onSite = async () => {
      const main = (await site.text('/services')).split('<main')[1]!
      return order.toSorted((a, b) => main.indexOf(`>${a}<`) - main.indexOf(`>${b}<`))
    }
    await expect.poll(async () => site.text('/services')).toContain('Tabletop Exercises')
    await expect.poll(onSite).toEqual(order)
  },
)

test('the owner works through the launch checklist, and an item goes once it is published', async () => {
  const { page, site } = desk
  await openStudio(page, '/structure/checklist')
  const text = () => page.getByTestId('checklist').innerText()
  for (const problem of [
    'The company name is still “Example Security”',
    'The email address is still',
    'The phone number is still',
    'The logo is still the starter logo',
    'The author “Alex Example” is made up',
    'disowned this figure on 8 May 2017',
    'security.txt names no contact',
    'quotes a made-up social post',
    'The privacy notice does not name your company',
    'No mail is set up',
    'Get a free consultation',
    'The description of “Red Team Operations” is still the starter’s',
    'starter articles are published under your name',
    'An administrator also sees',
  ]) {
    await expect.poll(text).toContain(problem)
  }
  expect(await text()).not.toContain('starter picture’s description')
  await page.getByRole('button', { name: 'This is true of us: The tagline' }).dblclick()
  await expect.poll(text).not.toContain('The tagline')
  expect(await desk.client.fetch('*[_id == "launchChecklist"][0].confirmed')).toEqual([
    'settings.tagline',
  ])
  const count = parseInt(await text())
  await choose('The email address is still')
  await field(page, 'email').fill('office@harbor.test')
  await publish(page, site, 'settings')
  await expect.poll(text).not.toContain('The email address')
  expect(parseInt(await text())).toBe(count - 1)
})
