import { AsteriskIcon, DocumentTextIcon, LinkIcon } from '@sanity/icons'
import { defineArrayMember, defineField, defineType, type BlockDefinition } from 'sanity'
import { plainTextOf, STRUCK } from '@/model/rich-text/plain-text'
import { linkProblem } from './addresses'
import { pageReference } from './fields'
import { scriptMarks } from './script-marks'

const link = {
  name: 'link',
  title: 'Link to a URL',
  type: 'object',
  icon: LinkIcon,
  fields: [
    defineField({
      name: 'href',
      title: 'URL',
      description: 'Another site (it opens in a new tab), or a page here such as /contact.',
      type: 'string',
      validation: (rule) => rule.custom((href) => linkProblem(href) ?? true),
    }),
  ],
}

/** Imports set it, for a link to one of the target's headings. */
const sectionField = defineField({
  name: 'section',
  description: 'The link opens at this heading. Clear it to open the page at its top.',
  type: 'string',
  hidden: ({ value }) => !value,
})

const articleLink = {
  name: 'articleLink',
  title: 'Link to an article or page',
  type: 'object',
  icon: DocumentTextIcon,
  fields: [
    defineField({
      name: 'article',
      title: 'Article or page',
      description: 'The link follows it if its path changes.',
      ...pageReference(['article', 'page', 'service']),
    }),
    sectionField,
  ],
}

/** A table's cells are strings, so their row holds their links. */
export const cellLink = defineArrayMember({
  name: 'cellLink',
  type: 'object',
  fields: [
    defineField({ name: 'column', type: 'number' }),
    defineField({ name: 'text', type: 'string' }),
    defineField({ name: 'href', type: 'string' }),
    defineField({ name: 'target', ...pageReference(['article', 'page', 'service']) }),
    sectionField,
  ],
  validation: (rule) =>
    rule.custom((link) => (Object(link).target ? true : (linkProblem(Object(link).href) ?? true))),
})

/** Bold or code in a cell. Without `text` it covers the whole cell. */
export const cellMark = defineArrayMember({
  name: 'cellMark',
  type: 'object',
  fields: [
    defineField({ name: 'column', type: 'number' }),
    defineField({ name: 'mark', type: 'string', options: { list: ['strong', 'code'] } }),
    defineField({ name: 'text', type: 'string' }),
    defineField({ name: 'start', type: 'number' }),
  ],
})

const formats: Pick<BlockDefinition, 'lists' | 'marks'> = {
  lists: [
    { title: 'Bulleted list', value: 'bullet' },
    { title: 'Numbered list', value: 'number' },
  ],
  marks: {
    decorators: [
      { title: 'Bold', value: 'strong' },
      { title: 'Italic', value: 'em' },
      { title: 'Code', value: 'code' },
      { title: 'Strike out', value: STRUCK },
      ...scriptMarks,
    ],
    annotations: [link, articleLink],
  },
}

const paragraphStyle = [{ title: 'Normal', value: 'normal' }]
const PREVIEW_LENGTH = 24

export const footnote = defineType({
  name: 'footnote',
  type: 'object',
  icon: AsteriskIcon,
  options: { modal: { type: 'dialog', width: 1 } },
  fields: [
    defineField({
      name: 'content',
      title: 'Text',
      description: 'Readers see a number here, and this text at the end of the page.',
      type: 'array',
      of: [
        defineArrayMember({ type: 'block', styles: paragraphStyle, ...formats }),
        defineArrayMember({ type: 'numbering' }),
      ],
      validation: (rule) => rule.required().warning('Type the note, or remove the footnote.'),
    }),
  ],
  preview: {
    select: { content: 'content' },
    prepare({ content }) {
      const letters = [...plainTextOf(content?.[0]?.children ?? [])]
      const start = letters.slice(0, PREVIEW_LENGTH).join('')
      return { title: letters.length > PREVIEW_LENGTH ? `${start}…` : start || 'Footnote' }
    },
  },
})

export const textOptions = { ...formats, of: [defineArrayMember({ type: 'footnote' })] }

/** The text inside a block, such as a callout: paragraphs and lists, without headings or pictures. */
export const innerTextMembers = [
  defineArrayMember({
    type: 'block',
    styles: paragraphStyle,
    ...textOptions,
  }),
  defineArrayMember({ type: 'numbering' }),
]
