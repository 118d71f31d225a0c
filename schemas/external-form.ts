import { ClipboardIcon } from '@sanity/icons'
import { defineField, defineType } from 'sanity'
import { nameField } from './fields'
import { formAddressProblem } from './addresses'
import { formerPathsField, pathField } from './path-fields'
import { readSections } from '@/model/questionnaires/questions'
import { sectionsField } from './questions'

export const FORM_HEIGHT = { min: 200, max: 10000 }

export const externalForm = defineType({
  name: 'externalForm',
  title: 'Questionnaire',
  type: 'document',
  icon: ClipboardIcon,
  fields: [
    nameField('name', 'Title', 'Give the questionnaire a title.'),
    pathField('externalForm'),
    defineField({ name: 'intro', title: 'Introduction', type: 'text', rows: 2 }),
    sectionsField,
    defineField({
      name: 'invitedOnly',
      title: 'By invitation only',
      description:
        'Only people with a personal link can answer. You make those links in the Inbox.',
      type: 'boolean',
      initialValue: false,
      hidden: ({ document }) => Boolean(document?.form_url) && !document?.invitedOnly,
    }),
    defineField({
      name: 'form_url',
      title: 'URL of the form',
      description:
        'Only if a form service provides the questions: paste its link or its whole embed code. That form is then shown in place of the sections.',
      type: 'string',
      validation: (rule) =>
        rule.custom((url, { document }) =>
          url?.trim()
            ? (formAddressProblem(url) ?? true)
            : readSections(document?.sections).length > 0 ||
              'Add a section with a question above, or paste the URL of a form.',
        ),
    }),
    defineField({
      name: 'height',
      title: 'Height in pixels',
      description: 'Raise it until the whole form shows without a scroll bar of its own.',
      type: 'number',
      initialValue: 1000,
      hidden: ({ document }) => !document?.form_url,
      validation: (rule) =>
        rule
          .integer()
          .min(FORM_HEIGHT.min)
          .max(FORM_HEIGHT.max)
          .error(`Use a whole number from ${FORM_HEIGHT.min} to ${FORM_HEIGHT.max}.`),
    }),
    formerPathsField,
  ],
  preview: { select: { title: 'name', subtitle: 'form_url' } },
})
