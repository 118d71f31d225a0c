import { expect, test, vi } from 'vitest'
import { brandOf } from '@/content/brand'
import { light } from '@/platform/colors'
import { prospectMail } from './prospect-mail'
import { wordingFor } from '@/wording/catalogs'

// Making the attachment needs a store and a process. The PDF has tests of its own.
vi.mock('../pdf', () => ({ renderReportPdf: async () => new Uint8Array() }))

const mailFrom = (settings: Parameters<typeof brandOf>[0]) =>
  prospectMail(
    { reportUrl: '/loss-calc-result' },
    { name: 'Firm', ...brandOf(settings), wording: wordingFor(settings.language) },
    'https://firm.example',
  )

test('the mail has the firm’s color, notation, address and legal line', async () => {
  const { html, text, subject } = await mailFrom({
    accentColor: '#ffd400',
    language: 'de',
    address: 'Hafenweg 1\nHamburg',
    legalLine: '<b>HRB 1</b>',
  })
  expect(subject).toMatch(/\d\.\d{3}(,\d\d)?\s\$$/)
  expect(text).toMatch(/Firm, Hafenweg 1, Hamburg\n<b>HRB 1<\/b>\n$/)
  expect(html).toContain('&lt;b&gt;HRB 1')
  expect(html).toContain('lang="de"')
  expect(html).toContain('background:#ffd400')
  expect(html).not.toContain(light.accent)
})

test('without them it has the standard color, and ends with the small print', async () => {
  const { html, text } = await mailFrom({})
  expect(html).toContain(`background:${light.accent}`)
  expect(text).toMatch(/no mailing list\.\n$/)
})
