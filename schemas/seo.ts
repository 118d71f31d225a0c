import { defineField, defineType } from 'sanity'
import { searchDescriptionField } from './fields'

export const seo = defineType({
  name: 'seo',
  type: 'object',
  fields: [
    defineField({
      name: 'title',
      title: 'Title for search engines',
      description: 'Leave it empty to use the title above.',
      type: 'string',
      validation: (rule) =>
        rule.max(60).warning('Search engines cut this off at about 60 characters.'),
    }),
    searchDescriptionField,
    defineField({
      name: 'noindex',
      title: 'Keep it out of search engines',
      description: 'Anyone who has its URL can still read it.',
      type: 'boolean',
    }),
  ],
})

export const seoField = defineField({
  name: 'seo',
  title: 'Search engines and sharing',
  type: 'seo',
  options: { collapsible: true, collapsed: true },
})
