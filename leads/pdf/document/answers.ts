// The PDF of a questionnaire's answers.
import { translator } from '@/wording/translate'
import type { AnswersDocument, Brand } from '../job'
import { printable, printableWording, withGapsMarked } from './fonts'
import { addFooters } from './margins'
import { writePdf } from './open'
import { section } from './parts'
import type { Style, Tag } from './sheet'

export function renderAnswers(
  answers: AnswersDocument,
  brand: Brand,
): Promise<Uint8Array<ArrayBuffer>> {
  const { title, person, date, isFinished, sections, wording } = answers
  const t = translator(printableWording(wording))
  const lines = sections
    .flatMap((each) => each.lines)
    .flatMap(({ label, value, others }) => [label, value, ...others])
  const all = [title, person, ...sections.map((each) => each.title), ...lines].join(' ')
  const hasGaps = withGapsMarked(all.replaceAll('?', '')).includes('?')

  return writePdf(brand, { title, date: printable(date), language: wording.language }, (sheet) => {
    // Line by line, because an answer can be longer than a page.
    const write = (parent: Tag, type: string, text: string, style: Style = {}): void => {
      const tag = sheet.tag(parent, type)
      for (const line of withGapsMarked(text)
        .split('\n')
        .flatMap((each) => sheet.linesOf(each, style))) {
        sheet.need(sheet.heightOf(' ', style))
        sheet.fill(tag, line, style)
      }
    }
    const caution = { family: 'bold', color: sheet.colors.light.caution } as const
    sheet.newPage()
    write(sheet.root, 'H1', title, { family: 'display', size: 22 })
    write(sheet.root, 'P', person, { color: sheet.colors.light.textSoft })
    if (!isFinished) write(sheet.root, 'P', t('form.unfinished'), caution)
    if (hasGaps) write(sheet.root, 'P', t('form.missingGlyphs'), caution)
    for (const { title, lines } of sections.filter((each) => each.lines.length > 0)) {
      const tag = section(sheet, withGapsMarked(title) || t('form.untitled'))
      for (const { label, value, others } of lines) {
        sheet.need(40)
        sheet.rule()
        sheet.y += 5
        write(tag, 'P', label, { family: 'bold' })
        write(tag, 'P', value || t('form.notAnswered'), value ? {} : sheet.small)
        for (const answer of others) write(tag, 'P', t('form.otherAnswer', { answer }), sheet.small)
        sheet.y += 6
      }
    }
    addFooters(sheet, t, withGapsMarked(title))
  })
}
