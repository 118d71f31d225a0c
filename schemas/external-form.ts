import { ClipboardIcon } from '@sanity/icons'
import { defineField, defineType } from 'sanity'
import { nameField } from './fields'
import { formAddressProblem } from './addresses'
import { formerPathsField, pathField } from './path-fields'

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
    defineField({
      name: 'form_url',
      title: 'URL of the form',
      description:
        'Paste the link or the whole embed code that your forms service offers for sharing the form.',
      type: 'string',
      validation: (rule) => rule.custom((url) => formAddressProblem(url) ?? true),
    }),
    defineField({
      name: 'height',
      title: 'Height in pixels',
      description: 'Raise it until the whole form shows without a scroll bar of its own.',
      type: 'number',
      initialValue: 1000,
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
