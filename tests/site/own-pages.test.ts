// Pages, menus, topics and redirects that staff add, as a visitor meets them.
import { expect, test } from 'vitest'
import { leadsFrom } from '../leads/submit'
import { openOffice } from '../studio/office'
import { article, paragraph } from '../support/articles'

const office = openOffice()

const slug = (current: string) => ({ _type: 'slug', current })
const ref = (_ref: string) => ({ _type: 'reference', _ref, _weak: true })
const page = (_id: string, path: string, fields: object = {}) => ({
  _id,
  _type: 'page',
  title: `Title of ${_id}`,
  path: slug(path),
  content: [paragraph(`Text of ${_id}`)],
  ...fields,
})

async function store(...documents: any[]) {
  await office.client.mutate(documents.map((createOrReplace) => ({ createOrReplace })))
}
const change = (id: string, fields: object) => office.client.patch(id).set(fields).commit()

/** The status, or where the redirect leads. */
async function answer(path: string) {
  const { status, headers } = await office.site.fetch(path)
  return status === 308 ? headers.get('location')!.replace(office.site.url, '') : status
}
const answers = (expected: Record<string, string | number>) =>
  expect
    .poll(async () =>
      Object.fromEntries(
        await Promise.all(Object.keys(expected).map(async (path) => [path, await answer(path)])),
      ),
    )
    .toEqual(expected)
const textOf = (path: string) => expect.poll(() => office.site.text(path))

test('a page is at its path, with its former paths, a social image and a place in the sitemap', async () => {
  await store(
    page('team', 'about/équipe', { formerPaths: ['people'], showContactForm: true }),
    page('drafts.secret', 'secret'),
    page('squatter', 'contact'),
    page('offsite', '/other.example'),
  )
  const href = '/about/%C3%A9quipe'
  await answers({
    [href]: 200,
    '/About/%C3%89quipe?a=1': `${href}?a=1`,
    '/CONTACT': '/contact',
    '/people?a=1': `${href}?a=1`,
    [`/social${href}.png`]: 200,
    '/about': 404,
    '/secret': 404,
    '/social/secret.png': 404,
  })
  const html = await office.site.text(href)
  expect(html).toMatch(/<h1>Title of team<.*Text of team.*aria-label="Contact form"/s)
  expect(html).toContain('<meta name="description" content="Text of team…"')
  expect(await office.site.text('/contact')).not.toContain('squatter')
  const sitemap = await office.site.text('/sitemap.xml')
  expect(sitemap).toContain(href)
  expect(sitemap).not.toMatch(/secret|other\.example/)
})

test('a page or an article can choose what search engines are told', async () => {
  const seo = { title: '<Own> title', description: 'Own words', noindex: true }
  await store(page('quiet', 'quiet', { seo }), article('hushed', { seo }))
  for (const path of ['/quiet', '/blog/hushed']) {
    await textOf(path).toContain('<title>&lt;Own&gt; title | Example Security</title>')
    expect(await office.site.text(path)).toMatch(
      /content="Own words".*name="robots" content="noindex"/s,
    )
  }
  expect(await office.site.text('/sitemap.xml')).not.toMatch(/quiet|hushed/)
})

test('a service with a path has a page, whose inquiries name it', async () => {
  expect(await office.site.text('/services')).not.toContain('Read more')
  await store({
    _id: 'audit',
    _type: 'service',
    name: 'Cloud audit',
    path: slug('cloud-audit'),
    content: [paragraph('What we check')],
  })
  await textOf('/services').toContain('href="/services/cloud-audit"')
  const { page, problems } = await office.visitor()
  await page.goto('/services')
  await page.getByRole('link', { name: 'Read more about Cloud audit' }).click()
  await page.getByText('What we check').waitFor()
  const typed = { Name: 'Robin', Email: 'robin@example.com', Message: 'In my own words' }
  for (const [name, text] of Object.entries(typed))
    await page.getByRole('textbox', { name }).fill(text)
  await page.getByRole('button', { name: 'Send message' }).click()
  await page.getByText('Form Submitted').waitFor()
  expect(await leadsFrom(office.site, typed.Email)).toMatchObject([
    { source: { page: '/services/cloud-audit', service: 'Cloud audit' } },
  ])
  expect(problems).toEqual([])
})

test('a topic and an author list their articles, page by page', async () => {
  const fields = { topics: [ref('cloud'), ref('unready')], author: ref('writer') }
  await store(
    { _id: 'cloud', _type: 'topic', title: 'Cloud', path: slug('cloud'), formerPaths: ['saas'] },
    { _id: 'drafts.unready', _type: 'topic', title: 'Unready', path: slug('unready') },
    { _id: 'writer', _type: 'author', name: 'Wren Writer', title: 'Analyst', path: slug('wren') },
    ...Array.from({ length: 25 }, (_, at) => article(`listed-${at}`, fields)),
  )
  for (const list of ['/blog/topic/cloud', '/blog/author/wren']) {
    await answers({
      [list]: 200,
      [`${list}/page/1`]: list,
      [`${list}/page/2`]: 200,
      [`${list}/page/3`]: 404,
      [`${list}/other`]: 404,
    })
    expect(await office.site.text(list)).toContain(`href="${list}/page/2"`)
    expect(
      (await office.site.text(`${list}/page/2`)).match(/<a href="\/blog\/listed-/g),
    ).toHaveLength(1)
    expect(await office.site.text('/blog/listed-0')).toContain(`href="${list}"`)
  }
  await answers({
    '/blog/topic/unready': 404,
    '/blog/topic/saas/page/2': '/blog/topic/cloud/page/2',
    '/blog/listed-0/page/2': 404,
  })
  expect(await office.site.text('/blog/author/wren')).toContain('<h1>Wren Writer</h1>')
  expect(await office.site.text('/blog/listed-0')).not.toContain('Unready')
})

test('redirects lead to the end of their chain, and never hide a page or go in a circle', async () => {
  const redirects = {
    '/Old/Post.html': '/step',
    '/step': '/earlier',
    '/?p=12': '/target#part',
    '/paper.pdf': 'https://files.example/paper.pdf',
    '/target': '/contact',
    '/privacy': '/contact',
    '/ping': '/pong/',
    '/pong': `${office.site.url}/ping`,
    '/script': 'javascript:alert(1)',
    '/slashes': '/.//other.example',
  }
  await store(
    page('target', 'target', { formerPaths: ['earlier'] }),
    { _id: 'drafts.redirect', _type: 'redirect', from: '/drafted', to: '/contact' },
    ...Object.entries(redirects).map(([from, to], at) => ({
      _id: `r${at}`,
      _type: 'redirect',
      from,
      to,
    })),
  )
  await answers({
    '/old/post.HTML?utm_source=mail': '/target?utm_source=mail',
    '/?p=12': '/target#part',
    '/?p=13': 200,
    '/paper.pdf': 'https://files.example/paper.pdf',
    '/target': 200,
    '/target?a=1': 200,
    '/privacy': 200,
    '/ping': 404,
    '/script': 404,
    '/drafted': 404,
    '/slashes': '/other.example',
  })
})

test('the menu, the footer and the home page’s buttons follow their targets, and leave out the rest', async () => {
  await store(page('story', 'story'), page('drafts.plans', 'plans'))
  const menu = [
    { target: ref('blogPage') },
    { target: ref('story'), label: '<Our> story' },
    { target: ref('plans'), label: 'Plans' },
    { href: 'javascript:alert(1)', label: 'Script' },
    { href: 'https://portal.example/', label: 'Portal' },
  ]
  await change('settings', { menu })
  await change('homePage', {
    'hero.buttonLink': { target: ref('story') },
    'hero.moreLink': { target: ref('plans') },
  })
  await change('story', { path: slug('about/story') })
  await textOf('/').toContain('<a href="/about/story" class="button"')
  const { page: tab } = await office.visitor()
  await tab.goto('/')
  const linksIn = (name: string) =>
    tab
      .getByRole('navigation', { name })
      .getByRole('link')
      .evaluateAll((links) =>
        links.map((link) => `${link.textContent} ${link.getAttribute('href')}`),
      )
  const shown = ['Blog /blog', '<Our> story /about/story', 'Portal https://portal.example/']
  expect(await linksIn('Main')).toEqual(shown)
  expect(await linksIn('Footer')).toEqual([
    ...shown,
    'Ransomware calculator /calculator',
    'Privacy /privacy',
    'RSS feed /feed.xml',
  ])
  expect(await tab.getByRole('link', { name: 'What we do' }).getAttribute('href')).toBe('/services')
})

test('a menu of eight fits on one line, at 768 px and above', async () => {
  const labels = [
    'Home',
    'About us',
    'Services',
    'Case studies',
    'Team',
    'Insights',
    'Careers',
    'Contact',
  ]
  await change('settings', { menu: labels.map((label) => ({ label, href: '/contact' })) })
  await textOf('/privacy').toContain('Case studies')
  const { page } = await office.visitor()
  await page.goto('/privacy')
  for (const width of [768, 1099, 1100, 1280]) {
    await page.setViewportSize({ width, height: 800 })
    const boxes = await page
      .getByRole('navigation', { name: 'Main' })
      .getByRole('link')
      .evaluateAll((links) => links.map((link) => link.getBoundingClientRect().toJSON()))
    expect([boxes.length, new Set(boxes.map(({ top }) => top)).size], `${width}`).toEqual([8, 1])
    expect(boxes.at(-1).right).toBeLessThan(width)
  }
})

test('buttons, files, quotations, questions and people show, and what is typed into them stays text', async () => {
  const { _id } = await office.client.assets.upload('file', Buffer.alloc(2_450_000, '%PDF-1.7'), {
    filename: 'Our brochure.pdf',
    contentType: 'application/pdf',
  })
  const markup = '<img src=x>'
  const content = [
    { _type: 'button', target: ref('contactPage') },
    { _type: 'button', label: 'To a draft', target: ref('secret') },
    { _type: 'button', label: 'To a script', href: 'javascript:alert(1)' },
    { _type: 'file', asset: { _type: 'reference', _ref: _id } },
    { _type: 'file', title: 'No file yet' },
    { _type: 'quotation', text: markup, source: 'A source', url: 'javascript:alert(1)' },
    {
      _type: 'questions',
      items: [{ question: `Why ${markup}?`, answer: [paragraph('Because.')] }],
    },
    { _type: 'people', people: [ref('unpublished'), ref('author-sam-placeholder')] },
  ].map((block, at) => ({ ...block, _key: `b${at}` }))
  await store(
    { _id: 'drafts.unpublished', _type: 'author', name: 'Not yet announced' },
    page('blocks', 'blocks', { content }),
  )
  await answers({ '/blocks': 200 })
  expect(await office.site.text('/blocks')).not.toMatch(/javascript:|<img src=x|Not yet announced/)

  const { page: browser } = await office.visitor()
  await browser.goto('/blocks')
  const main = browser.getByRole('main')
  expect(await main.getByRole('link').allInnerTexts()).toEqual([
    'Contact',
    expect.stringMatching(/^Our brochure.pdf\s+PDF, 2.4 MB$/),
  ])
  expect(await main.getByRole('listitem').allInnerTexts()).toEqual([
    expect.stringContaining('Sam Placeholder'),
  ])
  expect(await main.getByText('Because.').isVisible()).toBe(false)
  await main.getByText(`Why ${markup}?`).press('Enter')
  expect(await main.getByText('Because.').isVisible()).toBe(true)
  const download = browser.waitForEvent('download')
  await main.getByRole('link', { name: 'Our brochure' }).click()
  expect((await download).suggestedFilename()).toBe('Our brochure.pdf')
})

test('a menu that is too long for one line goes behind its button', async () => {
  const label = 'Network penetration testing'
  await change('settings', {
    menu: [1, 2, 3, 4].map((key) => ({ _key: `k${key}`, label, href: '/' })),
  })
  await textOf('/privacy').toContain(label)
  const { page: browser } = await office.visitor()
  await browser.goto('/privacy')
  const links = browser.getByRole('banner').getByRole('link', { name: label })
  expect(await links.count()).toBe(0)
  await browser.getByRole('button', { name: 'Menu' }).click()
  await expect.poll(() => links.count()).toBe(4)
})
