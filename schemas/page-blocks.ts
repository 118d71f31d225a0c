// The blocks that present a firm: buttons, downloads, quotations, questions, people and logos.
import {
  BlockquoteIcon,
  DownloadIcon,
  HelpCircleIcon,
  ImagesIcon,
  LaunchIcon,
  UsersIcon,
} from '@sanity/icons'
import { defineArrayMember, defineField, defineType } from 'sanity'
import { counted } from '@/model/counted'
import { linkProblem } from './addresses'
import { nameField, pageReference } from './fields'
import { needsDestination, siteLink } from './links'
import { innerTextMembers } from './marks'

export const button = defineType({
  ...siteLink,
  name: 'button',
  title: 'Button',
  icon: LaunchIcon,
  validation: (rule) => rule.custom(needsDestination),
})

export const file = defineArrayMember({
  type: 'file',
  title: 'File',
  icon: DownloadIcon,
  validation: (rule) => rule.custom((value) => (Object(value).asset ? true : 'Upload a file.')),
  fields: [
    defineField({
      name: 'title',
      description:
        'Readers see this, with the file’s type and size. Leave it empty for the file’s name.',
      type: 'string',
    }),
  ],
  preview: {
    select: { title: 'title', name: 'asset.originalFilename' },
    prepare: ({ title, name }) => ({
      title: title || name || 'File',
      subtitle: title && name && `Downloads as ${name}`,
    }),
  },
})

export const quotation = defineType({
  name: 'quotation',
  type: 'object',
  icon: BlockquoteIcon,
  fields: [
    defineField({
      name: 'text',
      title: 'The words',
      type: 'text',
      rows: 4,
      validation: (rule) => rule.required().error('Type the words that you quote.'),
    }),
    defineField({
      name: 'source',
      description: 'Who said it, such as a name, job title and company, or where it was written.',
      type: 'string',
      validation: (rule) => rule.required().warning('Say whose words these are.'),
    }),
    defineField({
      name: 'url',
      title: 'URL of the source',
      type: 'string',
      validation: (rule) => rule.custom((url) => (url && linkProblem(url)) || true),
    }),
  ],
  preview: {
    select: { text: 'text', source: 'source' },
    prepare: ({ text, source }) => ({ title: text || 'Quotation', subtitle: source }),
  },
})

export const questions = defineType({
  name: 'questions',
  title: 'Questions and answers',
  type: 'object',
  icon: HelpCircleIcon,
  fields: [
    defineField({
      name: 'items',
      title: 'Questions',
      description: 'Readers open a question to see its answer.',
      type: 'array',
      validation: (rule) => rule.required().error('Add a question.'),
      of: [
        defineArrayMember({
          name: 'question',
          type: 'object',
          icon: HelpCircleIcon,
          fields: [
            nameField('question', 'Question', 'Type the question.'),
            defineField({
              name: 'answer',
              type: 'array',
              of: innerTextMembers,
              validation: (rule) => rule.required().error('Type the answer.'),
            }),
          ],
          preview: { select: { title: 'question', subtitle: 'answer' } },
        }),
      ],
    }),
  ],
  preview: {
    select: { items: 'items' },
    prepare: ({ items = [] }) => ({
      title: items[0]?.question || 'Questions and answers',
      subtitle: counted(items.length, 'question'),
    }),
  },
})

export const people = defineType({
  name: 'people',
  type: 'object',
  icon: UsersIcon,
  fields: [
    defineField({
      name: 'people',
      description:
        'Each is shown with the portrait, job title and text from their profile under Authors. Leave this empty to show all authors.',
      type: 'array',
      of: [defineArrayMember({ ...pageReference(['author']), options: {} })],
      validation: (rule) => rule.unique().error('Someone is in the list twice.'),
    }),
  ],
  preview: {
    select: { people: 'people' },
    prepare: ({ people = [] }) => ({
      title: 'People',
      subtitle: people.length > 0 ? counted(people.length, 'author') : 'All authors',
    }),
  },
})

export const logos = defineType({
  name: 'logos',
  type: 'object',
  icon: ImagesIcon,
  fields: [
    defineField({
      name: 'items',
      title: 'Logos',
      description: 'Of clients who have agreed to be named, or of certifications that you hold.',
      type: 'array',
      validation: (rule) => rule.required().error('Add a logo.'),
      of: [
        defineArrayMember({
          name: 'logo',
          type: 'object',
          fields: [
            nameField('name', 'Name', 'Say whose logo this is. Screen readers read it out.'),
            defineField({
              name: 'image',
              title: 'Picture',
              description: 'Without one, the name is shown.',
              type: 'image',
            }),
            defineField({
              name: 'href',
              title: 'URL',
              type: 'string',
              validation: (rule) => rule.custom((url) => (url && linkProblem(url)) || true),
            }),
          ],
          preview: { select: { title: 'name', media: 'image' } },
        }),
      ],
    }),
  ],
  preview: {
    select: { items: 'items' },
    prepare: ({ items = [] }) => ({ title: 'Logos', subtitle: counted(items.length, 'logo') }),
  },
})
