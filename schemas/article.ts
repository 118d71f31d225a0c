import { DocumentTextIcon } from '@sanity/icons'
import { defineArrayMember, defineField, defineType } from 'sanity'
import { altField, nameField } from './fields'
import { oldAddressesField, oldFilesField } from './old-addresses'
import { formerPathsField, pathField } from './path-fields'
import { dateLine } from './schedule'
import { seoField } from './seo'
import { checkSeriesNumber } from './series'
import { warnIfStill } from './still-picture'

export const article = defineType({
  name: 'article',
  type: 'document',
  icon: DocumentTextIcon,
  fields: [
    nameField('title', 'Title', 'Give the article a title.'),
    defineField({ name: 'content', type: 'richText' }),
    defineField({
      name: 'snippet',
      description:
        'The teaser in the blog list. If you leave it empty, the opening words are used.',
      type: 'text',
      rows: 3,
      validation: (rule) => rule.max(240).warning('A teaser reads best under 240 characters.'),
    }),
    defineField({
      name: 'cover',
      title: 'Cover picture',
      description: 'Shown above the article and in the blog list, in a wide (16:9) frame.',
      type: 'image',
      options: { hotspot: { previews: [{ title: 'As the cover', aspectRatio: 16 / 9 }] } },
      fields: [altField()],
      validation: warnIfStill,
    }),
    defineField({ name: 'author', type: 'reference', to: [{ type: 'author' }] }),
    defineField({
      name: 'coAuthors',
      title: 'Co-authors',
      type: 'array',
      of: [defineArrayMember({ type: 'reference', to: [{ type: 'author' }], weak: true })],
      validation: (rule) => rule.unique().error('Someone is in the list twice.'),
    }),
    defineField({
      name: 'date',
      description:
        'Readers see the month and year, and the day if Site settings say so. To have the article appear later, choose that day and time, and press Schedule.',
      type: 'datetime',
      initialValue: () => new Date().toISOString(),
      validation: (rule) => rule.required().error('Fill in the whole date and time.'),
    }),
    pathField('article'),
    defineField({
      name: 'topics',
      description:
        'Shown under the article. Each published topic has a page that lists its articles.',
      type: 'array',
      of: [defineArrayMember({ type: 'reference', to: [{ type: 'topic' }], weak: true })],
      validation: (rule) => rule.unique().error('This topic is in the list twice.'),
    }),
    defineField({
      name: 'series',
      description: 'Articles in a series link to the one before and the one after.',
      type: 'reference',
      to: [{ type: 'series' }],
    }),
    defineField({
      name: 'seriesNumber',
      title: 'Number in the series',
      type: 'number',
      hidden: ({ document }) => !document?.series,
      validation: (rule) => rule.custom(checkSeriesNumber),
    }),
    defineField({
      name: 'updated',
      title: 'Last updated',
      description: 'Set this when you bring an older article up to date.',
      type: 'datetime',
    }),
    seoField,
    formerPathsField,
    oldAddressesField,
    oldFilesField,
  ],
  orderings: [
    { name: 'newest', title: 'Newest first', by: [{ field: 'date', direction: 'desc' }] },
    { name: 'title', title: 'Title', by: [{ field: 'title', direction: 'asc' }] },
  ],
  preview: {
    select: { title: 'title', date: 'date', media: 'cover', id: '_originalId' },
    prepare: ({ title, date, media, id }) => ({
      title: title || 'Untitled article',
      subtitle: dateLine(date, String(id).startsWith('drafts.')),
      media,
    }),
  },
})
