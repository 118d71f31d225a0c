// A questionnaire's sections and questions. model/questionnaires/ reads them.
import { defineArrayMember, defineField, type ValidationContext } from 'sanity'
import {
  conditionProblem,
  kindTitles,
  QUESTION_KEY,
  readSections,
} from '@/model/questionnaires/questions'

const hasOptions = (question: unknown): boolean =>
  ['choice', 'choices'].includes(Object(question).kind)

/** Only the embedded store has them, and only it is on the Studio's own origin. */
function hasPrivateFiles({ getClient }: ValidationContext): boolean {
  const { apiHost } = getClient({ apiVersion: '2025-02-19' }).config()
  return apiHost.startsWith(`${location.origin}/`)
}

function questionFields(isInGroup: boolean): ReturnType<typeof defineField>[] {
  const kinds = Object.entries(kindTitles).filter(([kind]) => !isInGroup || kind !== 'group')
  return [
    defineField({
      name: 'label',
      title: 'Question',
      type: 'string',
      validation: (rule) => rule.required().error('Write the question.'),
    }),
    defineField({ name: 'help', description: 'Shown under the question.', type: 'text', rows: 2 }),
    defineField({
      name: 'kind',
      title: 'Kind of answer',
      type: 'string',
      initialValue: 'text',
      options: { list: kinds.map(([value, title]) => ({ value, title })) },
      validation: (rule) =>
        rule.custom((kind, context) =>
          kind === 'file' && !hasPrivateFiles(context)
            ? 'Hosted Sanity has no private files, so anyone with its URL could read a client’s file. Choose another kind.'
            : true,
        ),
    }),
    defineField({
      name: 'options',
      title: 'Choices',
      type: 'array',
      of: [defineArrayMember({ type: 'string' })],
      hidden: ({ parent }) => !hasOptions(parent),
      validation: (rule) =>
        rule.custom((options: (string | null)[] = [], { parent }) => {
          const given = options.map((option) => option?.trim()).filter(Boolean)
          if (!hasOptions(parent)) return true
          if (given.length === 0) return 'Give the choices.'
          return (
            new Set(given).size === given.length ||
            'Two choices are the same. Change or remove one.'
          )
        }),
    }),
    defineField({
      name: 'required',
      title: 'Must be answered',
      type: 'boolean',
      initialValue: false,
    }),
    defineField({
      name: 'showIf',
      title: 'When to ask it',
      type: 'object',
      options: { collapsible: false },
      fields: [
        defineField({ name: 'key', type: 'string' }),
        // It holds an option, `true` or `false`, so the check that it is text is switched off.
        defineField({ name: 'equals', type: 'string', validation: () => [] }),
      ],
      validation: (rule) =>
        rule.custom(
          (_, { document, parent }) =>
            conditionProblem(readSections(document?.sections), Object(parent).key) ?? true,
        ),
    }),
    defineField({
      name: 'key',
      description:
        'Names the answer in downloads and for programs. It stays when you reword the question.',
      type: 'string',
      readOnly: true,
      validation: (rule) =>
        rule.regex(QUESTION_KEY).error('A key has only letters, digits, “-” and “_”.'),
    }),
  ] as ReturnType<typeof defineField>[]
}

const preview = {
  select: { title: 'label', kind: 'kind', required: 'required', condition: 'showIf.key' },
  prepare: ({ title, kind, required, condition }: Record<string, string>) => ({
    title: title || 'New question',
    subtitle: [
      Object(kindTitles)[kind ?? 'text'],
      required && 'must be answered',
      condition && 'depends on an answer',
    ]
      .filter(Boolean)
      .join(', '),
  }),
}

const questionsField = (
  members: ReturnType<typeof defineField>[],
): { name: 'questions'; type: 'array'; of: ReturnType<typeof defineArrayMember>[] } => ({
  name: 'questions',
  type: 'array',
  of: [
    defineArrayMember({ name: 'question', type: 'object', fields: members, preview }) as ReturnType<
      typeof defineArrayMember
    >,
  ],
})

const groupQuestions = defineField({
  ...questionsField(questionFields(true)),
  title: 'Questions for each',
  description: 'The client answers these once, and can add another set.',
  hidden: ({ parent }) => parent?.kind !== 'group',
  validation: (rule) =>
    rule.custom(
      (questions, { parent }) =>
        Object(parent).kind !== 'group' ||
        Boolean(questions?.length) ||
        'Give the group a question.',
    ),
}) as ReturnType<typeof defineField>

export const sectionsField = defineField({
  name: 'sections',
  description: 'The client sees one section at a time. Never ask for a password or a key.',
  type: 'array',
  hidden: ({ document }) => Boolean(document?.form_url) && !Array.isArray(document?.sections),
  of: [
    defineArrayMember({
      name: 'section',
      type: 'object',
      fields: [
        defineField({
          name: 'title',
          type: 'string',
          validation: (rule) => rule.required().error('Give the section a title.'),
        }),
        defineField({ name: 'intro', title: 'Introduction', type: 'text', rows: 2 }),
        defineField(questionsField(questionFields(false).toSpliced(4, 0, groupQuestions))),
      ],
      preview: {
        select: { title: 'title', questions: 'questions' },
        prepare: ({ title, questions }) => ({
          title: title || 'New section',
          subtitle: `Questions: ${questions?.length ?? 0}`,
        }),
      },
    }),
  ],
})
