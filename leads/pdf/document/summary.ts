// The first page: a summary that a board can read by itself.
import type { Comparison } from '@/calculator/comparison'
import { formatCount, formatMoney } from '@/calculator/format'
import { type Report } from '@/calculator/report'
import { list, nameAndAmount, section } from './parts'
import type { Sheet, Style } from './sheet'
import type { Translate } from '@/wording/translate'

const PANEL_HEIGHT = 128
const BAR_HEIGHT = 5

export function summary(sheet: Sheet, report: Report, siteUrl: string): void {
  const { light } = sheet.colors
  const { t } = report
  sheet.y -= 6
  sheet.write(sheet.root, 'H1', t('report.title'), { family: 'display', size: 25, fit: true })
  if (report.warning)
    sheet.write(sheet.root, 'P', report.warning, { family: 'bold', color: light.caution })
  sheet.write(sheet.root, 'P', report.scenario, { color: light.textSoft })
  keyFigures(sheet, report)
  const { comparison } = report
  sheet.columns(
    () => shares(sheet, report),
    ...(comparison ? [() => claims(sheet, comparison, t)] : []),
  )
  savings(sheet, report, siteUrl)
}

function keyFigures(sheet: Sheet, report: Report): void {
  const { light, dark } = sheet.colors
  const { notation, alternatives, t } = report
  const top = sheet.y + 8
  const page = sheet.box
  sheet.decorate((pdf) =>
    pdf.roundedRect(page.x, top, page.width, PANEL_HEIGHT, 8).fill(light.text),
  )
  const tag = sheet.tag(sheet.root, 'Div')
  const [x, width] = [page.x + 18, page.width - 36]
  const label = { size: 8.5, color: dark.textSoft }
  const figure = (y: number, name: string, value: string, style: Style): void => {
    sheet.y = top + y
    sheet.write(tag, 'P', name, { ...style, ...label, family: 'regular' })
    sheet.y -= 2
    sheet.write(tag, 'P', value, { family: 'display', color: light.page, fit: true, ...style })
  }

  figure(12, t('report.total'), formatMoney(report.total, notation), {
    x,
    width: width - 140,
    size: 36,
    color: dark.accent,
  })
  const side = { x: x + width - 110, width: 112, size: 14 }
  figure(12, t('report.infected'), formatCount(report.infectedEndpoints, notation.language), side)
  figure(42, t('report.days'), formatCount(report.recoveryDays, notation.language), side)
  sheet.decorate((pdf) => pdf.rect(x, top + 74, width, 0.5).fill(light.textSoft))
  alternatives.forEach(({ label: name, value, note }, at) => {
    const box = at === 0 ? { x, width: 160 } : { x: x + 175, width: width - 175 }
    figure(80, name, value, { ...box, family: 'bold', size: 12 })
    sheet.write(tag, 'P', note, { ...box, ...label })
  })
  sheet.y = top + PANEL_HEIGHT
}

function bar(sheet: Sheet, length: number, isOwn = true): void {
  const { light } = sheet.colors
  const { x, width } = sheet.box
  sheet.decorate((pdf) => {
    pdf.rect(x, sheet.y, width, BAR_HEIGHT).fill(light.surfaceSunken)
    pdf.rect(x, sheet.y, width * length, BAR_HEIGHT)
    if (!isOwn) pdf.fill(light.lineStrong)
    else if (light.accentEdge === 'transparent') pdf.fill(light.accentFill)
    else pdf.lineWidth(0.75).fillAndStroke(light.accentFill, light.accentEdge)
  })
  sheet.y += BAR_HEIGHT + 1
}

function shares(sheet: Sheet, { shares, notation, t }: Report): void {
  list(
    sheet,
    section(sheet, t('report.shares')),
    shares,
    ({ name, cost, percent, length }, item) => {
      nameAndAmount(sheet, item, `${name}, ${percent}`, formatMoney(cost, notation), { size: 9 })
      bar(sheet, length)
      sheet.y += 10
    },
  )
}

function claims(sheet: Sheet, { bars, note }: Comparison, t: Translate): void {
  const tag = section(sheet, t('report.comparison'))
  const fine = { ...sheet.small, size: 7.5 }
  list(sheet, tag, bars, ({ label, amount, source, length }, item) => {
    nameAndAmount(sheet, item, label, amount, { size: 9 })
    if (length !== undefined) bar(sheet, length, !source)
    if (source) sheet.write(item, 'P', source, fine)
    sheet.y += 5
  })
  sheet.write(tag, 'P', note, fine)
}

function savings(
  sheet: Sheet,
  { savings, savingsSummary, notation, t }: Report,
  siteUrl: string,
): void {
  const bold = { family: 'bold' } as const
  sheet.need(36 + sheet.heightOf(savingsSummary) + 31 * savings.length)
  list(
    sheet,
    section(sheet, t('report.savings'), savingsSummary),
    savings,
    ({ name, firstStep, amount, guide }, item) => {
      nameAndAmount(
        sheet,
        item,
        name,
        formatMoney(amount, notation),
        bold,
        sheet.colors.light.accent,
      )
      const link = { size: 8.5, align: 'right' } as const
      sheet.beside(
        () => sheet.write(item, 'P', firstStep, sheet.small),
        () =>
          guide && sheet.link(item, t('report.readGuide'), siteUrl + guide.href, link, guide.title),
      )
      sheet.y += 3
      sheet.rule()
      sheet.y += 3.5
    },
    (at) => String(at + 1),
  )
}
