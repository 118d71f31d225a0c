// A questionnaire's answers as text, for the page that checks them, the PDF, the Inbox and the CSV.
import { writeDate, writeNumber } from '@/model/locale/language'
import {
  dateIn,
  filledRows,
  isAnswered,
  numberIn,
  type Field,
} from '@/model/questionnaires/answers'
import type { Question } from '@/model/questionnaires/questions'
import type { Entry } from '@/model/questionnaires/response'
import type { Translate } from './translate'

export interface AnswerLine {
  field: Field
  label: string
  /** Empty if the question was not answered. */
  value: string
  /** What someone else answered at the same time. */
  others: string[]
}

/** `language` is the one that numbers were typed in. */
export function valuesInWords(
  { kind }: Question,
  values: string[],
  t: Translate,
  language?: string,
): string {
  const [text = ''] = values
  if (kind === 'yesNo') return text && t(text === 'true' ? 'form.yes' : 'form.no')
  const date = kind === 'date' && dateIn(text)
  if (date)
    return writeDate(new Date(date), { dateStyle: 'long', timeZone: 'UTC' }, t.wording.language)
  const number = kind === 'number' ? numberIn(text, language) : undefined
  // Without grouping, because the number may be a year or a port.
  const plain = { useGrouping: false, maximumFractionDigits: 15 }
  return number === undefined ? values.join('\n') : writeNumber(number, plain, t.wording.language)
}

export function answersInWords(
  fields: Field[],
  t: Translate,
  language?: string,
  otherEntries: Entry[] = [],
): AnswerLine[] {
  const lineOf = (field: Field, label = field.question.label): AnswerLine => ({
    field,
    label,
    value: isAnswered(field) ? valuesInWords(field.question, field.values, t, language) : '',
    others: otherEntries
      .filter((other) => other.field === field.name)
      .map(({ values }) => valuesInWords(field.question, values, t, language)),
  })
  return fields.flatMap((field) => {
    const rows = filledRows(field).flatMap((row, at) => {
      const name = t('form.row', { label: field.question.label, number: at + 1 })
      return row.fields.map((inner) => lineOf(inner, `${name} · ${inner.question.label}`))
    })
    return rows.length > 0 ? rows : lineOf(field)
  })
}
