// Answers as programs send and read them: by key, with a boolean for a yes or no and a list for a group.
import {
  dateIn,
  decimalMarkIn,
  filledRows,
  isAnswered,
  numberIn,
  type Entries,
  type Field,
  type Form,
} from './answers'
import type { Question } from './questions'

export class WrongType extends Error {
  constructor(
    readonly path: string,
    readonly problem: string,
  ) {
    super(`${path} ${problem}`)
  }
}

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** A group's rows are named by their position. Keys that no question has are refused, so a typo loses nothing. */
export function entriesFromJson({ sections, language }: Form, answers: unknown): Entries {
  const entries = new Map<string, string[]>()
  const read = (questions: Question[], given: unknown, path: string, prefix: string): void => {
    if (!isObject(given)) throw new WrongType(path, 'must be an object')
    for (const [key, value] of Object.entries(given)) {
      const question = questions.find((each) => each.key === key)
      const at = `${path}.${key.slice(0, 64).replace(/\s/g, '_')}`
      if (!question) throw new WrongType(at, 'is not a question of this questionnaire')
      if (value === null || value === '') continue
      if (!question.questions) entries.set(prefix + key, valuesOf(question, value, at, language))
      else if (!Array.isArray(value)) throw new WrongType(at, 'must be a list')
      else
        value.forEach((row, index) =>
          read(question.questions!, row, `${at}.${index}`, `${key}.${index}.`),
        )
    }
  }
  read(
    sections.flatMap(({ questions }) => questions),
    answers ?? {},
    'answers',
    '',
  )
  return entries
}

function valuesOf({ kind }: Question, value: unknown, path: string, language?: string): string[] {
  const expect = (isRight: boolean, type: string): void => {
    if (!isRight) throw new WrongType(path, `must be ${type}`)
  }
  expect(kind !== 'file', 'sent through a personal link')
  if (kind === 'choices') {
    expect(
      Array.isArray(value) && value.every((each) => typeof each === 'string'),
      'a list of options',
    )
    return [...new Set(value as string[])]
  }
  if (kind === 'number' && typeof value === 'number')
    return [String(value).replace('.', decimalMarkIn(language))]
  if (kind === 'yesNo') expect(typeof value === 'boolean', 'true or false')
  else expect(typeof value === 'string', kind === 'number' ? 'a number' : 'text')
  return [String(value)]
}

/** An unfinished answer that is not valid stays as it was typed. */
export function answersAsJson(fields: Field[], language?: string): Record<string, unknown> {
  const valueOf = (field: Field): unknown => {
    const [text = ''] = field.values
    switch (field.question.kind) {
      case 'group':
        return filledRows(field).map((row) => answersAsJson(row.fields, language))
      case 'choices':
      case 'file':
        return field.values
      case 'yesNo':
        return text === 'true'
      case 'number':
        return numberIn(text, language) ?? text
      case 'date':
        return dateIn(text) ?? text
      default:
        return text
    }
  }
  return Object.fromEntries(
    fields.filter(isAnswered).map((field) => [field.question.key, valueOf(field)]),
  )
}
