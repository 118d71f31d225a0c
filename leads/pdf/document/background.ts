// The last page: what the estimate rests on, and what to do about it.
import { type Report } from '@/calculator/report'
import type { Brand } from '../job'
import { bullets, section, SECTION_GAP } from './parts'
import type { Sheet } from './sheet'

const PADDING = 14
const ANSWERS_A_ROW = 3

export function background(sheet: Sheet, report: Report, brand: Brand): void {
  const { t } = report
  sheet.y -= SECTION_GAP
  if (report.answers.length > 0) answers(sheet, report)
  bullets(sheet, t('report.assumptions'), report.assumptions)
  sheet.columns(
    () => bullets(sheet, t('report.leftOut'), report.leftOut),
    () => bullets(sheet, t('report.questions'), report.questions),
  )
  invitation(sheet, report, brand)
}

function answers(sheet: Sheet, { answers, t }: Report): void {
  const tag = section(sheet, t('report.answers'))
  const cells = answers.map(({ label, value }) => () => {
    sheet.write(tag, 'P', label, sheet.small)
    sheet.write(tag, 'P', value, { family: 'bold' })
    sheet.y += 4
  })
  // The last answer lists the measures, and needs a row of its own.
  const last = cells.pop()!
  while (cells.length > 0) {
    sheet.columns(...Array.from({ length: ANSWERS_A_ROW }, () => cells.shift() ?? (() => {})))
  }
  last()
}

function invitation(
  sheet: Sheet,
  { t, bookingUrl }: Report,
  { name, email, phone, siteUrl, address, legalLine }: Brand,
): void {
  const { x, width } = sheet.box
  const inner = { x: x + PADDING, width: width - 2 * PADDING }
  const [bold, small] = [{ ...inner, family: 'bold' } as const, { ...inner, ...sheet.small }]
  const smallPrint = [address, legalLine].filter((line) => line) as string[]
  const ways = [
    { text: email, url: `mailto:${email}` },
    { text: phone },
    { text: new URL(siteUrl).host, url: siteUrl },
    { text: bookingUrl ? t('booking.button') : '', url: bookingUrl },
  ].filter(({ text }) => text)
  const heights = [
    sheet.heightOf(t('report.invitation'), inner),
    sheet.heightOf(name, bold),
    ...smallPrint.map((line) => sheet.heightOf(line, small)),
  ]
  // The heading, the line of ways to get in touch, and the gaps.
  const height = heights.reduce((sum, each) => sum + each, 62)
  sheet.need(height + 12)
  sheet.y += 12
  sheet.decorate((pdf) =>
    pdf.roundedRect(x, sheet.y, width, height, 8).fill(sheet.colors.light.accentWash),
  )

  const tag = sheet.tag(sheet.root, 'Sect')
  sheet.y += 10
  sheet.write(tag, 'H2', t('report.contact'), { ...inner, family: 'display', size: 14 })
  sheet.write(tag, 'P', t('report.invitation'), inner)
  sheet.y += 5
  sheet.write(tag, 'P', name, bold)
  const line = sheet.tag(tag, 'P')
  const widths = ways.map(({ text }) => sheet.widthOf(text, bold) + 18)
  const scale = Math.min(1, inner.width / widths.reduce((sum, each) => sum + each))
  let left = inner.x
  sheet.beside(
    ...ways.map(({ text, url }, at) => () => {
      const style = { ...bold, x: left, width: widths[at]! * scale - 6, fit: true }
      if (url) sheet.link(line, text, url, style)
      else sheet.write(line, 'Span', text, style)
      left += widths[at]! * scale
    }),
  )
  sheet.y += 2
  for (const text of smallPrint) sheet.write(tag, 'P', text, small)
}
