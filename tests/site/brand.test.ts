import axe from 'axe-core'
import { expect, test } from 'vitest'
import { paletteOf } from '@/platform/accent'
import { openOffice } from '../studio/office'
import { pdfPages } from '../support/pdf'
import { slowTest } from '../support/slow-test'
import { field, openDocument, publish } from '../support/studio'
import { de } from '@/wording/catalogs/de'

const office = openOffice()
const YELLOW = 'rgb(255, 212, 0)'

slowTest(
  'an owner types a color, a language and a profile loosely, and visitors get them tidy',
  async () => {
    const { site, client } = office
    expect(await site.text('/')).toMatch(/<html lang="en" class="[^"]*">/)
    const { page: studio } = await office.staff('administrator')
    const stored = () => client.getDocument('drafts.settings')
    await openDocument(studio, 'settings', 'settings')

    const color = studio.locator('#accentColor')
    await color.fill('yelow')
    await studio.getByTestId('advice-accentColor').getByText('not a solid color').waitFor()
    await studio.getByRole('button', { name: 'Use the standard color' }).click()
    await expect.poll(() => color.inputValue()).toBe('')
    await color.pressSequentially(' FFD400')
    await field(studio, 'language').fill('en_gb')
    const profiles = studio.getByTestId('field-socialLinks')
    await profiles.getByRole('button', { name: 'Add item' }).click()
    await profiles.getByRole('textbox').fill('linkedin.com/company/firm')
    await field(studio, 'legalLine').fill('Registered in England')
    await expect.poll(stored).toMatchObject({
      accentColor: '#ffd400',
      language: 'en-GB',
      socialLinks: ['https://linkedin.com/company/firm'],
      legalLine: 'Registered in England',
    })
    await publish(studio, site, 'settings')
    await expect.poll(() => site.text('/contact')).toContain('<html lang="en-GB"')

    const { page, problems } = await office.visitor()
    for (const path of ['/contact', '/lake/auth/sign-in']) {
      await page.goto(path)
      const button = page.locator('form button[type=submit]').last()
      expect(await button.evaluate((it) => getComputedStyle(it).backgroundColor)).toBe(YELLOW)
      await page.evaluate(axe.source)
      expect(await page.evaluate('axe.run().then(({ violations }) => violations)')).toEqual([])
    }
    expect(problems).toEqual([])
  },
)

test('the footer, structured data, feed and report follow the settings, and markup stays text', async () => {
  const { site, client } = office
  const legalLine = '</script><img src=x onerror=alert(1)>'
  await client
    .patch('settings')
    .set({
      accentColor: '#14285a',
      language: 'de',
      address: 'Hafenweg 1,\r\n20457 <b>Hamburg</b>',
      legalLine,
      socialLinks: ['javascript:alert(1)', null, 'https://github.com/firm'],
    })
    .commit()
  await expect.poll(() => site.text('/blog')).toContain('<html lang="de"')

  const { page } = await office.visitor()
  await page.goto('/blog')
  const footer = page.locator('footer')
  expect(await footer.innerText()).toContain(legalLine)
  expect(await footer.innerText()).toContain('20457 <b>Hamburg</b>')
  expect(
    await footer.getByLabel(de['layout.socialMedia']).getByRole('link').allInnerTexts(),
  ).toEqual(['GitHub'])
  const data = JSON.parse(await page.locator('[type="application/ld+json"]').innerText())
  expect(data['@graph'].slice(0, 2)).toMatchObject([
    { address: 'Hafenweg 1, 20457 <b>Hamburg</b>', sameAs: ['https://github.com/firm'] },
    { inLanguage: 'de' },
  ])
  const head = (name: string) => page.locator(`meta[${name}]`).getAttribute('content')
  expect(await head('property="og:locale"')).toBe('de_DE')
  expect(await head('name="theme-color"')).toBe(paletteOf('#14285a').band.page)
  expect(await site.text('/feed.xml')).toContain('<language>de</language>')

  const pdf = await site.fetch('/api/report/pdf?date=2024-03-09')
  const pages = await pdfPages(await pdf.arrayBuffer())
  await page.goto('/loss-calc-result?date=2024-03-09')
  for (const text of [pages.join(' '), await page.locator('main').innerText()]) {
    expect(text).toContain('9. März 2024')
    expect(text).toContain('Hafenweg 1')
    expect(text.match(/\d,\d{3}|\$\d/g)).toBeNull()
  }
  expect(pages.slice(2)).toEqual([expect.stringContaining(legalLine)])
})
