// Every message is overridden with a marked copy, and all content is made of digits. Any letter
// that is left outside the marks comes from our code, and is missing from the catalog.
import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { reportHref } from '@/calculator/addresses'
import { smallFirm } from '@/calculator/testing/examples'
import { en } from '@/wording/catalogs/en'
import { askReport, report } from '../leads/submit'
import { launchBrowser, newVisitor } from '../support/browser'
import { MailServer } from '../support/mail'
import { pdfPages } from '../support/pdf'
import { Site } from '../support/site'

let site: Site
let mail: MailServer
let browser: Browser

const at = (current: string) => ({ path: { current } })
const text = (style = 'normal') => ({
  _type: 'block',
  style,
  children: [{ _type: 'span', text: '1' }],
})
const documents = [
  {
    _id: 'settings',
    _type: 'settings',
    companyName: '1',
    bookingUrl: 'https://1.example',
    wording: Object.entries(en).map(([key, message]) => ({ key, text: `«${message}»` })),
  },
  { _id: 'a', _type: 'author', name: '1', ...at('1') },
  { _id: 't', _type: 'topic', title: '1', ...at('1') },
  { _id: 's', _type: 'service', name: '1', ...at('1') },
  { _id: 'r', _type: 'series', title: '1' },
  ...['1', '2'].map((path) => ({
    _id: `article-${path}`,
    _type: 'article',
    title: '1',
    date: '2024-05-09T12:00:00Z',
    ...at(path),
    author: { _ref: 'a' },
    series: { _ref: 'r' },
    topics: [{ _ref: 't' }],
    content: [
      ...Array(4).fill(text('h2')),
      text(),
      { _type: 'code', code: '1' },
      { _type: 'callout', content: [text()] },
      { _type: 'table', rows: [{ cells: ['1'] }] },
      { _type: 'video', url: 'https://vimeo.com/1' },
      { _type: 'people' },
    ],
  })),
  {
    _id: 'f',
    _type: 'externalForm',
    name: '1',
    ...at('1'),
    sections: [
      {
        title: '1',
        questions: ['yesNo', 'file', 'number'].map((kind) => ({ key: kind, kind, label: '1' })),
      },
    ],
  },
]

beforeAll(async () => {
  mail = await MailServer.start()
  ;[site, browser] = await Promise.all([Site.start(mail.env), launchBrowser()])
  const client = await site.client()
  await client.mutate([
    { delete: { query: '*' } },
    ...documents.map((create) => ({ create })),
  ] as never)
  await vi.waitUntil(async () => (await site.text('/blog/1')).includes('«'), 30_000)
})
afterAll(async () => {
  await browser.close()
  await site.remove()
  await mail.stop()
})

function unmarked(words: string) {
  let rest = words.replace(/https?:\S+|localhost\S*/g, '')
  while (/«[^«»]*»/.test(rest)) rest = rest.replace(/«[^«»]*»/g, ' ')
  const months =
    /(January|February|March|April|May|June|July|August|September|October|November|December)/g
  return [...new Set(rest.replace(months, '').match(/\p{L}{2,}/gu))]
}

const wordsOn = (page: Page) =>
  page.evaluate(() => {
    const copy = document.body.cloneNode(true) as HTMLElement
    for (const element of copy.querySelectorAll('script, style')) element.remove()
    const labels = ['aria-label', 'alt', 'title', 'placeholder', 'data-words'].flatMap((name) =>
      [...copy.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)),
    )
    return [document.title, copy.textContent, ...labels].join(' ')
  })

test('no page has a word that is not from the catalog', async () => {
  const { page, problems } = await newVisitor(browser, site)
  const paths =
    '/ /nope /services /services/1 /blog /blog?q=2 /blog/1 /blog/author/1 /blog/topic/1 /privacy /contact/sent /form/for/1 /loss-calc-result'.split(
      ' ',
    )
  const found: Record<string, string[]> = {}
  const check = async (name: string) => {
    const words = unmarked(await wordsOn(page))
    if (words.length > 0) found[name] = words
  }
  for (const path of [...paths, reportHref({ answers: smallFirm })]) {
    await page.goto(path)
    await check(path)
  }
  for (const [path, button] of [
    ['/contact', /^«Send/],
    ['/form/1', '«Continue»'],
    ['/calculator', /^«Start/],
  ] as const) {
    await page.goto(path)
    await page.getByRole('button', { name: button }).first().click()
    await check(path)
  }
  expect([found, problems]).toEqual([{}, []])
})

test('nor has the report’s mail or its PDF', async () => {
  const body = report({ name: '1' })
  await askReport(site, body)
  await expect.poll(() => mail.find({ to: body.email })).toHaveLength(1)
  const [{ subject, text: plain, attachments }] = mail.find({ to: body.email })
  const pdf = await pdfPages(new Uint8Array(attachments[0].content))
  expect([unmarked(`${subject} ${plain}`), unmarked(pdf.join(' '))]).toEqual([[], []])
})

test('a German site sends no English wording to the browser', async () => {
  await (await site.client()).patch('settings').set({ language: 'de', wording: [] }).commit()
  await expect.poll(() => site.text('/contact')).toContain('lang="de"')
  const { page } = await newVisitor(browser, site)
  const loaded: Promise<string>[] = []
  page.on(
    'response',
    (response) =>
      /html|javascript/.test(response.headers()['content-type']) && loaded.push(response.text()),
  )
  await page.goto('/calculator', { waitUntil: 'networkidle' })
  expect(
    (await Promise.all(loaded)).filter((each) => each.includes(en['calculator.startOver'])),
  ).toEqual([])
})
