import { DocumentTextIcon, LinkIcon } from '@sanity/icons'
import { defineArrayMember, defineField, type BlockDefinition } from 'sanity'
import { linkProblem } from './addresses'
import { pageReference } from './fields'

const link = {
  name: 'link',
  title: 'Link to an address',
  type: 'object',
  icon: LinkIcon,
  fields: [
    defineField({
      name: 'href',
      title: 'Address',
      description: 'Another site (it opens in a new tab), or a page here such as /contact.',
      type: 'string',
      validation: (rule) => rule.custom((href) => linkProblem(href) ?? true),
    }),
  ],
}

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
  ],
}

export const textOptions: Pick<BlockDefinition, 'lists' | 'marks'> = {
  lists: [
    { title: 'Bulleted list', value: 'bullet' },
    { title: 'Numbered list', value: 'number' },
  ],
  marks: {
    decorators: [
      { title: 'Bold', value: 'strong' },
      { title: 'Italic', value: 'em' },
      { title: 'Code', value: 'code' },
    ],
    annotations: [link, articleLink],
  },
}

/** The text inside a block, such as a callout: paragraphs and lists, without headings or pictures. */
export const innerTextMembers = [
  defineArrayMember({
    type: 'block',
    styles: [{ title: 'Normal', value: 'normal' }],
    ...textOptions,
  }),
  defineArrayMember({ type: 'numbering' }),
]
