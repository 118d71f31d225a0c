// The second page: every figure, so that anyone can check the total.
import { formatMoney } from '@/calculator/format'
import { type Report } from '@/calculator/report'
import { list, nameAndAmount, section, SECTION_GAP } from './parts'
import type { Sheet, Style } from './sheet'

export function workings(sheet: Sheet, report: Report): void {
  sheet.y -= SECTION_GAP
  expenses(sheet, report)
  variables(sheet, report)
}

function expenses(sheet: Sheet, { expenses, total, notation, t }: Report): void {
  const { light } = sheet.colors
  const tag = section(sheet, t('report.expenses'))
  list(
    sheet,
    tag,
    expenses,
    ({ name, cost, description, equation, filledEquation, note }, item) => {
      sheet.rule()
      sheet.y += 5
      nameAndAmount(sheet, item, name, formatMoney(cost, notation), { family: 'bold' })
      for (const line of [description, equation]) sheet.write(item, 'P', line, sheet.small)
      sheet.write(item, 'P', `= ${filledEquation}`, { ...sheet.small, color: light.accent })
      if (note) sheet.write(item, 'P', note, sheet.small)
      sheet.y += 6
    },
  )
  sheet.rule(light.text, 1)
  sheet.y += 5
  nameAndAmount(sheet, tag, t('report.sum'), formatMoney(total, notation), {
    family: 'bold',
    size: 11,
  })
}

function variables(sheet: Sheet, report: Report): void {
  const { t } = report
  const table = sheet.tag(section(sheet, t('report.variables'), t('report.sourcesNote')), 'Table')
  const { x, width } = sheet.box
  const columns: Style[] = [
    { x, width: width - 260 },
    { x: x + width - 260, width: 150, align: 'right', family: 'bold' },
    { x: x + width - 100, width: 100, align: 'right', color: sheet.colors.light.textSoft },
  ]
  const rows = report.variables.map(({ label, value, source }) => [label, value, source])
  ;[
    [t('report.column.variable'), t('report.column.value'), t('report.column.source')],
    ...rows,
  ].forEach((cells, line) => {
    const row = sheet.tag(table, 'TR')
    sheet.y += 3
    sheet.beside(
      ...cells.map((text, at) => () => {
        const scope = line === 0 ? 'Column' : at === 0 ? 'Row' : undefined
        const style = line === 0 ? ({ ...sheet.small, family: 'regular' } as const) : {}
        sheet.fill(sheet.tag(row, scope ? 'TH' : 'TD', { scope }), text, {
          ...columns[at],
          ...style,
        })
      }),
    )
    sheet.y += 3
    sheet.rule()
  })
}
