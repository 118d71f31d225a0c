import { defineArrayMember, defineField } from 'sanity'
import { altField, articleReference, buttonLabelField, headingField, textField } from './fields'
import { buttonLinkField } from './links'
import { warnIfStill } from './still-picture'

const picture = defineField({
  name: 'image',
  title: 'Picture',
  type: 'image',
  validation: warnIfStill,
  options: { hotspot: true },
  fields: [altField()],
})

const points = defineField({
  name: 'points',
  type: 'array',
  of: [
    defineArrayMember({
      name: 'point',
      title: 'Point',
      type: 'object',
      fields: [
        headingField,
        textField,
        defineField({ name: 'article', title: 'Article that says more', ...articleReference }),
      ],
      preview: { select: { title: 'heading', subtitle: 'text' } },
    }),
  ],
})

const statistic = defineArrayMember({
  name: 'statistic',
  title: 'Statistic',
  type: 'object',
  fields: [
    defineField({ name: 'figure', description: 'Such as “1 in 5”.', type: 'string' }),
    textField,
    defineField({
      name: 'source',
      description: 'Who published the figure, and when.',
      type: 'string',
    }),
    defineField({
      name: 'sourceUrl',
      title: 'URL of the source',
      type: 'url',
      validation: (rule) =>
        rule
          .uri({ scheme: ['http', 'https'] })
          .error('Paste the whole URL, starting with https://.'),
    }),
  ],
  preview: { select: { title: 'figure', subtitle: 'text' } },
})

export const homePageFields = [
  defineField({
    name: 'hero',
    title: 'Top of the page',
    type: 'object',
    fields: [
      defineField({ name: 'eyebrow', title: 'Line above the heading', type: 'string' }),
      headingField,
      textField,
      buttonLabelField,
      buttonLinkField('the contact form'),
      defineField({
        name: 'moreLink',
        title: 'Link beside the button',
        description: 'Leave it empty for “What we do”, which leads to the services.',
        type: 'siteLink',
        options: { collapsible: true, collapsed: true },
      }),
      picture,
    ],
  }),
  defineField({
    name: 'greeting',
    description: 'Typed into the contact form when a visitor presses the button at the top.',
    type: 'text',
    rows: 2,
  }),
  defineField({
    name: 'content',
    title: 'Your own section',
    description:
      'Optional, under the top of the page. For clients and certifications, add a Logos block.',
    type: 'richText',
  }),
  defineField({ name: 'statisticsHeading', title: 'Heading of the statistics', type: 'string' }),
  defineField({ name: 'statistics', type: 'array', of: [statistic] }),
  defineField({
    name: 'offer',
    title: 'How we help',
    type: 'object',
    fields: [headingField, textField, points],
  }),
  defineField({
    name: 'testing',
    title: 'Penetration tests and red team',
    type: 'object',
    fields: [
      headingField,
      textField,
      points,
      buttonLabelField,
      buttonLinkField('the services'),
      picture,
    ],
  }),
  defineField({ name: 'articlesHeading', title: 'Heading of the two articles', type: 'string' }),
  defineField({
    name: 'featuredArticles',
    title: 'Two articles',
    description: 'If one is missing or not published, the newest article takes its place.',
    type: 'array',
    of: [defineArrayMember(articleReference)],
    validation: (rule) => rule.max(2).unique().error('Choose up to two different articles.'),
  }),
  defineField({
    name: 'hiddenSections',
    title: 'Sections to leave out',
    description: 'What you wrote in them is kept.',
    type: 'array',
    of: [defineArrayMember({ type: 'string' })],
    options: {
      list: [
        { value: 'hero', title: 'Top of the page' },
        { value: 'statistics', title: 'Statistics' },
        { value: 'calculator', title: 'Invitation to the calculator' },
        { value: 'offer', title: 'How we help' },
        { value: 'testing', title: 'Penetration tests and red team' },
        { value: 'articles', title: 'Two articles' },
        { value: 'contact', title: 'Contact form' },
      ],
    },
  }),
  defineField({ name: 'title', title: 'Title in the browser’s tab', type: 'string' }),
]
