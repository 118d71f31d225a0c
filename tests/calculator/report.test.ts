import fc from 'fast-check'
import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { reportHref } from '@/calculator/addresses'
import type { ReportInput } from '@/calculator/codec'
import { formatMoney } from '@/calculator/format'
import {
  anyQuery,
  largestInput,
  seeded,
  smallestInput,
  smallFirm,
  reportOf,
} from '@/calculator/testing/examples'
import { launchBrowser, newVisitor } from '../support/browser'
import { pdfPages } from '../support/pdf'
import { Site } from '../support/site'

let site: Site
let browser: Browser
beforeAll(async () => {
  ;[site, browser] = await Promise.all([Site.start(), launchBrowser()])
})
afterAll(() => Promise.all([browser?.close(), site?.remove()]))

const usual = { answers: smallFirm, date: '2024-03-09' }
const wordsOf = (html: string) => /<main.*<\/main>/s.exec(html)![0].replace(/<[^>]*>/g, '')

describe('the report page', () => {
  test('reads without JavaScript: variables, equations, measures and the firm', async () => {
    const { page } = await newVisitor(browser, site, { javaScriptEnabled: false })
    await page.goto(reportHref(usual))
    const text = (await page.locator('article').innerText()).replace(/\s+/g, ' ')
    const rows = await page.locator('table').last().locator('tbody tr').all()
    const variables = rows.map(async (row) =>
      (await row.locator('th, td:last-child').allInnerTexts()).join(': '),
    )
    expect(await Promise.all(variables)).toEqual([
      'Downtime: 88 business hours',
      'Average Hourly Rate: $36',
      'Affected Percentage: 60%',
      'Number of Employees: 12',
      'Average Hourly Revenue Generation Rate: $125',
      'Number of Endpoints: 15',
      'Ransom Amount Per Endpoint: $600',
      'IT Staff Count: 2',
      'IT Staff Hourly Cost: $150',
      'Incident Response Hours: 32 business hours',
      'IT Security Hourly Cost: $210',
    ])
    for (const { filledEquation, cost } of reportOf(usual).expenses) {
      expect(text).toContain(`= ${filledEquation} ${formatMoney(cost)}`)
    }
    expect(text).toMatch(
      /March 9, 2024.*Lost revenue \$79,200 56%.*patching.*\$45,562.80.*training.*\$19,851.60/,
    )
    expect(text).toContain('Example Security hello@example.com (202) 555-0142')
  })

  test('with no query is a sample of 2019', async () => {
    expect(wordsOf(await site.text('/loss-calc-result'))).toMatch(/2019.*Sample report.*\$416,440/)
  })

  test('is not indexed and sends no referrer, and the calculator is not indexed', async () => {
    const response = await site.fetch(reportHref(usual))
    expect(response.headers.get('referrer-policy')).toBe('no-referrer')
    for (const html of [await response.text(), await site.text('/calculator')]) {
      expect(html).toContain('<meta name="robots" content="noindex"')
    }
  })

  test('gives a report for any query, or a message that names the key', async () => {
    const queries = fc
      .sample(anyQuery, { ...seeded, numRuns: 60 })
      .map((pairs) => String(new URLSearchParams(pairs)))
    for (const query of [
      ...queries,
      '%',
      '&&==',
      'downtime=%E0%A4%A',
      'downtime[]=1',
      'then=1',
      'toJSON=1&toString=1',
    ]) {
      const response = await site.fetch(`/loss-calc-result?${query}`)
      expect(response.status, query).toBe(200)
      const words = wordsOf(await response.text())
      expect(words, query).not.toMatch(/NaN|Infinity|undefined/)
      const key = /In this URL, (\w+) /.exec(words)?.[1]
      if (key) expect([...new URLSearchParams(query).keys()]).toContain(key)
      else expect(words, query).toMatch(/Estimated cost of one attack\$\d/)
    }
  })

  test.each<[string, ReportInput]>([
    ['smallest', smallestInput],
    ['sample', { answers: {} }],
    ['largest', largestInput],
  ])(
    'with the %s figures fits a small phone, and three sheets of Letter or A4',
    async (_, input) => {
      const { page, problems } = await newVisitor(browser, site, { colorScheme: 'dark' })
      await page.goto(reportHref(input))
      for (const width of [320, 768]) {
        await page.setViewportSize({ width, height: 800 })
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width)
      }
      const total = formatMoney(reportOf(input).total)
      for (const format of ['Letter', 'A4']) {
        const pages = (await pdfPages(await page.pdf({ format }))).map((text) =>
          text.replaceAll(' ', ''),
        )
        expect(pages).toEqual([
          expect.stringContaining(total),
          expect.stringContaining(`Total${total}`),
          expect.stringContaining('hello@example.com'),
        ])
        expect(pages.join()).not.toMatch(/DownloadPDF|RSSfeed/)
      }
      expect(problems).toEqual([])
    },
  )
})
