// A questionnaire's sections and questions, read from a stored document.

export const kindTitles = {
  text: 'Short text',
  paragraph: 'Long text',
  number: 'Number',
  date: 'Date',
  yesNo: 'Yes or no',
  choice: 'One choice',
  choices: 'Several choices',
  file: 'File',
  group: 'Group that repeats',
}

export type QuestionKind = keyof typeof kindTitles

export interface Question {
  key: string
  label: string
  help?: string
  kind: QuestionKind
  required?: boolean
  /** What can be chosen. For a yes or no, `true` and `false`. */
  options: string[]
  showIf?: { key: string; equals: string }
  /** A group's questions, which are asked for each of its rows. */
  questions?: Question[]
}

export interface Section {
  title: string
  intro?: string
  questions: Question[]
}

export const QUESTION_KEY = /^[A-Za-z\d][\w-]{0,63}$/

type Stored = Record<string, unknown>

const objectsIn = (list: unknown): Stored[] =>
  Array.isArray(list) ? list.filter((item) => typeof item === 'object' && item) : []

const trimmed = (value: unknown): string => (typeof value === 'string' ? value.trim() : '')

/**
 * Leaves out what cannot be asked, since a draft or a script can store anything. `plain` removes a
 * preview's click-to-edit characters from the values that are compared.
 */
export function readSections(stored: unknown, plain = trimmed): Section[] {
  const keys = new Set<string>()
  const shown = (value: unknown): string | undefined => (plain(value) ? trimmed(value) : undefined)

  const readQuestion = (item: Stored, isInGroup: boolean): Question[] => {
    const [key, label, kind] = [plain(item.key), shown(item.label), plain(item.kind) || 'text']
    if (!label || !QUESTION_KEY.test(key) || keys.has(key) || !Object.hasOwn(kindTitles, kind))
      return []
    keys.add(key)
    const typed = Array.isArray(item.options) ? item.options.map(plain).filter(Boolean) : []
    const isChoice = kind === 'choice' || kind === 'choices'
    const options = kind === 'yesNo' ? ['true', 'false'] : isChoice ? [...new Set(typed)] : []
    const questions =
      kind === 'group' && !isInGroup
        ? objectsIn(item.questions).flatMap((inner) => readQuestion(inner, true))
        : undefined
    if ((isChoice && options.length === 0) || (kind === 'group' && !questions?.length)) return []
    const condition = Object(item.showIf)
    const showIf = plain(condition.key)
      ? { key: plain(condition.key), equals: plain(String(condition.equals)) }
      : undefined
    const required = item.required === true
    return [
      {
        key,
        label,
        help: shown(item.help),
        kind: kind as QuestionKind,
        required,
        options,
        showIf,
        questions,
      },
    ]
  }

  return objectsIn(stored)
    .map(({ title, intro, questions }) => ({
      title: shown(title) ?? '',
      intro: shown(intro),
      questions: objectsIn(questions).flatMap((item) => readQuestion(item, false)),
    }))
    .filter(({ questions }) => questions.length > 0)
}

export const allQuestions = (sections: Section[]): Question[] =>
  sections
    .flatMap(({ questions }) => questions)
    .flatMap((each) => [each, ...(each.questions ?? [])])

/** The questions that one may depend on: earlier ones with options, outside groups or in its own. */
export function possibleConditions(sections: Section[], key: string): Question[] {
  const earlier: Question[] = []
  for (const question of sections.flatMap(({ questions }) => questions)) {
    const inner = question.questions ?? []
    const at = inner.findIndex((each) => each.key === key)
    earlier.push(...inner.slice(0, Math.max(at, 0)))
    if (at >= 0 || question.key === key) break
    earlier.push(question)
  }
  return earlier.filter(({ options }) => options.length > 0)
}

/** Why a question's condition can never hold, if it cannot. */
export function conditionProblem(sections: Section[], key: string): string | undefined {
  const { showIf } = allQuestions(sections).find((each) => each.key === key) ?? {}
  if (!showIf) return undefined
  const source = possibleConditions(sections, key).find((each) => each.key === showIf.key)
  if (!source)
    return 'This question would never be shown: the one that it depends on is gone, comes after it, or has no choices. Choose another condition.'
  return source.options.includes(showIf.equals)
    ? undefined
    : `This question would never be shown: “${source.label}” has no answer “${showIf.equals}”. Choose one that it has.`
}
