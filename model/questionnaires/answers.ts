// Decides which questions are shown and which answers are valid, for the browser and the server alike.
import {
  cleanLine,
  cleanText,
  contactFields,
  problemWith,
  withoutInvisible,
} from '../leads/contact-form'
import { withPlainDigits } from '../locale/digits'
import { writeNumber } from '../locale/language'
import type { Question, Section } from './questions'

export const answerLimits = {
  text: 1000,
  paragraph: 10_000,
  rows: 50,
  /** Of all of a response's text together. */
  characters: 300_000,
  fileMegabytes: 25,
  totalMegabytes: 200,
  files: 100,
}

/**
 * What has been entered, as it was typed, by the name of its field. That is the question's key, or in
 * a group `group.row.question`. A file question has the names of its files.
 */
export type Entries = ReadonlyMap<string, string[]>

/** The name under which `Entries` has the answers that someone replaced without having seen them. */
export const otherAnswersTo = (field: string): string => `other ${field}`

export interface Form {
  sections: Section[]
  /** Decides how numbers are read. */
  language?: string
  /** Without a personal link no file can be added, so none is required. */
  takesFiles: boolean
}

/** A question where it is shown. */
export interface Field {
  name: string
  question: Question
  values: string[]
  rows: { id: string; fields: Field[] }[]
}

export interface AnswerProblem {
  field: Field
  reason: 'required' | 'tooLong' | 'number' | 'date' | 'option' | 'tooManyRows' | 'email'
  limit?: number
}

/** The keys under which a visitor without a personal link gives their name and email address. */
export const CONTACT_KEYS = { name: '_name', email: '_email' } as const

/** Asks for those two at the top of the first section. */
export function withContactQuestions(
  sections: Section[],
  labels: Record<'name' | 'email', string>,
): Section[] {
  const asked = (['name', 'email'] as const).map((name): Question => ({
    key: CONTACT_KEYS[name],
    label: labels[name],
    kind: 'text',
    required: true,
    options: [],
  }))
  return sections.map((section, at) =>
    at === 0 ? { ...section, questions: [...asked, ...section.questions] } : section,
  )
}

/** The fields of each section. With `blankRow`, a group that has no row gets an empty one of that id. */
export function shownFields(sections: Section[], entries: Entries, blankRow?: string): Field[][] {
  const fieldsOf = (
    questions: Question[],
    prefix: string,
    answered: Map<string, string[]>,
  ): Field[] =>
    questions.flatMap((question) => {
      const { key, showIf, questions: inner } = question
      if (showIf && !answered.get(showIf.key)?.includes(showIf.equals)) return []
      const values = entries.get(prefix + key) ?? []
      // While two people disagree, the questions that follow from either answer are shown and kept.
      answered.set(key, [...values, ...(entries.get(otherAnswersTo(prefix + key)) ?? [])])
      const ids = inner ? rowIdsOf(key, entries) : []
      if (inner && blankRow && ids.length === 0) ids.push(blankRow)
      const rows = ids.map((id) => ({
        id,
        fields: fieldsOf(inner!, `${key}.${id}.`, new Map(answered)),
      }))
      return { name: prefix + key, question, values, rows }
    })
  const answered = new Map<string, string[]>()
  return sections.map(({ questions }) => fieldsOf(questions, '', answered))
}

function rowIdsOf(key: string, entries: Entries): string[] {
  const names = [...entries.keys()].filter((name) => name.startsWith(`${key}.`))
  return [...new Set(names.map((name) => name.split('.')[1]!))]
}

/** The question that a field's name stands for, whether or not it is shown. */
export function questionAt(sections: Section[], name: string): Question | undefined {
  const [, key, inner] = /^([\w-]+)(?:\.\w{1,32}\.([\w-]+))?$/.exec(name) ?? []
  const outer = sections.flatMap(({ questions }) => questions).find((each) => each.key === key)
  return inner || outer?.questions ? outer?.questions?.find((each) => each.key === inner) : outer
}

export function isAnswered({ values, rows }: Field): boolean {
  return (
    values.some((value) => withoutInvisible(value).trim()) ||
    rows.some(({ fields }) => fields.some(isAnswered))
  )
}

/** A row that was added and left empty does not count. */
export const filledRows = ({ rows }: Field): Field['rows'] =>
  rows.filter(({ fields }) => fields.some(isAnswered))

/** These fields and those in their rows. */
export const flattened = (fields: Field[]): Field[] =>
  fields.flatMap((field) => [field, ...field.rows.flatMap((row) => row.fields)])

export function problemsIn(fields: Field[], form: Form): AnswerProblem[] {
  return fields.flatMap((field) => {
    const problem = problemOf(field, form)
    return problem
      ? { field, ...problem }
      : filledRows(field).flatMap((row) => problemsIn(row.fields, form))
  })
}

function problemOf(
  field: Field,
  { language, takesFiles }: Form,
): Omit<AnswerProblem, 'field'> | undefined {
  const { key, kind, required, options } = field.question
  const [text = ''] = field.values
  if (!isAnswered(field))
    return required && (kind !== 'file' || takesFiles) ? { reason: 'required' } : undefined
  if (kind === 'file') return undefined
  if (kind === 'group')
    return filledRows(field).length > answerLimits.rows
      ? { reason: 'tooManyRows', limit: answerLimits.rows }
      : undefined
  if (options.length > 0) {
    const isValid =
      field.values.every((value) => options.includes(value)) &&
      (kind === 'choices' || field.values.length === 1)
    return isValid ? undefined : { reason: 'option' }
  }
  if (key === CONTACT_KEYS.email)
    return problemWith(contactFields.email, text) ? { reason: 'email' } : undefined
  if (kind === 'number')
    return numberIn(text, language) === undefined ? { reason: 'number' } : undefined
  if (kind === 'date') return dateIn(text) ? undefined : { reason: 'date' }
  const limit =
    key === CONTACT_KEYS.name
      ? contactFields.name.limit
      : answerLimits[kind === 'text' ? 'text' : 'paragraph']
  return [...cleanText(text)].length > limit ? { reason: 'tooLong', limit } : undefined
}

export const decimalMarkIn = (language?: string): string => writeNumber(0.5, {}, language).charAt(1)

/** A number as it is written in a language. One that could be misread, such as `1,2` in English, is refused. */
export function numberIn(typed: string, language?: string): number | undefined {
  const decimal = decimalMarkIn(language) === ',' ? ',' : '\\.'
  const group = decimal === ',' ? '\\.' : ','
  const text = withPlainDigits(withoutInvisible(typed))
    .replace(/[\s'’]/g, '')
    .replace('−', '-')
  const pattern = new RegExp(
    `^([-+]?)(\\d*|[1-9]\\d{0,2}(?:${group}\\d{3})+)(?:${decimal}(\\d+))?$`,
  )
  const [, sign, whole = '', fraction = ''] = pattern.exec(text) ?? []
  const digits = whole.replace(/\D/g, '')
  // A longer number would not be stored exactly.
  const length = digits.length + fraction.length
  return length > 0 && length <= 15 ? Number(`${sign}${digits || 0}.${fraction || 0}`) : undefined
}

/** As `YYYY-MM-DD`. The year must come first, as it does from a browser's date field. */
export function dateIn(typed: string): string | undefined {
  const [, year, month = '', day = ''] =
    /^([1-9]\d{3})[-./](\d\d?)[-./](\d\d?)$/.exec(withPlainDigits(typed).trim()) ?? []
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`
  return new Date(date).toJSON()?.startsWith(date) ? date : undefined
}

/** What is kept when the answers are sent: only those to shown questions, tidied. */
export function finalEntries(sections: Section[], entries: Entries): Entries {
  const tidy = ({ question: { kind }, values }: Field): string[] =>
    kind === 'paragraph' ? values.map(cleanText) : kind === 'text' ? values.map(cleanLine) : values
  const fields = flattened(shownFields(sections, entries).flat())
  const kept = fields.filter((field) => field.question.kind !== 'group' && isAnswered(field))
  return new Map(kept.map((field) => [field.name, tidy(field)]))
}
