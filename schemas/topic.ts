import { TagIcon } from '@sanity/icons'
import { defineField, defineType } from 'sanity'
import { nameField } from './fields'
import { oldAddressesField } from './old-addresses'
import { formerPathsField, pathField } from './path-fields'

export const topic = defineType({
  name: 'topic',
  type: 'document',
  icon: TagIcon,
  fields: [
    nameField('title', 'Title', 'Give the topic a title.'),
    defineField({
      name: 'description',
      description: 'Shown above the topic’s articles, and in search results.',
      type: 'text',
      rows: 3,
    }),
    pathField('topic'),
    formerPathsField,
    oldAddressesField,
  ],
  preview: { select: { title: 'title', subtitle: 'description' } },
})
